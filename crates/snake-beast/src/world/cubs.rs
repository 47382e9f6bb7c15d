//! Cubs: found, carried, blown away and brought home.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::ease;

use crate::Event;
use crate::beast::{BONE_SPACING, Beast};
use crate::world::cave::Cave;

/// A cub comes to a head this near.
const CALL_REACH: f32 = 2.8;
const RADIUS: f32 = 0.4;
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
    /// Where it was first lost.
    nook: Vec2,
}

impl Cub {
    pub(crate) fn new(at: Vec2) -> Self {
        Self { at, state: CubState::Lost, nook: at }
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
    beast: &Beast,
    (cave, den): (&Cave, Option<Vec2>),
    air_at: impl Fn(Vec2) -> Vec2,
    events: &mut Vec<Event>,
) {
    let is_in_den =
        den.is_some_and(|den| den.distance(beast.head.at) < crate::world::course::DEN_REACH);
    let mut place_in_line = 0;
    let count = cubs.len() as f32;
    for (index, cub) in cubs.iter_mut().enumerate() {
        match cub.state {
            CubState::Lost if cub.at.distance(beast.head.at) < CALL_REACH => {
                cub.state = CubState::Sheltered;
                events.push(Event::Found(cub.at));
            }
            CubState::Lost => {}
            CubState::Sheltered | CubState::Trailing(_) if is_in_den => {
                cub.state = CubState::Home;
                events.push(Event::CameHome);
            }
            CubState::Sheltered | CubState::Trailing(_) => {
                cub.follow(place_in_line, beast, air_at(cub.at));
                place_in_line += 1;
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
