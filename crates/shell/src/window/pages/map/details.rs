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
/// An award's title, and two lines of its hint.
const HINTED_ROW: f32 = ROW * 2.7;
/// Hints that do not all fit take turns, and each is shown for this long.
const SECONDS_A_HINT: f32 = 3.0;

pub(super) fn draw(ui: &Ui, place: Place, level: &LevelSource, context: &Context, seconds: f32) {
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

    draw_awards(ui, Place::new(at.x, at.y, width, bottom - at.y), awards, level, context, seconds);
}

/// A list that is too long for all its hints is a row of gems, and then a few of the missing at a time.
fn draw_awards(
    ui: &Ui,
    place: Place,
    mut awards: Vec<(&Award, bool)>,
    level: &LevelSource,
    context: &Context,
    seconds: f32,
) {
    let (hint, indent) = (Text::size(15.0).colour(ui.theme.text.faded(0.75)), Vec2::X * 26.0);
    let (mut at, width) = (place.corner, place.size.x - indent.x);
    let needed = awards.iter().map(|(_, is_earned)| if *is_earned { ROW } else { HINTED_ROW });
    if awards.len() > FEW_AWARDS && needed.sum::<f32>() > place.size.y {
        let across = ((place.size.x / ROW) as usize).max(1);
        let gems_high = (ROW + 4.0) * awards.len().div_ceil(across) as f32;
        let missing: Vec<usize> = (0..awards.len()).filter(|index| !awards[*index].1).collect();
        let shown = in_turn(&missing, ((place.size.y - gems_high) / HINTED_ROW) as usize, seconds);
        for (index, (_, is_earned)) in awards.iter().enumerate() {
            let cell = Vec2::new((index % across) as f32, (index / across) as f32);
            let centre = at + Vec2::X * 8.0 + cell * Vec2::new(ROW, ROW + 4.0);
            draw_gem(ui, centre, *is_earned);
            if shown.contains(&index) {
                ui.rectangle(centre + Vec2::new(-8.0, 11.0), Vec2::new(16.0, 2.0), ui.theme.accent);
            }
        }
        at.y += gems_high;
        awards = shown.iter().map(|index| awards[*index]).collect();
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

/// The few whose turn it is, so many seconds after the page opened.
fn in_turn<T>(all: &[T], at_once: usize, seconds: f32) -> &[T] {
    let mut pages = all.chunks(at_once.max(1));
    let turn = (seconds / (SECONDS_A_HINT * at_once.max(2) as f32)) as usize;
    pages.nth(turn % pages.len().max(1)).unwrap_or_default()
}

/// On a phone: once the level has been passed, what is missing matters more than what it is.
pub(super) fn draw_briefly(
    ui: &Ui,
    sheet: &Sheet,
    level: &LevelSource,
    context: &Context,
    seconds: f32,
) {
    let mut missing = awards(level, context);
    missing.retain(|(_, is_earned)| !is_earned && context.standing(level).is_passed);
    let words = match in_turn(&missing, 1, seconds).first() {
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
    [door].into_iter().chain(records).chain(notes).flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hint_has_its_turn_however_little_room_there_is() {
        let hints: Vec<u32> = (0..13).collect();
        for at_once in [0, 1, 4, 13, 20] {
            let turns = (0..120).map(|second| in_turn(&hints, at_once, second as f32));
            let seen: std::collections::BTreeSet<u32> = turns.flatten().copied().collect();
            assert_eq!(Vec::from_iter(seen), hints, "{at_once}");
        }
        assert!(in_turn::<u32>(&[], 4, 50.0).is_empty());
    }
}
