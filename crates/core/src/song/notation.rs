//! The words of a tune: notes, chords and the steps of a bar.

use super::DRUMS;
use crate::{Error, Result};

/// In a bar. With [`MAX_AT_ONCE`], it bounds what a tune takes to hold and to play.
const MAX_STEPS: usize = 48;
const MAX_AT_ONCE: usize = 6;

/// Each kind's name, and the semitones of its third, fifth and seventh.
const KINDS: [(&str, [i32; 3]); 9] = [
    ("", [4, 7, 12]),
    ("m", [3, 7, 12]),
    ("7", [4, 7, 10]),
    ("maj7", [4, 7, 11]),
    ("m7", [3, 7, 10]),
    ("6", [4, 7, 9]),
    ("sus", [5, 7, 12]),
    ("dim", [3, 6, 9]),
    ("aug", [4, 8, 12]),
];

/// A chord, such as `F#m7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    /// Semitones above C.
    root: i32,
    above: [i32; 3],
}

impl Chord {
    pub(super) fn parse(name: &str) -> Result<Self> {
        let chord = split_letter(name).and_then(|(root, kind)| {
            Some(Self { root, above: KINDS.iter().find(|(known, _)| *known == kind)?.1 })
        });
        let kinds = KINDS.map(|(kind, _)| format!("C{kind}")).join(", ");
        chord.ok_or(Error::new(format!("`{name}` is not a chord; write one like {kinds}")))
    }

    /// Semitones above C of its root, third, fifth or seventh, or of one an octave above.
    fn tone(self, degree: u32) -> i32 {
        // Roots from G up go under the C, so that chords stay in one range as they change.
        let root = (self.root + 5).rem_euclid(12) - 5;
        let (octaves, step) = ((degree as i32 - 1) / 7, (degree as usize - 1) % 7 / 2);
        root + 12 * octaves + step.checked_sub(1).map_or(0, |index| self.above[index])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pitch {
    Fixed(i32),
    /// Of the bar's chord.
    Degree(u32),
}

/// What sounds at one step, for how many beats.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Written {
    pub start: f32,
    pub length: f32,
    pitches: Vec<Pitch>,
}

impl Written {
    pub fn pitches(&self, chord: Chord, octave: u32) -> impl Iterator<Item = i32> {
        self.pitches.iter().map(move |pitch| match *pitch {
            Pitch::Fixed(pitch) => pitch,
            Pitch::Degree(degree) => 12 * (octave as i32 + 1) + chord.tone(degree),
        })
    }
}

/// The bars of one part's line. The words of a bar share its beats equally.
pub(super) fn read_line(line: &str, beats: f32, is_drums: bool) -> Result<Vec<Vec<Written>>> {
    let mut bars: Vec<Vec<Written>> = Vec::new();
    let mut is_sounding = false;
    for words in line.split(['|', '\n']).filter(|bar| !bar.trim().is_empty()) {
        let (steps, number) = (words.split_whitespace().count(), bars.len() + 1);
        let in_bar = |error: Error| error.at(format_args!("bar {number}"));
        if steps > MAX_STEPS {
            return Err(in_bar(Error::new(format!("it passes the limit of {MAX_STEPS} steps"))));
        }
        let length = beats / steps as f32;
        bars.push(Vec::new());
        for (step, word) in words.split_whitespace().enumerate() {
            if word == "-" {
                let held = bars.iter_mut().flatten().next_back().filter(|_| is_sounding);
                held.into_iter().for_each(|held| held.length += length);
                continue;
            }
            is_sounding = word != ".";
            if is_sounding {
                let pitches = read_step(word, is_drums).map_err(in_bar)?;
                bars[number - 1].push(Written { start: step as f32 * length, length, pitches });
            }
        }
    }
    if bars.is_empty() { Err(Error::new("it is empty; write `.` for silence")) } else { Ok(bars) }
}

fn read_step(word: &str, is_drums: bool) -> Result<Vec<Pitch>> {
    let word = if word == "*" && !is_drums { "1+3+5+7" } else { word };
    if word.split('+').count() > MAX_AT_ONCE {
        return Err(Error::new(format!("a step has at most {MAX_AT_ONCE} notes")));
    }
    word.split('+').map(|name| if is_drums { read_drum(name) } else { read_note(name) }).collect()
}

fn read_drum(name: &str) -> Result<Pitch> {
    let index = DRUMS.iter().position(|drum| drum.eq_ignore_ascii_case(name));
    index.map(|index| Pitch::Fixed(index as i32)).ok_or_else(|| Error::unknown("drum", name, DRUMS))
}

fn read_note(name: &str) -> Result<Pitch> {
    let degree = name.parse().ok().filter(|degree| [1, 3, 5, 7, 8, 10, 12, 15].contains(degree));
    let fixed = split_letter(name).and_then(|(semitones, octave)| {
        let octave: i32 = octave.parse().ok().filter(|octave| (0..=8).contains(octave))?;
        Some(Pitch::Fixed(12 * (octave + 1) + semitones))
    });
    degree.map(Pitch::Degree).or(fixed).ok_or_else(|| {
        Error::new(format!(
            "`{name}` is not a note; write one like C4, F#5 or Bb3, \
             or 1, 3, 5, 7, 8, 10, 12 or 15 for a note of the bar's chord"
        ))
    })
}

/// The semitones above C of the letter and accidental that a word begins with, and the rest.
fn split_letter(word: &str) -> Option<(i32, &str)> {
    let mut letters = word.chars();
    let natural = "C D EF G A B".find(letters.next()?.to_ascii_uppercase())? as i32;
    let rest = letters.as_str();
    let sharp = rest.strip_prefix(['#', '♯']).map(|rest| (natural + 1, rest));
    let flat = rest.strip_prefix(['b', '♭']).map(|rest| (natural - 1, rest));
    sharp.or(flat).or(Some((natural, rest)))
}
