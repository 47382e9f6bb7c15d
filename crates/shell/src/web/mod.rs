//! Running in a browser. `crate::page` has the page's own functions.

mod covers;

mod task;

pub(crate) use task::run;
