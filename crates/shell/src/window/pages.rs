//! What each page of the menus offers, and how it looks.

use std::collections::BTreeMap;

use oddmoves_core::glam::Vec2;
use oddmoves_core::level::LevelSource;
use oddmoves_core::{Measure, Score, Status};

use super::menu::{Layout, Menu};
use super::scoreboard;
use crate::session::{Session, Setup};
use crate::ui::{Text, Ui};
use crate::{Entry, Mouse};

const MARGIN: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Picker,
    Title,
    Levels,
    Controls,
    Playing,
    Paused,
    Results,
}

#[derive(Clone, Copy)]
pub(super) enum Command {
    Open(Page),
    Back,
    Level(usize),
    Retry,
    NewSeed,
    Quit,
}

/// What the pages show.
pub(super) struct Context<'a> {
    pub games: &'a [Entry],
    pub levels: &'a [LevelSource],
    /// The best score on each level since the window opened.
    pub bests: &'a BTreeMap<String, Score>,
    pub setup: &'a Setup,
    pub session: &'a dyn Session,
}

impl Page {
    pub fn choices(self, context: &Context) -> Vec<(String, Command)> {
        use Command::*;
        let current =
            context.levels.iter().position(|level| level.name == context.setup.level.name);
        let fixed = match self {
            Self::Picker => {
                let games =
                    context.games.iter().map(|game| (game.cover.title.into(), Open(Self::Title)));
                return games.chain([("Quit".into(), Quit)]).collect();
            }
            Self::Levels => {
                let levels = context
                    .levels
                    .iter()
                    .enumerate()
                    .map(|(index, level)| (level.title.clone(), Level(index)));
                return levels.chain([("Back".into(), Back)]).collect();
            }
            Self::Title => {
                let unplayed = context
                    .levels
                    .iter()
                    .position(|level| !context.bests.contains_key(&level.name));
                let leave = if context.games.is_empty() {
                    ("Quit", Quit)
                } else {
                    ("Games", Open(Self::Picker))
                };
                vec![
                    ("Play", Level(unplayed.unwrap_or(0))),
                    ("Levels", Open(Self::Levels)),
                    ("Controls", Open(Self::Controls)),
                    leave,
                ]
            }
            Self::Controls => vec![("Back", Back)],
            Self::Playing => Vec::new(),
            Self::Paused => vec![
                ("Resume", Open(Self::Playing)),
                ("Retry", Retry),
                ("Levels", Open(Self::Levels)),
                ("Controls", Open(Self::Controls)),
                ("Title", Open(Self::Title)),
                ("Quit", Quit),
            ],
            Self::Results => {
                let next =
                    current.map(|index| index + 1).filter(|next| *next < context.levels.len());
                let onward = match context.session.status() {
                    _ if context.setup.level.name == "generated" => Some(("Another one", NewSeed)),
                    Status::Won => next.map(|next| ("Next level", Level(next))),
                    _ => None,
                };
                onward
                    .into_iter()
                    .chain([("Retry", Retry), ("Levels", Open(Self::Levels))])
                    .collect()
            }
        };
        fixed.into_iter().map(|(label, command)| (label.into(), command)).collect()
    }

    pub fn layout(self) -> Layout {
        let (corner, row) = match self {
            Self::Picker | Self::Title => (Vec2::new(MARGIN, 350.0), Vec2::new(300.0, 62.0)),
            Self::Levels => (Vec2::new(MARGIN, 128.0), Vec2::new(380.0, 43.0)),
            Self::Controls => (Vec2::new(MARGIN, 610.0), Vec2::new(220.0, 56.0)),
            Self::Playing | Self::Paused => (Vec2::new(MARGIN, 190.0), Vec2::new(300.0, 60.0)),
            Self::Results => (Vec2::new(MARGIN, 470.0), Vec2::new(300.0, 56.0)),
        };
        Layout { corner, row, max_rows: 13 }
    }

    pub fn draw(self, ui: &Ui, context: &Context, menu: &Menu) {
        let shade = ui.theme.panel;
        match self {
            Self::Picker | Self::Title => {
                ui.fade(Vec2::ZERO, ui.size.with_x(760.0), shade.faded(0.75), shade.faded(0.0))
            }
            // Nothing dims the scene here: it is the reward.
            Self::Results => {}
            _ => ui.fade(Vec2::ZERO, ui.size, shade.faded(0.85), shade.faded(0.4)),
        }
        let heading = |text| {
            ui.text(
                text,
                Vec2::new(MARGIN, 76.0),
                Text::size(52.0).loud().outlined().colour(ui.theme.accent),
            )
        };
        match self {
            Self::Picker | Self::Title => draw_title(ui),
            Self::Levels => {
                heading("Levels");
                draw_level_card(ui, context, menu.selected);
            }
            Self::Controls => {
                heading("Controls");
                draw_controls(ui);
            }
            Self::Playing | Self::Paused => {
                heading("Paused");
                ui.text(&context.setup.level.title, Vec2::new(MARGIN, 134.0), Text::size(26.0));
            }
            Self::Results => draw_results(ui, context),
        }
        let labels: Vec<String> =
            self.choices(context).into_iter().map(|(label, _)| label).collect();
        for (index, end) in menu.draw(ui, self.layout(), &labels) {
            let best = context.levels.get(index).and_then(|level| context.bests.get(&level.name));
            if let Some(medal) = best.and_then(|best| best.medal()).filter(|_| self == Self::Levels)
            {
                scoreboard::draw_medal(ui, medal, end - Vec2::X * 28.0, 12.0);
            }
        }
    }
}

