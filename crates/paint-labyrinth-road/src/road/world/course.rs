//! What a run is for: a finish line, a clock that gates feed, or nothing at all.

use oddmoves_core::course::{Clock, Referee};
use oddmoves_core::procgen::Rng;
use oddmoves_core::{Button, DT, Input, Measure, Medals, Score};

use crate::road::{Event, Road};

/// Metres along the road to the start line. On the endless road, the clock starts there.
pub const START_LINE: f64 = 48.0;
/// Or this long after the first press, which is time to reach the line but not to back up to it.
const LONGEST_RUN_UP: f32 = 2.5;
/// A pad's half width and half length, in metres.
pub const PAD_REACH: (f32, f32) = (2.2, 4.0);
const PAD_SECONDS: f32 = 0.8;
const PAD_LEAST_SPEED: f32 = 15.0;
/// A rush's clock starts at this many seconds, and holds no more.
const RUSH_CLOCK: f32 = 25.0;
/// The pace, in m/s, that a rush's first gate pays for, and how much each kilometre adds to it.
const RUSH_PACE: (f32, f32) = (26.0, 2.6);

/// The kind of run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// No end and no clock.
    Cruise,
    /// A race over this many metres.
    Sprint(f32),
    /// As far as possible before the clock runs out.
    Rush,
}

/// A level's rules, and how far through them the run is.
#[derive(Clone, Debug)]
pub struct Course {
    /// The kind of run.
    pub mode: Mode,
    /// Whether the edges hold the kart in.
    pub has_rails: bool,
    /// Whether prompts teach the controls.
    pub coach: bool,
    /// The palette that the road starts in.
    pub palette: u32,
    /// Seconds left before the run is lost.
    pub clock: Option<f32>,
    /// The furthest that the kart has been past the start line, in metres.
    pub furthest: f64,
    /// How many gates it has passed.
    pub gates: u32,
    pub(crate) seed: u64,
    pub(crate) pad_spacing: Option<f32>,
    pub(crate) referee: Referee,
    /// `None` until the player first moves or presses anything.
    pub(crate) seconds_since_touched: Option<f32>,
}

impl Course {
    pub(crate) fn new(
        mode: Mode,
        time_limit: Option<f32>,
        medals: Option<Medals>,
        seed: u64,
    ) -> Self {
        Self {
            mode,
            has_rails: false,
            coach: false,
            palette: 0,
            clock: time_limit.or((mode == Mode::Rush).then_some(RUSH_CLOCK)),
            furthest: 0.0,
            gates: 0,
            seed,
            pad_spacing: None,
            referee: Referee::new(Clock::running(), medals),
            seconds_since_touched: None,
        }
    }

    /// Metres between gates. A sprint's last is its finish.
    pub fn gate_spacing(&self) -> f64 {
        match self.mode {
            Mode::Cruise => 1000.0,
            Mode::Sprint(length) => f64::from(length) / 4.0,
            Mode::Rush => 400.0,
        }
    }

    /// The pads from the nearest one onward: metres along the road, and the share of the way from
    /// the middle to the right edge.
    pub fn pads_from(&self, along: f64) -> impl Iterator<Item = (f64, f32)> {
        self.pad_spacing.map(f64::from).into_iter().flat_map(move |spacing| {
            let nearest = ((along - START_LINE) / spacing).round().max(1.0) as u64;
            (nearest..).map(move |index| {
                let across = Rng::new(self.seed ^ (index << 20)).signed() * 0.5;
                (START_LINE + index as f64 * spacing, across)
            })
        })
    }

    pub(crate) fn score(&self) -> Option<Score> {
        match self.mode {
            Mode::Cruise => None,
            Mode::Sprint(_) => Some(self.referee.time(0.0)),
            Mode::Rush => Some(self.referee.score(self.furthest as f32, Measure::Metres)),
        }
    }

    pub(crate) fn notice(&mut self, input: Input) {
        let is_pressing = Button::ALL.into_iter().any(|button| input.held(button));
        let is_touching = is_pressing || input.axes().length() > 0.0;
        let since = self.seconds_since_touched.map(|seconds| seconds + DT);
        self.seconds_since_touched = since.or(is_touching.then_some(0.0));
    }

    pub(crate) fn tick(&mut self) {
        self.referee.tick();
        self.clock = self.clock.map(|left| (left - DT).max(0.0));
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        self.tick();
        if self.furthest >= f64::from(self.gates + 1) * self.gate_spacing() {
            self.gates += 1;
            events.push(Event::Gate(self.pay_for_gate()));
        }
        let is_won =
            matches!(self.mode, Mode::Sprint(length) if self.furthest >= f64::from(length));
        events.extend(self.referee.judge(is_won, self.clock == Some(0.0)).map(Event::Ended));
    }

    /// Each gate of a rush asks for a faster pace than the last, so the clock always wins.
    fn pay_for_gate(&mut self) -> f32 {
        let (Mode::Rush, Some(left)) = (self.mode, self.clock) else { return 0.0 };
        let pace = RUSH_PACE.0 + RUSH_PACE.1 * self.furthest as f32 / 1000.0;
        let topped_up = (left + self.gate_spacing() as f32 / pace).min(RUSH_CLOCK.max(left));
        self.clock = Some(topped_up);
        topped_up - left
    }
}

impl Road {
    pub(crate) fn advance_course(&mut self, events: &mut Vec<Event>) {
        let (course, is_fair) = (&mut self.course, self.skills.fair_start);
        if course.referee.is_playing() {
            course.furthest = course.furthest.max(self.last_grounded - START_LINE);
            let has_dawdled = course.seconds_since_touched > Some(LONGEST_RUN_UP);
            if course.furthest > 0.0 || (is_fair && has_dawdled) {
                course.advance(events);
            } else if is_fair {
                self.kart.boost = 0.0;
            }
        }
        let is_on_pad = self.course.pads_from(self.along).next().is_some_and(|(along, across)| {
            let aside = self.offset() - across * self.ribbon.at(along).half_width;
            aside.abs() < PAD_REACH.0 + 0.7 && (along - self.along).abs() < PAD_REACH.1.into()
        });
        // A kart that is put back on a pad must not be fired off the road again.
        if is_on_pad && self.speed() > PAD_LEAST_SPEED && self.kart.ground.is_some() {
            events.extend((self.kart.pad_seconds == 0.0).then_some(Event::Boosted));
            self.kart.pad_seconds = PAD_SECONDS;
        }
    }
}
