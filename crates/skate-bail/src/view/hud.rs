//! The to-do list, the combo and the balance needle.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::{DT, Game, Status};
use oddmoves_shell::ui::{Text, Ui};

use super::{CORAL, CREAM, INK, TEAL, YELLOW, markers};
use crate::combo::{Link, Stunt};
use crate::news::News;
use crate::{Cause, Event, Footing, HATS, SkateBail};

pub const LABEL: Text = Text::size(21.0).loud().outlined();
pub const BIG: Text = Text::size(42.0).loud().outlined().centred();

const TAKING_SECONDS: f32 = 0.7;

#[derive(Default)]
pub struct Hud {
    /// A shout, whether it is good news, and its age.
    shout: Option<(String, bool, f32)>,
    /// The points of the combo last landed, and how many seconds ago.
    banked: Option<(u32, f32)>,
    /// What each piece that has just fallen paid, where, and how long ago.
    takings: Vec<(u32, Vec3, f32)>,
}

impl Hud {
    pub fn tick(&mut self, game: &SkateBail, events: &[Event]) {
        self.shout = self.shout.take().map(|(text, good, age)| (text, good, age + DT));
        self.banked = self.banked.map(|(points, age)| (points, age + DT));
        self.takings.iter_mut().for_each(|(.., age)| *age += DT);
        self.takings.retain(|(.., age)| *age < TAKING_SECONDS);
        for event in events {
            let (text, is_good) = match *event {
                Event::Banked(points) => {
                    self.banked = Some((points, 0.0));
                    continue;
                }
                Event::Bailed { cause: Cause::Wall, .. } => ("Bonk!".into(), false),
                Event::Bailed { cause: Cause::Landing, .. } => ("Bad landing!".into(), false),
                Event::Bailed { cause: Cause::Balance, .. } => ("Lost balance!".into(), false),
                Event::NoRoom => ("No room: roll out".into(), false),
                Event::TooSoon => ("Not yet!".into(), false),
                Event::Marked => ("Reset point set".into(), true),
                Event::Dressed => (HATS[game.outfit() as usize].into(), true),
                Event::NestOpened => ("To the nest!".into(), true),
                _ => continue,
            };
            self.shout = Some((text, is_good, 0.0));
        }
        for news in &game.news {
            let (text, is_good) = match *news {
                News::Popped(gain) if gain < 0.5 => ("Pop!".into(), true),
                News::Popped(gain) => (format!("Pop! +{gain:.0} m/s"), true),
                News::PoppedEarly => ("Too early: wait for the bounce".into(), false),
                News::TooSlow if game.level.score > 0 || game.level.time_limit.is_none() => {
                    ("Too slow to score".into(), false)
                }
                News::Fizzled if game.level.score > 0 => ("Too slow: combo lost".into(), false),
                News::Cleared(gap) => (format!("{}!", game.park.named_gaps[gap].name), true),
                News::FellShort => ("Too short: flap!".into(), false),
                News::WrongMove(gate) => (format!("This gate wants: {gate:?}"), false),
                News::Splashed(_) => ("Wet floor!".into(), false),
                News::Wrecked(at, points) if game.park.crash > 0 => {
                    self.takings.push((points, at, 0.0));
                    continue;
                }
                News::Drained => ("Ball lost!".into(), false),
                News::VacuumHit => ("Swept up!".into(), false),
                News::VacuumSpat => ("Ptooey!".into(), false),
                News::RivalSetOff => ("Follow Mags!".into(), true),
                News::Unmatched => ("Line broken: from gate 1".into(), false),
                _ => continue,
            };
            self.shout = Some((text, is_good, 0.0));
        }
    }

    pub fn draw(&self, game: &SkateBail, eye: Vec3, ui: &Ui) {
        if game.status() != Status::Playing {
            return;
        }
        let shout = self.shout.as_ref().filter(|shout| shout.2 < 1.3);
        markers::draw(game, eye, shout.is_some(), ui);
        for (points, at, age) in &self.takings {
            let size = (20.0 + (*points as f32).sqrt()) * (1.0 - (age / TAKING_SECONDS).powi(4));
            let style =
                Text::size(22.0).loud().outlined().centred().colour(YELLOW).zoomed(size / 22.0);
            let place = ui.project(*at + Vec3::Y * (1.5 + age * 3.0));
            place.inspect(|place| ui.text(&points.to_string(), *place, style));
        }
        draw_tasks(game, ui);
        draw_combo(game, ui);
        // In the combo's own corner, so that it covers nothing ahead.
        if let Some((points, age)) = self.banked.filter(|it| it.1 < 1.3 && game.combo.is_empty()) {
            let style = BIG.right().colour(TEAL).zoomed(1.0 + 0.5 * (-age * 12.0).exp());
            ui.text(&format!("+{points}"), ui.size - Vec2::new(28.0, 154.0 + age * 12.0), style);
        }
        if let Some((text, is_good, age)) = shout {
            let style = BIG.colour(if *is_good { YELLOW } else { CORAL });
            // Praise keeps to one side of whatever comes next.
            let place = if *is_good {
                ui.size * Vec2::new(0.24, 0.62)
            } else {
                ui.size.with_y(300.0) / 2.0
            };
            let at = place - Vec2::Y * age * 12.0;
            ui.text(text, at, style.zoomed(1.0 + 0.5 * (-age * 12.0).exp()).turned(-0.05));
        }
    }
}

