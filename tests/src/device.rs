//! A simulated or emulated device for a test to talk to.
