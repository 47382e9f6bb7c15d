//! Meters, and the arrows to the next goal and the way out.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::{Colour, Game, Status};
use oddmoves_shell::ui::{Text, Ui};

use super::people::People;
use super::{CYAN, INK, PINK, YELLOW};
use crate::chain::TOP_LINKS;
use crate::world::course::{Combat, Courier, Mode};
use crate::{Noclip, Phase};

const FIGURE: Text = Text::size(40.0).loud().outlined();
const LABEL: Text = Text::size(17.0).loud().outlined();

pub fn draw(game: &Noclip, people: &People, ui: &Ui) {
    draw_chain(game, ui);
    draw_gauges(game, ui);
    draw_throw_gauge(game, ui);
    let (course, below_count) = (game.course(), Vec2::new(32.0, 100.0));
    let ((done, total), name) = match &course.mode {
        Mode::Free => return draw_way_out(game, ui),
        Mode::Race(_) => (course.progress(), "RINGS"),
        Mode::Courier(courier) if course.is_rounds => {
            draw_rounds(game, courier, people, ui);
            (course.progress(), "DELIVERIES")
        }
        Mode::Courier(courier) => {
            ui.meter(
                below_count,
                Vec2::new(200.0, 16.0),
                courier.jostle,
                YELLOW.mix(PINK, courier.jostle),
            );
            ui.text(
                &format!("SPILLED  +{:.1} s", courier.penalty()),
                below_count + Vec2::Y * 36.0,
                LABEL,
            );
            (course.progress(), "DELIVERIES")
        }
        Mode::Combat(combat) => {
            draw_fight(game, combat, ui, below_count + 14.0);
            let has_giant = combat.drones.iter().any(|drone| drone.is_giant());
            (course.progress(), if has_giant { "STRIKES" } else { "DRONES" })
        }
    };
    ui.text(name, Vec2::new(32.0, 30.0), LABEL.colour(YELLOW));
    ui.text(&format!("{done} / {total}"), Vec2::new(30.0, 64.0), FIGURE);
    if game.status() != Status::Playing {
        return;
    }
    if let Some(left) =
        course.time_limit.map(|limit| limit - game.seconds()).filter(|left| *left < 30.0)
    {
        ui.text(
            &format!("{:.0} s left", left.ceil()),
            Vec2::new(ui.size.x - 30.0, 44.0),
            FIGURE.right().colour(PINK),
        );
    }
    if let Some(goal) = course.goal(game.centre()).filter(|_| !course.is_rounds) {
        draw_goal_arrow(ui, goal, game.centre(), "");
    }
    draw_way_out(game, ui);
}

/// Everyone in view is named. If nobody is, an arrow points to the nearest.
fn draw_rounds(game: &Noclip, courier: &Courier, people: &People, ui: &Ui) {
    let (waiting, here) = (courier.waiting(true), game.centre());
    let mut shown: Vec<_> =
        waiting.iter().filter(|stop| place_in_view(ui, stop.at).is_some()).collect();
    if shown.is_empty() {
        shown.extend(
            waiting.iter().min_by(|a, b| a.at.distance(here).total_cmp(&b.at.distance(here))),
        );
    }
    shown.into_iter().for_each(|stop| draw_goal_arrow(ui, stop.at, here, people.title(stop)));
}

/// A pip for each link, and under them the time left to let go in.
fn draw_chain(game: &Noclip, ui: &Ui) {
    let (chain, corner) = (&game.chain, ui.size - Vec2::new(160.0, 100.0));
    for pip in (0..TOP_LINKS).filter(|_| chain.links > 0) {
        let at = corner + Vec2::X * 28.0 * pip as f32;
        ui.disc(at, 12.0, INK);
        ui.disc(at, 8.5, if pip < chain.links { CYAN } else { ui.theme.text.faded(0.2) });
    }
    if chain.links > 0 {
        ui.text(
            &format!("CHAIN {}", chain.links),
            corner + Vec2::new(-12.0, -28.0),
            LABEL.colour(CYAN),
        );
    }
    let left = chain.dip_seconds.map(|held| 1.0 - held / game.skills.link_seconds);
    let is_open = |left: &f32| *left > 0.0 && game.phase() == Phase::Clipping && game.is_inside();
    if let Some((left, at)) = left.filter(is_open).zip(ui.project(game.centre())) {
        ui.meter(at + Vec2::new(-45.0, 80.0), Vec2::new(90.0, 9.0), left, CYAN);
    }
}

