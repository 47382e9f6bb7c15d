//! Mags, the rival. She skates a line by the same rules as the player, and leaves a gate at each
//! thing that she did. The player must do the same things, in order, without a fall.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Start;
use oddmoves_core::{DT, Input};
use serde::Deserialize;

use crate::bot::Rider;
use crate::news::News;
use crate::world::park::Line;
use crate::{Cause, Event, Footing, SkateBail, Spot};

/// She sets off once the player is this near.
const NOTICE: f32 = 13.0;
/// Seconds for which she crouches first, so that the player can turn to watch.
pub const CROUCH: f32 = 0.6;
pub const GATE_RADIUS: f32 = 2.6;
/// Metres from the wheels up to a gate's middle, which must fit under furniture.
const BIRD_MIDDLE: f32 = 0.7;
/// Seconds allowed from one gate to the next, which makes them a line and not a list.
pub const LINK_SECONDS: f32 = 6.0;

/// How a gate must be passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gate {
    Air,
    Flip,
    Grab,
    Grind,
    Manual,
    Tuck,
}

impl Gate {
    fn is_met_by(self, game: &SkateBail) -> bool {
        let board = &game.board;
        match self {
            Self::Tuck => game.is_bailed(),
            _ if game.is_bailed() => false,
            Self::Air => board.footing == Footing::Air,
            Self::Flip => board.footing == Footing::Air && board.air.has_flipped,
            Self::Grab => board.air.grab.is_some(),
            Self::Grind => board.footing == Footing::Grinding,
            Self::Manual => board.footing == Footing::Manual,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Waiting,
    /// For this many seconds so far.
    Crouching(f32),
    Skating,
    /// She has set the line, and it is the player's turn.
    Watching,
}

#[derive(Clone)]
pub struct Rival {
    /// A whole game of her own, in the same room.
    pub skater: Box<SkateBail>,
    /// What happened to her in this tick.
    pub events: Vec<Event>,
    pub phase: Phase,
    /// How many lines the player has matched, and how many gates of the next.
    pub lines: usize,
    pub gates: usize,
    pub seconds_since_gate: f32,
    /// Whether the player is in the next gate, and has yet to do its move.
    is_in_gate: bool,
    rider: Rider,
}

impl Line {
    /// Each gate's middle and kind, and the number of its stop.
    pub fn gates(&self) -> impl Iterator<Item = (Vec3, Gate, usize)> {
        let stops = self.route.iter().enumerate();
        stops.filter_map(|(index, stop)| Some((stop.at + Vec3::Y * BIRD_MIDDLE, stop.gate?, index)))
    }
}

impl Rival {
    pub fn new(mut skater: SkateBail, start: Start) -> Self {
        skater.return_to(Spot::standing(start));
        Self {
            skater: Box::new(skater),
            events: Vec::new(),
            phase: Phase::Waiting,
            lines: 0,
            gates: 0,
            seconds_since_gate: 0.0,
            is_in_gate: false,
            rider: Rider::default(),
        }
    }

    /// Whether she has been by a stop yet.
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    pub fn has_passed(&self, stop: usize) -> bool {
        self.phase == Phase::Watching || self.rider.passed() > stop
    }

    fn skate(&mut self, line: Option<&Line>, player: Vec3, news: &mut Vec<News>) {
        let is_near = player.distance(self.skater.centre()) < NOTICE;
        self.phase = match (self.phase, line) {
            (Phase::Waiting, Some(_)) if is_near => Phase::Crouching(0.0),
            (Phase::Crouching(seconds), _) if seconds < CROUCH => Phase::Crouching(seconds + DT),
            (Phase::Crouching(_), _) => {
                news.push(News::RivalSetOff);
                Phase::Skating
            }
            (Phase::Skating, Some(line)) if self.rider.passed() >= line.route.len() => {
                Phase::Watching
            }
            (phase, _) => phase,
        };
        let input = match line.filter(|_| self.phase == Phase::Skating) {
            Some(line) => self.rider.input(&self.skater, &line.route),
            None => self.rider.rest(&self.skater),
        };
        self.events.clear();
        self.skater.move_alone(input, &mut self.events);
    }
}

impl SkateBail {
    pub(crate) fn move_rival(&mut self, events: &mut Vec<Event>) {
        let is_on = self.mission.seconds > 0.0;
        let Some(mut rival) = self.rival.take_if(|_| is_on) else { return };
        (rival.skater.tuning, rival.skater.skills) = (self.tuning, self.skills);
        let park = self.park.clone();
        let line = park.rival.get(rival.lines);
        rival.skate(line, self.centre(), &mut self.news);
        if let Some(line) = line.filter(|_| matches!(rival.phase, Phase::Skating | Phase::Watching))
        {
            self.match_line(&mut rival, line, events);
        }
        self.rival = Some(rival);
    }

    fn match_line(&mut self, rival: &mut Rival, line: &Line, events: &mut Vec<Event>) {
        rival.seconds_since_gate += DT;
        let is_fall = |event: &Event| match event {
            Event::Bailed { cause, .. } => *cause != Cause::Chosen,
            other => *other == Event::Reset,
        };
        let is_broken = events.iter().any(is_fall) || rival.seconds_since_gate > LINK_SECONDS;
        if rival.gates > 0 && is_broken {
            rival.gates = 0;
            self.news.push(News::Unmatched);
        }
        let Some((at, gate, _)) = line.gates().nth(rival.gates) else { return };
        let bird = self.centre();
        let is_in = bird.distance(at) < GATE_RADIUS && self.room.sight(bird, at).is_none();
        let was_in = std::mem::replace(&mut rival.is_in_gate, is_in && !gate.is_met_by(self));
        self.news.extend((was_in && !is_in).then_some(News::WrongMove(gate)));
        if !is_in || !gate.is_met_by(self) {
            return;
        }
        (rival.gates, rival.seconds_since_gate) = (rival.gates + 1, 0.0);
        self.news.push(News::Matched);
        if rival.gates < line.gates().count() {
            return;
        }
        events.push(Event::Collected(at));
        (rival.lines, rival.gates) = (rival.lines + 1, 0);
        (rival.phase, rival.rider) = (Phase::Waiting, Rider::default());
        if let Some(next) = self.park.rival.get(rival.lines) {
            rival.skater.return_to(Spot::standing(next.start));
            rival.events.push(Event::Reset);
        }
    }

    /// Where the rival's line needs the player next.
    pub(crate) fn next_gate(&self) -> Option<(Vec3, Option<Gate>)> {
        let rival = self.rival.as_ref()?;
        let line = self.park.rival.get(rival.lines)?;
        match rival.phase {
            Phase::Waiting | Phase::Crouching(_) => Some((rival.skater.centre(), None)),
            _ => line.gates().nth(rival.gates).map(|(at, gate, _)| (at, Some(gate))),
        }
    }

    /// One tick of the bird alone, with no tasks and nothing else alive.
    fn move_alone(&mut self, input: Input, events: &mut Vec<Event>) {
        self.news.clear();
        self.move_bird(input, events);
        self.follow_with_camera(input);
        self.previous_input = input;
    }
}
