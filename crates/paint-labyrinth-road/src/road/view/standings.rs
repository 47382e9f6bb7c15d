//! A race's running order, and a cup's table of points.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;
use oddmoves_shell::ui::{Text, Ui};

use super::banter::Lines;
use super::{AMBER, CYAN, NIGHT};
use crate::road::Road;
use crate::road::world::meeting::{Meeting, PODIUM};

/// What the fox is called.
pub const PLAYER: &str = "Flick";
const ROW: f32 = 27.0;

/// From 1.
pub fn ordinal(place: usize) -> String {
    format!("{place}{}", ["st", "nd", "rd"].get(place - 1).unwrap_or(&"th"))
}

fn name_of(kart: usize, cast: &[Lines]) -> (&str, Colour) {
    kart.checked_sub(1).map_or((PLAYER, Colour::WHITE), |it| (&cast[it].name, cast[it].colour))
}

pub fn draw(game: &Road, cast: &[Lines], ui: &Ui) {
    let meeting = &game.meeting;
    if cast.is_empty() {
        return;
    }
    if meeting.is_cup() && game.has_finished() {
        return draw_table(game, cast, ui);
    }
    let place = Text::size(58.0).loud().outlined().colour(AMBER);
    ui.text(&ordinal(game.rank()), Vec2::new(234.0, 56.0), place);
    let order = game.running_order();
    let size = Vec2::new(132.0, 8.0 + ROW * order.len() as f32);
    ui.rectangle(Vec2::new(22.0, 150.0), size, NIGHT.faded(0.6));
    for (row, kart) in order.into_iter().enumerate() {
        let ((name, colour), at) = (name_of(kart, cast), Vec2::new(32.0, 168.0 + ROW * row as f32));
        if kart == 0 {
            ui.rectangle(at - Vec2::new(10.0, ROW / 2.0), size.with_y(ROW), CYAN.faded(0.3));
        }
        ui.text(&format!("{}  {name}", row + 1), at, Text::size(20.0).loud().colour(colour));
    }
    if let Some(track) = game.track().filter(|_| is_announcing(game)) {
        draw_title(meeting, &track.title, ui);
    }
}

/// Whether a cup's heat is being named.
pub fn is_announcing(game: &Road) -> bool {
    game.meeting.is_cup() && game.distance() < 30.0
}

fn draw_title(meeting: &Meeting, title: &str, ui: &Ui) {
    let heat = match meeting.is_final() {
        true => "THE FINAL: DOUBLE POINTS".into(),
        false => format!("HEAT {} OF {}", meeting.heat + 1, meeting.heats.len()),
    };
    let (at, style) = (|y| Vec2::new(ui.size.x / 2.0, y), Text::size(22.0).loud().centred());
    ui.rounded(at(106.0) - Vec2::X * 200.0, Vec2::new(400.0, 96.0), 12.0, NIGHT.faded(0.85));
    ui.text(&heat, at(130.0), style.colour(CYAN));
    ui.text_within(title, at(170.0), 370.0, Text::size(40.0).loud().centred());
    if meeting.countdown > 0.0 {
        let count = Text::size(58.0).loud().centred().colour(AMBER);
        let count = count.zoomed(1.0 + 0.4 * meeting.countdown.fract());
        ui.disc(at(256.0), 46.0, NIGHT.faded(0.85));
        ui.text(&meeting.countdown.ceil().to_string(), at(256.0), count);
    }
}

/// The podium's points beside the player's.
pub fn podium(game: &Road, cast: &[Lines]) -> String {
    let entry = |kart: usize| format!("{} {}", name_of(kart, cast).0, game.meeting.points[kart]);
    let podium: Vec<String> =
        game.meeting.standings().into_iter().take(PODIUM).map(entry).collect();
    let (place, points) = (ordinal(game.rank()), game.meeting.points[0]);
    let is_tied = game.meeting.points[1..].contains(&points);
    let tie = if is_tied { " The final settles a tie." } else { "" };
    format!("{place}, with {points} points. The podium: {}.{tie}", podium.join(", "))
}

fn draw_table(game: &Road, cast: &[Lines], ui: &Ui) {
    let (meeting, corner) = (&game.meeting, Vec2::new(ui.size.x / 2.0 - 220.0, 110.0));
    ui.rounded(
        corner,
        Vec2::new(440.0, 72.0 + 38.0 * meeting.order.len() as f32),
        12.0,
        NIGHT.faded(0.88),
    );
    let style = Text::size(24.0).loud();
    let heading = match meeting.is_final() {
        true => "THE CUP".into(),
        false => format!("AFTER HEAT {}", meeting.heat + 1),
    };
    ui.text(&heading, corner + Vec2::new(220.0, 30.0), style.centred().colour(CYAN));
    for (row, kart) in meeting.standings().into_iter().enumerate() {
        let ((name, colour), at) =
            (name_of(kart, cast), corner + Vec2::new(28.0, 76.0 + 38.0 * row as f32));
        if kart == 0 {
            ui.rounded(at - 17.0, Vec2::new(418.0, 34.0), 8.0, CYAN.faded(0.25));
        }
        let place = meeting.order.iter().take_while(|other| **other != kart).count();
        ui.text(
            &ordinal(row + 1),
            at,
            style.colour(if row < PODIUM { AMBER } else { ui.theme.text }),
        );
        ui.text(name, at + Vec2::X * 76.0, style.colour(colour));
        ui.text(
            &format!("+{}", meeting.prize(place)),
            at + Vec2::X * 310.0,
            Text::size(18.0).right(),
        );
        ui.text(&meeting.points[kart].to_string(), at + Vec2::X * 384.0, style.right());
    }
}
