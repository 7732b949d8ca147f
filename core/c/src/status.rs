//! What a call returns.

use core::ffi::c_char;
use core::fmt::{Display, Write};

use bytemuck::CheckedBitPattern;
use parlor_core::play::Error;

use crate::values::string;

const MESSAGE_BYTES: usize = 80;

pub type Message = [c_char; MESSAGE_BYTES];
pub type Result<T = ()> = core::result::Result<T, Fault>;

/// What a call returns. Above `PARLOR_STATUS_WORKING` it is an error: see `parlor_message`.
#[repr(u8)]
pub enum ParlorStatus {
    Ok,
    /// The search has used its steps. Call again.
    Working,
    /// The move breaks a rule or is out of turn, or there is no move to take back.
    Illegal,
    /// An argument is null, out of range or for another game.
    BadArgument,
    /// No game has been started or restored.
    NoGame,
    OutOfMemory,
    /// The words are missing or damaged, or none has the length.
    BadWords,
    /// The save is cut off or damaged, or of another game, word list or version.
    BadSave,
}

/// Any status but `Ok`, and why.
pub struct Fault(pub ParlorStatus, pub Message);

impl Fault {
    pub fn new(status: ParlorStatus, why: &dyn Display) -> Self {
        let mut text = heapless::String::<MESSAGE_BYTES>::new();
        let _ = write!(text, "{why}");
        Self(status, string(text.bytes()))
    }

    pub fn other_game() -> Self {
        Self::new(ParlorStatus::BadArgument, &"that is for another game")
    }
}

impl<Illegal: Display> From<Error<Illegal>> for Fault {
    fn from(error: Error<Illegal>) -> Self {
        let status = match error {
            Error::Illegal(_) | Error::OutOfTurn | Error::NothingToUndo => ParlorStatus::Illegal,
            Error::Settings => ParlorStatus::BadArgument,
            Error::NoGame => ParlorStatus::NoGame,
            Error::OutOfMemory(_) | Error::Full => ParlorStatus::OutOfMemory,
            Error::NoWords => ParlorStatus::BadWords,
            _ => ParlorStatus::BadSave,
        };
        Self::new(status, &error)
    }
}

/// An argument that is not null, or was in range.
pub fn given<T>(argument: Option<T>) -> Result<T> {
    argument.ok_or_else(|| {
        Fault::new(ParlorStatus::BadArgument, &"an argument is null or out of range")
    })
}

/// The variant of an enum with this number. C may pass any number, so no argument is an enum.
pub fn known<T: CheckedBitPattern>(number: u8) -> Result<T> {
    given(bytemuck::checked::try_cast(number).ok())
}
