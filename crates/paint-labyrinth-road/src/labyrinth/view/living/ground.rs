//! The ground's two textures, a pixel a tile: the light that falls on it, and its paint.

use oddmoves_core::Colour;
use oddmoves_core::glam::{IVec2, Mat4, UVec2, Vec3};
use oddmoves_core::math::{lerp, ramp};
use oddmoves_core::model::Picture;
use oddmoves_core::procgen::{Grid, Mesh};
use oddmoves_shell::render::{GpuMesh, Texture};

use super::palette::{self, Palette, SHOOT, WILT};
use super::{quirk, tiles_in, window};
use crate::labyrinth::view::light::{Finish, Night};
use crate::labyrinth::world::isle::{Ground as Soil, Kind};
use crate::labyrinth::world::weather::EBB;
use crate::labyrinth::{Hedge, Labyrinth, on_ground};

/// Tiles of sea round the map, as in light.glsl.
pub const MARGIN: i32 = 8;
/// Generations of warning that a hedge or the tide gives.
pub const WARNING: u8 = 5;
const EARTH: Colour = Colour::hex(0x7a5236);
const FIRE: Colour = Colour::hex(0xffc078);
const DAYLIGHT: Colour = Colour::rgb(1.12, 1.0, 0.9);
/// In the west, and in the east.
const DAWN_SEA: [Colour; 2] = [Colour::hex(0x3f6cb0), Colour::hex(0xd88a80)];

pub struct Ground {
    sheet: GpuMesh,
    /// The light, and then the paint.
    pictures: [Picture; 2],
    textures: [Texture; 2],
    /// Each tile's kind of island.
    kinds: Grid<Kind>,
    is_blank: bool,
}

/// How much of the light from the lighthouse has reached a tile, from 0 to 1.
pub fn day_at(game: &Labyrinth, at: IVec2) -> f32 {
    if game.seconds_since_win() == 0.0 {
        return 0.0;
    }
    let (land, place) = (&game.land, at.as_vec2());
    let front =
        ramp(1.5, 10.0, game.seconds_since_win()) * game.tiles().size().as_vec2().length() * 1.3;
    let day = ramp(0.0, 16.0, front - place.distance(land.end.as_vec2()));
    if !land.is_voyage {
        return day;
    }
    let middles = game.living.crossed.iter().map(|index| land.isles[*index]);
    let gaps = middles.map(|isle| place.distance_squared((isle.corner + isle.size / 2).as_vec2()));
    day * ramp(29.0, 22.0, gaps.fold(f32::MAX, f32::min).sqrt())
}

impl Ground {
    pub fn new(game: &Labyrinth) -> Self {
        let size = game.tiles().size() + 2 * MARGIN;
        let UVec2 { x: width, y: height } = size.as_uvec2();
        let blank = || Picture { width, height, rgba: vec![0; 4 * (width * height) as usize] };
        let mut sheet = Mesh::default();
        let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        sheet.add_face(&corners.map(|corner| on_ground(corner.into())));
        Self {
            sheet: GpuMesh::new(&sheet),
            pictures: [blank(), blank()],
            textures: [Texture::changing(&blank()), Texture::changing(&blank())],
            is_blank: true,
            kinds: Grid::from_fn(size, |at| palette::kind_at(game, at - MARGIN)),
        }
    }

    pub fn textures(&self) -> (&Texture, &Texture) {
        (&self.textures[0], &self.textures[1])
    }

    /// After the first time, only what is in view is painted.
    pub fn repaint(&mut self, game: &Labyrinth, time: f32) {
        let whole = (IVec2::splat(-MARGIN), self.kinds.size() - MARGIN - 1);
        let view = if std::mem::take(&mut self.is_blank) { whole } else { window(game) };
        // One sea runs between the islands, or their borders would show in it.
        let sea = palette::of(game.isle().kind);
        for at in tiles_in(view) {
            let (palette, day) = (palette::of(self.kinds[at + MARGIN]), day_at(game, at));
            let paint = paint(game, at, &palette, sea.sea, day);
            let is_land = paint.a > 0.0;
            let moon = if is_land { palette.moon } else { sea.moon };
            let light = light(game, at, moon, is_land, time).mix(morning(game, moon), day);
            let light = light.shaded(0.5).faded(f32::from(is_land));
            let index = 4 * ((at.y + MARGIN) * self.kinds.size().x + at.x + MARGIN) as usize;
            for (picture, colour) in self.pictures.iter_mut().zip([light, paint]) {
                picture.rgba[index..index + 4].copy_from_slice(&colour.to_bytes());
            }
        }
        for (texture, picture) in self.textures.iter().zip(&self.pictures) {
            texture.update(picture, (view.0 + MARGIN).as_uvec2(), (view.1 + MARGIN + 1).as_uvec2());
        }
    }