fn draw_gauges(game: &Noclip, ui: &Ui) {
    let (corner, height) = (ui.size - Vec2::new(92.0, 44.0), game.centre().y);
    ui.text(&format!("{:.0}", game.velocity().length() * 3.6), corner, FIGURE.right());
    ui.text("km/h", corner + Vec2::new(10.0, 8.0), LABEL);
    let (name, colour) = if height < 0.0 { ("DEPTH", CYAN) } else { ("HEIGHT", ui.theme.text) };
    ui.text(name, Vec2::new(32.0, corner.y - 34.0), LABEL.colour(colour));
    ui.text(&format!("{:.0} m", height.abs()), Vec2::new(30.0, corner.y), FIGURE.colour(colour));
}

/// Under the ground: how high letting go would throw the body, against the goal's height.
fn draw_throw_gauge(game: &Noclip, ui: &Ui) {
    let is_diving = game.phase() == Phase::Clipping;
    let Some(height) =
        game.throw_height(game.steering()).filter(|_| is_diving && !game.ride.is_aboard)
    else {
        return;
    };
    let goal = game.course().goal(game.centre()).filter(|_| !game.course().is_rounds);
    let goal = goal.map(|goal| goal.y.clamp(0.0, 150.0));
    let top = goal.map_or(120.0, |goal| (goal * 1.5).max(60.0));
    let (foot, full) = (ui.size / 2.0 + Vec2::new(190.0, 130.0), 220.0);
    let level = |metres: f32| foot - Vec2::Y * full * (metres / top).clamp(0.03, 1.0);
    let colour = if goal.is_some_and(|goal| height >= goal) { YELLOW } else { CYAN };
    ui.rounded(level(top) - Vec2::new(14.0, 5.0), Vec2::new(28.0, full + 10.0), 9.0, INK);
    ui.rounded(
        level(height) - Vec2::X * 9.0,
        Vec2::new(18.0, foot.y - level(height).y),
        5.0,
        colour,
    );
    ui.panel(foot + Vec2::new(-72.0, 12.0), Vec2::new(144.0, 32.0), INK);
    ui.text(
        &format!("THROW {height:.0} m"),
        foot + Vec2::Y * 28.0,
        Text::size(20.0).loud().centred().colour(colour),
    );
    if let Some(goal) = goal {
        draw_arrow(ui, level(goal) + Vec2::X * 20.0, Vec2::NEG_X, 14.0, YELLOW);
        ui.text("GOAL", level(goal) + Vec2::X * 52.0, LABEL.colour(YELLOW));
    }
}

/// A head and a stem, so that it can point only one way.
fn draw_arrow(ui: &Ui, tip: Vec2, direction: Vec2, length: f32, colour: Colour) {
    for (edge, colour) in [(3.0, INK), (0.0, colour)] {
        ui.line(
            tip - direction * length * 0.8,
            tip - direction * (length * 1.7 + edge),
            length * 0.36 + edge * 2.0,
            colour,
        );
        ui.arrowhead(tip + direction * edge * 2.0, direction, length + edge * 3.0, colour);
    }
}

/// The half width and height of the oval that marks stay within, clear of the prompt.
fn oval(ui: &Ui) -> Vec2 {
    ui.size / 2.0 - Vec2::new(110.0, 160.0)
}

fn place_in_view(ui: &Ui, goal: Vec3) -> Option<Vec2> {
    ui.project(goal).filter(|at| ((*at - ui.size / 2.0) / oval(ui)).length() < 1.0)
}

