//! Names each letter, and points at the next thing to do.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_shell::ui::{Text, Ui};

use super::goals::gaps_on_offer;
use super::guide;
use super::hud::{BIG, LABEL};
use super::rival::{self, VIOLET};
use super::{CORAL, CREAM, INK, YELLOW};
use crate::{Goal, SkateBail};

/// Names are left out under a shout, which would cover them.
pub fn draw(game: &SkateBail, eye: Vec3, is_shouting: bool, ui: &Ui) {
    draw_letters(game, eye, ui);
    if !is_shouting {
        draw_names(game, eye, ui);
    }
    // While many bumpers are unlit, any will do.
    let is_bumping = game.is_under_glass() && game.unlit_bumpers().count() > 2;
    game.goal().filter(|_| !is_bumping).inspect(|goal| draw_pointer(game, *goal, ui));
}

/// Where a point falls on the canvas, and how large a metre is there.
fn project(at: Vec3, ui: &Ui) -> Option<(Vec2, f32)> {
    let (centre, top) = ui.project(at).zip(ui.project(at + Vec3::Y))?;
    Some((clear_of_the_clock(centre, ui.size.x), centre.distance(top)))
}

/// The shell draws the clock over everything, so what would be behind it is moved just below.
fn clear_of_the_clock(at: Vec2, canvas_width: f32) -> Vec2 {
    /// Half its width and its depth, each with room for a letter and its arrows.
    const CLOCK: Vec2 = Vec2::new(150.0, 130.0);
    let is_behind = (at.x - canvas_width / 2.0).abs() < CLOCK.x && (0.0..CLOCK.y).contains(&at.y);
    if is_behind { at.with_y(CLOCK.y) } else { at }
}

/// What each gap is called, and what each of the rival's gates asks for.
fn draw_names(game: &SkateBail, eye: Vec3, ui: &Ui) {
    let name = |at: Vec3, words: &str, colour| {
        let is_seen = at.distance(eye) < 32.0 && game.room.sight(eye, at).is_none();
        if let Some((centre, _)) = project(at, ui).filter(|_| is_seen) {
            ui.text(words, centre, LABEL.centred().colour(colour));
        }
    };
    for gap in gaps_on_offer(game) {
        name(gap.from.midpoint(gap.to) + Vec3::Y * 3.4, &gap.name, CORAL.mix(CREAM, 0.4));
    }
    let Some(mags) = &game.rival else { return };
    for (at, gate, index) in rival::gates(game, mags) {
        name(at - Vec3::Y * 0.6, &format!("{}. {gate:?}", index + 1), VIOLET.mix(CREAM, 0.5));
    }
}

fn draw_letters(game: &SkateBail, eye: Vec3, ui: &Ui) {
    let letters = game.level.word.chars().zip(&game.level.letters).zip(&game.mission.letters);
    for ((letter, at), _) in letters.filter(|(_, got)| !**got) {
        let Some((centre, metre)) = project(*at, ui) else { continue };
        let (letter, zoom) = (letter.to_string(), (metre / 36.0).clamp(0.45, 1.8));
        if game.room.sight(eye, *at).is_none() {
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
    if let Some(mark) = guide::waymark(game, goal.at()) {
        return draw_pointer_at(game, Goal::Place(mark), ui);
    }
    // Any jump earns points, and on the route the arrows already lead to some.
    let has_arrows = guide::is_led(game) && game.park.leg_at(game.centre()).is_some();
    if !(has_arrows && game.level.score > 0 && matches!(goal, Goal::Jump(_))) {
        draw_pointer_at(game, goal, ui);
    }
}

fn draw_pointer_at(game: &SkateBail, goal: Goal, ui: &Ui) {
    let at = goal.at();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_behind_the_clock_is_drawn_below_it_and_no_other_is_moved() {
        let drawn = |x, y| clear_of_the_clock(Vec2::new(x, y), 1280.0);
        for x in [560.0, 640.0, 720.0] {
            assert!(drawn(x, 41.0).y > 120.0 && drawn(x, 41.0).x == x);
        }
        assert_eq!([drawn(300.0, 41.0).y, drawn(640.0, 300.0).y], [41.0, 300.0]);
    }
}
