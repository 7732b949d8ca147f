//! The protocol, the simulator and `--port`.

mod any_order;
mod client;
mod device_loop;
#[cfg(unix)]
mod games;
#[cfg(unix)]
mod port;
#[cfg(unix)]
mod simulator;
mod specification;
mod table;
mod values;
