//! The rivals' names and colours, and what they call out, from `assets/road/drivers.toml`.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::ramp;
use oddmoves_core::{Colour, DT, Game};
use oddmoves_shell::ui::{Text, Ui};
use serde::Deserialize;

use super::standings::is_announcing;
use super::{NIGHT, PINK};
use crate::road::drop::DROP_HEIGHT;
use crate::road::world::tempers::Driver;
use crate::road::{Event, Road};

/// How long a line is shown, and how long the quiet after it lasts.
const LINE_SECONDS: (f32, f32) = (2.6, 2.5);
/// Metres within which a rival's name is shown.
const NAMED_WITHIN: f32 = 70.0;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lines {
    who: Driver,
    pub name: String,
    pub colour: Colour,
    /// Their horn and their voice, as a multiple of the usual pitch.
    pub pitch: f32,
    passing: Vec<String>,
    passed: Vec<String>,
    bumped: Vec<String>,
    /// As the player drops past them.
    outdropped: Vec<String>,
    #[serde(default)]
    warning: Vec<String>,
}

impl Lines {
    pub fn all() -> Vec<Self> {
        #[derive(Deserialize)]
        struct File {
            driver: Vec<Lines>,
        }
        Road::ASSETS.toml::<File>("drivers.toml").driver
    }
}

pub struct Banter {
    /// For each of the level's rivals.
    pub cast: Vec<Lines>,
    were_ahead: Vec<bool>,
    /// Who is speaking, what, and for how long they have been.
    speech: Option<(usize, String, f32)>,
    lines_said: usize,
}

fn are_ahead(game: &Road) -> Vec<bool> {
    let order = game.running_order();
    let ahead = || order.iter().take_while(|kart| **kart != 0);
    (1..=game.rivals.len()).map(|rival| ahead().any(|kart| *kart == rival)).collect()
}

impl Banter {
    pub fn new(game: &Road) -> Self {
        let all = Lines::all();
        let lines = |driver: Driver| all.iter().find(|lines| lines.who == driver).cloned();
        let cast = game.rivals.iter().filter_map(|rival| lines(rival.driver)).collect();
        Self { cast, were_ahead: are_ahead(game), speech: None, lines_said: 0 }
    }

    /// Gives the rival who has just spoken up, if any.
    pub fn tick(&mut self, game: &Road, events: &[Event]) -> Option<&Lines> {
        self.speech.iter_mut().for_each(|speech| speech.2 += DT);
        self.speech.take_if(|speech| speech.2 > LINE_SECONDS.0 + LINE_SECONDS.1);
        let were_ahead = std::mem::replace(&mut self.were_ahead, are_ahead(game));
        let has_dropped =
            |event: &Event| matches!(event, Event::Landed { height, .. } if *height > DROP_HEIGHT);
        let swapped = (0..self.cast.len()).find(|it| were_ahead[*it] != self.were_ahead[*it]);
        let on_swapping = swapped.filter(|_| game.distance() > 60.0).map(|rival| {
            let lines = &self.cast[rival];
            let passed =
                if events.iter().any(has_dropped) { &lines.outdropped } else { &lines.passed };
            (rival, if were_ahead[rival] { passed } else { &lines.passing })
        });
        let is_quiet = self.speech.is_none();
        let on_event = events.iter().find_map(|event| match *event {
            // A warning cuts in on anything.
            Event::Warned { rival } => Some((rival, &self.cast[rival].warning)),
            Event::Bumped { rival, .. } if is_quiet => Some((rival, &self.cast[rival].bumped)),
            _ => None,
        });
        let (rival, lines) = on_event.or(on_swapping.filter(|_| is_quiet))?;
        self.lines_said += 1;
        self.speech = Some((rival, lines.get(self.lines_said % lines.len().max(1))?.clone(), 0.0));
        Some(&self.cast[rival])
    }

    pub fn draw(&self, game: &Road, ui: &Ui) {
        let are_named = !game.has_finished() && !is_announcing(game);
        for (rival, lines) in game.rivals.iter().zip(&self.cast).filter(|_| are_named) {
            let seen = ramp(
                NAMED_WITHIN,
                NAMED_WITHIN - 15.0,
                rival.kart.centre().distance(game.centre()),
            );
            let over_head = ui.project(rival.kart.centre() + Vec3::Y * 1.9);
            let Some(at) = over_head.filter(|_| seen > 0.0) else {
                continue;
            };
            let style = Text::size(16.0).loud().outlined().centred();
            match rival.mood.is_winding_up() {
                true => ui.text(
                    "!",
                    at - Vec2::Y * 14.0,
                    Text::size(58.0).loud().outlined().centred().colour(PINK),
                ),
                false => ui.text(&lines.name, at, style.colour(lines.colour).zoomed(seen)),
            }
        }
        let Some((rival, words, seconds)) = self.speech.as_ref().filter(|it| it.2 < LINE_SECONDS.0)
        else {
            return;
        };
        let (lines, style) = (&self.cast[*rival], Text::size(19.0));
        let width = ui.text_width(words, style).max(90.0) + 36.0;
        let slid = (width + 30.0) * ramp(0.12, 0.0, *seconds);
        let corner = Vec2::new(20.0 - slid, ui.size.y * 0.5 + 20.0);
        ui.panel(corner, Vec2::new(width, 58.0), NIGHT.faded(0.8));
        ui.text(
            &lines.name,
            corner + Vec2::new(20.0, 16.0),
            Text::size(15.0).loud().colour(lines.colour),
        );
        ui.text(words, corner + Vec2::new(16.0, 39.0), style);
    }
}
