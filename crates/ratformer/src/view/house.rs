//! All of the house that stands still, with its light baked.

use std::cell::Cell;

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_core::model::Model;
use oddmoves_core::procgen::Mesh;
use oddmoves_shell::render::{Bake, Baked, Frame, Layer, Light, Quality};

use super::paint::{Finish, by_finish, finished, house_material};
use super::peephole::{Peephole, SEALED, number_of, numbered};
use super::{fixtures, furniture, room, themes};
use crate::Ratformer;
use crate::world::house::{House, Zone};
use crate::world::mood::Hour;
use crate::world::prop::{Guise, Kind, Prop};

/// The layers: the furniture in each finish, then the room in each, then these.
const MODELS: usize = 2 * Finish::COUNT;
const HANGINGS: usize = MODELS + 1;
const LAMPLIGHT: Colour = Colour::rgb(0.75, 0.5, 0.2);
/// Lamps seem this many times as bright after dark.
const BY_NIGHT: f32 = 2.0;
const EMBERS: Colour = Colour::rgb(0.7, 0.18, 0.0);
/// More would slow the bake, and add nothing.
const MOST_LAMPS: usize = 40;

/// The triangles that are left for dressing things. When they run out, the rest are plain.
pub struct Detail(Cell<usize>);

impl Detail {
    pub fn of(triangles: usize) -> Self {
        Self(triangles.into())
    }

    pub fn dress(&self, prop: &Prop, game: &Ratformer) -> Mesh {
        self.afford(
            || furniture::dress(prop, game.house().room.decor),
            || furniture::undressed(prop),
        )
    }

    fn afford(&self, dressed: impl FnOnce() -> Mesh, plain: impl FnOnce() -> Mesh) -> Mesh {
        let mesh = if self.0.get() > 0 { dressed() } else { plain() };
        self.0.update(|left| left.saturating_sub(mesh.triangles.len()));
        mesh
    }
}

pub fn bake(game: &Ratformer) -> Baked {
    let house = game.house();
    // Pins are so thin that they cost more to draw than their triangles say.
    let (props, hazards) = (Detail::of(400_000), Detail::of(150_000));
    let hazard =
        |make: fn(&Zone) -> Mesh, zone| hazards.afford(|| make(zone), || fixtures::marker(zone));
    let dressed =
        house.props.iter().enumerate().map(|(index, it)| (props.dress(it, game), number_of(index)));
    let fixtures = (house.pins.iter().map(|zone| hazard(fixtures::pins, zone)))
        .chain(house.hobs.iter().map(|zone| hazard(fixtures::hob, zone)))
        .chain(house.draughts.iter().filter_map(|fan| fixtures::fan_hanger(fan, house.room.to.y)));
    let mut furniture: [Mesh; Finish::COUNT] = Default::default();
    for (mesh, number) in dressed.chain(fixtures.map(|mesh| (mesh, SEALED))) {
        for (layer, part) in furniture.iter_mut().zip(by_finish(mesh)) {
            layer.add(&numbered(part, number));
        }
    }
    // Things are modelled from the bottom up, and from the body out. The other way round, what is
    // hidden fails the depth test before it is shaded.
    furniture.iter_mut().for_each(|layer| layer.triangles.reverse());
    let mut models = Model::default();
    house.solids.iter().for_each(|model| models.append(model));
    let (walls, hangings) = room::walls(game, !has_own_floor(house));
    let layers = (furniture.into_iter().map(Layer::new))
        .chain(by_finish(walls).map(|mesh| Layer::new(mesh).no_shadow()))
        .chain([Layer::from(&models), Layer::new(hangings).no_shadow()]);

    let mut bake = Bake::new(room::SUN, 0.2);
    (bake.piece_size, bake.has_creases, bake.occlusion) = (10.0, false, 0.7);
    bake.draws_huge_last = false;
    let is_night = game.mood.hour == Some(Hour::Night);
    let lamplight = LAMPLIGHT.shaded(if is_night { BY_NIGHT } else { 1.0 });
    let lamps = house.props.iter().filter_map(|prop| {
        let (height, reach) = match prop.guise {
            Some(Guise::Candle) => (prop.size().y + 0.9, 13.0),
            None if prop.kind == Kind::Lamp => (prop.size().y * 0.55, 4.0 + prop.size().y * 1.6),
            _ => return None,
        };
        Some(Light::new(prop.at + Vec3::Y * height, lamplight, reach))
    });
    let hobs = house.hobs.iter().map(|hob| Light::new(hob.at + Vec3::Y, EMBERS, 5.0));
    let hole = game.course().hole.map(|hole| {
        Light::new(hole.at + Vec3::Y * 1.2 - hole.look().level_forward(), LAMPLIGHT, 6.0)
    });
    bake.lamps = hole.into_iter().chain(lamps).chain(hobs).take(MOST_LAMPS).collect();
    Baked::new(&bake, layers.collect())
}

/// Whether the level has a model that lies along the room's floor, where the rug would be.
fn has_own_floor(house: &House) -> bool {
    let is_on_floor = |corner: &Vec3| (corner.y - house.room.from.y).abs() < 0.02;
    let is_floor =
        |[a, b, c]: [Vec3; 3]| [a, b, c].iter().all(is_on_floor) && (b - a).cross(c - a).y > 0.0;
    house.solids.iter().flat_map(|it| &it.parts).any(|part| part.mesh.corners().any(is_floor))
}

pub fn draw(house: &Baked, game: &Ratformer, peephole: &Peephole, frame: &mut Frame) {
    let theme = themes::of(game);
    // Only what is nearer than the rat can hide it.
    let eye = frame.camera.eye;
    let reach = Vec3::from_slice(&frame.custom).distance(eye) + 1.0;
    for (layer, finish) in (0..Finish::COUNT).map(|finish| (finish, finish)).chain([(MODELS, 0)]) {
        for draw in frame.draw_baked(house, layer, None) {
            let open = peephole.in_props().filter(|_| draw.distance_from(eye) < reach);
            draw.material(&finished(finish, open.is_some(), theme)).data(open.unwrap_or_default());
        }
    }
    for finish in 0..Finish::COUNT {
        for draw in
            frame.draw_baked(house, Finish::COUNT + finish, Some(&finished(finish, false, theme)))
        {
            draw.background().give_way();
        }
    }
    let reach = if frame.quality == Quality::Low { 50.0 } else { 200.0 };
    frame.draw_baked_within(house, HANGINGS, Some(&house_material()), reach);
}
