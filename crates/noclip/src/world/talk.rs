//! Who is speaking. A courier is gone in a moment, so words follow her instead of hanging in a place.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Positive;
use serde::Deserialize;

use crate::{Event, Noclip};

/// A line stays for this many ticks, and so many more for each letter.
const LINE_TICKS: u32 = 120;
const LETTER_TICKS: u32 = 3;

/// A `[[voice]]` of a level file: a line that is heard once, on coming near.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Voice {
    at: Vec3,
    #[serde(default = "earshot")]
    reach: Positive,
    who: String,
    says: String,
}

fn earshot() -> Positive {
    Positive(14.0)
}

#[derive(Clone)]
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
pub(crate) struct Line {
    /// A name from the journey's cast.
    pub who: String,
    pub words: String,
    pub ticks_left: u32,
}

#[derive(Clone, Default)]
pub(crate) struct Talk {
    pub line: Option<Line>,
    /// The places in the level's list of those that have been heard.
    heard: Vec<usize>,
}

impl Talk {
    pub fn say(&mut self, who: &str, words: &str, events: &mut Vec<Event>) {
        let ticks_left = LINE_TICKS + LETTER_TICKS * words.chars().count() as u32;
        self.line = Some(Line { who: who.into(), words: words.into(), ticks_left });
        events.push(Event::Spoke);
    }
}

impl Noclip {
    pub(crate) fn listen(&mut self, events: &mut Vec<Event>) {
        self.talk.line.take_if(|line| {
            line.ticks_left -= 1;
            line.ticks_left == 0
        });
        let here = self.centre();
        let is_news = |(index, voice): &(usize, &Voice)| {
            voice.at.distance(here) < voice.reach.0 && !self.talk.heard.contains(index)
        };
        if let Some((index, voice)) = self.world.setting.voices.iter().enumerate().find(is_news) {
            self.talk.heard.push(index);
            self.talk.say(&voice.who, &voice.says, events);
        }
    }
}
