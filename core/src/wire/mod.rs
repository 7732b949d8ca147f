//! Serves the [`engine`](crate::engine) on a serial line that loses and garbles bytes.
//!
//! The host speaks first and the device answers each frame once. A frame carries
//! a checksum, so damage is noticed, and a number, so the host can send it again
//! without its running twice. `docs/protocol.md` specifies the bytes.
//!
//! Firmware needs only [`Device`], and a host only [`Client`]. A program that watches the line,
//! as `parlor-sim --trace` does, finds the frames on it with a [`Decoder`].

mod client;
mod courier;
mod device;
mod frame;
mod greeting;

pub use client::{Client, ClientError, Line};
pub use device::Device;
pub use frame::{Decoder, Frame, Header, Kind, Rejection};
pub use greeting::{FlashDictionary, Greeting, Stack, VERSION};
