//! What is met on an island: the level format, loot, shops, weather, creatures and the voyage.

pub(crate) mod boats;
pub(crate) mod braziers;
pub(crate) mod darters;
pub(crate) mod drawn;
pub(crate) mod gardener;
pub(crate) mod isle;
pub(crate) mod ledges;
pub(crate) mod level;
pub(crate) mod market;
pub(crate) mod pickups;
pub(crate) mod route;
pub(crate) mod shop;
pub(crate) mod voyage;
pub(crate) mod weather;
pub(crate) mod wisps;