    pub fn draw(&self, game: &Labyrinth, night: &mut Night) {
        let camera = game.camera();
        let under = Mat4::from_translation(camera.pivot.with_y(0.0));
        let spread = Mat4::from_scale(Vec3::splat(camera.distance * 3.0));
        night.draw(Finish::Moor, &self.sheet, under * spread).background();
    }
}

/// A beacon only brings out the moon.
fn morning(game: &Labyrinth, moon: Colour) -> Colour {
    if game.land.has_dawn || game.land.is_voyage { DAYLIGHT } else { moon.mix(FIRE, 0.35) }
}

/// Its opacity is how much it is paved, and 0 for water.
fn paint(game: &Labyrinth, at: IVec2, palette: &Palette, sea: Colour, day: f32) -> Colour {
    let (plot, shallows) = (game.plot(at), Colour::hex(0x4fc0b8));
    let is_dawn = game.land.has_dawn || game.land.is_voyage;
    let east = ramp(0.0, game.tiles().size().x as f32, at.x as f32);
    let sea = sea.mix(DAWN_SEA[0].mix(DAWN_SEA[1], east), day * f32::from(is_dawn)).faded(0.0);
    let rising = ramp((EBB - 2 * u32::from(WARNING)) as f32, EBB as f32, game.tide() as f32);
    match (plot.ground, plot.hedge) {
        (Soil::Sea, _) => sea,
        (Soil::Shoal, Hedge::Fallow) => sea.mix(EARTH, 0.6).faded(0.0),
        (_, Hedge::Fallow | Hedge::Green | Hedge::Wilting) => EARTH.faded(0.5),
        (_, Hedge::Stubble(_)) => Colour::hex(0xe0c078).faded(0.6),
        (Soil::Flat, _) if game.is_tide_in() => sea.mix(shallows, 0.4).faded(0.0),
        (Soil::Flat, _) => Colour::hex(0xc8a878).mix(Colour::hex(0x2f6f78), rising).faded(0.3),
        (Soil::Ice, _) => {
            Colour::hex(0x6cc0ff).shaded(0.92 + 0.16 * ((at.x + at.y) & 1) as f32).faded(0.05)
        }
        _ => palette.path.shaded(0.95 + 0.1 * quirk(at)).faded(palette.paving),
    }
}

fn light(game: &Labyrinth, at: IVec2, moon: Colour, is_land: bool, time: f32) -> Colour {
    let plot = game.plot(at);
    // What she remembers fades with the oil, and shows best on the map.
    let memory = lerp(0.03, 0.46, ramp(3.0, 25.0, game.explorer().oil));
    let moonlight = match (is_land, game.has_seen(at)) {
        (_, true) if game.is_surveying() => 0.6,
        // Ice and wet sand catch the stars, so that a way across them can be planned.
        _ if plot.ground == Soil::Ice => 1.5 * memory,
        (true, false) if plot.ground == Soil::Flat => 0.8 * memory,
        // High ground catches more of the moon, which tells one terrace from the next.
        (true, true) => memory * (1.0 + 0.1 * f32::from(plot.terrace.min(4))),
        // Enough to read as ground, and not as a hole in the sea.
        (true, false) => 0.04 + 0.45 * memory,
        (false, _) => 0.1 + 0.9 * memory,
    };
    let flicker = 0.85 + 0.07 * (time * 9.0 + quirk(at) * 6.0).sin();
    match plot.hedge {
        _ if plot.is_firelit => FIRE.shaded(flicker),
        Hedge::Wilting => WILT.shaded(1.7),
        Hedge::Stubble(left) if left < WARNING => SHOOT.shaded(0.6),
        Hedge::Stubble(left) => {
            FIRE.shaded(lerp(0.45, 1.3, f32::from(left) / game.nature.gap as f32))
        }
        Hedge::Green if plot.is_blossom => palette::BLOSSOM.shaded(0.6),
        _ => moon.shaded(moonlight),
    }
}
