//! No text makes a reader panic, hang or pass on what the core refuses.
//!
//! An input is a digit that chooses the format, then the text.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let [form, text @ ..] = input {
        parlor::fuzzing::read(usize::from(form % 16), text);
    }
});
