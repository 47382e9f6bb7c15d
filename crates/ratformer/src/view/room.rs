//! The walls, where things hang on them, and the light of each room.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3, vec3};
use oddmoves_core::procgen::parts::block;
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_core::rapier3d::prelude::{Aabb, QueryFilter};
use oddmoves_shell::render::{Atmosphere, Backdrop};

use super::hangings::{self, Stock};
use super::paint::*;
use super::themes::{self, Furnishing};
use crate::Ratformer;
use crate::world::house::{Decor, Room};
use crate::world::mood::Hour;
use crate::world::prop::Kind;

pub const SUN: Vec3 = vec3(0.38, 0.85, 0.36);
/// Of hangings on a wall. More would be lost in the haze.
const MOST_ROWS: u8 = 6;

struct Scheme {
    paper: Colour,
    dado: Colour,
    floor: Colour,
    outdoors: Colour,
    shelved: &'static [Kind],
    theme: Option<&'static Furnishing>,
}

fn scheme(game: &Ratformer) -> Scheme {
    use Finish::*;
    use Kind::*;
    let hex = Colour::hex;
    let (paper, dado, floor, outdoors, shelved): (_, _, _, _, &[Kind]) =
        match game.house().room.decor {
            Decor::Kitchen => (
                Wallpaper.on(hex(0xf6cf86)),
                Tile.on(hex(0x93cfc4)),
                Chequer.on(hex(0xa8554a)),
                hex(0xbfe9ff),
                &[Mug, Teapot, Jar, Plant, Plates],
            ),
            Decor::Pantry => (
                Wallpaper.on(hex(0xa9bd7e)),
                Wood.on(hex(0xb97f4e)),
                Chequer.on(hex(0x7d5a48)),
                hex(0xffe9b0),
                &[Jar, Tin, Bottle, Jar, Apple],
            ),
            Decor::Bathroom => (
                Wallpaper.on(hex(0xf5bfb8)),
                Tile.on(hex(0x6fbfcf)),
                Chequer.on(hex(0x4f86a8)),
                hex(0xd5f3ff),
                &[Duck, Roll, Bottle, Plant, Mug],
            ),
            Decor::Attic => (
                Wood.on(hex(0xd9a878)),
                Wallpaper.on(hex(0x8f8ac0)),
                Wood.on(hex(0xb98456)),
                hex(0xffb87a),
                &[Spool, Lamp, Duck, Tin, Spool],
            ),
        };
    let (mood, theme) = (game.mood, themes::of(game));
    // A pattern travels as opacity, so a level's own colour leaves it alone.
    let or = |usual: Colour, chosen: Option<Colour>, finish: Option<Finish>| {
        let colour = Colour { a: usual.a, ..chosen.unwrap_or(usual) };
        finish.map_or(colour, |finish| finish.on(colour))
    };
    let outdoors = mood.hour.map_or(outdoors, |hour| hex(daylight(hour).outdoors));
    Scheme {
        paper: or(paper, mood.paper, theme.map(|_| Wall)),
        dado: or(dado, mood.dado, theme.map(|it| it.dado)),
        floor: or(floor, mood.floor, theme.map(|it| it.floor)),
        outdoors,
        shelved,
        theme,
    }
}

struct Daylight {
    sun: [f32; 3],
    sky: [f32; 3],
    ground: [f32; 3],
    haze: u32,
    outdoors: u32,
}

fn daylight(hour: Hour) -> Daylight {
    let (sun, sky, ground, haze, outdoors) = match hour {
        Hour::Dawn => ([0.5, 0.34, 0.2], [0.74, 0.7, 0.76], [0.9, 0.74, 0.7], 0xffd2b8, 0xffd9a8),
        Hour::Day => {
            ([0.34, 0.3, 0.21], [0.78, 0.78, 0.82], [0.88, 0.78, 0.72], 0xffe3bd, 0xbfe9ff)
        }
        Hour::Rain => ([0.2, 0.24, 0.26], [0.7, 0.8, 0.86], [0.62, 0.72, 0.76], 0xa9c4cf, 0x9db4c4),
        Hour::Dusk => {
            ([0.5, 0.38, 0.22], [0.72, 0.69, 0.78], [0.88, 0.78, 0.72], 0xc98a62, 0xffb87a)
        }
        Hour::Sunset => {
            ([0.62, 0.32, 0.12], [0.66, 0.56, 0.64], [0.86, 0.58, 0.52], 0xd9654a, 0xff8a4a)
        }
        Hour::Lamplight => {
            ([0.4, 0.32, 0.14], [0.6, 0.56, 0.54], [0.62, 0.52, 0.46], 0x4a3428, 0x2b3568)
        }
        Hour::Night => {
            ([0.24, 0.3, 0.42], [0.44, 0.48, 0.7], [0.38, 0.38, 0.58], 0x232850, 0x35468f)
        }
    };
    Daylight { sun, sky, ground, haze, outdoors }
}

pub fn light(game: &Ratformer, atmosphere: &mut Atmosphere) {
    let usual = if game.house().room.decor == Decor::Attic { Hour::Dusk } else { Hour::Day };
    let Daylight { sun, sky, ground, haze, .. } = daylight(game.mood.hour.unwrap_or(usual));
    [atmosphere.sun, atmosphere.sky_light, atmosphere.ground_light] =
        [sun, sky, ground].map(|[r, g, b]| Colour::rgb(r, g, b));
    atmosphere.fog = Colour::hex(haze);
    atmosphere.backdrop = Backdrop::Plain(atmosphere.fog);
    atmosphere.fog_distance = 190.0;
    atmosphere.sun_direction = SUN.normalize();
    atmosphere.lean = true;
    atmosphere.ink = COCOA.faded(0.55);
    (atmosphere.shadow_reach, atmosphere.bloom, atmosphere.vignette) = (14.0, 0.3, 0.16);
}

