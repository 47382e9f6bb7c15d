//! The ground, the hedges and what grows on and round them.

use std::collections::BTreeMap;

use oddmoves_core::glam::{IVec2, Mat4, Vec2, Vec3, Vec3Swizzles};
use oddmoves_core::procgen::{Grid, Mesh, Rng};
use oddmoves_core::{Colour, DT};
use oddmoves_shell::render::GpuMesh;

use super::chart::{Chart, is_hedge, shown};
use super::light::{Finish, Night};
use super::models;
use crate::labyrinth::maze::Tile;
use crate::labyrinth::{Labyrinth, Phase, on_ground, square, tile_at};

/// With more tiles than this in view, the ground's shader paints the hedges flat.
const MOST_TILES_IN_RELIEF: i32 = 7000;
/// From a camera this many metres off, the rounding of a hedge is lost.
const FAR: f32 = 35.0;
const BLOOMS: [u32; 3] = [0xff9ec7, 0xfff3d6, 0xc9a8ff];

/// The tiles in view, and whether they are few enough to be drawn one by one.
pub fn in_view(game: &Labyrinth) -> (impl Iterator<Item = IVec2> + use<>, bool) {
    let (camera, last) = (game.camera(), game.tiles().size() + 3);
    let under = |x, y| tile_at(camera.ground_under(Vec2::new(x, y)).unwrap_or(camera.pivot).xz());
    let (far_left, far_right) = (under(-2.4, 1.05), under(2.4, 1.05));
    let low = (far_left - 1).max(IVec2::splat(-4));
    let high = (far_right.with_y(under(0.0, -1.05).y) + 2).min(last);
    let tiles = (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)));
    (tiles, (high - low).element_product() <= MOST_TILES_IN_RELIEF)
}

pub struct Island {
    sheet: GpuMesh,
    /// By which of the nine tiles round it are hedge, and whether it is seen from afar.
    hedges: BTreeMap<(u16, bool), GpuMesh>,
    /// How far each hedge has grown, while the maze is changing.
    heights: Option<Grid<f32>>,
    cracked_wall: GpuMesh,
    flagstone: GpuMesh,
    blooms: GpuMesh,
    toadstools: GpuMesh,
    pine: GpuMesh,
    rock: GpuMesh,
}

impl Island {
    pub fn new(game: &Labyrinth) -> Self {
        let mut sheet = Mesh::default();
        let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        sheet.add_face(&corners.map(|corner| on_ground(corner.into())));
        let size = game.tiles().size();
        Self {
            sheet: GpuMesh::new(&sheet),
            hedges: BTreeMap::new(),
            heights: (size.element_product() <= MOST_TILES_IN_RELIEF)
                .then(|| Grid::from_fn(size, |at| f32::from(is_hedge(shown(game, at))))),
            cracked_wall: GpuMesh::new(&models::cracked_wall()),
            flagstone: GpuMesh::new(&models::flagstone()),
            blooms: GpuMesh::with_levels(&models::blooms()),
            toadstools: GpuMesh::with_levels(&models::toadstools()),
            pine: GpuMesh::new(&models::pine()),
            rock: GpuMesh::new(&models::rock()),
        }
    }

    pub fn tick(&mut self, game: &Labyrinth) {
        let Some(heights) = &mut self.heights else { return };
        for at in heights.places() {
            let change = if is_hedge(shown(game, at)) { 7.0 * DT } else { -9.0 * DT };
            heights[at] = (heights[at] + change).clamp(0.0, 1.0);
        }
    }

    pub fn draw(&mut self, game: &Labyrinth, chart: &Chart, night: &mut Night) {
        self.draw_ground(game, night);
        let (tiles, in_relief) = in_view(game);
        let is_played = !matches!(game.phase(), Phase::Growing(_) | Phase::Lab(_));
        let way_out = is_played.then_some(game.maze().end + IVec2::X);
        if let Some(at) = way_out.filter(|_| in_relief) {
            night
                .prop(&self.flagstone, on_ground(at.as_vec2()), 0.0, 1.0)
                .tint(super::AMBER)
                .glow(0.8);
        }
        let is_far = game.camera().distance > FAR;
        let is_masonry = |at| shown(game, at) == Tile::Cracked;
        let is_leafy = |at| is_hedge(shown(game, at)) && !is_masonry(at) && Some(at) != way_out;
        for at in tiles.take_while(|_| in_relief).filter(|at| Some(*at) != way_out) {
            let (tile, place) = (shown(game, at), on_ground(at.as_vec2()));
            let height = self.heights.as_ref().and_then(|heights| heights.get(at));
            let height = height.unwrap_or(f32::from(is_hedge(tile)));
            if is_masonry(at) {
                night.prop(&self.cracked_wall, place, 0.0, 1.0);
            } else if height > 0.0 {
                let joins = |step: IVec2| is_leafy(at + step);
                let shape =
                    square(IVec2::ZERO, 1).fold(0, |bits, step| bits << 1 | u16::from(joins(step)));
                let mesh = self
                    .hedges
                    .entry((shape, is_far))
                    .or_insert_with(|| GpuMesh::new(&models::hedge(joins, is_far)));
                let grown = Mat4::from_scale(Vec3::new(1.0, height, 1.0));
                night.draw(Finish::Hedge, mesh, Mat4::from_translation(place) * grown);
            }
            self.decorate(game, chart, at, night);
        }
    }

