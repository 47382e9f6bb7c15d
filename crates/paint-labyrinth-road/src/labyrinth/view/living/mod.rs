//! How living islands look. Nothing shows but what the lantern, a brazier or the wilt lights.

pub mod advice;
mod creatures;
mod fixtures;
mod ground;
mod hedges;
pub mod hud;
mod landmarks;
mod palette;
mod terraces;
pub mod xray;

use oddmoves_core::glam::{IVec2, Vec2, Vec3Swizzles};
use oddmoves_core::math::{ease, lerp, ramp};
use oddmoves_core::{Colour, DT, Game, Status};
use oddmoves_shell::render::{Backdrop, Frame};

use self::creatures::Creatures;
use self::fixtures::Fixtures;
use self::ground::{Ground, MARGIN};
use self::hedges::Hedges;
use self::terraces::Terraces;
use super::figure::Figure;
use super::light::Night;
use crate::labyrinth::world::isle::Kind;
use crate::labyrinth::{Labyrinth, tile_at};

/// The reach and brightness of what leaks from under the hood.
const HOODED: Vec2 = Vec2::new(1.9, 0.5);

const DAWN_SKY: Colour = Colour::hex(0xffd9a8);

pub struct Scene {
    ground: Ground,
    terraces: Terraces,
    hedges: Hedges,
    fixtures: Fixtures,
    creatures: Creatures,
    /// The lantern's reach and brightness.
    lamp: Vec2,
    fog: f32,
}

/// The first and last tile in view, in a window of any likely shape.
fn window(game: &Labyrinth) -> (IVec2, IVec2) {
    let (camera, last) = (game.camera(), game.tiles().size() + MARGIN - 1);
    let under = |x, y| tile_at(camera.ground_under(Vec2::new(x, y)).unwrap_or(camera.pivot).xz());
    let (far_left, far_right) = (under(-2.4, 1.05), under(2.4, 1.05));
    let inside = |at: IVec2| at.clamp(IVec2::splat(-MARGIN), last);
    // From a terrace the sea is further off, and more of it shows.
    let spare = 2 + (camera.pivot.y * 2.0) as i32;
    (inside(far_left - spare), inside(far_right.with_y(under(0.0, -1.05).y) + spare + 2))
}

fn tiles_in((low, high): (IVec2, IVec2)) -> impl Iterator<Item = IVec2> {
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
}

/// A number from 0 to 1 that is a tile's own.
fn quirk(at: IVec2) -> f32 {
    oddmoves_core::procgen::Rng::new((at.x * 7919 + at.y * 104_729) as u64).unit()
}

fn wanted_fog(game: &Labyrinth) -> f32 {
    let has_lifted = ramp(1.0, 4.0, game.seconds_since_win());
    f32::from(game.isle().kind == Kind::Fog) * 0.88 * (1.0 - has_lifted)
}

impl Scene {
    pub fn new(game: &Labyrinth) -> Self {
        Self {
            ground: Ground::new(game),
            terraces: Terraces::new(game),
            hedges: Hedges::new(game),
            fixtures: Fixtures::new(),
            creatures: Creatures::new(),
            lamp: Vec2::new(game.hold_reach().max(HOODED.x), 1.0),
            fog: wanted_fog(game),
        }
    }

    pub fn tick(&mut self, game: &Labyrinth) {
        let lamp = match game.status() {
            Status::Lost | Status::Won => HOODED * 0.5,
            _ if game.is_hooded() => HOODED,
            _ => Vec2::new(game.hold_reach(), 1.0),
        };
        self.lamp = self.lamp.lerp(lamp, ease(0.04, DT));
        self.fog = lerp(self.fog, wanted_fog(game), ease(0.4, DT));
        self.hedges.tick(game);
    }

    pub fn draw(&mut self, game: &Labyrinth, figure: &Figure, frame: &mut Frame) {
        let at = figure.at.at(frame.blend).xz();
        let flicker = 1.0 + 0.025 * (frame.time * 11.0).sin() + 0.02 * (frame.time * 23.0).sin();
        frame.custom = [at.x, at.y, self.lamp.x, self.lamp.y * flicker];
        self.ground.repaint(game, frame.time);

        let scale = (game.tiles().size() + 2 * MARGIN).as_vec2().recip();
        // From far off, cobbles and ripples would only shimmer.
        let detail = ramp(130.0, 50.0, game.camera().distance);
        let data = [scale.x, scale.y, self.fog, detail];
        let (chart, shadows) = self.ground.textures();
        let mut night = Night { frame, chart, shadows, data, is_living: true };
        night.set_atmosphere(game.camera().distance);
        if game.land.has_dawn {
            // Only the ending's close-ups see the sky.
            let air = &mut night.frame.atmosphere;
            air.backdrop =
                Backdrop::Plain(air.fog.mix(DAWN_SKY, ground::day_at(game, game.land.end)));
        }
        self.ground.draw(game, &mut night);
        self.terraces.draw(game, &mut night);
        self.hedges.draw(game, &mut night);
        self.fixtures.draw(game, &mut night);
        self.creatures.draw(game, &mut night);
        figure.draw(game, &mut night);
    }
}
