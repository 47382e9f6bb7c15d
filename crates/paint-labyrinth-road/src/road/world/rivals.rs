//! The other karts. Each is a whole [`Road`] of its own, stepped by an `Input` as the player's is.
//! All that passes between them is here: slipstream and bumps.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::ramp;
use oddmoves_core::{DT, Game};

use super::tempers::{Driver, Mood, Sighting};
use crate::road::{Bot, Event, Phase, Road};

/// Metres between two karts' centres as they touch.
const TOUCHING: f32 = 2.1;
/// The least speed, in m/s, at which two karts part, so that a touch is always felt.
const LEAST_PARTING: f32 = 3.0;
/// The share of their closing speed that they part with, above that.
const BOUNCE: f32 = 0.6;
/// Metres behind a kart, and to either side of its line, that its wake reaches.
const WAKE: (f32, f32) = (30.0, 2.6);
/// A kart that is slower than this, in m/s, leaves no wake and feels none.
const WAKE_SPEED: f32 = 18.0;
/// Seconds for a slipstream to build, or to die away.
const TOW_SECONDS: f32 = 0.8;
/// Bars a second that a full slipstream adds.
const TOW_CHARGE: f32 = 0.15;

#[derive(Clone)]
pub(crate) struct Rival {
    pub driver: Driver,
    pub kart: Road,
    pub mood: Mood,
    bot: Bot,
}

impl Rival {
    pub fn new(driver: Driver, mut kart: Road) -> Self {
        kart.chassis = driver.chassis();
        Self { driver, kart, mood: Mood::default(), bot: driver.bot() }
    }
}

impl Road {
    /// The player's kart, and then each rival's.
    pub(crate) fn karts(&self) -> impl Iterator<Item = &Road> {
        [self].into_iter().chain(self.rivals.iter().map(|rival| &rival.kart))
    }

    pub(crate) fn drive_rivals(&mut self, events: &mut Vec<Event>) {
        if self.rivals.is_empty() || !self.is_under_way() {
            return;
        }
        let field: Vec<Sighting> = self.karts().map(Sighting::of).collect();
        let mut rivals = std::mem::take(&mut self.rivals);
        for (number, rival) in rivals.iter_mut().enumerate() {
            let was_winding_up = rival.mood.is_winding_up();
            let wish = rival.driver.wish(&mut rival.mood, &rival.kart, &field);
            let is_warning = rival.mood.is_winding_up() && !was_winding_up;
            events.extend(is_warning.then_some(Event::Warned { rival: number }));
            let input = rival.bot.drive(&rival.kart, wish);
            (rival.kart.tuning, rival.kart.skills) = (self.tuning, self.skills);
            rival.kart.step(input, &mut Vec::new());
        }

        let mut karts: Vec<&mut Road> = rivals.iter_mut().map(|rival| &mut rival.kart).collect();
        karts.insert(0, self);
        karts.iter_mut().for_each(|kart| kart.slipstream(&field));
        for first in 0..karts.len() {
            let (earlier, later) = karts.split_at_mut(first + 1);
            for (rival, other) in later.iter_mut().enumerate() {
                let bump = earlier[first].bump(other).filter(|_| first == 0);
                events.extend(bump.map(|(at, impact)| Event::Bumped { rival, at, impact }));
            }
        }
        self.rivals = rivals;
    }

    fn slipstream(&mut self, field: &[Sighting]) {
        let (centre, forward) = (self.centre(), self.forward());
        let is_breaking_the_air = |other: &Sighting| {
            let ahead = (other.at - centre).dot(forward);
            let aside = (other.at - centre - forward * ahead).length();
            // The wake spreads, which also lets it reach round a bend.
            let half_width = WAKE.1 * (1.0 + ramp(0.0, WAKE.0, ahead));
            (TOUCHING..WAKE.0).contains(&ahead) && aside < half_width && other.speed > WAKE_SPEED
        };
        let can_be_towed = self.kart.ground.is_some() && self.speed() > WAKE_SPEED;
        let is_towed = can_be_towed && field.iter().any(is_breaking_the_air);
        self.tow = (self.tow + if is_towed { DT } else { -DT } / TOW_SECONDS).clamp(0.0, 1.0);
        if can_be_towed && !self.has_finished() {
            let push = forward * self.tow * self.skills.tow_push;
            self.sphere.place(centre, self.velocity() + push * DT);
            self.kart.boost = (self.kart.boost + self.tow * TOW_CHARGE * DT).min(1.0);
            self.feats.seconds_towed += f32::from(is_towed) * DT;
        }
    }

    pub(crate) fn is_solid(&self) -> bool {
        self.phase == Phase::Driving && !self.has_finished()
    }

    /// Parts two karts that touch, and gives where and how hard. The lighter gives more ground.
    fn bump(&mut self, other: &mut Self) -> Option<(Vec3, f32)> {
        let apart = other.centre() - self.centre();
        if apart.length() > TOUCHING || !self.is_solid() || !other.is_solid() {
            return None;
        }
        // Only along the deck, so that no kart is pushed through it.
        let toward = apart.reject_from_normalized(self.kart.up).normalize_or(Vec3::X);
        let closing = (self.velocity() - other.velocity()).dot(toward);
        let change = (closing + LEAST_PARTING.max(closing * BOUNCE)).max(0.0);
        let [mine, theirs] = [&self, &other].map(|kart| kart.chassis.build().weight);
        let (overlap, at) = (TOUCHING - apart.length(), self.centre() + apart / 2.0);
        for (kart, share) in [(self, -theirs), (other, mine)] {
            let away = toward * share / (mine + theirs);
            kart.sphere.place(kart.centre() + away * overlap, kart.velocity() + away * change);
        }
        (closing > 0.0).then_some((at, change))
    }
}
