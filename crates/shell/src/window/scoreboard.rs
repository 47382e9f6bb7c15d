//! Showing scores and medals.

use oddmoves_core::glam::Vec2;
use oddmoves_core::{Colour, Measure, Medal, Score};

use crate::figures::{format, margin};
use crate::saves::Record;
use crate::ui::{Text, Ui};

pub(super) fn best(record: Record) -> Option<String> {
    Some(format(record.best?, record.measure?))
}

pub(super) fn name(medal: Medal) -> &'static str {
    ["Bronze", "Silver", "Gold"][medal as usize]
}

/// A medal carries its rank as a number, so that its colour is not the only clue.
pub(super) fn draw_medal(ui: &Ui, medal: Medal, centre: Vec2, radius: f32) {
    let metal = Colour::hex([0xe0925a, 0xd5dde8, 0xffd23f][medal as usize]);
    ui.disc(centre, radius * 1.14, ui.theme.panel);
    ui.disc(centre, radius, metal.shaded(0.75));
    ui.disc(centre, radius * 0.8, metal);
    ui.text(
        ["3", "2", "1"][medal as usize],
        centre,
        Text::size(radius * 1.2).centred().colour(ui.theme.panel),
    );
}

pub(super) fn draw_gem(ui: &Ui, centre: Vec2, radius: f32, colour: Colour) {
    let outline = [[-0.55, -0.8], [0.55, -0.8], [1.0, -0.2], [0.0, 1.0], [-1.0, -0.2]];
    ui.polygon(&outline.map(|corner| centre + Vec2::from(corner) * radius), colour);
}

/// How far ahead of a ghost the player was at a checkpoint. A sign says so, as well as a colour.
pub(super) fn draw_gap(ui: &Ui, mine: Score, theirs: Score) {
    let sign = if mine.value > theirs.value { "+" } else { "-" };
    let words = sign.to_owned() + &margin((mine.value - theirs.value).abs(), mine.measure);
    let colour = Colour::hex(if mine.meets(theirs.value) { 0x6df0a0 } else { 0xff8f80 });
    let (style, at) =
        (Text::size(28.0).loud().colour(colour), Vec2::new(ui.size.x / 2.0 + 122.0, 41.0));
    let size = Vec2::new(ui.text_width(&words, style) + 32.0, 44.0);
    ui.panel(at - Vec2::new(16.0, 22.0), size, ui.theme.panel.faded(0.85));
    ui.text(&words, at, style);
}

/// The running score at the top of the picture, over the medal that is being played for.
pub(super) fn draw_running(ui: &Ui, score: Score) {
    let middle = ui.size.x / 2.0;
    ui.panel(Vec2::new(middle - 92.0, 16.0), Vec2::new(184.0, 50.0), ui.theme.panel.faded(0.85));
    ui.text(
        &format(score.value, score.measure),
        Vec2::new(middle, 41.0),
        Text::size(34.0).loud().centred(),
    );
    let Some(marks) = score.medals.map(|medals| medals.marks()) else { return };
    let in_play = match score.measure {
        Measure::Seconds => marks.into_iter().find(|(_, mark)| score.meets(*mark)),
        _ => marks.into_iter().rfind(|(_, mark)| !score.meets(*mark)),
    };
    if let Some((medal, mark)) = in_play {
        ui.panel(
            Vec2::new(middle - 62.0, 69.0),
            Vec2::new(124.0, 30.0),
            ui.theme.panel.faded(0.85),
        );
        draw_medal(ui, medal, Vec2::new(middle - 42.0, 84.0), 10.0);
        ui.text(&format(mark, score.measure), Vec2::new(middle - 24.0, 84.0), Text::size(18.0));
    }
}

/// How many things have been found, and of how many.
pub(super) fn draw_finds(ui: &Ui, (found, all): (usize, usize)) {
    let at = Vec2::new(ui.size.x / 2.0, 34.0);
    ui.panel(at - Vec2::new(76.0, 20.0), Vec2::new(152.0, 40.0), ui.theme.panel.faded(0.85));
    draw_gem(ui, at - Vec2::X * 52.0, 11.0, ui.theme.accent);
    ui.text(&format!("{found} of {all}"), at + Vec2::X * 14.0, Text::size(22.0).loud().centred());
}

/// A rival's figure, under the running score.
pub(super) fn draw_rival(ui: &Ui, words: &str) {
    let (style, at) = (Text::size(18.0).centred(), Vec2::new(ui.size.x / 2.0, 117.0));
    let size = Vec2::new(ui.text_width(words, style) + 28.0, 30.0);
    ui.panel(at - size / 2.0, size, ui.theme.panel.faded(0.85));
    ui.text(words, at, style.colour(ui.theme.accent));
}

/// The three marks side by side, centred on `at`.
pub(super) fn draw_marks(ui: &Ui, score: Score, at: Vec2) {
    for (column, (medal, mark)) in score.medals.iter().flat_map(|medals| medals.marks()).enumerate()
    {
        let centre = at + Vec2::X * (column as f32 * 130.0 - 168.0);
        let radius = if ui.is_compact { 16.0 } else { 12.0 };
        draw_medal(ui, medal, centre, radius);
        ui.text(&format(mark, score.measure), centre + Vec2::X * (radius + 8.0), Text::size(19.0));
    }
}
