//! Tricks, and the combo that multiplies them until it is landed or lost.

use oddmoves_core::DT;
use oddmoves_core::math::{ease, pow, ramp};

use crate::news::News;
use crate::{Event, Footing, SkateBail};

/// The most that a combo multiplies by.
const MAX_MULTIPLIER: usize = 12;
/// The most that it multiplies by on the flat, and how much more for each grind, gap, tube or throw.
const MULTIPLIER_STEP: usize = 3;
/// A trick pays nothing at the first speed, and in full from the second, in m/s.
const PACE: (f32, f32) = (3.0, 9.0);
/// What is left of a trick's worth each time that it is done again.
const REPEAT_SHARE: f32 = 0.5;
/// Half-life, in seconds, of the crowd's memory. About two laps of a park.
const MEMORY: f32 = 30.0;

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

/// Something that scores, and needs the ball or the park. A number says which one of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stunt {
    /// Back on from a moving ball, and the same on its bounce.
    Roll,
    Pop,
    Tube(usize),
    Launch(usize),
    Gap(usize),
    Bumper(usize),
    /// Onto the vacuum.
    Rodeo,
}

/// One link of a combo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Trick(Trick),
    Stunt(Stunt),
}

impl Link {
    fn needs_the_park(self) -> bool {
        use Trick::*;
        match self {
            Self::Trick(trick) => matches!(trick, PipeAir | RailGrind | EdgeGrind | Gap),
            Self::Stunt(stunt) => !matches!(stunt, Stunt::Roll | Stunt::Pop),
        }
    }

    fn points(self) -> f32 {
        match self {
            Self::Trick(trick) => trick.points(),
            Self::Stunt(Stunt::Roll | Stunt::Bumper(_)) => 60.0,
            Self::Stunt(Stunt::Pop | Stunt::Launch(_)) => 150.0,
            Self::Stunt(Stunt::Tube(_) | Stunt::Rodeo) => 300.0,
            Self::Stunt(Stunt::Gap(_)) => 400.0,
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
    /// The tricks in hand, with the stunts among them.
    pub(crate) links: Vec<Link>,
    /// The share of its points that the latest link paid.
    pub(crate) latest_share: f32,
    /// Whether a trick in this tick was too slow to count.
    pub(crate) was_too_slow: bool,
    /// The share that the bird's speed earns, if speed counts.
    pace: Option<f32>,
    /// How often each link has been seen lately.
    seen: Vec<(Link, f32)>,
    rolling: f32,
}

impl Combo {
    /// One for each kind of trick in hand, so variety pays and mashing one key does not.
    pub fn multiplier(&self) -> u32 {
        self.kinds().take(self.cap()).count() as u32
    }

    fn kinds(&self) -> impl Iterator<Item = &Link> {
        let is_first = |(index, link): &(usize, &Link)| !self.links[..*index].contains(link);
        self.links.iter().enumerate().filter(is_first).map(|(_, link)| link)
    }

    /// Circling on the floor soon reaches it. Each thing of the park's that is used raises it.
    fn cap(&self) -> usize {
        let used = self.kinds().filter(|link| link.needs_the_park()).count();
        self.pace.map_or(MAX_MULTIPLIER, |_| (MULTIPLIER_STEP * (1 + used)).min(MAX_MULTIPLIER))
    }

    /// Whether more tricks would multiply, if only the park were used.
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    pub(crate) fn is_capped(&self) -> bool {
        self.cap() < MAX_MULTIPLIER && self.kinds().count() > self.cap()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    pub(crate) fn add(&mut self, trick: Trick, events: &mut Vec<Event>) {
        if self.pace == Some(0.0) {
            self.was_too_slow = true;
            return;
        }
        self.link(Link::Trick(trick), self.pace);
        self.tricks.push(trick);
        events.push(Event::Tricked(trick));
    }

    fn link(&mut self, link: Link, pace: Option<f32>) {
        let repeats = self.links.iter().filter(|done| **done == link).count();
        self.latest_share = pace.map_or(1.0, |pace| pace * pow(REPEAT_SHARE, self.see(link)));
        self.points += match pace {
            Some(_) => link.points() * self.latest_share,
            None => link.points() / (1 + repeats) as f32,
        };
        self.links.push(link);
        self.rolling = 0.0;
    }

    /// Notes a link, and gives how often it had been seen before.
    fn see(&mut self, link: Link) -> f32 {
        let Some((_, times)) = self.seen.iter_mut().find(|(known, _)| *known == link) else {
            self.seen.push((link, 1.0));
            return 0.0;
        };
        std::mem::replace(times, *times + 1.0)
    }

    /// Earns for one more tick of a grab, grind or manual.
    pub(crate) fn hold(&mut self, per_second: f32) {
        self.points += per_second * DT * self.pace.map_or(1.0, |pace| pace.min(self.latest_share));
    }

    /// Counts a tick on four wheels, and banks the combo after `grace` seconds of them.
    pub(crate) fn roll_on(&mut self, grace: f32, events: &mut Vec<Event>) {
        self.rolling += DT;
        if self.rolling > grace {
            self.bank(events);
        }
    }

    pub(crate) fn bank(&mut self, events: &mut Vec<Event>) {
        if self.is_empty() {
            return;
        }
        let worth = (self.points as u32).saturating_mul(self.multiplier());
        self.score = self.score.saturating_add(worth);
        self.best = self.best.max(worth);
        self.clear();
        events.push(Event::Banked(worth));
    }

    pub(crate) fn clear(&mut self) {
        let (seen, Self { score, best, pace, .. }) = (std::mem::take(&mut self.seen), &*self);
        *self = Self { score: *score, best: *best, pace: *pace, seen, ..Self::default() };
    }
}

impl SkateBail {
    /// Tells the combo how fast the bird is going, and lets old tricks be forgotten.
    pub(crate) fn judge_pace(&mut self) {
        let (board, combo) = (&self.board, &mut self.combo);
        // A hop's own rise and fall is not speed, but the climb of a pipe or a launch is.
        let is_thrown = board.footing == Footing::Air && (board.air.is_vert || board.air.is_thrown);
        let speed = if is_thrown { PACE.1 } else { board.velocity.with_y(0.0).length() };
        combo.pace = self.skills.fresh_tricks.then(|| ramp(PACE.0, PACE.1, speed));
        // Only a line through the park makes old tricks fresh, so circling on the floor runs dry.
        if combo.links.iter().any(|link| link.needs_the_park()) {
            combo.seen.iter_mut().for_each(|(_, times)| *times *= 1.0 - ease(MEMORY, DT));
        }
        self.news.extend(std::mem::take(&mut combo.was_too_slow).then_some(News::TooSlow));
    }

    /// A stunt cannot be done standing still, so it is paid as if at full speed.
    pub(crate) fn add_stunt(&mut self, stunt: Stunt) {
        self.combo.link(Link::Stunt(stunt), self.combo.pace.map(|_| 1.0));
        self.news.push(News::Stunted);
    }
}
