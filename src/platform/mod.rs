//! What any server needs: settings, telemetry, calls to other servers, and fair shares of what is scarce.

pub mod blocking;
pub mod durable_file;
pub mod fair_semaphore;
pub mod http_client;
pub mod memory_budget;
pub mod rate;
pub mod settings;
pub mod telemetry;
pub mod webhook;
