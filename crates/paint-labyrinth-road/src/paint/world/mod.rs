//! What there is to paint: the level format, floors and props, and the pots, stars and goal.

mod floor;
mod furnish;
mod generate;
pub(crate) mod level;
pub(crate) mod progress;
mod props;
