//! Floors that move: to a timetable, or when they have a passenger.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::smoothstep;

use super::Canvas;

/// A floor's journey: out by `by` and back, every `period` seconds.
#[derive(Clone, Copy)]
pub(super) struct Travel {
    pub by: Vec3,
    pub period: f32,
    /// With none, it keeps to its timetable.
    pub service: Option<Service>,
}

/// The state of a ferry that waits for the painter at each end.
#[derive(Clone, Copy, Default)]
pub(super) struct Service {
    /// The middle of its deck, at rest.
    home: Vec3,
    /// The share of the round trip that is done.
    done: f32,
    /// Whether she has come with it and not yet got off. It does not take her straight back.
    has_delivered: bool,
}

/// Where the painter is standing.
#[derive(Clone, Copy)]
enum Passenger {
    Aboard,
    NearerHome,
    NearerFarEnd,
    InTheAir,
}

impl Service {
    pub fn at(home: Vec3) -> Self {
        Self { home, ..Self::default() }
    }

    fn advance(&mut self, passenger: Passenger, period: f32) {
        let (is_home, is_at_far_end) = (self.done == 0.0, self.done == 0.5);
        if matches!(passenger, Passenger::NearerHome | Passenger::NearerFarEnd) {
            self.has_delivered = false;
        }
        // It comes to fetch her from whichever side she is on, so that it strands nobody.
        let sets_off = match passenger {
            Passenger::Aboard => !self.has_delivered,
            Passenger::NearerHome => is_at_far_end,
            Passenger::NearerFarEnd => is_home,
            Passenger::InTheAir => false,
        };
        if sets_off || !(is_home || is_at_far_end) {
            let next_stop = if self.done < 0.5 { 0.5 } else { 1.0 };
            self.done = (self.done + DT / period).min(next_stop).fract();
            self.has_delivered = true;
        }
    }
}

impl Canvas {
    /// `ground` is the object that the painter is on, if any.
    pub(super) fn move_platforms(&mut self, seconds: f32, feet: Vec3, ground: Option<usize>) {
        let mut any_moved = false;
        for &(index, collider) in &self.ferries {
            let object = &mut self.objects[index];
            let Some(Travel { by, period, service }) = &mut object.travel else { continue };
            let done = service.as_mut().map_or((seconds / *period).fract(), |service| {
                let from_home = feet - service.home;
                let passenger = match ground {
                    None => Passenger::InTheAir,
                    Some(it) if it == index => Passenger::Aboard,
                    _ if from_home.length() < from_home.distance(*by) => Passenger::NearerHome,
                    _ => Passenger::NearerFarEnd,
                };
                service.advance(passenger, *period);
                service.done
            });
            // It rests at each end, to be stepped on and off.
            let out_and_back = 1.0 - (2.0 * done - 1.0).abs();
            let offset = *by * smoothstep(0.12, 0.88, out_and_back);
            (object.moved, object.offset) = (offset - object.offset, offset);
            if object.moved != Vec3::ZERO {
                self.physics.colliders[collider].set_translation(offset);
                any_moved = true;
            }
        }
        if any_moved {
            self.physics.step();
        }
    }
}
