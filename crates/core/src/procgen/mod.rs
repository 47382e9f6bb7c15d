//! Making things from a seed: random numbers, noise, cellular automata and meshes.

mod automaton;
mod grid;
pub mod kit;
mod mesh;
mod noise;
pub mod parts;
mod prism;
mod rng;
mod shapes;
mod stones;
mod tiles;

pub use self::automaton::{Automaton, Cell, conway};
pub use self::grid::Grid;
pub use self::mesh::{Mesh, Vertex};
pub use self::noise::Noise;
pub use self::rng::Rng;
pub use self::stones::stepping_stones;
