//! Scenes, and what follows a finale's: the player's totals, and the credits.

use oddmoves_core::Medal;
use oddmoves_core::glam::Vec2;

use super::sheet::{EDGE, FINGERTIP};
use super::{Command, Context, Page};
use crate::figures;
use crate::ui::{Text, Ui};
use crate::window::menu::Widgets;
use crate::window::place::Place;
use crate::window::scoreboard;

const ROWS_A_SECOND: f32 = 1.5;
const MADE_WITH: [&str; 3] = ["Oddmoves", "macroquad, rapier, kira and glam", "Noto Sans"];

pub(super) fn scene(widgets: &mut Widgets, context: &Context) -> Option<Command> {
    let scene = context.runs.story.scene.as_ref()?;
    scene.draw_overlay(widgets.ui, context.journey());
    in_corner(widgets, "Skip").then_some(Command::EndScene)
}

pub(super) fn totals(widgets: &mut Widgets, context: &Context) -> Option<Command> {
    let (ui, tally) = (widgets.ui, context.tally);
    let row = (ui.size.y / 9.5).min(if ui.is_compact { 44.0 } else { 58.0 });
    let size = Vec2::new((row * 9.0).min(ui.size.x - 2.0 * EDGE), row * 7.0);
    // To one side if there is room, since the scene behind it is the reward.
    let left = if ui.size.x > 2.0 * size.x { 40.0 } else { (ui.size.x - size.x) / 2.0 };
    let corner = Vec2::new(left, (ui.size.y - size.y - FINGERTIP - 10.0) / 2.0);
    let card = Place { corner, size };
    ui.rounded(corner, size, 14.0, ui.theme.panel.faded(0.92));
    let heading = Text::size(row * 0.85).loud().centred().colour(ui.theme.accent);
    ui.text("The end", card.point(0.5, 0.13), heading);

    let of = |(have, all): (u32, u32)| format!("{have} of {all}");
    let lines = [
        ("Time played", figures::duration(context.saves.seconds_played())),
        ("Levels passed", of(tally.levels)),
        ("Awards", of(tally.awards)),
        ("Medals", String::new()),
        ("Gems", format!("{}  ·  {}%", of(tally.gems), tally.percent())),
    ];
    let (style, down) =
        (Text::size((row * 0.42).max(14.0)), |index: usize| 0.32 + 0.14 * index as f32);
    for (index, (label, figure)) in lines.iter().enumerate() {
        ui.text(label, card.point(0.08, down(index)), style);
        ui.text(figure, card.point(0.92, down(index)), style.loud().right());
    }
    for (across, medal) in [(0.56, Medal::Gold), (0.74, Medal::Silver), (0.92, Medal::Bronze)] {
        let (at, count) = (card.point(across, down(3)), tally.medals[medal as usize]);
        scoreboard::draw_medal(ui, medal, at - Vec2::X * row * 0.75, (row * 0.26).max(12.0));
        ui.text(&count.to_string(), at, style.loud().right());
    }
    let button =
        Place { corner: card.point(0.0, 1.0) + Vec2::Y * 10.0, size: size.with_y(FINGERTIP) };
    widgets.button(button, "Credits").then_some(Command::Open(Page::Credits))
}

/// Gives whether they are done with. They come to rest on their last line, and wait.
pub(super) fn credits(widgets: &mut Widgets, context: &Context, seconds: f32) -> bool {
    let (ui, rows) = (widgets.ui, rows(widgets.ui, context));
    let row = if ui.is_compact { 30.0 } else { 44.0 };
    ui.rectangle(Vec2::ZERO, ui.size, ui.theme.panel.shaded(0.5).faded(0.7));
    let mut risen = seconds * ROWS_A_SECOND;
    if ui.reduced_motion {
        let half_a_screen = (ui.size.y / row / 2.0).floor();
        risen = (risen / half_a_screen).floor() * half_a_screen;
    }
    let last = rows.len() as f32 - 1.0;
    for (index, (words, style)) in rows.iter().enumerate() {
        let at = ui.size / 2.0 + Vec2::Y * (index as f32 - risen.min(last)) * row;
        if (row / 2.0..ui.size.y + row).contains(&at.y) {
            ui.text_within(words, at, ui.size.x - 2.0 * EDGE, style.centred());
        }
    }
    in_corner(widgets, if risen < last { "Skip" } else { "Done" })
}

fn rows<'a>(ui: &Ui, context: &'a Context) -> Vec<(&'a str, Text)> {
    let size = if ui.is_compact { 17.0 } else { 26.0 };
    let (plain, journey) = (Text::size(size), context.journey());
    let large = Text::size(size * 1.9).loud().colour(ui.theme.accent);
    let mut cast: Vec<_> = journey.cast.values().collect();
    cast.sort_by_key(|character| !character.lead);
    let cast = ("With", cast.iter().map(|it| it.title.as_str()).collect());
    let own =
        journey.credit.iter().map(|it| (&*it.heading, it.lines.iter().map(|it| &**it).collect()));
    let mut rows = vec![(ui.cover.title, large), ("", plain)];
    for (heading, lines) in
        [cast].into_iter().chain(own).chain([("Made with", Vec::from(MADE_WITH))])
    {
        if !lines.is_empty() {
            rows.extend([("", plain), (heading, plain.loud().colour(ui.theme.second))]);
            rows.extend(lines.into_iter().map(|line| (line, plain)));
        }
    }
    rows.extend([
        ("", plain),
        ("", plain),
        ("Thank you for playing", Text::size(size * 1.4).loud().colour(ui.theme.accent)),
    ]);
    rows
}

fn in_corner(widgets: &mut Widgets, label: &str) -> bool {
    widgets.button(Place::new(widgets.ui.size.x - EDGE - 100.0, 12.0, 100.0, FINGERTIP), label)
}
