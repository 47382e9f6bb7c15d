//! Cubs: found, carried, blown away and brought home.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::ease;
use serde::Deserialize;

use crate::Event;
use crate::beast::{BONE_SPACING, Beast, Bone};
use crate::world::cave::Cave;

/// A cub comes to a head this near.
const CALL_REACH: f32 = 2.8;
const RADIUS: f32 = 0.4;
/// Fur reaches this many metres past the flank, with the cub's own.
const BRUSH: f32 = 1.1;
/// How near a noise must be to wake a cub, in metres.
const WAKING: f32 = 8.0;
const PADDLING: f32 = 4.5;
/// Ticks from one of Yowl's songs to the next.
pub(crate) const VERSE: u32 = 300;
/// Wind faster than this loosens a cub with no shelter.
const HOLDS_AGAINST: f32 = 4.0;
const GRIP_SECONDS: f32 = 0.35;
const TUMBLE_SECONDS: f32 = 1.5;

/// What a cub is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CubState {
    /// Waiting to be found.
    Lost,
    /// Riding in the beast's fur, out of the wind.
    Sheltered,
    /// Paddling behind a beast too short to carry it, with these seconds of grip left.
    Trailing(f32),
    /// Blown away, for these seconds more.
    Tumbling(f32),
    /// In the den.
    Home,
}

/// One cub.
#[derive(Clone, Copy, Debug)]
pub struct Cub {
    /// Where it is.
    pub at: Vec2,
    /// What it is doing.
    pub state: CubState,
    pub(crate) name: Option<Name>,
    pub(crate) is_asleep: bool,
    /// Where it was first lost, or last thrown.
    nook: Vec2,
}

/// One of the litter. Each has a temper of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Name {
    /// Bold: he swims out to meet you.
    Burr,
    /// Shy: she backs away from your face, but not from your fur.
    Minnow,
    /// Sleepy: only a dash close by wakes him.
    Dozy,
    /// Loud: she sings as she rides, and the eel hears.
    Yowl,
    /// Greedy: he takes half the length from each fruit.
    Pudding,
}

/// What the cubs know of the tick.
pub(crate) struct Surroundings<'a> {
    pub beast: &'a Beast,
    pub cave: &'a Cave,
    pub den: Option<Vec2>,
    pub fur_gathers: bool,
    /// Whether the beast is dashing.
    pub is_loud: bool,
    pub ticks: u32,
}

impl Cub {
    pub(crate) fn new(at: Vec2, name: Option<Name>) -> Self {
        Self { at, state: CubState::Lost, name, is_asleep: name == Some(Name::Dozy), nook: at }
    }

    pub(crate) fn throw_to(&mut self, place: Vec2) {
        (self.at, self.nook, self.state) = (place, place, CubState::Tumbling(TUMBLE_SECONDS));
    }

    fn is_gathered(&self, round: &Surroundings) -> bool {
        let Surroundings { beast, cave, .. } = round;
        let reach = if self.name == Some(Name::Minnow) { RADIUS * 3.0 } else { CALL_REACH };
        let is_called = self.at.distance(beast.head.at) < reach;
        if !round.fur_gathers {
            return is_called && !self.is_asleep;
        }
        let brushes = |bone: &Bone| {
            let at = bone.record.at;
            at.distance(self.at) < bone.flanks[0].max(bone.flanks[1]) + BRUSH
                && cave.can_see(at, self.at)
        };
        !self.is_asleep
            && ((is_called && cave.can_see(beast.head.at, self.at))
                || beast.bones.iter().any(brushes))
    }

    /// A lost cub follows its temper, and a vent's wind.
    fn wait(&mut self, round: &Surroundings, jet: Vec2, events: &mut Vec<Event>) {
        let (way, distance) = (round.beast.head.at - self.at).normalize_and_length();
        let sees =
            |within: f32| distance < within && round.cave.can_see(self.at, round.beast.head.at);
        if self.is_asleep && round.is_loud && distance < WAKING {
            self.is_asleep = false;
            events.push(Event::Woke(self.at));
        }
        let swimming = match self.name {
            Some(Name::Burr) if sees(9.0) => way * PADDLING,
            Some(Name::Minnow) if sees(5.0) => (way.perp() * 0.5 - way) * PADDLING * 1.6,
            Some(Name::Minnow) => (self.nook - self.at).clamp_length_max(PADDLING),
            _ => Vec2::ZERO,
        };
        if swimming + jet != Vec2::ZERO {
            let step = ((swimming + jet) * DT).clamp_length_max(RADIUS / 2.0);
            self.at = round.cave.push_out(self.at + step, RADIUS * 0.6);
        }
    }

