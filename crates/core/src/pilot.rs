//! Who plays when the keyboard does not.

use std::path::Path;
use std::sync::Arc;

use glam::Vec2;

use crate::procgen::Rng;
use crate::{Button, Error, Input, Look, Result, text_file};

/// Chooses an input for each tick. It may read the game, but it can act only through [`Input`].
pub trait Pilot<G> {
    /// The input for the next tick.
    fn input(&mut self, game: &G) -> Input;
}

/// An input is a pilot that never changes its mind. The default input is the idle pilot.
impl<G> Pilot<G> for Input {
    fn input(&mut self, _: &G) -> Input {
        *self
    }
}

/// Another pilot with one button taken away, to show that the button matters.
pub struct Masked<P>(pub P, pub Button);

impl<G, P: Pilot<G>> Pilot<G> for Masked<P> {
    fn input(&mut self, game: &G) -> Input {
        self.0.input(game).with(self.1, false)
    }
}

/// The keys that come nearest to a stick: each axis is fully down, or not at all.
///
/// ```
/// use oddmoves_core::{glam::Vec2, pilot::on_keys};
///
/// assert_eq!(on_keys(Vec2::new(0.2, -0.6)), Vec2::NEG_Y);
/// ```
pub fn on_keys(stick: Vec2) -> Vec2 {
    /// The sine of 22.5°, which gives each of the eight ways an equal share of the circle.
    const PRESSED: f32 = 0.383;
    stick.map(|axis| if axis.abs() > PRESSED { axis.signum() } else { 0.0 })
}

/// Mashes the controls, holding each new input for up to two thirds of a second.
#[derive(Clone)]
pub struct Random {
    rng: Rng,
    held: Input,
    ticks_left: usize,
}

impl Random {
    /// The same seed mashes the same way.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed).fork(), held: Input::default(), ticks_left: 0 }
    }
}

impl<G> Pilot<G> for Random {
    fn input(&mut self, _: &G) -> Input {
        if self.ticks_left == 0 {
            let rng = &mut self.rng;
            self.ticks_left = 1 + rng.below(40);
            self.held = Input::default()
                .with_stick(Vec2::new(rng.signed(), rng.signed()))
                .with_look(Look::degrees(rng.signed() * 180.0, rng.signed() * 80.0))
                .with_pointer(Vec2::new(rng.signed(), rng.signed()));
            for button in Button::ALL {
                // Frequent resets would keep it from ever getting anywhere.
                let odds = if button == Button::Reset { 0.02 } else { 0.4 };
                self.held = self.held.with(button, rng.chance(odds));
            }
            if rng.chance(0.1) {
                self.held = self.held.with_choice(rng.below(8) as u8);
            }
        }
        self.ticks_left -= 1;
        self.held
    }
}

/// Plays a pilot file, then idles. Each line is a count of ticks and what to hold for them.
///
/// ```
/// let dive_then_let_go = "120 move 0 1 look 0 -60 primary \n 60";
/// assert!(oddmoves_core::pilot::Script::parse("dive", dive_then_let_go).is_ok());
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    /// Shared, since the lab keeps a clone for every half second.
    lines: Arc<Vec<(u32, Input)>>,
    line: usize,
    /// How many of that line's ticks have been played.
    played: u32,
    afterwards: Input,
}

impl Script {
    /// Reads a pilot file.
    pub fn open(path: &Path) -> Result<Self> {
        Self::parse(&path.display().to_string(), &text_file::read_text(path)?)
    }

