//! Clouds, whose rain washes paint away. One that is hit with paint rains colour instead.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use serde::Deserialize;

use crate::paint::brush::{Coat, Splat};
use crate::paint::{Event, Paint};

/// Of the cloud itself, and of the ground that it wets.
pub(crate) const RADIUS: f32 = 2.8;
/// A cloud notices the painter within this many metres, measured level.
const NOTICE: f32 = 15.0;
/// One that chases goes no further than this from its beat.
const LEASH: f32 = 16.0;
/// In m/s. Slower than a run, so that it can always be left behind.
const SPEED: f32 = 3.6;
/// Seconds of each mood that ends by itself.
pub(crate) const BREWING: f32 = 1.5;
const POURING: f32 = 4.5;
const SPENT: f32 = 1.5;
/// In m/s, between haunts. Too quick to hit on the way.
const FLEEING_SPEED: f32 = 15.0;
pub(crate) const MOST_HAUNTS: usize = 10;
pub(crate) const BLUSHING: f32 = 10.0;
const TICKS_A_DROP: u32 = 10;
const DROP_RADIUS: f32 = 2.0;
/// Rain reaches this many metres down.
pub(crate) const FALL: f32 = 16.0;

/// A cloud as the level file gives it.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Beat {
    pub at: Vec3,
    /// It drifts there and back.
    pub to: Option<Vec3>,
    /// Whether it leaves its beat to get over the painter.
    #[serde(default)]
    pub chases: bool,
    /// Each hit drives it to the next of these. There is no easel until it is hit at the last.
    #[serde(default)]
    pub haunts: Vec<Vec3>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    /// The warning.
    Brewing,
    Pouring,
    Spent,
    /// On the way to its next haunt.
    Fleeing,
    /// It has been painted.
    Blushing,
}

#[derive(Clone)]
pub(crate) struct Cloud {
    pub at: Vec3,
    pub mood: Mood,
    /// In that mood.
    pub seconds: f32,
    pub was_painted: bool,
    beat: Beat,
    is_outbound: bool,
    guards: bool,
}

impl Cloud {
    pub fn new(beat: Beat) -> Self {
        let (mood, seconds, guards) = (Mood::Calm, 0.0, !beat.haunts.is_empty());
        Self { at: beat.at, mood, seconds, was_painted: false, beat, is_outbound: true, guards }
    }

    /// Whether it is still keeping the painter from the easel.
    fn is_on_guard(&self) -> bool {
        self.guards && !self.was_painted
    }

    fn take_paint(&mut self) {
        self.seconds = 0.0;
        if self.beat.haunts.is_empty() {
            (self.mood, self.was_painted) = (Mood::Blushing, true);
        } else {
            (self.mood, self.beat.at) = (Mood::Fleeing, self.beat.haunts.remove(0));
        }
    }

    /// Gives the mood that it has just come into.
    fn brood(&mut self, painter: Vec3) -> Option<Mood> {
        self.seconds += DT;
        let offset = self.at - painter;
        let has_noticed = offset.with_y(0.0).length() < NOTICE && (0.0..FALL).contains(&offset.y);
        self.mood = match self.mood {
            Mood::Calm if has_noticed => Mood::Brewing,
            Mood::Brewing if self.seconds > BREWING => Mood::Pouring,
            Mood::Pouring if self.seconds > POURING => Mood::Spent,
            Mood::Spent if self.seconds > SPENT => Mood::Calm,
            Mood::Fleeing if self.at == self.beat.at => Mood::Brewing,
            Mood::Blushing if self.seconds > BLUSHING => Mood::Spent,
            _ => return None,
        };
        self.seconds = 0.0;
        Some(self.mood)
    }

    fn drift(&mut self, painter: Vec3) {
        let Beat { at: home, to, chases, .. } = self.beat;
        if self.mood == Mood::Fleeing {
            self.at = self.at.move_towards(home, FLEEING_SPEED * DT);
            return;
        }
        let end = to.filter(|_| self.is_outbound).unwrap_or(home);
        let overhead = painter.with_y(self.at.y);
        let is_on_leash = overhead.distance(home).min(overhead.distance(end)) < LEASH;
        let is_cross = matches!(self.mood, Mood::Brewing | Mood::Pouring);
        let heading_for = if chases && is_cross && is_on_leash { overhead } else { end };
        self.at = self.at.move_towards(heading_for, SPEED * DT);
        self.is_outbound ^= self.at == end;
    }
}

impl Paint {
    /// Gives whether a cloud was there to take the paint.
    pub(crate) fn paint_cloud(&mut self, paint: Vec3, events: &mut Vec<Event>) -> bool {
        let is_hit = |it: &&mut Cloud| it.mood != Mood::Fleeing && it.at.distance(paint) < RADIUS;
        let Some(cloud) = self.clouds.iter_mut().find(is_hit) else { return false };
        cloud.take_paint();
        let has_fled = cloud.mood == Mood::Fleeing;
        events.push(if has_fled { Event::Fled(cloud.at) } else { Event::Blushed(cloud.at) });
        true
    }

    /// A cloud that must be painted before the easel is set up.
    pub(crate) fn guard(&self) -> Option<&Cloud> {
        self.clouds.iter().find(|cloud| cloud.is_on_guard())
    }

    pub(crate) fn move_clouds(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.clouds.len() {
            let cloud = &mut self.clouds[index];
            if cloud.brood(self.painter.feet) == Some(Mood::Brewing) {
                events.push(Event::Rumbled(cloud.at));
            }
            cloud.drift(self.painter.feet);
            let coat = match cloud.mood {
                Mood::Pouring => Coat::Water,
                Mood::Blushing => Coat::Clear,
                _ => continue,
            };
            // They take turns, so that no tick has every cloud's drop to spread.
            if (self.ticks + index as u32).is_multiple_of(TICKS_A_DROP) {
                let from =
                    cloud.at + self.rng.direction().with_y(0.0) * (RADIUS - DROP_RADIUS / 2.0);
                self.let_fall(from, coat, events);
            }
        }
    }

    fn let_fall(&mut self, from: Vec3, coat: Coat, events: &mut Vec<Event>) {
        let Some((hit, _)) = self.canvas.ray(from, from - Vec3::Y * FALL) else { return };
        self.canvas.splat(Splat { at: hit.point, normal: hit.normal, radius: DROP_RADIUS, coat });
        if coat == Coat::Clear {
            self.progress.uncover_tokens(hit.point, DROP_RADIUS * 2.0, events);
        }
    }
}
