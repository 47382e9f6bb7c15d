//! All that there is to say of the level that is picked on the map.

use oddmoves_core::glam::Vec2;
use oddmoves_core::journey::Award;
use oddmoves_core::level::LevelSource;

use super::card::{draw_gem, draw_picture};
use crate::figures;
use crate::ui::{Text, Ui};
use crate::window::pages::Context;
use crate::window::pages::sheet::Sheet;
use crate::window::place::Place;
use crate::window::runs::is_a_place;
use crate::window::scoreboard;

const INSET: f32 = 20.0;
/// With more awards than this there is no room for the picture.
const FEW_AWARDS: usize = 4;
const ROW: f32 = 26.0;

pub(super) fn draw(ui: &Ui, place: Place, level: &LevelSource, context: &Context) {
    let (width, mut at) = (place.size.x - 2.0 * INSET, place.corner + Vec2::new(INSET, 32.0));
    ui.rounded(place.corner - 2.0, place.size + 4.0, 14.0, ui.theme.panel.mix(ui.theme.text, 0.3));
    ui.rounded(place.corner, place.size, 12.0, ui.theme.panel);
    let (awards, bottom) = (awards(level, context), place.point(0.0, 1.0).y - INSET);
    if awards.len() <= FEW_AWARDS && place.size.y > 1.6 * place.size.x {
        let frame =
            Place { corner: place.corner + INSET, size: Vec2::new(width, width * 9.0 / 16.0) };
        draw_picture(ui, frame, level, context.is_open(level));
        at.y += frame.size.y + INSET * 0.7;
    }
    ui.text_within(&level.title, at, width, Text::size(26.0).loud().colour(ui.theme.second));
    at.y += 38.0;
    at.y += ui.paragraph(&level.about, at, width, Text::size(17.0)) + 8.0;
    for line in standing(level, context) {
        ui.text_within(&line, at, width, Text::size(19.0).loud().colour(ui.theme.accent));
        at.y += 28.0;
    }
    at.y += 8.0;

    draw_awards(ui, Place::new(at.x, at.y, width, bottom - at.y), awards, level, context);
}

/// Hints go to as many of the missing as there is room for, once every title has its row.
/// A list that is too long for that is a row of gems, and then the first few that are missing.
fn draw_awards(
    ui: &Ui,
    place: Place,
    mut awards: Vec<(&Award, bool)>,
    level: &LevelSource,
    context: &Context,
) {
    let (hint, indent) = (Text::size(15.0).colour(ui.theme.text.faded(0.75)), Vec2::X * 26.0);
    let (mut at, width) = (place.corner, place.size.x - indent.x);
    let is_long = awards.len() > FEW_AWARDS && ROW * (awards.len() + 2) as f32 > place.size.y;
    if is_long {
        let across = (place.size.x / ROW) as usize;
        for row in awards.chunks(across.max(1)) {
            for (column, (_, is_earned)) in row.iter().enumerate() {
                draw_gem(ui, at + Vec2::X * (8.0 + ROW * column as f32), *is_earned);
            }
            at.y += ROW + 4.0;
        }
        awards.retain(|(_, is_earned)| !is_earned);
        awards.truncate(((place.point(0.0, 1.0).y - at.y) / (ROW * 2.7)) as usize);
    }
    let room = place.point(0.0, 1.0).y - at.y;
    let row = (room / awards.len() as f32).min(ROW);
    let mut spare = room - row * awards.len() as f32;
    for (award, is_earned) in awards {
        draw_gem(ui, at + Vec2::X * 8.0, is_earned);
        ui.text_within(&award.title, at + indent, width, Text::size(row * 0.7).loud());
        at.y += row;
        let about = hint_for(award, level, context);
        let height = ui.wrapped(&about, width, hint).len() as f32 * 21.0;
        if !is_earned && height <= spare {
            at.y += ui.paragraph(&about, at + indent - Vec2::Y * 4.0, width, hint);
            spare -= height;
        }
    }
}

/// On a phone: once the level has been passed, what is missing matters more than what it is.
pub(super) fn draw_briefly(ui: &Ui, sheet: &Sheet, level: &LevelSource, context: &Context) {
    let missing = awards(level, context).into_iter().find(|(_, is_earned)| !is_earned);
    let words = match missing.filter(|_| context.standing(level).is_passed) {
        Some((award, _)) => format!("{}: {}", award.title, hint_for(award, level, context)),
        None => level.about.clone(),
    };
    let foot = standing(level, context).into_iter().next().unwrap_or_default();
    sheet.draw_card(ui, &level.title, &words, &foot);
}

/// A mark is given once the player has a figure of their own to set beside it.
fn hint_for(award: &Award, level: &LevelSource, context: &Context) -> String {
    let standing = context.standing(level);
    match award.par.zip(standing.own.or(standing.assisted).and_then(|record| record.measure)) {
        Some((par, measure)) => {
            format!("{} It takes {}.", award.about, figures::format(par, measure))
        }
        None => award.about.clone(),
    }
}

fn awards<'a>(level: &LevelSource, context: &'a Context) -> Vec<(&'a Award, bool)> {
    let offered = context.journey().chapter(&level.name).into_iter().flat_map(|it| &it.award);
    offered
        .map(|it| (it, context.saves.progress.awards.contains(&it.memory(&level.name))))
        .collect()
}

/// Lines on its door and its records, the weightiest first.
fn standing(level: &LevelSource, context: &Context) -> Vec<String> {
    let (standing, chapter) = (context.standing(level), context.journey().chapter(&level.name));
    let door = chapter
        .filter(|_| !context.is_open(level))
        .map(|it| format!("Opens at {} gems", it.needs.0));
    let key = door.is_some().then(|| "Awards and medals are gems".into());
    let gear = context.saves.progress.gear_note(level, context.shelf.seed_for(level));
    let records = [
        ("Best", standing.own, gear.as_str()),
        ("Assisted", standing.assisted, ""),
        ("Earlier version", standing.earlier, ""),
    ];
    let records = records
        .map(|(kind, record, gear)| Some(format!("{kind} {}{gear}", scoreboard::best(record?)?)));
    let is_skipped =
        context.saves.progress.skipped.contains(&level.name) && standing.medal.is_none();
    let is_unfinished = context.runs.unfinished.level_name() == Some(&level.name);
    let notes = [
        is_skipped.then(|| "Skipped".into()),
        (is_unfinished && !is_a_place(level)).then(|| "Continue it from the title".into()),
        (level.name == "generated").then(|| format!("Seed {}", context.shelf.chosen_seed)),
    ];
    [door, key].into_iter().chain(records).chain(notes).flatten().collect()
}
