//! The boats of a voyage. She chooses her route by the jetty that she walks down.

use oddmoves_core::DT;
use oddmoves_core::glam::{IVec2, Vec2};

use crate::labyrinth::{Event, Labyrinth};

/// Metres a second: a crossing is a breather of two seconds or so.
const SAILING_SPEED: f32 = 5.5;

/// A crossing that is under way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sailing {
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    pub crossing: usize,
    /// One step past the far mooring, so that she does not sail straight back.
    landing: IVec2,
}

impl Labyrinth {
    pub(crate) fn board(&mut self, events: &mut Vec<Event>) {
        let here = self.explorer.tile();
        let mut crossings = self.land.crossings.iter().enumerate();
        let Some((crossing, ends)) = crossings.find(|(_, ends)| ends.contains(&here)) else {
            return;
        };
        let far = if ends[0] == here { ends[1] } else { ends[0] };
        self.living.sailing = Some(Sailing { crossing, landing: far + (far - here).signum() });
        self.living.rush = 0.0;
        events.push(Event::Sailed);
    }

    pub(crate) fn sail(&mut self, events: &mut Vec<Event>) {
        let Some(Sailing { landing, .. }) = self.living.sailing else { return };
        let explorer = &mut self.explorer;
        explorer.facing = (landing.as_vec2() - explorer.at).normalize_or(Vec2::X);
        explorer.at = explorer.at.move_towards(landing.as_vec2(), SAILING_SPEED * DT);
        (explorer.velocity, explorer.is_running) = (Vec2::ZERO, false);
        if explorer.at == landing.as_vec2() {
            let (isle, living) = (self.land.isle_index(landing), &mut self.living);
            (living.sailing, living.camp, living.footing) = (None, landing, landing);
            if !living.crossed.contains(&isle) {
                living.crossed.push(isle);
            }
            self.flood_flats();
            events.push(Event::Landed);
        }
    }
}
