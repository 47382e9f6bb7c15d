//! The to-do list, the combo, the balance needle and advice.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::{DT, Game, Status};
use oddmoves_shell::ui::{Text, Ui};
use skate_bail::combo::Trick;
use skate_bail::mission::Task;
use skate_bail::{Cause, Event, Footing, Goal, HATS, SkateBail};

use super::{CORAL, CREAM, INK, TEAL, YELLOW, markers};

pub const LABEL: Text = Text::size(21.0).loud().outlined();
pub const BIG: Text = Text::size(42.0).loud().outlined().centred();

#[derive(Default)]
pub struct Hud {
    pub best_combo: u32,
    /// A shout, whether it is good news, and its age.
    shout: Option<(String, bool, f32)>,
    has_ollied: bool,
    has_flapped: bool,
    has_flipped: bool,
}

impl Hud {
    pub fn tick(&mut self, game: &SkateBail, events: &[Event], hat: usize) {
        self.shout = self.shout.take().map(|(text, good, age)| (text, good, age + DT));
        for event in events {
            self.has_ollied |= *event == Event::Ollied;
            self.has_flapped |= *event == Event::Flapped;
            self.has_flipped |= game.board.air.flip.is_some();
            let (text, is_good) = match *event {
                Event::Banked(points) => {
                    self.best_combo = self.best_combo.max(points);
                    (format!("+{points}"), true)
                }
                Event::Bailed { cause: Cause::Wall, .. } => ("Bonk!".into(), false),
                Event::Bailed { cause: Cause::Landing, .. } => ("Bad landing!".into(), false),
                Event::Bailed { cause: Cause::Balance, .. } => ("Lost balance!".into(), false),
                Event::NoRoom => ("No room: roll out".into(), false),
                Event::TooSoon => ("Not yet!".into(), false),
                Event::Marked => ("Reset point set".into(), true),
                Event::Dressed => (HATS[hat].into(), true),
                Event::NestOpened => ("To the nest!".into(), true),
                _ => continue,
            };
            self.shout = Some((text, is_good, 0.0));
        }
    }

    pub fn draw(&self, game: &SkateBail, eye: Vec3, ui: &Ui) {
        if game.status() != Status::Playing {
            return;
        }
        markers::draw(game, eye, ui);
        draw_tasks(game, ui);
        draw_combo(game, ui);
        if let Some((text, is_good, age)) = self.shout.as_ref().filter(|shout| shout.2 < 1.3) {
            let style = BIG.colour(if *is_good { YELLOW } else { CORAL });
            let at = Vec2::new(ui.size.x / 2.0, 170.0 - age * 15.0);
            ui.text(text, at, style.zoomed(1.0 + 0.5 * (-age * 12.0).exp()).turned(-0.05));
        }
        let undone = game.tasks().into_iter().find(|task| !task.is_done());
        if let Some(Task { name, done, of }) = undone.filter(|_| game.mission.is_in_nest) {
            ui.prompt(&format!(
                "The nest comes last. {name}: {done} / {of}. {{interact}} gets back on"
            ));
        } else if let Some(advice) = self.advice(game) {
            ui.prompt(advice);
        }
    }

    fn advice(&self, game: &SkateBail) -> Option<&'static str> {
        let (level, mission, board) = (&game.level, &game.mission, &game.board);
        let is_near = |at: Vec3| at.distance(game.centre()) < 9.0;
        let mut crumbs = level.crumbs.iter().zip(&mission.crumbs);
        let mut dominoes = level.dominoes.iter().zip(&mission.toppled);
        let has_quarry = crumbs.any(|(at, got)| !got && is_near(*at))
            || dominoes.any(|(domino, got)| !got && is_near(domino.at));
        let is_home = mission.is_nest_open && level.nest.is_some_and(is_near);
        let is_at_rail = matches!(game.goal(), Some(Goal::Rail(end)) if is_near(end));
        Some(match board.footing {
            _ if game.is_bailed() && is_home => "Roll into the nest with {move}",
            _ if game.is_bailed() => "{move} rolls, {jump} hops, {interact} gets back on",
            _ if is_home => "{interact} to bail into the nest!",
            _ if has_quarry => "{interact} to bail, and roll in",
            Footing::Grinding => "{left} and {right} keep the needle in the middle",
            Footing::Manual => "{forward} and {back} keep the needle in the middle",
            _ if game.is_at_hat_stand() && game.is_still() => "{secondary} tries on another hat",
            _ if mission.seconds == 0.0 => "{forward} pushes, {left} {right} carve, {back} brakes",
            Footing::Rolling if is_at_rail => "{jump} to ollie, and come down on it",
            _ if !level.coach || mission.is_nest_open => return None,
            _ if game.is_still() => {
                "{forward} pushes. {secondary} sets a reset point, {reset} returns"
            }
            _ if !self.has_ollied => "{jump} to ollie, best at the top of a ramp",
            Footing::Air if !self.has_flapped => "{jump} again to flap higher",
            Footing::Air if !self.has_flipped => "{primary} flips, {secondary} grabs",
            _ => "Follow the arrows. Land on a pencil to grind it",
        })
    }
}

