//! Making things from a seed: random numbers, noise and meshes.

mod mesh;
mod noise;
mod prism;
mod rng;
mod shapes;

pub use self::mesh::{Mesh, Vertex};
pub use self::noise::Noise;
pub use self::rng::Rng;
