//! Skipping like a stone: quick throws, with no landing between them, build speed.
//!
//! A solid's drag grows with the square of speed, so the sooner a dive is let go, the more of its
//! speed it keeps. A chain rewards that, with a push that grows with each quick dive.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;

use crate::{Event, Noclip, Phase};

/// Further links keep the push, but add no more to it. Faster than this cannot be steered.
pub(crate) const TOP_LINKS: u32 = 5;
/// In m/s. Sinking from rest is slower, and is no link.
const LEAST_ENTRY_SPEED: f32 = 15.0;

#[derive(Clone, Default)]
pub(crate) struct Chain {
    pub links: u32,
    pub longest: u32,
    /// How long this dive has been held, if it began fast enough to be a link.
    pub dip_seconds: Option<f32>,
}

impl Noclip {
    pub(crate) fn update_chain(&mut self, stick: Vec2, this_tick: usize, events: &mut Vec<Event>) {
        let happened = |event| events[this_tick..].contains(&event);
        let has_crashed = events[this_tick..].iter().any(|it| matches!(it, Event::Crashed(_)));
        if self.is_touching() || has_crashed || happened(Event::Respawned) || !self.skills.chain {
            (self.chain.links, self.chain.dip_seconds) = (0, None);
        } else if happened(Event::Ejected) {
            let held = self.chain.dip_seconds.take();
            if held.is_some_and(|seconds| seconds <= self.skills.link_seconds) {
                self.add_link(stick);
                events.push(Event::Linked(self.chain.links));
            }
        } else if happened(Event::Entered) {
            let is_fast = self.velocity().length() > LEAST_ENTRY_SPEED;
            self.chain.dip_seconds = is_fast.then_some(0.0);
        } else if self.phase() == Phase::Clipping {
            self.chain.dip_seconds = self.chain.dip_seconds.map(|seconds| seconds + DT);
        }
    }

    /// The push is level, so that the throw gauge stays true. It goes only as far as it is asked for.
    fn add_link(&mut self, stick: Vec2) {
        self.chain.links += 1;
        self.chain.longest = self.chain.longest.max(self.chain.links);
        let heading = self.velocity().with_y(0.0).normalize_or_zero();
        let eagerness = self.camera.look.way(stick).dot(heading).max(0.0);
        let gain = self.skills.link_gain * self.chain.links.min(TOP_LINKS) as f32;
        self.ragdoll.push(&mut self.physics, heading * gain * eagerness);
    }
}
