//! Tricks, and the combo that multiplies them until it is landed or lost.

use oddmoves_core::DT;

use crate::Event;

/// The most that a combo multiplies by.
const MAX_MULTIPLIER: usize = 12;

/// Something that scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the trick's name")]
pub enum Trick {
    Kickflip,
    Heelflip,
    ShoveIt,
    Impossible,
    WingGrab,
    Melon,
    TailGrab,
    BeakGrab,
    /// This many half turns.
    Spin(u32),
    PipeAir,
    RailGrind,
    EdgeGrind,
    Manual,
    Gap,
}

impl Trick {
    /// What the screen calls it.
    pub fn name(self) -> String {
        match self {
            Self::Spin(halves) => format!("{}", halves * 180),
            Self::ShoveIt => "Shove-it".into(),
            Self::WingGrab => "Wing grab".into(),
            Self::TailGrab => "Tail grab".into(),
            Self::BeakGrab => "Beak grab".into(),
            Self::PipeAir => "Pipe air".into(),
            Self::RailGrind => "Rail grind".into(),
            Self::EdgeGrind => "Edge grind".into(),
            _ => format!("{self:?}"),
        }
    }

    fn points(self) -> f32 {
        match self {
            Self::Spin(halves) => 80.0 * halves as f32,
            Self::Gap => 250.0,
            Self::Manual => 40.0,
            Self::WingGrab | Self::Melon | Self::TailGrab | Self::BeakGrab => 70.0,
            _ => 100.0,
        }
    }
}

/// The tricks in hand, and the points already safe.
#[derive(Clone, Debug, Default)]
pub struct Combo {
    /// The tricks since the wheels last settled.
    pub tricks: Vec<Trick>,
    /// What they are worth before multiplying.
    pub points: f32,
    /// The points of every landed combo.
    pub score: u32,
    /// The most that one of them earned.
    pub(crate) best: u32,
    rolling: f32,
}

impl Combo {
    /// One for each kind of trick in hand, so variety pays and mashing one key does not.
    pub fn multiplier(&self) -> u32 {
        let is_first = |(index, trick): &(usize, &Trick)| !self.tricks[..*index].contains(trick);
        self.tricks.iter().enumerate().filter(is_first).take(MAX_MULTIPLIER).count() as u32
    }

    pub(crate) fn add(&mut self, trick: Trick, events: &mut Vec<Event>) {
        let repeats = self.tricks.iter().filter(|done| **done == trick).count();
        self.points += trick.points() / (1 + repeats) as f32;
        self.tricks.push(trick);
        self.rolling = 0.0;
        events.push(Event::Tricked(trick));
    }

    /// Earns for one more tick of a grab, grind or manual.
    pub(crate) fn hold(&mut self, per_second: f32) {
        self.points += per_second * DT;
    }

    /// Counts a tick on four wheels, and banks the combo after `grace` seconds of them.
    pub(crate) fn roll_on(&mut self, grace: f32, events: &mut Vec<Event>) {
        self.rolling += DT;
        if self.rolling > grace && !self.tricks.is_empty() {
            let worth = (self.points as u32).saturating_mul(self.multiplier());
            self.score = self.score.saturating_add(worth);
            self.best = self.best.max(worth);
            self.clear();
            events.push(Event::Banked(worth));
        }
    }

    pub(crate) fn clear(&mut self) {
        *self = Self { score: self.score, best: self.best, ..Self::default() };
    }
}
