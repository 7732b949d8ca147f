//! What a device was told since its problem began, to tell it again after a reset.

use parlor_core::engine::{Reply, Request};

/// The most requests kept. With their replies they take about 50 MB.
pub const MAX_REQUESTS: usize = 100_000;

#[derive(Default)]
pub struct Journal {
    /// That of the `Reset` that began the problem.
    pub memory_limit: Option<u64>,
    /// Each game request, with its last reply. A search that is not over has `Working`.
    entries: Vec<(Request, Reply)>,
    overflowed: bool,
}

impl Journal {
    pub fn record(&mut self, request: &Request, reply: &Reply) {
        match request {
            Request::Reset { memory_limit } => {
                self.memory_limit = *memory_limit;
                self.forget_requests();
            }
            Request::Usage | Request::Steps => {}
            Request::Continue => {
                if let Some((_, last @ Reply::Working(_))) = self.entries.last_mut() {
                    *last = reply.clone();
                }
            }
            _ if self.entries.len() == MAX_REQUESTS => self.overflowed = true,
            _ => self.entries.push((request.clone(), reply.clone())),
        }
    }

    /// Drops the requests so far, since later ones do not depend on them.
    pub fn forget_requests(&mut self) {
        self.entries.clear();
        self.overflowed = false;
    }

    /// The requests after that one, unless there were too many to keep.
    pub fn entries(&self) -> Option<&[(Request, Reply)]> {
        (!self.overflowed).then_some(&self.entries)
    }
}

#[cfg(test)]
mod tests {
    use parlor_core::engine::{Fault, killer_word};

    use super::*;

    #[test]
    fn a_problem_with_too_many_requests_is_not_replayed_but_the_next_one_is() {
        let (request, reply) =
            (killer_word::Request::OpenFlash(0).into(), Reply::Refused(Fault::OutOfOrder));
        let mut journal = Journal::default();
        (0..MAX_REQUESTS).for_each(|_| journal.record(&request, &reply));
        assert_eq!(journal.entries().map(<[_]>::len), Some(MAX_REQUESTS));
        assert!(size_of_val(journal.entries().unwrap()) < 60_000_000);

        journal.record(&request, &reply);
        assert_eq!(journal.entries(), None);
        journal.record(&Request::Reset { memory_limit: Some(9) }, &reply);
        journal.record(&request, &reply);
        assert_eq!(journal.entries(), Some(&[(request, reply)][..]));
    }
}