/// A mark on the goal when it is in view, and an arrow toward it when it is not.
fn draw_goal_arrow(ui: &Ui, goal: Vec3, here: Vec3, name: &str) {
    let (middle, reach) = (ui.size / 2.0, oval(ui));
    let seen = ui.project(goal);
    // What is behind is shown low down, even if it is above: the way to it is to turn round.
    let bearing =
        if seen.is_some() { ui.bearing(goal) } else { ui.bearing(goal).with_y(0.6).normalize() };
    let label = format!(
        "{name} {:.0} m{}",
        goal.distance(here),
        if seen.is_some() { "" } else { " behind" }
    );
    if let Some(at) = place_in_view(ui, goal) {
        ui.ring(at, 9.0, 8.0, INK);
        ui.ring(at, 9.0, 3.5, YELLOW);
        return ui.text(&label, at + Vec2::Y * 28.0, LABEL.centred());
    }
    let tip = middle + (bearing / reach).normalize_or_zero() * reach;
    draw_arrow(ui, tip, bearing, 22.0, YELLOW);
    ui.text(&label, tip - bearing * Vec2::new(90.0, 58.0), LABEL.centred());
}

/// Shows, during a dive, which way letting go would throw the body.
fn draw_way_out(game: &Noclip, ui: &Ui) {
    // Under the ground the way out is up, and the throw gauge says more.
    if game.phase() != Phase::Clipping || !game.is_inside() || game.centre().y < 0.0 {
        return;
    }
    let (here, exit) = (game.centre(), game.exit_push().normalize_or_zero());
    // A row of shrinking or growing heads reads as away or toward, even when seen end on.
    for step in 0..3 {
        let along = |metres: f32| ui.project(here + Vec3::Y * 0.5 + exit * metres);
        let metres = 0.7 + 0.55 * (step as f32 + (ui.time * 3.0).fract());
        if let Some((tail, tip)) = along(metres - 0.3).zip(along(metres)) {
            let nearness = 4.0 / game.camera().eye().distance(here + exit * metres).max(2.0);
            ui.arrowhead(tip, (tip - tail).normalize_or(Vec2::NEG_Y), 26.0 * nearness, PINK);
        }
    }
}

fn draw_fight(game: &Noclip, combat: &Combat, ui: &Ui, first_heart: Vec2) {
    for heart in 0..Combat::HEARTS {
        let at = first_heart + Vec2::X * 42.0 * heart as f32;
        draw_heart(ui, at, 19.0, INK);
        draw_heart(
            ui,
            at,
            14.0,
            if heart < combat.hearts { PINK } else { ui.theme.text.faded(0.15) },
        );
    }
    for at in combat
        .drones
        .iter()
        .filter(|drone| drone.is_up() && !drone.is_giant())
        .filter_map(|drone| ui.project(drone.at + Vec3::Y * 4.0))
    {
        ui.arrowhead(at + Vec2::Y * 3.0, Vec2::Y, 17.0, Colour::WHITE);
        ui.arrowhead(at, Vec2::Y, 12.0, Colour::hex(0xff3b3b));
    }
    if let Some(at) = combat.in_reach(game).and_then(|drone| ui.project(drone)) {
        ui.ring(at, 52.0, 9.0, INK);
        ui.ring(at, 52.0, 5.0, if combat.is_wound_up(game) { YELLOW } else { ui.theme.text });
    }
    // A circle closes on the body, and meets it as the attack lands.
    if let Some((seconds, at)) =
        combat.threat(game).filter(|seconds| *seconds < 1.2).zip(ui.project(game.centre()))
    {
        let colour = if game.phase() == Phase::Solid { Colour::hex(0xff3b3b) } else { CYAN };
        for (radius, width) in [(60.0, 3.0), (60.0 + seconds * 170.0, 8.0)] {
            ui.ring(at, radius, width + 6.0, Colour::WHITE);
            ui.ring(at, radius, width, colour);
        }
    }
}

fn draw_heart(ui: &Ui, at: Vec2, size: f32, colour: Colour) {
    for side in [-1.0, 1.0] {
        let outline = [
            (0.0, -0.45),
            (0.25, -0.8),
            (0.6, -0.85),
            (0.9, -0.62),
            (1.0, -0.25),
            (0.8, 0.2),
            (0.0, 1.0),
        ];
        ui.polygon(&outline.map(|(x, y)| at + Vec2::new((x - 0.02) * side, y) * size), colour);
    }
}