/// Names the level while its clock waits for the player.
pub(super) fn draw_ready(ui: &Ui, level: &LevelSource) {
    let corner = Vec2::new(24.0, ui.size.y * 0.3);
    ui.rounded(corner, Vec2::new(300.0, 92.0), 12.0, ui.theme.panel.faded(0.88));
    let title = Text::size(30.0).loud().colour(ui.theme.accent);
    let title = title.zoomed((264.0 / ui.text_width(&level.title, title)).min(1.0));
    ui.text(&level.title, corner + Vec2::new(18.0, 30.0), title);
    ui.text("Starts when you move", corner + Vec2::new(18.0, 66.0), Text::size(19.0));
}

fn draw_title(ui: &Ui) {
    let (at, style) = (Vec2::new(MARGIN, 180.0), Text::size(132.0).loud().outlined().turned(-0.04));
    let style = style.zoomed((800.0 / ui.text_width(ui.cover.title, style)).min(1.0));
    ui.text(ui.cover.title, at + Vec2::new(9.0, 8.0), style.colour(ui.theme.second));
    ui.text(ui.cover.title, at, style.colour(ui.theme.accent));
    ui.text(ui.cover.tagline, Vec2::new(MARGIN, 290.0), Text::size(26.0).outlined());
}

fn draw_level_card(ui: &Ui, context: &Context, selected: usize) {
    let Some(level) = context.levels.get(selected) else { return };
    let (corner, width) = (Vec2::new(490.0, 128.0), (ui.size.x - 530.0).min(560.0));
    ui.rounded(corner, Vec2::new(width, 290.0), 12.0, ui.theme.panel.faded(0.9));
    ui.text(
        &level.title,
        corner + Vec2::new(28.0, 44.0),
        Text::size(32.0).loud().colour(ui.theme.second),
    );
    ui.paragraph(&level.about, corner + Vec2::new(28.0, 94.0), width - 56.0, Text::size(21.0));
    if let Some(best) = context.bests.get(&level.name) {
        let line = format!("Best  {}", scoreboard::format(best.value, best.measure));
        ui.text(
            &line,
            corner + Vec2::new(28.0, 254.0),
            Text::size(24.0).loud().colour(ui.theme.accent),
        );
    }
}

fn draw_controls(ui: &Ui) {
    let mut rows = vec![("{move} or arrows".to_owned(), ui.cover.moving)];
    rows.extend((ui.cover.mouse == Mouse::Look).then(|| ("{look}".into(), "Look around")));
    rows.extend(
        ui.cover
            .actions
            .iter()
            .map(|action| (format!("{{{}}}", action.button.name()), action.does)),
    );
    let shell = [("{retry}", "Retry"), ("{pause}", "Pause"), ("{xray}", "X-ray: see how it works")];
    rows.extend(shell.map(|(keys, does)| (keys.into(), does)));
    for (row, (keys, does)) in rows.iter().enumerate() {
        let at = Vec2::new(MARGIN, 156.0 + 46.0 * row as f32);
        ui.keys(keys, at);
        ui.text(does, at + Vec2::X * 310.0, Text::size(23.0));
    }
}

fn draw_results(ui: &Ui, context: &Context) {
    let (middle, session) = (Vec2::new(MARGIN + 195.0, 360.0), context.session);
    let line =
        |text: &str, y: f32, style: Text| ui.text(text, middle + Vec2::Y * y, style.centred());
    ui.rounded(
        middle - Vec2::new(225.0, 270.0),
        Vec2::new(450.0, 360.0),
        14.0,
        ui.theme.panel.faded(0.92),
    );
    let score = counted_score(session);
    let headline = match (score.and_then(Score::medal), session.status()) {
        (Some(medal), _) => format!("{}!", scoreboard::name(medal)),
        (None, Status::Won) => "Finished!".into(),
        _ if score.is_some() => "Run over".into(),
        _ => "Not this time".into(),
    };
    line(&context.setup.level.title, -236.0, Text::size(22.0).colour(ui.theme.second));
    line(&headline, -180.0, Text::size(54.0).loud().colour(ui.theme.accent));
    let verdict = Text::size(19.0).centred();
    ui.paragraph(
        &session.verdict(),
        middle + Vec2::Y * if score.is_some() { -38.0 } else { -90.0 },
        410.0,
        verdict,
    );
    if let Some(score) = score {
        let (figure, style) =
            (scoreboard::format(score.value, score.measure), Text::size(52.0).loud());
        line(&figure, -96.0, style);
        if let Some(medal) = score.medal() {
            scoreboard::draw_medal(
                ui,
                medal,
                middle + Vec2::new(-ui.text_width(&figure, style) / 2.0 - 46.0, -96.0),
                28.0,
            );
        }
    }
    if let Some(score) = session.score() {
        scoreboard::draw_marks(ui, score, middle + Vec2::Y * 60.0);
    }
}

/// The score of a finished run, unless it is a time and the run was lost.
pub(super) fn counted_score(session: &dyn Session) -> Option<Score> {
    session
        .score()
        .filter(|score| session.status() == Status::Won || score.measure != Measure::Seconds)
}
