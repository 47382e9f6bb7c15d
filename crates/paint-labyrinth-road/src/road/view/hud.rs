//! The bar, the speed, the clock, and a map of the road ahead.

use oddmoves_core::glam::{Vec2, Vec3, Vec3Swizzles};
use oddmoves_core::math::ramp;
use oddmoves_core::{Colour, DT, Game, Status};
use oddmoves_shell::ui::{Text, Ui};

use super::landscape::Landscape;
use super::{AMBER, CYAN, GREEN, NIGHT, PINK, charge_colour};
use crate::road::drop::DROP_HEIGHT;
use crate::road::world::track::Kind;
use crate::road::{Event, IGNITION, Mode, Phase, Road};

const FIGURE: Text = Text::size(40.0).loud().outlined();
const LABEL: Text = Text::size(17.0).loud().outlined();
/// Metres of a track for each line of the map.
const MAP_STRIDE: f64 = 20.0;
const NEWS_SECONDS: f32 = 1.6;

#[derive(Default)]
pub struct Hud {
    /// What the last gate or drop had to say, and for how much longer.
    news: (String, f32),
}

impl Hud {
    pub fn tick(&mut self, game: &Road, events: &[Event]) {
        self.news.1 -= DT;
        let course = game.course();
        for event in events {
            if let Event::Landed { height: height @ DROP_HEIGHT.., is_clean, .. } = *event {
                let drop = if is_clean { "CLEAN DROP" } else { "DROP" };
                self.news = (format!("{drop}  {height:.0} m"), NEWS_SECONDS);
            }
            let Event::Gate(seconds) = event else { continue };
            let news = match course.mode {
                // The table of points takes its place.
                _ if game.meeting.is_cup() => String::new(),
                _ if game.is_roaming() => "HOME".into(),
                Mode::Rush => format!("+{seconds:.1} s"),
                Mode::Cruise => format!("{} km", course.gates),
                Mode::Sprint(_) if game.status() == Status::Won => "FINISH".into(),
                Mode::Sprint(length) => {
                    format!("{:.0} m to go", length * (1.0 - course.gates as f32 / 4.0))
                }
            };
            self.news = (news, NEWS_SECONDS);
        }
    }

    pub fn draw(&self, game: &Road, landscape: Option<&Landscape>, ui: &Ui) {
        let dark = match game.phase() {
            Phase::Falling(left) => ramp(0.2, 0.0, left),
            Phase::Returning(left) => ramp(0.3, 0.45, left),
            Phase::Driving => 0.0,
        };
        if dark > 0.0 {
            ui.rectangle(Vec2::ZERO, ui.size, NIGHT.faded(dark));
        }
        draw_gauges(game, ui);
        draw_goal(game, ui);
        draw_air(game, ui);
        draw_map(game, landscape, ui);
        let (news, left) = &self.news;
        if *left > 0.0 {
            let zoom = (1.0 + 0.5 * ramp(NEWS_SECONDS - 0.15, NEWS_SECONDS, *left))
                * ramp(0.0, 0.12, *left);
            ui.text(
                news,
                Vec2::new(ui.size.x / 2.0, 140.0),
                FIGURE.centred().colour(AMBER).zoomed(zoom),
            );
        }
    }
}

fn draw_gauges(game: &Road, ui: &Ui) {
    let (kart, corner) = (game.kart(), ui.size - Vec2::new(96.0, 92.0));
    let speed = format!("{:.0}", game.speed().abs() * 3.6);
    let ink = if kart.is_thrusting() { AMBER } else { ui.theme.text };
    ui.panel(ui.size - Vec2::new(276.0, 126.0), Vec2::new(254.0, 112.0), NIGHT.faded(0.6));
    ui.text(&speed, corner, Text::size(56.0).loud().outlined().right().colour(ink));
    ui.text("km/h", corner + Vec2::new(12.0, 13.0), LABEL);

    let (at, size) = (ui.size - Vec2::new(262.0, 52.0), Vec2::new(226.0, 24.0));
    let flash = if kart.boost >= 1.0 { 0.3 + 0.3 * (ui.time * 14.0).sin() } else { 0.0 };
    let colour = charge_colour(kart.boost).mix(Colour::WHITE, flash);
    ui.meter(at, size, kart.boost, colour.faded(if kart.boost > IGNITION { 1.0 } else { 0.5 }));
    ui.text("BOOST", at + Vec2::new(6.0, -18.0), LABEL.colour(colour));
    let note = if game.tow > 0.5 { "SLIPSTREAM" } else { game.chassis().title() };
    let ink = if game.tow > 0.5 { CYAN } else { ui.theme.text.faded(0.8) };
    ui.text(note, ui.size - Vec2::new(28.0, 142.0), LABEL.right().colour(ink));
}