    /// Whether it goes where the beast goes.
    pub fn is_following(&self) -> bool {
        matches!(self.state, CubState::Sheltered | CubState::Trailing(_))
    }

    fn follow(&mut self, place_in_line: usize, beast: &Beast, air: Vec2) {
        let distance = 3.6 + 3.6 * place_in_line as f32;
        let bone = beast.bones.get((distance / BONE_SPACING) as usize);
        let (seat, state) = match bone.filter(|_| distance + 2.0 < beast.length) {
            Some(bone) => {
                let left = bone.record.forward().perp();
                let flank = bone.flanks[usize::from(left.y < 0.0)];
                // It sits on top of the fur, and ducks into it under a low roof.
                let height = flank * (flank / bone.resting).min(1.0);
                (bone.record.at + left * left.y * height, CubState::Sheltered)
            }
            None => {
                let grip = match self.state {
                    CubState::Trailing(grip) if air.length() > HOLDS_AGAINST => grip - DT,
                    _ => GRIP_SECONDS,
                };
                let state = match grip > 0.0 {
                    true => CubState::Trailing(grip),
                    false => CubState::Tumbling(TUMBLE_SECONDS),
                };
                let behind = 2.0 + (distance - beast.length).max(0.0) / 2.0;
                (beast.trail.sample(beast.length + behind, true).at, state)
            }
        };
        // It swims to its seat, and once there keeps up however fast the beast goes.
        let pace = (beast.head.velocity.length() * 1.3 + 8.0) * DT;
        (self.at, self.state) = (self.at.move_towards(seat, pace), state);
    }

    fn tumble(&mut self, left: f32, air: Vec2, cave: &Cave) {
        let blown = (air * DT).clamp_length_max(RADIUS / 2.0);
        self.at = cave.push_out(self.at + blown, RADIUS);
        self.state = CubState::Tumbling(left - DT);
        if left <= 0.0 {
            self.state = CubState::Lost;
            // One blown loose while it took a short cut to its seat could be left in rock.
            self.at = if cave.clearance(self.at) > 0.0 { self.at } else { self.nook };
        }
    }
}

pub(crate) fn advance(
    cubs: &mut [Cub],
    round: &Surroundings,
    (air_at, jet_at): (impl Fn(Vec2) -> Vec2, impl Fn(Vec2) -> Vec2),
    events: &mut Vec<Event>,
) {
    let Surroundings { beast, cave, den, .. } = *round;
    let is_in_den =
        den.is_some_and(|den| den.distance(beast.head.at) < crate::world::course::DEN_REACH);
    let mut place_in_line = 0;
    let count = cubs.len() as f32;
    for (index, cub) in cubs.iter_mut().enumerate() {
        match cub.state {
            CubState::Lost if cub.is_gathered(round) => {
                cub.state = CubState::Sheltered;
                events.push(Event::Found(cub.at));
            }
            CubState::Lost => cub.wait(round, jet_at(cub.at), events),
            CubState::Sheltered | CubState::Trailing(_) if is_in_den => {
                cub.state = CubState::Home;
                events.push(Event::CameHome);
            }
            CubState::Sheltered | CubState::Trailing(_) => {
                cub.follow(place_in_line, beast, air_at(cub.at));
                place_in_line += 1;
                let sings = cub.name == Some(Name::Yowl) && round.ticks.is_multiple_of(VERSE);
                events.extend(sings.then_some(Event::Yowled));
                if !cub.is_following() {
                    events.push(Event::BlownAway(cub.at));
                }
            }
            CubState::Tumbling(left) => cub.tumble(left, air_at(cub.at), cave),
            CubState::Home => {
                let bed = Vec2::new((index as f32 - (count - 1.0) / 2.0) * 3.6 / count, -0.4);
                cub.at = cub.at.lerp(den.unwrap_or(cub.at) + bed, ease(0.25, DT));
            }
        }
    }
}
