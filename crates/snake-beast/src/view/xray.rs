//! The beast's workings, drawn over it.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_shell::ui::Xray;

use super::paint::{AQUA, HONEY, NIGHT, ROSE};
use crate::{Gesture, PART_RADIUS, SnakeBeast, Species};

fn flat(place: Vec2) -> Vec3 {
    place.extend(0.0)
}

pub fn draw(game: &SnakeBeast, xray: &mut Xray) {
    let beast = game.beast();
    // Pale lines would be lost on pale fur.
    xray.ui.rectangle(Vec2::ZERO, xray.ui.size, NIGHT.faded(0.45));
    draw_walls(game, xray);

    let age = beast.trail.records().last().map_or(0.0, |oldest| game.time() - oldest.time);
    let label = format!("{} records, the oldest from {age:.0} s ago", beast.trail.records().len());
    xray.layer(label, Colour::hex(0xa9b0c4));
    for (index, record) in beast.trail.records().enumerate() {
        xray.dot(flat(record.at), if index == 0 { 4.0 } else { 1.8 });
    }
    match beast.species() {
        Species::Woolly => draw_sliders(game, xray),
        Species::FoxDragon => draw_antennae(game, xray),
    }
    xray.layer(format!("{} bones", beast.bones.len()), Colour::WHITE);
    beast.bones.iter().for_each(|bone| xray.dot(flat(bone.record.at), 4.5));

    xray.layer("The head and its target", ROSE);
    xray.line(flat(beast.head.at), flat(beast.head.target));
    xray.dot(flat(beast.head.target), 8.0);
    xray.ball(flat(beast.head.at), PART_RADIUS);
    draw_wind(game, xray);
    draw_skills(game, xray);
    draw_joystick(game, xray);
}

fn draw_walls(game: &SnakeBeast, xray: &mut Xray) {
    xray.layer("Walls", Colour::hex(0x6fbf73));
    let camera = game.camera();
    let walls = game.cave().walls().iter();
    for [from, to] in walls.filter(|[from, _]| from.distance(camera.centre) < camera.height * 1.3) {
        xray.line(flat(*from), flat(*to));
    }
}

fn draw_sliders(game: &SnakeBeast, xray: &mut Xray) {
    let beast = game.beast();
    let parts = || {
        beast
            .bones
            .iter()
            .zip(beast.parts())
            .flat_map(|(bone, parts)| parts.map(|part| (bone.record.at, part)))
    };
    xray.layer("Slider axes, out to where they rest", Colour::hex(0x6f8dff));
    parts().for_each(|(root, part)| xray.line(flat(root), flat(root + part.axis * part.rest)));
    xray.layer(format!("Parts and their travel: {:.2} m wide", beast.width()), HONEY);
    for (root, part) in parts() {
        xray.line(flat(root), flat(part.at));
        xray.ball(flat(part.at), PART_RADIUS);
    }
}

fn draw_antennae(game: &SnakeBeast, xray: &mut Xray) {
    xray.layer(format!("Antennae: {:.2} m wide", game.beast().width()), HONEY);
    for segment in game.beast().segments() {
        for tip in segment.tips {
            xray.line(flat(segment.at), flat(tip));
            xray.dot(flat(tip), 3.5);
        }
    }
}

fn draw_skills(game: &SnakeBeast, xray: &mut Xray) {
    let (head, cork) = (game.beast().head, game.cork);
    let state = if cork.is_ready {
        "ready".into()
    } else {
        format!("{:.0}% charged", cork.charge() * 100.0)
    };
    xray.layer(format!("The passage's width. Pop: {state}"), Colour::hex(0x7dff6a));
    for side in [head.forward().perp(), -head.forward().perp()] {
        xray.line(flat(head.at), flat(head.at + side * game.cave().room(head.at, side, 1.9, 0.0)));
    }
    if let Some(swarm) = game.wilds.swarms.iter().find(|it| !it.is_caught && it.coiled > 0.0) {
        let turns = crate::coil::turns_round(game.beast(), swarm.at);
        xray.layer(format!("Winding: {turns:.2} turns"), Colour::hex(0xe4ff7a));
        game.beast()
            .bones
            .iter()
            .step_by(2)
            .for_each(|it| xray.line(flat(swarm.at), flat(it.record.at)));
    }
}

fn draw_wind(game: &SnakeBeast, xray: &mut Xray) {
    let head = game.beast().head.at;
    xray.layer(format!("Wind: {:.0} m/s at the head", game.air_at(head).length()), AQUA);
    for zone in game.winds() {
        let corner = |x: f32, y: f32| zone.at + zone.size * Vec2::new(x, y);
        let outline = [corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)];
        (0..4).for_each(|side| xray.line(flat(outline[side]), flat(outline[(side + 1) % 4])));
        for at in [-0.3, 0.0, 0.3].into_iter().flat_map(|x| [-0.3, 0.0, 0.3].map(|y| corner(x, y)))
        {
            xray.arrow(flat(at), flat(game.air_at(at) * 0.2));
        }
    }
}

fn draw_joystick(game: &SnakeBeast, xray: &mut Xray) {
    let (ui, colour) = (xray.ui, Colour::hex(0xd9a8ff));
    let meaning = match game.press().map(|press| press.gesture) {
        None => "not pressed",
        Some(Gesture::Undecided) => "a tap, if lifted now",
        Some(Gesture::Drag) => "a drag",
        Some(Gesture::LongPress) => "a long press",
    };
    xray.layer(format!("Joystick: {meaning}"), colour);
    let Some(press) = game.press() else { return };
    let unit = ui.size.y / 2.0;
    let [origin, finger] =
        [press.origin, press.finger].map(|at| ui.size / 2.0 + at * Vec2::new(unit, -unit));
    ui.ring(origin, game.tuning().joystick_radius * unit, 3.0, colour);
    ui.ring(origin, game.tuning().drag_slop * unit, 2.0, colour);
    ui.line(origin, finger, 3.0, colour);
    ui.disc(finger, 10.0, colour);
}
