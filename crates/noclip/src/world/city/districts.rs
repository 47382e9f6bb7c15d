//! Parts of town that are not like the rest.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::level::Count;
use oddmoves_core::procgen::parts::{block, brick};
use oddmoves_core::procgen::{Mesh, Rng};
use serde::Deserialize;

use super::buildings::rectangle;
use super::{BLOCK, City, LOT, STOREY, VERGE};

const PLASTER: [u32; 6] = [0xf6d9a8, 0xf2b5a0, 0xfaf0dc, 0xbfdcc8, 0xf0c95c, 0xb9cdea];
const TILES: [u32; 3] = [0xd0523a, 0xe07240, 0xa8443c];
pub(crate) const CARGO: [u32; 5] = [0xe2503c, 0x2f86c8, 0xf2b632, 0x35a578, 0xe8e4dc];

/// A `[[city.district]]`: every block from one corner to the other. The last to name a block has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct District {
    pub from: Vec2,
    pub to: Vec2,
    #[serde(default)]
    pub kind: Kind,
    pub height: Option<Count<8, 200>>,
    #[serde(default)]
    pub walls: Vec<Colour>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    #[default]
    Town,
    Houses,
    Docks,
    Park,
    Lawn,
    Dirt,
    Paving,
    Sea,
}

impl District {
    pub fn holds(&self, block: Vec2) -> bool {
        block.cmpge(self.from.min(self.to)).all() && block.cmple(self.from.max(self.to)).all()
    }
}

impl City {
    /// Eight narrow houses round a yard.
    pub(super) fn add_houses(&mut self, centre: Vec3, rng: &mut Rng) {
        let plots = (0..9).filter(|plot| *plot != 4);
        for plot in plots.map(|it| Vec3::new((it % 3 - 1) as f32, 0.0, (it / 3 - 1) as f32)) {
            let (foot, eaves) = (centre + plot * 15.0, STOREY * (2 + rng.below(3)) as f32);
            // The least opacity picks square windows.
            let plaster = Colour::hex(rng.pick(&PLASTER)).faded(0.0);
            self.facades.add(
                &Mesh::prism(&rectangle(12.0, 12.0), 0.0, eaves).moved(foot).coloured(plaster),
            );
            let gable = [(-6.8, -0.2), (6.8, -0.2), (0.0, 5.5)].map(Vec2::from);
            let ridge = Quat::from_rotation_y(FRAC_PI_2 * rng.below(2) as f32);
            let roof =
                Mesh::prism(&gable, -6.6, 6.6).turned(ridge * Quat::from_rotation_x(-FRAC_PI_2));
            self.tall_solids
                .add(&roof.moved(foot.with_y(eaves)).coloured(Colour::hex(rng.pick(&TILES))));
            self.decor.add(&block(foot + Vec3::new(2.5, eaves, 2.5), [1.4, 6.0, 1.4], 0x9a5a48));
        }
    }

    /// Rows of containers.
    pub(super) fn add_docks(&mut self, centre: Vec3, rng: &mut Rng) {
        for (row, end) in (0..5).flat_map(|row| [(row, -11.0), (row, 11.0)]) {
            for tier in 0..rng.below(4) {
                let at = Vec3::new(row as f32 * 8.0 - 16.0, tier as f32 * 5.0, end + rng.signed());
                self.tall_solids.add(&block(centre + at, [6.0, 5.0, 18.0], rng.pick(&CARGO)));
            }
        }
    }

    /// Grass or earth that covers the streets too.
    pub(super) fn add_field(&mut self, centre: Vec3, colour: Colour, rng: &mut Rng) {
        self.landmark_trim.add(&brick(centre, [BLOCK, 0.12, BLOCK], colour));
        for _ in 0..3 {
            let at = centre + Vec3::new(rng.signed(), 0.0, rng.signed()) * LOT / 2.0;
            let clump = Mesh::cone(rng.range(2.0, 4.5), 2.0, 6).faceted().moved(at + Vec3::Y);
            self.decor.add(&clump.coloured(colour.shaded(0.8)));
        }
    }

    /// Water over a block. It stops short of the streets along its shores, and runs on out of town.
    pub(super) fn add_sea(&mut self, block: Vec2, is_land: impl Fn(Vec2) -> bool) {
        let edge = |side: Vec2| match () {
            _ if is_land(block + side) => -VERGE,
            _ if ((block + side + 0.5) * BLOCK).abs().max_element() > self.reach => VERGE,
            _ => 0.0,
        };
        let low = block * BLOCK - Vec2::new(edge(Vec2::NEG_X), edge(Vec2::NEG_Y));
        let high = (block + 1.0) * BLOCK + Vec2::new(edge(Vec2::X), edge(Vec2::Y));
        self.pools.push([low, high].map(|corner| Vec3::new(corner.x, 0.0, corner.y)));
    }
}
