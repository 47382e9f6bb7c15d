//! Pilots that repeat a few seconds of input, and never look at the game.

use oddmoves_core::Input;
use oddmoves_core::pilot::{Pilot, Random, Script};

/// Three seconds of mashing, for the loops that nobody would think of.
const MASHED_TICKS: u32 = 180;
const MASHED_LOOPS: u64 = 4;

/// One loop of input, round and round.
pub struct Blind {
    /// How to play it again: a pilot file's lines, or a seed.
    pub name: String,
    inputs: Vec<Input>,
    ticks: usize,
}

impl Blind {
    /// The loops that a bored player tries: one way held, with a button held, tapped or left alone.
    pub fn all() -> Vec<Self> {
        let mut scripts = vec![
            "80 move 0 1 look 0 -60 primary \n 125 move 0 1 look 0 30".to_owned(),
            "55 move 0 1 look 0 -22 primary \n 45 move 0 1 jump primary".to_owned(),
            "1 jump \n 3 \n 1 primary \n 52".to_owned(),
        ];
        for way in ["move 0 1", "move 1 0"] {
            scripts.push(format!("1 {way}"));
            for button in ["jump", "primary"] {
                scripts.push(format!("15 {way} \n 90 {way} {button}"));
                scripts.push(format!("25 {way} \n 5 {way} {button}"));
            }
        }
        let mashed = (1..=MASHED_LOOPS).map(|seed| {
            Self::looping(format!("mashed from seed {seed}"), Random::new(seed), MASHED_TICKS)
        });
        scripts.into_iter().map(Self::from_script).chain(mashed).collect()
    }

    fn from_script(lines: String) -> Self {
        let count = |line: &str| line.split_whitespace().next().unwrap().parse::<u32>().unwrap();
        let script = Script::parse("a blind pilot", &lines).unwrap();
        Self::looping(lines.replace('\n', "/"), script, lines.lines().map(count).sum())
    }

    fn looping(name: String, mut pilot: impl Pilot<()>, ticks: u32) -> Self {
        Self { name, inputs: (0..ticks).map(|_| pilot.input(&())).collect(), ticks: 0 }
    }
}

impl<G> Pilot<G> for Blind {
    fn input(&mut self, _: &G) -> Input {
        self.ticks += 1;
        self.inputs[(self.ticks - 1) % self.inputs.len()]
    }
}
