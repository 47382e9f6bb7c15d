//! How a run went, and what to do next.

use oddmoves_core::Score;
use oddmoves_core::glam::Vec2;

use super::{Command, Context, Page};
use crate::session::Setup;
use crate::ui::{Text, Ui};
use crate::window::menu::{Place, Widgets};
use crate::window::results::Results;
use crate::window::scoreboard;

pub(super) fn update(widgets: &mut Widgets, context: &Context) -> Option<Command> {
    let results = context.results?;
    draw(widgets.ui, results, context.play.setup());
    let (shelf, Setup { level, seed, .. }) = (context.shelf, context.play.setup());
    let next = shelf.index_of(&level.name).map(|index| index + 1);
    let onward = match next.filter(|next| results.won && *next < shelf.levels.len()) {
        _ if level.name == "generated" => {
            Some(("Another one", Command::Generate(seed.wrapping_add(1))))
        }
        next => next.map(|next| ("Next level", Command::Level(next))),
    };
    let again = [("Retry", Command::Retry), ("Levels", Command::Open(Page::Levels))];
    let left: Vec<_> = onward.into_iter().chain(again).collect();
    let right = vec![("Watch", Command::Watch), ("Save replay", Command::KeepReplay)];
    let (first, mut chosen) = (Place::new(40.0, 486.0, 222.0, 50.0), None);
    for (column, choices) in [left, right].into_iter().enumerate() {
        for (row, (label, command)) in choices.into_iter().enumerate() {
            chosen = widgets.item(first.cell(column, row), label).then_some(command).or(chosen);
        }
    }
    chosen
}

/// Nothing dims the scene: it is the reward.
fn draw(ui: &Ui, results: &Results, setup: &Setup) {
    let at = |y: f32| Vec2::new(265.0, y);
    let line = |text: &str, y, style: Text| ui.text_within(text, at(y), 410.0, style.centred());
    ui.rounded(Vec2::new(40.0, 60.0), Vec2::new(450.0, 412.0), 14.0, ui.theme.panel.faded(0.92));
    let score = results.score.filter(|_| results.counts);
    let headline = match score.and_then(Score::medal) {
        Some(medal) => format!("{}!", scoreboard::name(medal)),
        None if results.won => "Finished!".into(),
        None if score.is_some() => "Run over".into(),
        None => "Not this time".into(),
    };
    let title = format!("{}  ·  seed {}", setup.level.title, setup.seed);
    line(&title, 94.0, Text::size(21.0).colour(ui.theme.second));
    line(&headline, 150.0, Text::size(54.0).loud().colour(ui.theme.accent));
    if let Some(score) = score {
        let (figure, style) = (scoreboard::format(score.value, score.measure), Text::size(52.0));
        line(&figure, 226.0, style.loud());
        let beside = at(226.0) - Vec2::X * (ui.text_width(&figure, style.loud()) / 2.0 + 46.0);
        score.medal().inspect(|medal| scoreboard::draw_medal(ui, *medal, beside, 28.0));
    }
    line(
        &results.standing,
        if score.is_some() { 282.0 } else { 380.0 },
        Text::size(21.0).loud().colour(ui.theme.accent),
    );
    let top = if score.is_some() { 324.0 } else { 210.0 };
    ui.paragraph(&results.verdict, at(top), 410.0, Text::size(19.0).centred());
    results.score.inspect(|score| scoreboard::draw_marks(ui, *score, at(440.0)));
}
