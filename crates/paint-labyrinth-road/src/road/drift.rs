//! Drifting shifts the steering's range to one side, and fills the bar that boosting spends.

use oddmoves_core::DT;
use oddmoves_core::math::{lerp, ramp};

use super::{Event, Road, Tuning};

/// The least speed that starts a drift. It ends at half of this.
const DRIFT_SPEED: f32 = 12.0;
/// A boost needs this much of the bar to start, so an empty one does not stutter.
pub const IGNITION: f32 = 0.1;
/// Drifting stretches a boost by paying back up to this share of it, but the bar always drains.
const MOST_REFUND: f32 = 0.8;
/// A drift must last this long for its release to kick, so that it takes a real bend.
pub(super) const KICK_DRIFT_SECONDS: f32 = 1.2;

/// A drift under way.
#[derive(Clone, Copy, Debug)]
pub struct Drift {
    /// The way that the kart was steering when it began: 1 for right, -1 for left.
    pub side: f32,
    /// How long it has lasted.
    pub seconds: f32,
}

impl Drift {
    /// From steering between -1 and 1, to between 0.2 and 2 toward the drift's side.
    pub(super) fn remap(self, steering: f32, tuning: &Tuning) -> f32 {
        if !tuning.drift_remap {
            return steering;
        }
        let inward = ramp(-1.0, 1.0, steering * self.side);
        let remapped = self.side * lerp(tuning.drift_least, tuning.drift_most, inward);
        // The key is always down as a drift begins, and doubling the turn at once would throw the
        // kart off the inside before a person could react.
        lerp(steering, remapped, ramp(0.0, tuning.drift_entry, self.seconds))
    }
}

impl Road {
    /// The button may go down before the steering does: the drift waits for a side.
    pub(super) fn update_drift(&mut self, is_held: bool, stick: f32, events: &mut Vec<Event>) {
        let (speed, kart) = (self.speed(), &mut self.kart);
        match &mut kart.drift {
            Some(drift) if is_held && speed > DRIFT_SPEED / 2.0 => drift.seconds += DT,
            Some(drift) => {
                if self.skills.drift_kick && !is_held && drift.seconds > KICK_DRIFT_SECONDS {
                    kart.pad_seconds = kart.pad_seconds.max(self.skills.kick_seconds);
                    self.feats.kicks += 1;
                    events.push(Event::Kicked);
                }
                kart.drift = None;
            }
            None if is_held
                && stick.abs() > 0.25
                && speed > DRIFT_SPEED
                && kart.ground.is_some() =>
            {
                kart.drift = Some(Drift { side: stick.signum(), seconds: 0.0 });
                events.push(Event::Drifted);
            }
            None => {}
        }
    }

    pub(super) fn update_boost(&mut self, is_held: bool, events: &mut Vec<Event>) {
        let (tuning, kart) = (&self.handling(), &mut self.kart);
        let (was_full, was_boosting) = (kart.boost >= 1.0, kart.is_boosting);
        kart.is_boosting = is_held && kart.boost > if was_boosting { 0.0 } else { IGNITION };
        let is_charging = kart.drift.is_some() && kart.ground.is_some();
        let mut rate = if is_charging { kart.steering.abs() * tuning.charge_rate } else { 0.0 };
        if kart.is_boosting {
            rate = rate.min(tuning.drain_rate * MOST_REFUND) - tuning.drain_rate;
        }
        kart.boost = (kart.boost + rate * DT).clamp(0.0, 1.0);
        kart.pad_seconds = (kart.pad_seconds - DT).max(0.0);
        events.extend((kart.is_boosting && !was_boosting).then_some(Event::Boosted));
        events.extend((kart.boost >= 1.0 && !was_full).then_some(Event::Charged));
    }
}
