//! Each exercise of the tutorials, unsolved and solved. build.rs makes a module of each.

#[cfg(test)]
#[allow(dead_code, reason = "only the check is run, and never the window")]
mod solved {
    include!(concat!(env!("OUT_DIR"), "/solved.rs"));
}
