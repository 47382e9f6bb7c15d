//! The check sphere, its nudges and truck rays, and both trailing points.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_shell::ui::Xray;

use crate::bail_point::{CHECK_RADIUS, Verdict};
use crate::{BALLS, BailStart, SkateBail};

pub fn draw(game: &SkateBail, xray: &mut Xray) {
    let tried = if game.is_bailed() { &[][..] } else { &game.bail_point.tried };
    for (verdict, label, colour) in [
        (Verdict::Clear, "Check sphere: clear", 0xd6f4ff),
        (Verdict::Touching, "Check sphere: touching", 0xff3030),
        (Verdict::CutOff, "Check sphere: hidden from a truck", 0xc04dff),
    ] {
        xray.layer(label, Colour::hex(colour));
        for (at, _) in tried.iter().filter(|(_, found)| *found == verdict) {
            xray.ball(*at, CHECK_RADIUS);
        }
    }
    xray.layer("Nudges", Colour::hex(0xff9a1f));
    for (at, _) in tried.iter().skip(1) {
        xray.arrow(tried[0].0, *at - tried[0].0);
    }
    xray.layer("Truck rays", Colour::WHITE);
    for (at, _) in tried.iter().filter(|(_, found)| *found != Verdict::Touching) {
        for truck in game.board.trucks().into_iter().filter(|_| game.tuning.truck_rays) {
            xray.line(truck, *at);
        }
    }
    xray.layer("Bail point", Colour::hex(0xffe600));
    xray.dot(game.bail_point.at, 7.0);
    xray.layer("Remount point: board and bird", Colour::hex(0x1fc8ff));
    let spot = game.remount_point;
    xray.dot(spot.centre, 7.0);
    if game.is_bailed() {
        xray.ball(spot.bird(), CHECK_RADIUS);
        xray.line(spot.centre, game.centre());
        draw_body(game, xray);
        let BailStart { balls, overlap } = game.bail_start;
        if overlap > 0.0 {
            let label = format!("They started here, {:.0} cm into a surface", overlap * 100.0);
            xray.layer(label, Colour::hex(0xff3030));
            balls.into_iter().zip(BALLS).for_each(|(at, (_, radius))| xray.ball(at, radius));
        }
    }
}

/// Velocities are drawn as where they lead in this many seconds.
const ARROW_SECONDS: f32 = 0.2;

fn draw_body(game: &SkateBail, xray: &mut Xray) {
    let (centre, pink) = (game.centre(), Colour::hex(0xff6fc0));
    if game.tuck().is_none() {
        xray.layer("The sprawling bird's two colliders", pink);
        for (height, radius) in BALLS {
            xray.ball(centre + game.rotation() * Vec3::Y * height, radius);
        }
        return;
    }
    xray.layer("The tucked bird's one ball, and its speed", pink);
    xray.ball(centre, BALLS[0].1);
    xray.arrow(centre, game.velocity() * ARROW_SECONDS);
    if game.is_plunging() {
        xray.layer("A plunging ball's weight", Colour::hex(0xff9a2e));
        xray.arrow(centre, Vec3::NEG_Y * game.ball_gravity() / game.tuning.gravity);
    }
    if let Some(down) = game.bounce_to_catch() {
        xray.layer("The fall that a pop would catch", Colour::hex(0x7dff6a));
        xray.arrow(centre + Vec3::Y * down * ARROW_SECONDS, Vec3::NEG_Y * down * ARROW_SECONDS);
    }
}
