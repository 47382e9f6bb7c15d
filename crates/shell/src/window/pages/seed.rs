//! Choosing a seed for the generated level: typed, today's, or by luck.

use macroquad::miniquad::date;
use oddmoves_core::glam::Vec2;
use oddmoves_core::procgen::Rng;

use super::{Command, MARGIN, draw_heading};
use crate::keys::Key;
use crate::ui::Text;
use crate::window::menu::{Place, Widgets};

pub(super) fn update(widgets: &mut Widgets, digits: &mut String) -> Option<Command> {
    draw_heading(widgets, "Seeds");
    let (ui, today) = (widgets.ui, daily(date::now()));
    let about = "A seed makes the same level for everyone. Type one, or race today's.";
    ui.text(about, Vec2::new(MARGIN, 130.0), Text::size(21.0));

    let mut typed: String = widgets.events.typed.chars().filter(char::is_ascii_digit).collect();
    let mut erases = widgets.events.key(Key::Backspace);
    let (first, seed) = (Place::new(MARGIN, 180.0, 380.0, 56.0), digits.parse::<u64>().ok());
    let play = seed.map_or(format!("Today's: {today}"), |seed| format!("Play {seed}"));
    let choices = [
        (play.as_str(), Command::Generate(seed.unwrap_or(today))),
        (
            "Surprise me",
            Command::Generate(Rng::new((date::now() * 1e3) as u64).below(999_999) as u64),
        ),
        ("Back", Command::Back),
    ];
    let mut chosen = None;
    for (row, (label, command)) in choices.into_iter().enumerate() {
        chosen = widgets.item(first.cell(0, row), label).then_some(command).or(chosen);
    }
    let key = Place::new(500.0, 180.0, 100.0, 56.0);
    for (index, digit) in "1234567890".chars().enumerate() {
        if widgets.button(key.cell(index % 3, index / 3), &digit.to_string()) {
            typed.push(digit);
        }
    }
    erases |= widgets.button(Place { size: Vec2::new(206.0, 56.0), ..key.cell(1, 3) }, "Erase");

    if erases {
        digits.pop();
    }
    for digit in typed.chars() {
        // A digit that would make too large a number is not taken.
        digits.extend(format!("{digits}{digit}").parse::<u64>().ok().map(|_| digit));
    }
    match chosen {
        // The last digits and Enter may come in one frame.
        Some(Command::Generate(_)) if widgets.selected() == 0 => {
            Some(Command::Generate(digits.parse().unwrap_or(today)))
        }
        other => other,
    }
}

/// The date in UTC, as YYYYMMDD.
fn daily(unix_seconds: f64) -> u64 {
    let (mut days, mut year, mut month) = ((unix_seconds / 86_400.0) as u64, 1970_u64, 0);
    loop {
        let is_leap =
            year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
        let length = [31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
        if days < length {
            return year * 10_000 + (month as u64 + 1) * 100 + days + 1;
        }
        (days, year, month) = (days - length, year + u64::from(month == 11), (month + 1) % 12);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_daily_seed_is_the_date() {
        let seeds = [0.0, 1_709_251_199.0, 1_709_251_200.0, 1_798_761_599.0].map(super::daily);
        assert_eq!(seeds, [19700101, 20240229, 20240301, 20261231]);
    }
}
