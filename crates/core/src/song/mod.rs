//! A tune, as a person writes it in `tunes/<name>.toml`. docs/music.md gives the notation.
//!
//! ```
//! use oddmoves_core::song::Song;
//!
//! let song = Song::parse("scale", r#"
//!     tempo = 120
//!     part.melody.plays = "flute"
//!     section.a = { harmony = "C | G", melody = "C4 D4 E4 F4 | G4 - . ." }
//! "#)?;
//! assert_eq!((song.bars.len(), song.bars[0].notes.len(), song.seconds()), (2, 4, 4.0));
//! # Ok::<(), oddmoves_core::Error>(())
//! ```

mod notation;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::Deserialize;

pub use self::notation::Chord;
use self::notation::{Written, read_line};
use crate::level::Count;
use crate::{Error, Result, parse_toml};

/// In a whole tune: about half an hour.
const MAX_BARS: usize = 1000;
/// The section's line that gives a chord for each bar.
const HARMONY: &str = "harmony";
/// Played unless the tune has one of its own by that name.
const AWARD_STINGER: (&str, &str) = ("award", "1 3 5 8 - -");

/// What a part is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Instrument {
    /// Breathy, with a slow vibrato.
    Flute,
    /// Nasal, like a clarinet.
    Reed,
    /// Bright and buzzing.
    Lead,
    /// Swells slowly, like strings.
    Pad,
    /// A soft electric piano.
    Keys,
    /// A plucked string.
    Pluck,
    /// Wooden and short.
    Marimba,
    /// Rings on, like a music box.
    Bell,
    /// Round and low.
    Bass,
    /// A kit, written in letters.
    Drums,
}

/// One drum of the kit. A note for the drums has its place in this list for a pitch.
pub const DRUMS: [&str; 6] = ["k", "s", "h", "o", "t", "c"];

/// One player of a tune.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Part {
    /// Their instrument.
    pub plays: Instrument,
    /// In percent.
    #[serde(default = "full")]
    pub volume: Count<0, 200>,
    /// They play only while the game's intensity, in percent, is at least this.
    #[serde(default = "zero")]
    pub from: Count<0, 100>,
    /// The octave of a chord's root. Middle C begins the fourth.
    octave: Option<Count<0, 7>>,
}

/// A note in a bar.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Note {
    /// The index of its part.
    pub part: usize,
    /// In beats from the bar's start.
    pub start: f32,
    /// In beats. It may be held into later bars.
    pub length: f32,
    /// In semitones, with middle C at 60.
    pub pitch: i32,
}

/// A bar, with its notes in the order that they start.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bar {
    /// The chord that it stands on.
    pub chord: Chord,
    /// All the parts' notes.
    pub notes: Vec<Note>,
}

/// A tune, written out bar by bar.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Song {
    /// Beats a minute.
    pub tempo: f32,
    /// Beats a bar.
    pub beats: u32,
    /// From 0, dry, to 1, a cave.
    pub reverb: f32,
    /// Its players.
    pub parts: Vec<Part>,
    /// Once through. Never empty.
    pub bars: Vec<Bar>,
    /// How many different sections are played.
    pub sections: usize,
    /// What its stingers are played on.
    pub stings_on: Instrument,
    stingers: BTreeMap<String, Vec<Written>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    tempo: Count<30, 300>,
    beats: Option<Count<2, 12>>,
    #[serde(default = "zero")]
    swing: Count<0, 100>,
    #[serde(default = "zero")]
    reverb: Count<0, 100>,
    order: Option<String>,
    part: BTreeMap<String, Part>,
    section: BTreeMap<String, BTreeMap<String, String>>,
    #[serde(default)]
    stinger: BTreeMap<String, String>,
    stings_on: Option<Instrument>,
}

fn full() -> Count<0, 200> {
    Count(100)
}

fn zero() -> Count<0, 100> {
    Count(0)
}

impl Song {
    /// Where a tune is, among a game's assets.
    pub fn path(name: &str) -> String {
        format!("tunes/{name}.toml")
    }

    /// The tune that an asset holds, if any.
    pub fn name_of_asset(path: &str) -> Option<&str> {
        path.strip_prefix("tunes/")?.strip_suffix(".toml")
    }

    /// Reads a tune. Errors call it `place`.
    pub fn parse(place: &str, text: &str) -> Result<Self> {
        parse_toml::<File>(place, text)?.written_out().map_err(|error| error.at(place))
    }

    /// How long it lasts, once through.
    pub fn seconds(&self) -> f32 {
        self.bars.len() as f32 * self.beats as f32 * 60.0 / self.tempo
    }

    /// The names of its stingers.
    pub fn stingers(&self) -> impl Iterator<Item = &str> {
        self.stingers.keys().map(String::as_str)
    }