/// The floor, ceiling and walls, seen from inside; then all that hangs on them.
pub fn walls(game: &Ratformer, has_rug: bool) -> (Mesh, Mesh) {
    let (scheme, room) = (scheme(game), game.house().room);
    let size = room.to - room.from;
    let rng = Rng::new(size.element_sum().to_bits().into());
    let mut stock = Stock::new(scheme.outdoors, scheme.shelved, rng);
    // The dado reaches a little above the furniture, whose top is usually at zero.
    let usual = (0.8 - room.from.y).clamp(2.5, 8.0);
    let dado = game.mood.rail.map_or(usual, |rail| (rail - room.from.y).clamp(0.1, size.y - 0.1));
    let beam = |z: f32| block(vec3(0.0, size.y - 1.0, z), vec3(size.x, 1.0, 1.2), WALNUT);
    let mut meshes = Vec::new();
    let mut floor = Mesh::default();
    let corners = [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)];
    floor.add_face(&corners.map(|(x, z)| vec3(x, 0.0, z) * size));
    let ceiling = floor.clone().scaled(vec3(1.0, -1.0, 1.0)).moved(Vec3::Y * size.y);
    let mut shell = (floor.coloured(scheme.floor))
        .and(ceiling.coloured(CREAM))
        .and(bays(size.z, 11.0).0.map(beam).collect());
    if has_rug && !room.cat {
        shell.add(&rug(size.x.min(size.z) * 0.2).moved(Vec3::Z * size.z * 0.06));
    }
    for quarter in 0..4_u8 {
        let (width, depth) = if quarter % 2 == 0 { (size.x, size.z) } else { (size.z, size.x) };
        let turn = Quat::from_rotation_y(f32::from(quarter) * FRAC_PI_2);
        let placed = |mesh: Mesh| mesh.moved(Vec3::NEG_Z * depth / 2.0).turned(turn);
        shell.add(&placed(wall(&scheme, width, size.y, dado)));
        let lowest = dado + 1.2;
        meshes.extend(hung(&scheme, width, lowest..size.y, &mut stock).into_iter().map(placed));
    }
    let middle = room.from.midpoint(room.to).with_y(room.from.y);
    let hangings = meshes.into_iter().map(|mesh| mesh.moved(middle));
    (shell.moved(middle), hangings.filter(|mesh| has_room(mesh, game)).collect())
}

/// Whether a hanging is clear of the furniture and of the mouse hole.
fn has_room(hanging: &Mesh, game: &Ratformer) -> bool {
    let (low, high) = hanging.bounds();
    let mut near = game
        .house()
        .physics
        .intersect_aabb_conservative(Aabb::new(low, high), QueryFilter::default());
    let is_on_hole = |at: Vec3| at.clamp(low - Vec3::Y * 2.0, high).distance(at) < 2.0;
    let is_the_room =
        |centre: Vec3| centre.clamp(game.house().room.from, game.house().room.to) != centre;
    near.all(|(_, it)| it.user_data == Room::WALL && is_the_room(it.translation()))
        && !game.course().hole.is_some_and(|hole| is_on_hole(hole.at))
}

/// One wall, facing +Z.
fn wall(scheme: &Scheme, width: f32, height: f32, dado: f32) -> Mesh {
    let sheet = |bottom: f32, top: f32, colour| {
        let (mut mesh, x) = (Mesh::default(), width / 2.0);
        mesh.add_face(
            &[(-x, bottom), (x, bottom), (x, top), (-x, top)].map(|(x, y)| vec3(x, y, 0.0)),
        );
        mesh.coloured(colour)
    };
    sheet(0.0, dado, scheme.dado)
        .and(sheet(dado, height, scheme.paper))
        .and(block(Vec3::Y * dado, vec3(width, 0.35, 0.2), CREAM))
        .and(block(Vec3::ZERO, vec3(width, 1.2, 0.2), CREAM))
}

fn hung(scheme: &Scheme, width: f32, heights: Range<f32>, stock: &mut Stock) -> Vec<Mesh> {
    let rows = (0..MOST_ROWS).map(|row| heights.start + f32::from(row) * 8.5);
    let mut meshes = Vec::new();
    for (row, y) in rows.filter(|y| y + 7.0 < heights.end).enumerate() {
        let names = scheme.theme.map(|theme| &theme.rows[row % theme.rows.len()]);
        for (column, x) in bays(width, 9.0).0.enumerate() {
            let name = names.map_or(hangings::usual(row, column), |it| &it[column % it.len()]);
            if !name.is_empty() {
                meshes.push(stock.make(name).moved(vec3(x, y, 0.0)));
            }
        }
    }
    meshes
}

fn rug(radius: f32) -> Mesh {
    let braid = |ring: u8| {
        let [inner, outer] = [ring, ring + 1].map(|ring| radius * f32::from(ring) / 9.0);
        let colour =
            if ring.is_multiple_of(2) { CREAM } else { TOY_COLOURS[usize::from(ring / 2)] };
        Mesh::lathe(&[Vec2::new(outer, 0.02), Vec2::new(inner, 0.02)], 40)
            .coloured(colour.mix(OAK, 0.25))
    };
    (0..9).map(braid).collect()
}
