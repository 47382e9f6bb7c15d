//! What there is to paint: the level format, floors and props, living things, rain, and the goal.

mod buildings;
mod floor;
mod furnish;
mod generate;
mod landmarks;
pub(crate) mod level;
mod pieces;
pub(crate) mod progress;
mod props;
pub(crate) mod rain;
pub(crate) mod route;
pub(crate) mod sleepers;