    /// Reads the text of a pilot file. Errors call it `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let mut script =
            Self { lines: Arc::default(), line: 0, played: 0, afterwards: Input::default() };
        for (index, line) in text.lines().enumerate() {
            let line = line.split('#').next().unwrap_or_default().to_lowercase();
            script
                .add_line(&line)
                .map_err(|error| error.at(format_args!("{name}, line {}", index + 1)))?;
        }
        Ok(script)
    }

    fn add_line(&mut self, line: &str) -> Result<()> {
        let mut words = line.split_whitespace();
        let ticks = match words.next() {
            None => return Ok(()),
            Some("version") if words.clone().eq(["1"]) => return Ok(()),
            Some("version") => return Err(Error::new("this build reads only `version 1`")),
            Some(word) => whole_number(word).ok_or_else(|| {
                Error::new(format!("a line starts with a count of ticks, not {word:.40?}"))
            })?,
        };
        // Of all that a line holds, only the look outlasts it.
        let mut input = self.afterwards;
        while let Some(word) = words.next() {
            input = match word {
                "move" => input.with_stick(pair(word, &mut words, Vec2::ONE)?),
                "pointer" => input.with_pointer(pair(word, &mut words, Vec2::splat(7.0))?),
                "look" => {
                    let degrees = pair(word, &mut words, Vec2::new(1e6, 90.0))?;
                    let look = Look::degrees(degrees.x % 360.0, degrees.y);
                    self.afterwards = self.afterwards.with_look(look);
                    input.with_look(look)
                }
                "choice" => {
                    let choice =
                        words.next().and_then(whole_number).and_then(|n| u8::try_from(n).ok());
                    input.with_choice(
                        choice.ok_or(Error::new("`choice` takes a number from 0 to 255"))?,
                    )
                }
                _ => input.with(button_named(word)?, true),
            };
        }
        if ticks > 0 {
            Arc::make_mut(&mut self.lines).push((ticks, input));
        }
        Ok(())
    }
}

fn whole_number(word: &str) -> Option<u32> {
    let number = word.parse::<f64>().ok()?;
    (f64::from(number as u32) == number).then_some(number as u32)
}

fn pair<'a>(word: &str, rest: &mut impl Iterator<Item = &'a str>, limit: Vec2) -> Result<Vec2> {
    let mut number = |limit: f32| match rest.next().and_then(|text| text.parse::<f32>().ok()) {
        Some(number) if number.abs() <= limit => Ok(number),
        Some(number) => {
            Err(Error::new(format!("`{word}` has {number} where it takes -{limit} to {limit}")))
        }
        None => Err(Error::new(format!("`{word}` takes two numbers"))),
    };
    Ok(Vec2::new(number(limit.x)?, number(limit.y)?))
}

fn button_named(word: &str) -> Result<Button> {
    Button::ALL.into_iter().find(|button| button.name() == word).ok_or_else(|| {
        let words =
            ["move", "look", "pointer", "choice"].into_iter().chain(Button::ALL.map(Button::name));
        Error::unknown("input", word, words)
    })
}

impl<G> Pilot<G> for Script {
    fn input(&mut self, _: &G) -> Input {
        let Some(&(ticks, input)) = self.lines.get(self.line) else { return self.afterwards };
        self.played += 1;
        if self.played == ticks {
            (self.line, self.played) = (self.line + 1, 0);
        }
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_holds_each_line_and_keeps_only_the_look() {
        let mut script =
            Script::parse("s", "# hi\n2 MOVE 0 1 look 90 -60 Primary\n\n1 jump # up").unwrap();
        let idle = Input::default().with_look(Look::degrees(90.0, -60.0));
        let dive = idle.with_stick(Vec2::Y).with(Button::Primary, true);
        let played: Vec<Input> = (0..5).map(|_| script.input(&())).collect();
        assert_eq!(played, [dive, dive, idle.with(Button::Jump, true), idle, idle]);
    }

    #[test]
    fn mistakes_name_the_line_and_the_cause() {
        for (text, expected) in [
            (
                "1\n5 primray",
                "s, line 2: there is no input called `primray`; did you mean `primary`?",
            ),
            ("jump", "starts with a count of ticks"),
            ("-3", "starts with a count of ticks"),
            ("5 move 1", "`move` takes two numbers"),
            ("5 move nan 0", "-1 to 1"),
            ("5 look 0 120", "-90 to 90"),
            ("version 2", "only `version 1`"),
        ] {
            let error = Script::parse("s", text).unwrap_err().to_string();
            assert!(error.contains(expected), "{text:?} gave {error}");
        }
    }
}
