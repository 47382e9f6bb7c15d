//! What the eel hears, and what she does about it.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{lerp, ramp};

use super::{Eel, PROWLING_SPEED, Temper};
use crate::coil::{CLOSED, turns_round};
use crate::{CubState, Event, SnakeBeast};

/// Her whiskers feel even a silent beast from this many metres.
const TOUCH: f32 = 2.8;
/// In a chase, as shares of a lunge: close behind, and far behind.
const CHASING: (f32, f32) = (0.62, 1.2);
const BITE_REACH: f32 = 2.2;
/// From this many metres she goes straight for a sound, and looks for no way round.
const SNAP: f32 = 4.5;
/// The longest lunge, in seconds.
const BREATH: f32 = 4.0;
/// The share of a full glow that a bite takes.
const BITE_GLOW: f32 = 0.2;
/// Seconds after a bite until the beast can dash.
const DAZED: f32 = 3.0;
/// Seconds for which she sniffs about where a sound was, and is deaf after a bite.
const SNIFFING: f32 = 2.0;
const SATED: f32 = 4.0;
/// Faster than this, in m/s, swimming can be heard. A puffed beast is slower.
const SPLASHING: f32 = 4.6;
/// The radius that she curls to, round the den, in metres.
const CURL: f32 = 2.9;
/// Ticks from one search for a way to the next, in a chase.
const RETHINK: u32 = 24;

impl SnakeBeast {
    /// How far this tick's loudest sound carries.
    pub(crate) fn loudness(&self, events: &[Event]) -> f32 {
        use Event::*;
        let is_loud = |event: &Event| {
            matches!(
                event,
                Dashed | Popped(_) | Smashed(_) | Shoved(_) | Stung(_) | Kindled | Yowled
            )
        };
        let is_splashing =
            self.beast.head.velocity.length() > SPLASHING && !self.beast.head.is_puffed();
        let share = if events.iter().any(is_loud) {
            1.0
        } else {
            f32::from(is_splashing && !self.cork.is_in_crack) / 3.0
        };
        self.eel_tuning.eel_hearing * share
    }

    pub(crate) fn move_eel(&mut self, events: &mut Vec<Event>) {
        let Some(mut eel) = self.wilds.eel.take() else { return };
        eel.seconds += DT;
        if eel.haunt.chases {
            self.follow_cubs(&mut eel, events);
        } else {
            self.listen(&mut eel, events);
        }
        self.act(&mut eel, events);
        let is_hunting = matches!(eel.temper, Temper::Lunging | Temper::Chasing);
        let head = self.beast.head.at;
        let is_in_reach = eel.at.distance(head) < BITE_REACH && self.cave.can_see(eel.at, head);
        if is_hunting && is_in_reach && !self.cork.is_in_crack && self.course.referee.is_playing() {
            self.bite(&mut eel, events);
        }
        self.wilds.eel = Some(eel);
    }

    fn listen(&self, eel: &mut Eel, events: &mut Vec<Event>) {
        let head = self.beast.head.at;
        let earshot = self.loudness(events).max(if self.cork.is_in_crack { 0.0 } else { TOUCH });
        if head.distance(eel.at) >= earshot {
            return;
        }
        match eel.temper {
            Temper::Prowling | Temper::Sniffing => {
                eel.turn(Temper::Listening);
                (eel.heard, eel.times_roused) = (head, eel.times_roused + 1);
                events.push(Event::EelHeard(head));
            }
            // Each new sound puts her right, so the way to escape is to go quiet.
            Temper::Listening | Temper::Lunging => {
                eel.heard = head;
                if eel.way.first().is_some_and(|end| end.distance(head) > SNAP) {
                    eel.way.clear();
                }
            }
            _ => {}
        }
    }

    fn follow_cubs(&self, eel: &mut Eel, events: &mut Vec<Event>) {
        let are_home = self.course.cubs.iter().all(|cub| cub.state == CubState::Home);
        if are_home && !matches!(eel.temper, Temper::Pleading | Temper::Asleep) {
            eel.turn(Temper::Pleading);
            events.push(Event::EelPleaded);
        } else if eel.temper == Temper::Prowling && self.course.cubs_safe() > 0 {
            eel.turn(Temper::Listening);
            eel.heard = self.beast.head.at;
            events.push(Event::EelHeard(eel.heard));
        }
    }