    /// Runs of tiles, and then one sheet of coast wherever they leave it showing.
    fn draw_ground(&self, game: &Labyrinth, night: &mut Night) {
        let (camera, (tiles, in_relief)) = (game.camera(), in_view(game));
        let under = Mat4::from_translation(camera.pivot.with_y(-0.01));
        let spread = under * Mat4::from_scale(Vec3::splat(camera.distance * 3.0));

        let [x, z, reach, flare] = night.frame.custom;
        let finish_of = |at: IVec2| {
            let is_lit = at.as_vec2().distance(Vec2::new(x, z)) < reach.max(flare) + 0.75;
            match (shown(game, at) == Tile::Outside, is_lit) {
                (true, false) => None,
                (true, true) => Some(Finish::LitCoast),
                (false, false) => Some(Finish::Paths),
                (false, true) => Some(Finish::LitPaths),
            }
        };
        let tiles: Vec<_> = tiles.take_while(|_| in_relief).map(|at| (at, finish_of(at))).collect();
        for run in tiles.chunk_by(|a, b| a.0.y == b.0.y && a.1 == b.1) {
            let (first, Some(finish)) = run[0] else { continue };
            let half = run.len() as f32 / 2.0;
            let middle = on_ground(first.as_vec2()) + Vec3::X * (half - 0.5);
            // Runs overlap by a hair, so that no crack shows between them.
            let size = Mat4::from_scale(Vec3::new(half + 0.002, 1.0, 0.502));
            night.draw(finish, &self.sheet, Mat4::from_translation(middle) * size).background();
        }
        let rest = if in_relief { Finish::Coast } else { Finish::Ground };
        night.draw(rest, &self.sheet, spread).background();
    }

    fn decorate(&self, game: &Labyrinth, chart: &Chart, at: IVec2, night: &mut Night) {
        let mut rng = Rng::new((at.x * 7919 + at.y * 104_729) as u64);
        let (roll, yaw, place) = (rng.unit(), rng.unit() * 6.0, on_ground(at.as_vec2()));
        let is_known =
            game.has_seen(at) || matches!(game.phase(), Phase::Growing(_) | Phase::Lab(_));
        let is_close = !game.is_surveying();
        match shown(game, at) {
            Tile::Outside => {
                let landmarks = [game.maze().start, game.maze().end];
                let is_clear =
                    landmarks.iter().all(|it| (it.y - at.y).abs() > 2 || (it.x - at.x).abs() > 6);
                // A tree just south of the maze would hide a path.
                let hides = (1..=2).any(|up| shown(game, at - IVec2::Y * up) != Tile::Outside);
                match chart.land_at(at) {
                    80.. if roll < 0.3 && is_clear && !hides => {
                        night.prop(&self.pine, place, yaw, rng.range(0.8, 1.3));
                    }
                    14..70 if roll < 0.05 && is_clear => {
                        night.prop(&self.rock, place, yaw, rng.range(0.6, 1.5));
                    }
                    _ => {}
                }
            }
            Tile::Room | Tile::Stall => {
                let colour = if (at.x + at.y) % 2 == 0 { 0xe0c9a8 } else { 0xb5705f };
                night
                    .prop(&self.flagstone, place, 0.0, 1.0)
                    .tint(Colour::hex(colour).shaded(if is_known { 1.0 } else { 0.1 }));
            }
            Tile::Wall if roll < 0.22 && is_known && is_close && game.camera().distance <= FAR => {
                let colour = Colour::hex(rng.pick(&BLOOMS));
                night.prop(&self.blooms, place, yaw, 1.0).tint(colour);
            }
            Tile::Floor if roll < 0.07 && is_known && is_close => {
                night.prop(&self.toadstools, place, yaw, 1.0);
            }
            _ => {}
        }
    }
}
