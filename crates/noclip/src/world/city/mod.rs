//! The city generator: a grid of blocks between straight streets.

mod buildings;
mod districts;
mod rooftops;
mod signs;
mod streets;

use oddmoves_core::Colour;
use oddmoves_core::glam::{IVec2, Vec2, Vec3};
use oddmoves_core::level::{Count, Positive};
use oddmoves_core::procgen::{Mesh, Noise, Rng};
use serde::Deserialize;

pub(crate) use self::districts::CARGO;
use self::districts::{District, Kind};

/// Streets are centred on multiples of this. Block [i, j] lies just +X and +Z of (i, j) times it.
pub(crate) const BLOCK: f32 = 64.0;
/// From the middle of a street to the water.
pub(crate) const VERGE: f32 = 11.0;
/// The side of the part of a block that can be built on.
const LOT: f32 = 42.0;
/// The height of a storey. assets/noclip/shaders/facade.glsl spaces windows to match.
const STOREY: f32 = 4.0;

const MAX_ROTUNDAS: usize = 20;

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
    #[serde(default)]
    district: Vec<District>,
    #[serde(default)]
    rotunda: Vec<Rotunda>,
}

/// One block given over to a single tower.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tower {
    block: Vec2,
    height: Positive,
}

/// A round building, which may stand anywhere.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rotunda {
    at: Vec2,
    radius: Count<4, 100>,
    height: Count<8, 400>,
    colour: Colour,
}

fn usual_reach() -> Count<1, 16> {
    Count(5)
}

fn usual_height() -> Count<8, 200> {
    Count(44)
}

impl CityPlan {
    pub fn check(&self) -> Result<(), String> {
        if self.rotunda.len() > MAX_ROTUNDAS {
            return Err(format!("its `rotunda` passes the limit of {MAX_ROTUNDAS}"));
        }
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
            .chain(self.district.iter().flat_map(|district| [district.from, district.to]))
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

    fn district_of(&self, block: Vec2) -> Option<&District> {
        self.district.iter().rfind(|district| district.holds(block))
    }

    fn is_land(&self, block: Vec2) -> bool {
        let is_in_town = (block + 0.5).abs().max_element() < self.reach.0 as f32;
        is_in_town && self.district_of(block).is_none_or(|district| district.kind != Kind::Sea)
    }
}

#[derive(Default)]
pub(crate) struct City {
    pub facades: Mesh,
    pub solids: Mesh,
    pub decor: Mesh,
    pub reach: f32,
    pub lamps: Vec<Lamp>,
    /// Solids, and what nothing collides with, that are seen from any distance.
    pub tall_solids: Mesh,
    pub landmark_trim: Mesh,
    /// The lowest and highest corners of each patch of water.
    pub pools: Vec<[Vec3; 2]>,
    /// The middle of each block that has trees on it.
    pub parks: Vec<Vec3>,
    /// The colours of the district that is being built, if it has its own.
    walls: Vec<Colour>,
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
            let district = plan.district_of(block);
            let kind = district.map_or(Kind::Town, |district| district.kind);
            let own_height = district.and_then(|district| district.height);
            let height = own_height
                .map_or(plan.height.0 as f32 * downtown.max(0.5), |it| it.0 as f32)
                * (1.0 + 0.7 * districts.plane(block.as_dvec2() * 0.4));
            city.walls = district.map(|district| district.walls.clone()).unwrap_or_default();
            if !matches!(kind, Kind::Sea | Kind::Lawn | Kind::Dirt) {
                city.furnish_streets(centre, rng);
            }
            if let Some(tower) = plan.tower.iter().find(|tower| tower.block == block) {
                city.add_tower(centre, tower.height.0.clamp(24.0, 2000.0), rng);
            } else if kind != Kind::Town {
                city.add_district(kind, block, plan, rng);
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
        plan.rotunda.iter().for_each(|rotunda| city.add_rotunda(rotunda));
        city
    }

    fn add_district(&mut self, kind: Kind, block: Vec2, plan: &CityPlan, rng: &mut Rng) {
        let centre = Vec3::new(block.x + 0.5, 0.0, block.y + 0.5) * BLOCK;
        let own_colour = |usual: u32| self.walls.first().copied().unwrap_or(Colour::hex(usual));
        match kind {
            Kind::Houses => self.add_houses(centre, rng),
            Kind::Docks => self.add_docks(centre, rng),
            Kind::Park => self.add_park(centre, rng),
            Kind::Lawn => self.add_field(centre, own_colour(0x5cb85a), rng),
            Kind::Dirt => self.add_field(centre, own_colour(0xc9955a), rng),
            Kind::Sea => self.add_sea(block, |block| plan.is_land(block)),
            Kind::Town | Kind::Paving => {}
        }
    }
}
