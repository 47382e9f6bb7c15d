//! Who the rivals are, and what each wants of the road. A temper acts only through the bot's `Input`.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{lerp, ramp};
use serde::Deserialize;

use super::garage::Chassis;
use crate::road::bot::Wish;
use crate::road::{Bot, Road};

/// Seconds for which a horn is sounded before a move, for the player to brake or steer clear.
pub(crate) const WARNING_SECONDS: f32 = 0.9;
/// Seconds that the move itself lasts, and until the next.
const MOVE_SECONDS: (f32, f32) = (1.1, 5.0);
/// Metres from the player over which a rival comes to ease off when ahead, or to chase when behind.
const OUT_OF_TOUCH: (f32, f32) = (20.0, 130.0);
/// The share of its speed that it gives up when ahead, so that a fall or two does not end the race.
const EASING: f32 = 0.2;
/// The share that it dares to add when far behind, so that a leader is never left alone; and when roused.
const CHASING: f32 = 0.5;
const ROUSED: f32 = 0.2;

/// One of the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Driver {
    /// A toad, who is slow, and moves over to block whoever is behind.
    Moss,
    /// A raccoon, who lives in other people's slipstream.
    Tagg,
    /// A badger, who barges whoever is alongside.
    Brack,
    /// A hare, who takes every drop, and spends her bar at once.
    Skitter,
    /// A heron, who drives the best line, never leaves the road, and never touches anyone.
    Plume,
}

/// What every driver can see of a kart.
#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    pub at: Vec3,
    pub speed: f32,
    pub progress: f32,
}

impl Sighting {
    pub fn of(kart: &Road) -> Self {
        let progress = kart.outing.as_ref().map_or(0.0, |outing| outing.progress);
        Self { at: kart.centre(), speed: kart.speed(), progress }
    }
}

/// Where a rival is in warning of a move, making it, and getting over it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mood {
    /// Since the warning began.
    pub seconds: Option<f32>,
    /// The side that the move is toward: 1 for right.
    pub side: f32,
    /// Metres right of the middle that it is aimed at. It is fixed by the warning, so it can be dodged.
    aim: f32,
}

impl Mood {
    pub fn is_winding_up(self) -> bool {
        self.seconds.is_some_and(|seconds| seconds < WARNING_SECONDS)
    }

    pub fn is_striking(self) -> bool {
        let striking = WARNING_SECONDS..WARNING_SECONDS + MOVE_SECONDS.0;
        self.seconds.is_some_and(|seconds| striking.contains(&seconds))
    }

    /// Gives the line to drive, if a move is under way.
    fn advance(&mut self, offset: f32, provoked_from: Option<f32>) -> Option<f32> {
        let is_over = |seconds: &f32| *seconds > WARNING_SECONDS + MOVE_SECONDS.0 + MOVE_SECONDS.1;
        self.seconds = self.seconds.map(|seconds| seconds + DT).filter(|it| !is_over(it));
        if let (None, Some(aside)) = (self.seconds, provoked_from) {
            *self = Self { seconds: Some(0.0), side: aside.signum(), aim: offset + aside };
        }
        // It draws back first.
        let drawn_back = self.is_winding_up().then_some(offset - self.side);
        drawn_back.or(self.is_striking().then_some(self.aim))
    }
}

impl Driver {
    pub fn chassis(self) -> Chassis {
        match self {
            Self::Moss | Self::Brack => Chassis::Anvil,
            Self::Skitter => Chassis::Thistle,
            Self::Tagg | Self::Plume => Chassis::Spark,
        }
    }

    pub fn bot(self) -> Bot {
        if self == Self::Skitter { Bot::default() } else { Bot::wary() }
    }

    /// The speed that it dares, in m/s, and how full its bar must be before it boosts.
    fn pace(self) -> (f32, f32) {
        match self {
            Self::Moss => (26.0, 2.0),
            Self::Tagg => (30.0, 0.9),
            Self::Brack => (29.0, 0.9),
            Self::Skitter => (31.0, 0.25),
            Self::Plume => (43.0, 0.5),
        }
    }

    /// `field` has the player first.
    pub fn wish(self, mood: &mut Mood, kart: &Road, field: &[Sighting]) -> Wish {
        let (me, player) = (Sighting::of(kart), field[0]);
        let (ahead, aside) = kart.bearing_of(player.at).unwrap_or((f32::MAX, 0.0));
        let is_racing = me.speed > 15.0 && player.speed > 15.0;
        let is_provoked = match self {
            Self::Brack => (-12.0..4.0).contains(&ahead) && (1.5..9.0).contains(&aside.abs()),
            Self::Moss => (-32.0..-8.0).contains(&ahead) && aside.abs() > 1.5,
            _ => false,
        };
        let struck = mood.advance(kart.offset(), (is_racing && is_provoked).then_some(aside));
        let line = match self {
            Self::Tagg => kart.nearest_ahead(field, 9.0..45.0).map(|aside| kart.offset() + aside),
            _ => struck,
        };

        let (usual, boosts_from) = self.pace();
        let lead = me.progress - player.progress;
        let [in_front, behind] = [lead, -lead].map(|it| ramp(OUT_OF_TOUCH.0, OUT_OF_TOUCH.1, it));
        let is_roused = mood.is_striking() || (self == Self::Tagg && kart.tow > 0.5);
        let effort = if is_roused { ROUSED } else { -EASING * in_front };
        let effort = effort + CHASING * behind;
        let limit = usual * (1.0 + effort);
        let boosts_from = lerp(boosts_from, boosts_from.min(0.4), behind);
        Wish { line: line.or_else(|| kart.line_past(field)), limit, boosts_from }
    }
}
