//! The city generator: a grid of blocks between straight streets.

mod buildings;
mod rooftops;
mod signs;
mod streets;

use oddmoves_core::Colour;
use oddmoves_core::glam::{IVec2, Vec2, Vec3};
use oddmoves_core::level::{Count, Positive};
use oddmoves_core::procgen::{Mesh, Noise, Rng};
use serde::Deserialize;

/// Streets are centred on multiples of this. Block [i, j] lies just +X and +Z of (i, j) times it.
pub(crate) const BLOCK: f32 = 64.0;
/// The side of the part of a block that can be built on.
const LOT: f32 = 42.0;
/// The height of a storey. assets/noclip/shaders/facade.glsl spaces windows to match.
const STOREY: f32 = 4.0;

const NEON: [Colour; 5] = [
    Colour::hex(0xff3d9a),
    Colour::hex(0x2ee6ff),
    Colour::hex(0xff7a3d),
    Colour::hex(0xb06bff),
    Colour::hex(0x4dffb5),
];
const IRON: Colour = Colour::hex(0x2b2547);

/// The `[city]` of a level file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CityPlan {
    /// Without one, the run's seed is used.
    seed: Option<u64>,
    /// Blocks from the middle to each edge.
    #[serde(default = "usual_reach")]
    reach: Count<1, 16>,
    /// The height of a typical building.
    #[serde(default = "usual_height")]
    height: Count<8, 200>,
    #[serde(default)]
    parks: Vec<Vec2>,
    #[serde(default)]
    tower: Vec<Tower>,
}

/// One block given over to a single tower.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tower {
    block: Vec2,
    height: Positive,
}

fn usual_reach() -> Count<1, 16> {
    Count(5)
}

fn usual_height() -> Count<8, 200> {
    Count(44)
}

impl CityPlan {
    pub fn check(&self) -> Result<(), String> {
        let reach = self.reach.0 as f32;
        let is_block = |block: &Vec2| {
            block.fract() == Vec2::ZERO
                && block.min_element() >= -reach
                && block.max_element() < reach
        };
        match self
            .tower
            .iter()
            .map(|tower| tower.block)
            .chain(self.parks.iter().copied())
            .find(|block| !is_block(block))
        {
            Some(block) => Err(format!(
                "the city has no block {block}; blocks are whole numbers from {} to {}",
                -reach,
                reach - 1.0
            )),
            None => Ok(()),
        }
    }
}

#[derive(Default)]
pub(crate) struct City {
    pub facades: Mesh,
    pub solids: Mesh,
    pub decor: Mesh,
    pub reach: f32,
    pub lamps: Vec<Lamp>,
}

/// Where light comes from, its colour, and how far it reaches.
pub(crate) type Lamp = (Vec3, Colour, f32);

impl City {
    pub fn generate(plan: &CityPlan, run_seed: u64) -> Self {
        let mut rng = Rng::new(plan.seed.unwrap_or(run_seed));
        let (districts, reach) = (Noise::new(rng.bits()), plan.reach.0 as i32);
        let mut city = Self { reach: reach as f32 * BLOCK, ..Self::default() };
        // For each block with one broad building: its centre, and how high it stays broad.
        let mut broad: Vec<(Vec3, f32)> = Vec::new();
        for block in
            (-reach..reach).flat_map(|z| (-reach..reach).map(move |x| IVec2::new(x, z).as_vec2()))
        {
            // A stream for each block, so that changing one block leaves the others as they were.
            let rng = &mut rng.fork();
            let centre = Vec3::new(block.x + 0.5, 0.0, block.y + 0.5) * BLOCK;
            let downtown = 1.25 - 0.6 * centre.length() / city.reach;
            let height = plan.height.0 as f32
                * downtown.max(0.5)
                * (1.0 + 0.7 * districts.plane(block.as_dvec2() * 0.4));
            city.furnish_streets(centre, rng);
            if let Some(tower) = plan.tower.iter().find(|tower| tower.block == block) {
                city.add_tower(centre, tower.height.0.clamp(24.0, 2000.0), rng);
            } else if plan.parks.contains(&block) || rng.chance(0.04) {
                city.add_park(centre, rng);
            } else if let Some(shoulder) = city.add_block(centre, height, rng) {
                for (neighbour, theirs) in
                    broad.iter().filter(|(other, _)| other.distance(centre) < BLOCK + 1.0)
                {
                    city.add_bridge(centre, *neighbour, shoulder.min(*theirs), rng);
                }
                broad.push((centre, shoulder));
            }
        }
        city
    }
}
