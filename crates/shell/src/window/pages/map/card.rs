//! One level on the map.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;
use oddmoves_core::level::LevelSource;

use crate::art;
use crate::render::Texture;
use crate::ui::{Text, Ui};
use crate::window::menu::Widget;
use crate::window::pages::Context;
use crate::window::place::Place;
use crate::window::scoreboard;

/// The height of what is under the picture.
pub(super) const CAPTION: f32 = 50.0;
const GEM_SPACING: f32 = 19.0;

pub(super) fn draw(ui: &Ui, widget: &Widget, level: &LevelSource, context: &Context) {
    let (Place { corner, size }, theme) = (widget.place, ui.theme);
    let (edge, rim) = if widget.is_selected {
        (theme.accent, 6.0)
    } else {
        (theme.panel.mix(theme.text, 0.3), 2.0)
    };
    ui.rounded(corner - rim, size + 2.0 * rim, 3.0 + rim, edge);
    ui.rounded(corner - 0.5, size + 1.0, 3.0, theme.panel);
    let frame = Place { corner, size: size - Vec2::Y * CAPTION };
    draw_picture(ui, frame, level, context.is_open(level));
    let title = Text::size(if ui.is_compact { 14.0 } else { 18.0 }).loud();
    ui.text_within(
        &level.title,
        frame.point(0.0, 1.0) + Vec2::new(8.0, 15.0),
        size.x - 16.0,
        title,
    );

    let medal = context.standing(level).medal;
    medal.inspect(|it| {
        scoreboard::draw_medal(ui, *it, frame.point(1.0, 0.0) + Vec2::new(-20.0, 20.0), 14.0)
    });
    if medal.is_none() && context.saves.progress.skipped.contains(&level.name) {
        let style = Text::size(15.0).loud().outlined().right();
        ui.text("Skipped", frame.point(1.0, 0.0) + Vec2::new(-8.0, 16.0), style);
    }
    let Some(chapter) = context.journey().chapter(&level.name) else { return };
    if !context.is_open(level) {
        draw_lock(ui, frame.point(0.5, 0.5), chapter.needs.0);
    }
    let is_earned = |it: &_| context.saves.progress.awards.contains(it);
    let earned: Vec<bool> =
        chapter.award.iter().map(|it| is_earned(&it.memory(&level.name))).collect();
    draw_gems(ui, widget.place.point(0.0, 1.0) + Vec2::new(16.0, -13.0), size.x - 24.0, &earned);
}

/// `map/<level>.jpg` or `.png`, or for want of one the level's initial.
pub(super) fn draw_picture(ui: &Ui, frame: Place, level: &LevelSource, is_open: bool) {
    let light = if is_open { 1.0 } else { 0.3 };
    let names = ["jpg", "png"].map(|extension| format!("map/{}.{extension}", level.name));
    if let Some(name) = names.iter().find(|name| art::exists(name)) {
        let height = frame.size.y.min(frame.size.x / Texture::named(name).1);
        return ui.tinted_picture(name, frame.point(0.5, 0.5), height, Colour::WHITE.shaded(light));
    }
    let [left, right] = [0.6, 0.25].map(|it| ui.theme.panel.mix(ui.theme.second, it * light));
    ui.fade(frame.corner, frame.size, left, right);
    let initial: String = level.title.chars().take(usize::from(is_open)).collect();
    ui.text(&initial, frame.point(0.5, 0.5), Text::size(frame.size.y * 0.55).loud().centred());
}

fn draw_lock(ui: &Ui, centre: Vec2, needs: u32) {
    ui.ring(centre - Vec2::Y * 18.0, 15.0, 6.0, ui.theme.text);
    ui.rounded(centre - Vec2::new(36.0, 12.0), Vec2::new(72.0, 42.0), 8.0, ui.theme.text);
    scoreboard::draw_gem(ui, centre + Vec2::new(-19.0, 9.0), 9.0, ui.theme.panel);
    let style = Text::size(20.0).loud().centred().colour(ui.theme.panel);
    ui.text(&needs.to_string(), centre + Vec2::new(11.0, 9.0), style);
}

/// One for each award, or a count if they do not fit.
fn draw_gems(ui: &Ui, at: Vec2, width: f32, earned: &[bool]) {
    if earned.len() as f32 * GEM_SPACING > width {
        let count = format!("{} of {}", earned.iter().filter(|it| **it).count(), earned.len());
        draw_gem(ui, at, earned.contains(&true));
        return ui.text(&count, at + Vec2::X * 15.0, Text::size(15.0));
    }
    for (index, is_earned) in earned.iter().enumerate() {
        draw_gem(ui, at + Vec2::X * GEM_SPACING * index as f32, *is_earned);
    }
}

/// One that is missing is hollow.
pub(super) fn draw_gem(ui: &Ui, at: Vec2, is_earned: bool) {
    scoreboard::draw_gem(
        ui,
        at,
        8.0,
        if is_earned { ui.theme.accent } else { ui.theme.text.faded(0.55) },
    );
    if !is_earned {
        scoreboard::draw_gem(ui, at - Vec2::Y * 0.3, 5.4, ui.theme.panel);
    }
}
