//! Gives each request a type of its own, which names the type of its reply.

use super::{Reply, Request};

/// A request to a game, tied to the type of its reply.
///
/// Each game's `request` module has a type for each thing that can be asked. The game's whole
/// `Request` is one too, for a caller that only passes messages on.
pub trait GameRequest: Into<Request> {
    /// What it is answered with.
    type Reply;

    /// Unwraps the reply, if it is one that this request can get.
    fn reply(reply: Reply) -> Option<Self::Reply>;
}

/// Declares a game's [`numbered`](super::numbered) `Request`, and a `request` module with a struct
/// for each variant.
///
/// After a variant's number come the type of its reply, and the arms that make one of a `Reply`.
macro_rules! requests {
    ($(#[$attribute:meta])* pub enum Request {$(
        $(#[$doc:meta])*
        $variant:ident
        $(($($part:ident: $part_type:ty),*))?
        $({$($(#[$field_doc:meta])* $field:ident: $field_type:ty,)*})?
        = $number:literal -> $reply:ty { $($pattern:pat => $value:expr),* $(,)? }
    )*}) => {
        $crate::engine::numbered::numbered! {
            $(#[$attribute])*
            pub enum Request {$(
                $(#[$doc])*
                $variant
                $(($($part: $part_type),*))?
                $({$($(#[$field_doc])* $field: $field_type,)*})?
                = $number,
            )*}
        }

        impl Request {
            pub(crate) const fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => stringify!($variant),)*
                }
            }
        }

        /// Each [`Request`] as a type of its own, which names the type of its reply.
        pub mod request {
            use super::*;

            $($crate::engine::ask::request_struct! {
                $(#[$doc])*
                #[derive(Clone, Debug, PartialEq, Eq)]
                struct $variant
                $(($(pub $part_type),*);)?
                $({$($(#[$field_doc])* pub $field: $field_type,)*})?
            })*
        }

        $(impl From<request::$variant> for $crate::engine::Request {
            fn from(request: request::$variant) -> Self {
                let request::$variant $(($($part),*))? $({$($field),*})? = request;
                Request::$variant $(($($part),*))? $({$($field),*})?.into()
            }
        }

        impl $crate::engine::GameRequest for request::$variant {
            type Reply = $reply;

            #[allow(unreachable_patterns, reason = "a request may get any reply of its game")]
            fn reply(reply: $crate::engine::Reply) -> Option<$reply> {
                match <Request as $crate::engine::GameRequest>::reply(reply)? {
                    $($pattern => Some($value),)*
                    _ => None,
                }
            }
        })*
    };
}

/// A struct without fields ends in a semicolon, which no repetition above can supply.
macro_rules! request_struct {
    ($(#[$attribute:meta])* struct $name:ident) => { $(#[$attribute])* pub struct $name; };
    ($(#[$attribute:meta])* struct $($rest:tt)*) => { $(#[$attribute])* pub struct $($rest)* };
}

pub(super) use {request_struct, requests};
