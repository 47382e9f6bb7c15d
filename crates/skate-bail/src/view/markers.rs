//! Names each letter, and points at the next thing to do.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_shell::ui::{Text, Ui};

use super::hud::{BIG, LABEL};
use super::{CREAM, INK, YELLOW};
use crate::{Goal, SkateBail};

pub fn draw(game: &SkateBail, eye: Vec3, ui: &Ui) {
    draw_letters(game, eye, ui);
    game.goal().inspect(|goal| draw_pointer(game, *goal, ui));
}

/// Where a point falls on the canvas, and how large a metre is there.
fn project(at: Vec3, ui: &Ui) -> Option<(Vec2, f32)> {
    let (centre, top) = ui.project(at).zip(ui.project(at + Vec3::Y))?;
    Some((centre, centre.distance(top)))
}

fn draw_letters(game: &SkateBail, eye: Vec3, ui: &Ui) {
    let letters = game.level.word.chars().zip(&game.level.letters).zip(&game.mission.letters);
    for ((letter, at), _) in letters.filter(|(_, got)| !**got) {
        let Some((centre, metre)) = project(*at, ui) else { continue };
        let (letter, zoom) = (letter.to_string(), (metre / 36.0).clamp(0.45, 1.8));
        if game.room.ray(eye, *at).is_none() {
            ui.text(&letter, centre, BIG.colour(YELLOW).zoomed(zoom));
            continue;
        }
        // Text is drawn over everything, so one behind a solid must look it: pale, in a broken ring.
        ui.disc(centre, 17.0, INK.faded(0.5));
        for dash in 0..8 {
            let rim = |turn: f32| Vec2::from_angle((dash as f32 * 45.0 + turn).to_radians()) * 17.0;
            ui.line(centre + rim(0.0), centre + rim(26.0), 2.5, CREAM.faded(0.7));
        }
        ui.text(&letter, centre, Text::size(20.0).loud().centred().colour(CREAM.faded(0.8)));
    }
}

fn draw_pointer(game: &SkateBail, goal: Goal, ui: &Ui) {
    let (Goal::Letter(at) | Goal::Place(at) | Goal::Rail(at) | Goal::Jump(at)) = goal;
    let arrow = |tip: Vec2, way: Vec2| {
        ui.arrowhead(tip + way * 5.0, way, 32.0, INK);
        ui.arrowhead(tip, way, 24.0, YELLOW);
    };
    let bounce = (ui.time * 5.0).sin().abs() * 8.0;
    let name = match goal {
        Goal::Letter(_) => "letter",
        Goal::Rail(_) => "grind",
        Goal::Jump(_) => "jump",
        Goal::Place(at) if Some(at) == game.level.nest => "nest",
        Goal::Place(_) => "this way",
    };
    let sign = format!("{name}, {:.0} m", at.distance(game.centre()));
    let is_out_of_view = ui.signpost(at, &sign, YELLOW);
    let Some((centre, metre)) = project(at, ui).filter(|_| !is_out_of_view) else { return };
    let above = centre - Vec2::Y * (metre * 0.6 + bounce);
    let label = |text| ui.text(text, above - Vec2::Y * 42.0, LABEL.centred().colour(YELLOW));
    match goal {
        // From above, an arrow would sit on whichever letter comes next in the row.
        Goal::Letter(_) => {
            for way in [Vec2::X, Vec2::NEG_X] {
                arrow(centre - way * (metre.max(18.0) + 8.0 + bounce), way);
            }
            return;
        }
        Goal::Rail(_) => label("Grind"),
        Goal::Jump(_) => label("Jump"),
        Goal::Place(_) => {}
    }
    arrow(above, Vec2::Y);
}