fn draw_tasks(game: &SkateBail, ui: &Ui) {
    let tasks = game.tasks();
    let lines = tasks.iter().map(|task| {
        (format!("{}  {} / {}", task.name, task.done.min(task.of), task.of), task.is_done())
    });
    let last = match game.park.enough {
        _ if game.wreck.is_under_way() => "Keep things falling".into(),
        _ if game.park.crash > 0 => "One launch. Make it count".into(),
        Some(count) if !game.mission.is_nest_open => format!("Any {count} open the nest"),
        Some(_) => "The nest is open".into(),
        None => "Then bail into the nest".to_owned(),
    };
    let nest = (!tasks.is_empty()).then_some((last, false));
    let mut at = Vec2::new(ui.size.x - 28.0, 38.0);
    if !tasks.is_empty() {
        let lines = tasks.len()
            + 1
            + usize::from(game.level.time_limit.is_some() || game.wreck.is_under_way());
        let size = Vec2::new(284.0, lines as f32 * 30.0 + 16.0);
        ui.panel(at - Vec2::new(270.0, 24.0), size, INK.faded(0.7));
    }
    for (line, is_done) in lines.chain(nest) {
        ui.text(&line, at, LABEL.right().colour(if is_done { TEAL } else { CREAM }));
        at.y += 30.0;
    }
    let limit = game.level.time_limit.filter(|_| !game.mission.referee.is_forgiving());
    if let Some(left) = game.wreck.seconds_left() {
        ui.text(&format!("over in {left:.1} s"), at, LABEL.right().colour(CORAL));
    } else if let Some(left) = limit.map(|limit| limit.0 - game.mission.seconds) {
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

fn name_of(link: Link, game: &SkateBail) -> String {
    match link {
        Link::Trick(trick) => trick.name(),
        Link::Stunt(Stunt::Gap(index)) => game.park.named_gaps[index].name.clone(),
        Link::Stunt(Stunt::Launch(index)) => format!("{:?}", game.park.launcher[index].kind),
        Link::Stunt(Stunt::Tube(_)) => "Tube".into(),
        Link::Stunt(Stunt::Bumper(_)) => "Bumper".into(),
        Link::Stunt(other) => format!("{other:?}"),
    }
}

fn draw_combo(game: &SkateBail, ui: &Ui) {
    let combo = &game.combo;
    if !combo.is_empty() && game.park.crash == 0 {
        let latest = &combo.links[combo.links.len().saturating_sub(3)..];
        let names: Vec<String> = latest.iter().map(|link| name_of(*link, game)).collect();
        let at = Vec2::new(ui.size.x - 28.0, ui.size.y - 112.0);
        ui.text(&names.join(" + "), at, LABEL.right());
        let remark = match combo.latest_share {
            _ if game.level.score == 0 => String::new(),
            _ if combo.is_capped() => "Grind, gap or tube to multiply more".into(),
            share @ ..0.6 => format!("Slow or stale: {:.0}%", share * 100.0),
            _ => String::new(),
        };
        ui.text(&remark, at + Vec2::Y * 28.0, LABEL.right().colour(CORAL.mix(CREAM, 0.5)));
        let sum = format!("{:.0} x {}", combo.points.floor(), combo.multiplier());
        ui.text(&sum, at - Vec2::Y * 42.0, BIG.right().colour(YELLOW));
    }
    let Some(tilt) = game.board.tilt().filter(|_| !game.is_bailed()) else { return };
    let (middle, way) = match game.board.footing {
        Footing::Manual => (ui.size / 2.0 + Vec2::X * 130.0, Vec2::NEG_Y),
        _ => (ui.size / 2.0 + Vec2::Y * 205.0, Vec2::X),
    };
    for (reach, width, colour) in [(104.0, 20.0, INK), (100.0, 12.0, CORAL), (60.0, 12.0, TEAL)] {
        ui.line(middle - way * reach, middle + way * reach, width, colour);
    }
    ui.disc(middle + way * tilt * 100.0, 15.0, INK);
    ui.disc(middle + way * tilt * 100.0, 11.0, CREAM);
}