/// The seconds that are left to land in.
fn draw_air(game: &Road, ui: &Ui) {
    let Some(flight) = game.flight.filter(|it| it.seconds > 1.0 && game.phase() == Phase::Driving)
    else {
        return;
    };
    let left = 1.0 - flight.seconds / game.fall().most_seconds;
    let at = Vec2::new(ui.size.x / 2.0 - 90.0, 120.0);
    ui.meter(at, Vec2::new(180.0, 12.0), left.max(0.0), if left < 0.25 { PINK } else { GREEN });
    ui.text("AIR", at + Vec2::new(-12.0, 6.0), LABEL.right());
}

fn draw_goal(game: &Road, ui: &Ui) {
    let course = game.course();
    let (label, figure, fill) = match (course.mode, course.clock) {
        (Mode::Rush, Some(left)) => {
            let to_gate = course.gate_spacing() - course.furthest % course.gate_spacing();
            ui.text(&format!("Gate in {to_gate:.0} m"), Vec2::new(32.0, 136.0), LABEL);
            ("TIME", format!("{left:.1}"), left / 25.0)
        }
        _ if game.is_roaming() => {
            let height = game.centre().y;
            ("HEIGHT", format!("{height:.0} m"), ramp(0.0, 170.0, height))
        }
        (Mode::Sprint(length), _) => {
            let (done, length) = match game.track() {
                Some(track) => (game.distance() as f32, track.length),
                None => ((course.furthest as f32).min(length), length),
            };
            ("TO GO", format!("{:.0} m", length - done), done / length)
        }
        _ => (
            "DISTANCE",
            format!("{:.2} km", game.distance() / 1000.0),
            (game.distance() / 1000.0).fract() as f32,
        ),
    };
    if let (Mode::Sprint(_), Some(left @ ..30.0)) = (course.mode, course.clock) {
        ui.text(&format!("{:.0} s left", left.ceil()), Vec2::new(32.0, 136.0), LABEL.colour(AMBER));
    }
    ui.panel(Vec2::new(20.0, 12.0), Vec2::new(200.0, 104.0), NIGHT.faded(0.7));
    ui.text(label, Vec2::new(32.0, 30.0), LABEL.colour(CYAN));
    ui.text(&figure, Vec2::new(30.0, 64.0), FIGURE);
    ui.meter(Vec2::new(32.0, 96.0), Vec2::new(170.0, 7.0), fill, CYAN);
    if let Some(left) = course.clock.filter(|left| *left < 6.0 && game.status() == Status::Playing)
    {
        let style = FIGURE.centred().zoomed(1.6 + 0.6 * left.fract());
        ui.text(&format!("{:.0}", left.ceil()), Vec2::new(ui.size.x / 2.0, 200.0), style);
    }
}

/// The next few bends from above, with the way that the camera faces upward.
fn draw_map(game: &Road, landscape: Option<&Landscape>, ui: &Ui) {
    let (middle, radius) = (Vec2::new(ui.size.x - 100.0, 96.0), 76.0);
    let (kart, turn) = (middle + Vec2::Y * 30.0, Vec2::from_angle(-game.camera().look.yaw));
    let point = |step: i32| {
        let node = game.ribbon().at(game.along() + f64::from(step) * 10.0);
        kart + turn.rotate((game.local(node.centre) - game.centre()).xz()) * 0.36
    };
    ui.disc(middle, radius, NIGHT.faded(0.6));
    ui.ring(middle, radius, 2.0, CYAN.faded(0.35));
    let on_map = |at: Vec3| kart + turn.rotate((at - game.centre()).xz()) * 0.36;
    let is_on_map = |at: Vec2| ramp(radius - 4.0, radius - 12.0, at.distance(middle));
    for (number, way) in landscape.iter().flat_map(|it| it.track.ways.iter().enumerate()) {
        let colour = landscape.map_or(CYAN, |it| it.neon(number).0);
        let at = |step: u32| way.ribbon.at(f64::from(step) * MAP_STRIDE).centre.as_vec3();
        for step in 0..=(way.length() / MAP_STRIDE) as u32 {
            // Roads that are far overhead or far below would only confuse.
            let (from, height) = (on_map(at(step)), at(step).y - game.centre().y);
            let seen = is_on_map(from) * ramp(45.0, 15.0, height) * ramp(-75.0, -5.0, height);
            if seen > 0.2 && way.section((f64::from(step) + 0.5) * MAP_STRIDE).kind != Kind::Gap {
                ui.line(from, on_map(at(step + 1)), 4.0, colour.faded(seen));
            }
        }
    }
    for at in game.rivals.iter().map(|rival| on_map(rival.kart.centre())) {
        ui.disc(at, 4.0, Colour::WHITE.faded(is_on_map(at)));
    }
    for step in (-8..40).filter(|_| landscape.is_none()) {
        let (from, to) = (point(step), point(step + 1));
        let seen =
            ramp(radius - 4.0, radius - 18.0, to.distance(middle)) * ramp(40.0, 28.0, step as f32);
        ui.line(from, to, 5.0, ui.theme.text.faded(seen * if step < 0 { 0.3 } else { 0.9 }));
    }
    let facing = turn.rotate(game.forward().xz()).normalize_or(Vec2::NEG_Y);
    ui.arrowhead(kart + facing * 9.0, facing, 16.0, PINK);
}
