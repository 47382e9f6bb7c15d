//! What a cave holds besides rock, obstacles and cubs.

use oddmoves_core::glam::Vec2;
use serde::Deserialize;

use crate::Event;
use crate::head::Head;
use crate::world::eel::Eel;
use crate::world::fireflies::Swarm;
use crate::world::toddlers::Toddlers;
use crate::world::vents::Vent;

/// How fast water lifts the beast, in m/s: as it is, and puffed up.
const BUOYANCY: (f32, f32) = (2.2, 13.0);
/// A hidden crack shows once the head is this near its middle line.
const PARTING: f32 = 0.8;

/// A box of water.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pool {
    pub at: Vec2,
    pub size: Vec2,
}

/// What hides a crack.
#[derive(Clone, Debug)]
pub struct Veil {
    /// The middle of the stretch that lies in rock.
    pub line: Vec<Vec2>,
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    pub width: f32,
    pub is_parted: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Wilds {
    pub vents: Vec<Vent>,
    pub swarms: Vec<Swarm>,
    pub pools: Vec<Pool>,
    /// Where the beast becomes the fox dragon. With `None` it may change anywhere, by a key.
    pub embers: Option<Vec<Vec2>>,
    pub veils: Vec<Veil>,
    pub toddlers: Option<Toddlers>,
    pub eel: Option<Eel>,
}

impl Wilds {
    pub fn is_under_water(&self, place: Vec2) -> bool {
        self.pools.iter().any(|pool| (place - pool.at).abs().cmplt(pool.size / 2.0).all())
    }

    /// The vents' air at a place.
    pub fn jet_at(&self, place: Vec2) -> Vec2 {
        self.vents.iter().map(|vent| vent.air_at(place)).sum()
    }

    /// What carries the head whether it braces or not.
    pub fn current_on(&self, head: &Head) -> Vec2 {
        let floats = self.is_under_water(head.at) && !head.is_dashing();
        let lift = f32::from(floats) * oddmoves_core::math::lerp(BUOYANCY.0, BUOYANCY.1, head.puff);
        self.jet_at(head.at) + Vec2::Y * lift
    }

    pub fn caught(&self) -> usize {
        self.swarms.iter().filter(|swarm| swarm.is_caught).count()
    }

    pub fn part_veils(&mut self, head: Vec2, events: &mut Vec<Event>) {
        for veil in self.veils.iter_mut().filter(|veil| !veil.is_parted) {
            veil.is_parted = veil.line.iter().any(|at| at.distance(head) < PARTING);
            events.extend(veil.is_parted.then_some(Event::Unveiled(head)));
        }
    }

    /// Whether everyone but the cubs is settled, so that the run can be won.
    pub fn is_at_rest(&self) -> bool {
        self.toddlers.as_ref().is_none_or(Toddlers::are_home)
            && self.eel.as_ref().is_none_or(Eel::lets_the_run_end)
    }
}
