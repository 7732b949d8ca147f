//! The protocol, the simulator and `--port`.

mod device_loop;
mod line;
mod port;
mod simulator;
