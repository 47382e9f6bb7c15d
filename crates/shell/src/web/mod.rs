//! Running in a browser. The other half of each thing here is in `tools/web/page`.

mod covers;
pub(crate) mod page;
mod task;

pub(crate) use task::run;
