//! Choosing a seed for the generated level: typed, today's, or by luck.

use macroquad::miniquad::date;
use oddmoves_core::glam::Vec2;
use oddmoves_core::procgen::Rng;

use super::sheet::{EDGE, FINGERTIP, MARGIN, UNDER_HEADING, at_foot, back_in_corner, draw_heading};
use super::{Command, Context};
use crate::keys::Key;
use crate::ui::{Text, Ui};
use crate::window::menu::Widgets;
use crate::window::place::Place;
use crate::window::scoreboard;
use crate::window::shelf::daily;

pub(super) fn update(
    widgets: &mut Widgets,
    context: &Context,
    digits: &mut String,
) -> Option<Command> {
    draw_heading(widgets.ui, "Seeds");
    let (ui, today) = (widgets.ui, daily(date::now()));
    let about = "A seed makes the same level for everyone. Type one, or race today's.";
    let (first, key) = draw_introduction(ui, about);

    let mut typed: String = widgets.events.typed.chars().filter(char::is_ascii_digit).collect();
    let mut erases = widgets.events.key(Key::Backspace);
    let seed = digits.parse::<u64>().ok();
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
    let rows = choices.len() - usize::from(ui.is_compact);
    draw_record(ui, context, seed.unwrap_or(today), first.cell(0, rows));
    for (row, (label, command)) in choices.into_iter().take(rows).enumerate() {
        chosen = widgets.item(first.cell(0, row), label).then_some(command).or(chosen);
    }

    for (index, digit) in "1234567890".chars().enumerate() {
        if widgets.button(key.cell(index % 3, index / 3), &digit.to_string()) {
            typed.push(digit);
        }
    }
    erases |= widgets
        .button(Place { size: key.size.with_x(2.0 * key.size.x + 6.0), ..key.cell(1, 3) }, "Erase");
    let chosen = back_in_corner(widgets).or(chosen);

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

/// Gives the first choice's place, and the first digit's.
fn draw_introduction(ui: &Ui, words: &str) -> (Place, Place) {
    if !ui.is_compact {
        ui.text(words, Vec2::new(MARGIN, 130.0), Text::size(21.0));
        return (Place::new(MARGIN, 180.0, 380.0, 56.0), Place::new(500.0, 180.0, 100.0, 56.0));
    }
    let whole = Place::new(EDGE, UNDER_HEADING, ui.size.x - 2.0 * EDGE, FINGERTIP);
    let (column, keys) = match ui.is_upright() {
        true => (whole, Place { size: whole.size, ..at_foot(ui, 4) }),
        false => (whole.divided(2), whole.divided(2).cell(1, 0)),
    };
    let height =
        ui.paragraph(words, column.corner + Vec2::Y * 10.0, column.size.x, Text::size(15.0));
    (Place { corner: column.corner + Vec2::Y * (height + 8.0), ..column }, keys.divided(3))
}

fn draw_record(ui: &Ui, context: &Context, seed: u64, place: Place) {
    let record = context.saves.progress.get(&context.shelf.levels[context.shelf.generated()], seed);
    let line = match record.and_then(scoreboard::best) {
        Some(best) => format!("Best on {seed}: {best}"),
        None => format!("No record on {seed} yet"),
    };
    let style = Text::size((place.size.y * 0.4).round()).loud().colour(ui.theme.accent);
    let medal = record.and_then(|record| record.medal);
    medal.inspect(|it| {
        scoreboard::draw_medal(ui, *it, place.point(0.0, 0.5) + Vec2::X * 16.0, 14.0)
    });
    let indent = if medal.is_some() { 40.0 } else { 0.0 };
    ui.text_within(&line, place.point(0.0, 0.5) + Vec2::X * indent, place.size.x - indent, style);
}