    fn act(&self, eel: &mut Eel, events: &mut Vec<Event>) {
        let (cave, obstacles, tuning) = (&*self.cave, &self.obstacles, self.eel_tuning);
        let (head, den) = (self.beast.head.at, self.course.den.unwrap_or(eel.at));
        match eel.temper {
            Temper::Sated if eel.seconds > SATED => eel.turn(Temper::Prowling),
            Temper::Sated if eel.haunt.chases => eel.circle(eel.heard, 2.5, PROWLING_SPEED, cave),
            Temper::Prowling | Temper::Sated => eel.prowl(head, cave, obstacles),
            Temper::Listening if eel.seconds > tuning.eel_warning => {
                eel.turn(if eel.haunt.chases { Temper::Chasing } else { Temper::Lunging });
                events.push(Event::EelLunged);
            }
            Temper::Listening => eel.swim(eel.heard - eel.at, 1.0, cave),
            Temper::Lunging if eel.seconds > BREATH || eel.at.distance(eel.heard) < 1.0 => {
                eel.turn(Temper::Sniffing);
            }
            Temper::Lunging if eel.at.distance(eel.heard) < SNAP => {
                eel.swim(eel.heard - eel.at, tuning.eel_speed, cave);
            }
            Temper::Lunging => {
                if !eel.swim_to(eel.heard, tuning.eel_speed, cave, obstacles) {
                    eel.turn(Temper::Sniffing);
                }
            }
            Temper::Sniffing if eel.seconds > SNIFFING => eel.turn(Temper::Prowling),
            Temper::Sniffing => eel.circle(eel.heard, 2.5, PROWLING_SPEED, cave),
            Temper::Chasing => {
                if self.ticks.is_multiple_of(RETHINK) {
                    eel.way = eel.range.way(eel.at, head, obstacles);
                }
                let share = lerp(CHASING.0, CHASING.1, ramp(9.0, 24.0, eel.at.distance(head)));
                if eel.way.is_empty()
                    || !eel.swim_to(head, tuning.eel_speed * share, cave, obstacles)
                {
                    eel.swim(head - eel.at, tuning.eel_speed * CHASING.0, cave);
                }
            }
            Temper::Pleading if eel.at.distance(den) > CURL + 1.5 => {
                eel.seconds = 0.0;
                if !eel.swim_to(den, tuning.eel_speed * CHASING.1, cave, obstacles) {
                    eel.swim(den - eel.at, PROWLING_SPEED, cave);
                }
            }
            Temper::Pleading => {
                eel.circle(den, CURL, PROWLING_SPEED * 2.0, cave);
                // Not before she has drawn her tail in, and been seen.
                eel.coiled =
                    (turns_round(&self.beast, den) / CLOSED).min(eel.seconds / 3.0).min(1.0);
                if eel.coiled == 1.0 {
                    eel.turn(Temper::Asleep);
                }
            }
            // She settles with her chin on the roof, where it can be seen.
            Temper::Asleep if eel.at.y < den.y + CURL * 0.9 => eel.circle(den, CURL, 5.0, cave),
            Temper::Asleep => {}
        }
    }

    /// It costs glow and the next dash, and throws the riders off.
    fn bite(&mut self, eel: &mut Eel, events: &mut Vec<Event>) {
        let head = self.beast.head.at;
        self.beast.head.knock((head - eel.at).normalize_or(Vec2::Y) * 13.0);
        (self.beast.head.cooldown, self.cork.chain) = (DAZED, 0);
        self.course.glow -= BITE_GLOW;
        self.course.sting = crate::world::course::STING_SECONDS;
        for (cub, turn) in self.course.cubs.iter_mut().filter(|it| it.is_following()).zip(1_u8..) {
            let way = Vec2::from_angle(f32::from(turn) * 2.4);
            cub.throw_to(head + way * self.cave.room(head, way, 5.0, 0.5));
        }
        (eel.bites, eel.heard) = (eel.bites + 1, eel.at);
        eel.turn(Temper::Sated);
        events.push(Event::Bitten(head));
    }
}