    /// A stinger's notes over a chord. Each of its steps is a quarter of a beat.
    pub fn stinger(&self, name: &str, chord: Chord) -> impl Iterator<Item = Note> {
        const OCTAVE: u32 = 5;
        self.stingers.get(name).into_iter().flatten().flat_map(move |written| {
            let (start, length) = (written.start, written.length);
            written.pitches(chord, OCTAVE).map(move |pitch| Note { part: 0, start, length, pitch })
        })
    }
}

impl File {
    fn beats(&self) -> u32 {
        self.beats.map_or(4, |beats| beats.0)
    }

    fn written_out(self) -> Result<Song> {
        let mut sections = BTreeMap::new();
        for (name, lines) in &self.section {
            let bars = self.bars_of(lines).map_err(|it| it.at(format_args!("section `{name}`")))?;
            sections.insert(name.as_str(), bars);
        }
        let mut order: Vec<&str> = match &self.order {
            Some(order) => order.split_whitespace().collect(),
            None => sections.keys().copied().collect(),
        };
        let mut bars = Vec::new();
        for name in &order {
            let unknown = || Error::unknown("section", name, sections.keys().copied());
            bars.extend_from_slice(sections.get(name).ok_or_else(unknown)?);
            if bars.len() > MAX_BARS {
                return Err(Error::new(format!("it passes the limit of {MAX_BARS} bars")));
            }
        }
        if bars.is_empty() {
            return Err(Error::new("it has no bars; write a section, and name it in `order`"));
        }
        order.sort_unstable();
        order.dedup();
        Ok(Song {
            tempo: self.tempo.0 as f32,
            beats: self.beats(),
            reverb: self.reverb.0 as f32 / 100.0,
            parts: self.part.values().copied().collect(),
            bars,
            sections: order.len(),
            stings_on: self.stings_on.unwrap_or(Instrument::Bell),
            stingers: self.stingers()?,
        })
    }

    fn bars_of(&self, lines: &BTreeMap<String, String>) -> Result<Vec<Bar>> {
        let harmony = lines.get(HARMONY).ok_or(Error::new("`harmony` is missing"))?;
        let bar = |name| Ok(Bar { chord: Chord::parse(name)?, notes: Vec::new() });
        let chords = harmony.split(['|', ' ', '\t', '\r', '\n']).filter(|name| !name.is_empty());
        let mut bars = chords.take(MAX_BARS + 1).map(bar).collect::<Result<Vec<Bar>>>()?;
        for (name, line) in lines.iter().filter(|(name, _)| *name != HARMONY) {
            let unknown = || Error::unknown("part", name, self.part.keys().map(String::as_str));
            let index = self.part.keys().position(|known| known == name).ok_or_else(unknown)?;
            let added = self.add_line(&mut bars, index, self.part[name], line);
            added.map_err(|error| error.at(format_args!("`{name}`")))?;
        }
        bars.iter_mut().for_each(|bar| bar.notes.sort_by(|a, b| a.start.total_cmp(&b.start)));
        Ok(bars)
    }

    /// A short line comes round again until the section is full.
    fn add_line(&self, bars: &mut [Bar], index: usize, part: Part, line: &str) -> Result<()> {
        let written = read_line(line, self.beats() as f32, part.plays == Instrument::Drums)?;
        if !bars.len().is_multiple_of(written.len()) {
            let (own, all) = (written.len(), bars.len());
            return Err(Error::new(format!(
                "its {own} bars do not go evenly into the harmony's {all}"
            )));
        }
        let usual_octave = if part.plays == Instrument::Bass { 2 } else { 4 };
        let octave = part.octave.map_or(usual_octave, |octave| octave.0);
        for (bar, written) in bars.iter_mut().zip(written.iter().cycle()) {
            for step in written {
                let start = self.swung(step.start);
                let length = self.swung(step.start + step.length) - start;
                let note = |pitch| Note { part: index, start, length, pitch };
                bar.notes.extend(step.pitches(bar.chord, octave).map(note));
            }
        }
        Ok(())
    }

    /// At full swing the middle of a beat comes two thirds of the way through it.
    fn swung(&self, beats: f32) -> f32 {
        let from_the_beat = beats.fract().min(1.0 - beats.fract());
        beats + from_the_beat * self.swing.0 as f32 / 300.0
    }

    fn stingers(&self) -> Result<BTreeMap<String, Vec<Written>>> {
        let own = self.stinger.iter().map(|(name, line)| (name.as_str(), line.as_str()));
        let read = |(name, line): (&str, &str)| {
            let beats = line.split_whitespace().count() as f32 / 4.0;
            let bars = read_line(&line.replace('|', " "), beats, false);
            Ok((name.into(), bars.map_err(|it| it.at(format_args!("stinger `{name}`")))?.concat()))
        };
        [AWARD_STINGER].into_iter().chain(own).map(read).collect()
    }
}
