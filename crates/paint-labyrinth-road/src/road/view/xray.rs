//! The sphere and its forces, the backbone, and the noise that it came from.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_shell::ui::{Text, Ui, Xray};

use super::{AMBER, CYAN, GREEN, PINK, landing};
use crate::road::{CHUNK_LENGTH, Node, RADIUS, Road, STEP};

/// Metres of arrow for each m/s².
const FORCE_SCALE: f32 = 0.11;

pub fn draw(game: &Road, xray: &mut Xray) {
    draw_road(game, xray);
    let (centre, forces) = (game.centre(), game.kart().forces);
    xray.layer("The sphere, and its ray down", Colour::WHITE);
    xray.ball(centre, RADIUS);
    xray.line(centre, centre - game.kart().ground.unwrap_or(Vec3::Y) * RADIUS);
    for (name, force, colour, scale) in [
        ("Engine and boost", forces.drive, AMBER, FORCE_SCALE),
        ("Grip", forces.grip, Colour::hex(0xff5a4d), FORCE_SCALE),
        ("Drag", forces.drag, Colour::hex(0x6f8cff), FORCE_SCALE / 2.0),
        ("Gravity and downforce", forces.weight, Colour::hex(0xc79bff), FORCE_SCALE / 9.0),
    ] {
        xray.layer(format!("{name}: {:.0} m/s²", force.length()), colour);
        xray.arrow(centre, force * scale);
    }
    if game.track().is_some() {
        return draw_flights(game, xray);
    }
    xray.layer(format!("The origin, {:.0} m away", centre.length()), Colour::hex(0xb9b4d6));
    xray.dot(Vec3::ZERO, 7.0);
    draw_noise(game, xray.ui);
}

fn draw_flights(game: &Road, xray: &mut Xray) {
    xray.layer("Drops: from each mark to its easiest landing", Colour::hex(0xb9b4d6));
    if let Some(track) = game.track() {
        for link in track.links.iter().filter(|link| link.is_drop()) {
            let [from, to] = [link.from, link.to].map(|place| track.node(place).centre.as_vec3());
            xray.arrow(from, to - from);
        }
    }
    if let Some((path, _)) = landing::foresee(game) {
        xray.layer("The flight, which bends toward the nose", PINK);
        path.windows(2).for_each(|ends| xray.line(ends[0], ends[1]));
        xray.arrow(game.centre(), game.forward() * 4.0);
    }
}

fn draw_road(game: &Road, xray: &mut Xray) {
    let every = |metres: f64, count: i32| -> Vec<(Vec3, Node)> {
        let first = (game.along() / metres).floor();
        let nodes = (0..count).map(|step| game.ribbon().at((first + f64::from(step)) * metres));
        nodes.map(|node| (game.local(node.centre), node)).collect()
    };
    xray.layer("Backbone, a node every 2 m", CYAN);
    for (index, pair) in every(STEP.into(), 220).windows(2).enumerate() {
        xray.line(pair[0].0, pair[1].0);
        if index < 30 {
            xray.dot(pair[1].0, 3.5);
        }
    }
    let bank = game.ribbon().at(game.along()).bank.to_degrees();
    xray.layer(format!("Normals; banked {:.0}° here", bank.abs()), GREEN);
    for (at, node) in every(8.0, 16) {
        xray.arrow(at, node.up() * 2.0);
    }
    if game.track().is_some() {
        return;
    }
    xray.layer(format!("Seams of {} chunks", game.ribbon().chunks().count()), PINK);
    for (at, node) in every(CHUNK_LENGTH, 14) {
        xray.line(at - node.right() * node.half_width, at + node.right() * node.half_width);
    }
}

fn draw_noise(game: &Road, ui: &Ui) {
    let (corner, size) = (Vec2::new(ui.size.x - 356.0, 190.0), Vec2::new(340.0, 170.0));
    ui.rounded(corner, size, 8.0, ui.theme.panel.faded(0.85));
    let small = Text::size(14.0);
    ui.text("Noise, as a heading", corner + Vec2::new(12.0, 17.0), Text::size(16.0));
    ui.text("rising turns right", corner + Vec2::new(size.x - 12.0, 17.0), small.right());
    ui.text("kart", corner + Vec2::new(75.0, 157.0), small.centred().colour(AMBER));
    ui.text("900 m ahead", corner + Vec2::new(size.x - 12.0, 157.0), small.right());

    let noise = |step: i32| game.ribbon().at(game.along() + f64::from(step) * 10.0).noise;
    let tallest = (-22..=90).map(|step| noise(step).abs()).fold(2.6, f32::max);
    ui.text(&format!("±{:.0}°", tallest.to_degrees()), corner + Vec2::new(12.0, 157.0), small);
    let point = |step: i32| {
        corner + Vec2::new(75.0 + step as f32 * 2.8, 88.0 - noise(step) / tallest * 55.0)
    };
    ui.line(
        corner + Vec2::new(12.0, 88.0),
        corner + Vec2::new(size.x - 12.0, 88.0),
        1.0,
        ui.theme.text.faded(0.3),
    );
    (-22..90).for_each(|step| ui.line(point(step), point(step + 1), 2.5, CYAN));
    ui.disc(point(0), 6.0, AMBER);
}