fn draw_tasks(game: &SkateBail, ui: &Ui) {
    let tasks = game.tasks();
    let lines = tasks.iter().map(|task| {
        (format!("{}  {} / {}", task.name, task.done.min(task.of), task.of), task.is_done())
    });
    let nest = (!tasks.is_empty()).then(|| ("Then bail into the nest".to_owned(), false));
    let mut at = Vec2::new(ui.size.x - 28.0, 38.0);
    if !tasks.is_empty() {
        let size = Vec2::new(284.0, tasks.len() as f32 * 30.0 + 76.0);
        ui.panel(at - Vec2::new(270.0, 24.0), size, INK.faded(0.7));
    }
    for (line, is_done) in lines.chain(nest) {
        ui.text(&line, at, LABEL.right().colour(if is_done { TEAL } else { CREAM }));
        at.y += 30.0;
    }
    if let Some(left) = game.level.time_limit.map(|limit| limit.0 - game.mission.seconds) {
        let colour = if left < 15.0 { CORAL } else { YELLOW };
        ui.text(&format!("{:.0} s left", left.ceil()), at, LABEL.right().colour(colour));
    }
    let giver = game.level.giver.as_ref().filter(|_| game.mission.seconds < 2.0);
    if let Some((giver, head)) = giver.zip(ui.project(game.level.giver_at() + Vec3::Y * 2.7)) {
        let corner = (head - Vec2::new(150.0, 100.0)).max(Vec2::splat(12.0));
        let tail = [(130.0, 90.0), (170.0, 90.0), (150.0, 112.0)].map(|to| corner + Vec2::from(to));
        ui.rounded(corner, Vec2::new(310.0, 94.0), 16.0, CREAM);
        ui.polygon(&tail, CREAM);
        ui.paragraph(
            &giver.says,
            corner + Vec2::new(14.0, 22.0),
            284.0,
            Text::size(18.0).colour(INK),
        );
    }
}

fn draw_combo(game: &SkateBail, ui: &Ui) {
    let combo = &game.combo;
    if !combo.tricks.is_empty() {
        let latest = &combo.tricks[combo.tricks.len().saturating_sub(3)..];
        let names: Vec<String> = latest.iter().copied().map(Trick::name).collect();
        let at = Vec2::new(ui.size.x - 28.0, ui.size.y - 112.0);
        ui.text(&names.join(" + "), at, LABEL.right());
        let sum = format!("{:.0} x {}", combo.points.floor(), combo.multiplier());
        ui.text(&sum, at - Vec2::Y * 42.0, BIG.right().colour(YELLOW));
    }
    let Some(tilt) = game.board.tilt().filter(|_| !game.is_bailed()) else { return };
    let (middle, way) = match game.board.footing {
        Footing::Manual => (ui.size / 2.0 + Vec2::X * 130.0, Vec2::NEG_Y),
        _ => (ui.size / 2.0 - Vec2::Y * 90.0, Vec2::X),
    };
    for (reach, width, colour) in [(104.0, 20.0, INK), (100.0, 12.0, CORAL), (60.0, 12.0, TEAL)] {
        ui.line(middle - way * reach, middle + way * reach, width, colour);
    }
    ui.disc(middle + way * tilt * 100.0, 15.0, INK);
    ui.disc(middle + way * tilt * 100.0, 11.0, CREAM);
}
