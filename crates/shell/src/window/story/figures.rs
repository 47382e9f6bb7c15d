//! Drawing what a journey's files describe.

use std::cell::RefCell;
use std::collections::BTreeSet;

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::journey::{Award, Character, Exhibit, Figure, Journey};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Animation, Colour, Look};

use crate::art;
use crate::render::{Burst, Frame, GpuMesh};

const GEM_COLOUR: Colour = Colour::hex(0x5ff2e0);

/// A metre high.
struct Gem(GpuMesh);

impl Gem {
    fn new() -> Self {
        let half = || Mesh::cone(0.36, 0.5, 6).moved(Vec3::Y * 0.25);
        let under = half().turned(Quat::from_rotation_x(std::f32::consts::PI));
        Self(GpuMesh::new(&half().and(under).faceted()))
    }
}

pub(super) fn draw(frame: &mut Frame, figure: &Figure, clip: Option<&str>, place: Mat4) {
    draw_as(frame, figure, clip, place, false);
}

/// One that has been found on an earlier visit is only a ghost of itself.
pub(super) fn draw_find(frame: &mut Frame, award: &Award, is_found: bool) {
    let Some(at) = award.at else { return };
    let size = award.reach() * 0.75;
    let bobbing = in_frame(frame, at) + Vec3::Y * size * 0.1 * (frame.time * 2.2).sin();
    let place = Mat4::from_rotation_translation(Quat::from_rotation_y(frame.time * 1.5), bobbing);
    if let Some(figure) = &award.figure {
        return draw_as(frame, figure, None, place, is_found);
    }
    let gem = frame.draw(&art::built_in(Gem::new).0, place * Mat4::from_scale(Vec3::splat(size)));
    match is_found {
        true => gem.ghost(),
        false => gem.tint(GEM_COLOUR).glow(0.45).outline(),
    };
}

/// One spark, from a find of this reach.
pub(super) fn spark(at: Vec3, reach: f32) -> Burst {
    Burst {
        at,
        radius: reach * 1.4,
        count: 1,
        velocity: Vec3::Y * reach * 1.6,
        scatter: reach * 0.3,
        slowing: 100.0,
        life: 2.2,
        size: (reach * 0.14, reach * 0.05),
        colour: (GEM_COLOUR, Colour::WHITE),
        glowing: true,
        ..Burst::default()
    }
}

pub(super) fn draw_exhibit(frame: &mut Frame, exhibit: &Exhibit, journey: &Journey) {
    let (turn, at) =
        (Quat::from_rotation_y(exhibit.turn.to_radians()), in_frame(frame, exhibit.at));
    let place = Mat4::from_scale_rotation_translation(Vec3::splat(exhibit.scale), turn, at);
    exhibit.figure(journey).inspect(|figure| draw(frame, figure, None, place));
}

/// Standing at one place, and facing another. They bounce as they speak.
pub(super) fn draw_character(
    frame: &mut Frame,
    character: &Character,
    clip: Option<&str>,
    [feet, facing]: [Vec3; 2],
    is_speaking: bool,
) {
    let Some(figure) = &character.figure else { return };
    let stretch = 1.0 + if is_speaking { 0.06 * (frame.time * 22.0).sin() } else { 0.0 };
    let scale = Vec3::new(1.0 / stretch, stretch, 1.0 / stretch);
    let turn = Quat::from_rotation_y(-Look::towards(facing - feet).yaw);
    let feet = in_frame(frame, feet);
    frame.contact_shadow(feet, Vec3::Y, character.height.0 * 0.25, 0.0);
    draw(frame, figure, clip, Mat4::from_scale_rotation_translation(scale, turn, feet));
}

pub(super) fn in_frame(frame: &Frame, place: Vec3) -> Vec3 {
    (place.as_dvec3() - frame.origin).as_vec3()
}

fn draw_as(frame: &mut Frame, figure: &Figure, clip: Option<&str>, place: Mat4, is_ghost: bool) {
    let place = place * Mat4::from_scale(Vec3::splat(figure.scale));
    if let Some(solids) = &figure.solids {
        let draws = frame.draw_shared(solids, place);
        draws.iter_mut().filter(|_| is_ghost).for_each(|draw| _ = draw.ghost());
    }
    let Some(model) = &figure.model else { return };
    let draws = match clip.or(figure.clip.as_deref()) {
        Some(clip) => frame.draw_character(model, &Animation::at(lasting(clip), frame.time), place),
        None => frame.draw_model(model, place),
    };
    for draw in draws {
        _ = if is_ghost { draw.ghost() } else { draw.tint(figure.tint) };
    }
}

/// An animation holds its clip's name for good, so each name is leaked once.
fn lasting(clip: &str) -> &'static str {
    let names = art::built_in(RefCell::<BTreeSet<&'static str>>::default);
    let known = names.borrow().get(clip).copied();
    let name = known.unwrap_or_else(|| clip.to_owned().leak());
    names.borrow_mut().insert(name);
    name
}
