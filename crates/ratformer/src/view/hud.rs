//! The cheese count and the air meter.

use std::f32::consts::TAU;

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::{Colour, Game, Status};
use oddmoves_shell::ui::{Text, Ui};

use super::paint::{CHEDDAR, COCOA, CREAM, PINK, SKY, TOMATO};
use super::trail::way_on;
use crate::world::cat::{Cat, Doing};
use crate::world::course::CHEESE_PENALTY;
use crate::{Mishap, Ratformer};

/// A cat within this many metres gets the blame for a mishap.
const POUNCE: f32 = 14.0;
const FIGURE: Text = Text::size(38.0).loud().outlined();
const LABEL: Text = Text::size(17.0).loud().outlined();

/// `rat` is where the rat is drawn, and `relish` swells the count just after a cheese.
pub fn draw(game: &Ratformer, ui: &Ui, rat: Vec3, relish: f32) {
    draw_cheese(game, ui, relish);
    if game.status() != Status::Playing {
        return;
    }
    let course = game.course();
    if let Some(left) =
        course.time_limit.map(|limit| limit - course.seconds()).filter(|left| *left < 30.0)
    {
        let warning = format!("The family is home in {:.0} s", left.ceil());
        ui.text(&warning, Vec2::new(ui.size.x / 2.0, 120.0), FIGURE.centred().colour(CHEDDAR));
    }
    if let Some(mishap) = game.mishap() {
        let is_near = |cat: &Cat| cat.feet.distance(rat) < POUNCE;
        let cry = match mishap {
            Mishap::Popped => "POP!",
            Mishap::Singed => "HOT!",
            Mishap::Fell if game.cat.as_ref().is_some_and(is_near) => "CAT!",
            Mishap::Fell => "OOPS!",
        };
        let style = Text::size(96.0).loud().outlined().centred().colour(CHEDDAR);
        return ui.text(
            cry,
            ui.size * Vec2::new(0.5, 0.36),
            style.turned((ui.time * 25.0).sin() * 0.06),
        );
    }
    draw_air(game.rat().breath.air, ui, rat);
    let is_warned = draw_cats_mind(game, ui);
    if let Some((at, label)) = way_on(game).filter(|_| !is_warned) {
        ui.signpost(at, label, CHEDDAR);
    }
    if let Some(at) = ui.project(rat + Vec3::Y * 1.9).filter(|_| game.bounces.chain > 1) {
        ui.text(
            &format!("BOING ×{}", game.bounces.chain),
            at,
            LABEL.centred().colour(CHEDDAR).zoomed(1.3),
        );
    }
}

/// A sign over its head, or at the edge of the picture while it hunts out of view.
/// Gives whether it is at the edge, where there is room for only one.
fn draw_cats_mind(game: &Ratformer, ui: &Ui) -> bool {
    let Some(cat) = &game.cat else { return false };
    let head = cat.feet + cat.facing.level_forward() * 2.5 + Vec3::Y * (4.0 + 2.5 * cat.standing);
    let is_after_rat =
        cat.is_hunting() && game.house().physics.can_see(game.rat().rail.centre, head);
    if is_after_rat && ui.signpost(head - Vec3::Y * 3.0, "cat!", PINK) {
        return true;
    }
    let (sign, colour, zoom) = match cat.doing {
        Doing::Napping => (["z", "z Z", "z Z z"][ui.time as usize % 3], CREAM, 0.8),
        Doing::Staring => ("!", TOMATO, 1.8),
        Doing::Trotting(_) | Doing::Sniffing(_) => ("?", CHEDDAR, 1.8),
        _ => return false,
    };
    let is_in_sight = game.house().physics.can_see(game.camera().eye(), head);
    if let Some(at) = ui.project(head).filter(|_| is_in_sight) {
        ui.text(sign, at, FIGURE.centred().colour(colour).zoomed(zoom));
    }
    false
}

fn draw_cheese(game: &Ratformer, ui: &Ui, relish: f32) {
    let (eaten, total, centre) =
        (game.course().eaten(), game.course().cheeses.len(), Vec2::new(58.0, 54.0));
    if total == 0 {
        return;
    }
    if eaten == total {
        for petal in 0..12_u8 {
            ui.disc(
                centre + Vec2::from_angle(f32::from(petal) * TAU / 12.0 + ui.time) * 33.0,
                10.0,
                TOMATO,
            );
        }
        ui.text("ALL THE CHEESE", centre + Vec2::new(52.0, 33.0), LABEL.colour(CHEDDAR));
    }
    if eaten < total && game.score().is_some() {
        let owed = format!("each one missed adds {CHEESE_PENALTY:.0} s");
        let (style, at) = (Text::size(16.0), centre + Vec2::new(52.0, 36.0));
        let size = Vec2::new(ui.text_width(&owed, style) + 20.0, 26.0);
        ui.rounded(at - Vec2::new(10.0, 13.0), size, 13.0, COCOA.faded(0.85));
        ui.text(&owed, at, style);
    }
    let zoom = 1.0 + relish * 0.5;
    let at = |x: f32, y: f32| centre + Vec2::new(x, y) * zoom;
    ui.disc(centre, 33.0 * zoom, COCOA);
    ui.polygon(&[at(-22.0, -2.0), at(12.0, -19.0), at(22.0, -6.0)], CHEDDAR.mix(CREAM, 0.5));
    ui.polygon(&[at(-22.0, -2.0), at(22.0, -6.0), at(22.0, 13.0), at(-22.0, 16.0)], CHEDDAR);
    for (x, y, radius) in [(-10.0, 7.0, 4.0), (4.0, 2.0, 3.0), (13.0, 7.0, 3.5)] {
        ui.disc(at(x, y), radius * zoom, Colour::hex(0xd98a14));
    }
    ui.text(&format!("{eaten} / {total}"), centre + Vec2::X * 50.0, FIGURE.zoomed(zoom));
}

/// A ring of bubbles beside the rat, where the player is already looking.
fn draw_air(air: f32, ui: &Ui, rat: Vec3) {
    const BUBBLES: u8 = 10;
    let Some(centre) = ui.project(rat).filter(|_| air < 1.0) else { return };
    for bubble in 0..BUBBLES {
        let share = f32::from(bubble) / f32::from(BUBBLES - 1);
        let at = centre + Vec2::from_angle(0.55 - share * 1.1) * 165.0;
        let fill = (air * f32::from(BUBBLES) - f32::from(bubble)).clamp(0.0, 1.0);
        ui.disc(at, 9.5, COCOA.faded(0.7));
        ui.disc(at, 7.5 * fill.sqrt(), if air < 0.3 { TOMATO } else { SKY.mix(CREAM, 0.3) });
    }
}
