//! Living things, which are blank and still until paint wakes them.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Positive;
use oddmoves_core::{Colour, DT};
use serde::Deserialize;

use crate::paint::{Event, Paint};

/// Wet feet wake whatever they come this many metres near.
const TOUCH: f32 = 1.5;
/// Seconds for which a cat arches its back, or birds crouch, before they are off.
pub(crate) const STARTLE: f32 = 0.7;
/// In m/s. Both are quicker than the painter, so that they lead.
const CAT_SPEED: f32 = 8.5;
const BIRD_SPEED: f32 = 9.0;
/// A cat waits once it is this many metres ahead.
const CAT_LEAD: f32 = 10.0;
/// A cat at the end of its trail is caught up with from this near.
const CAT_REACH: f32 = 3.0;
/// Metres between the drips from wet wings, and the radius of each.
const DRIPS: (f32, f32) = (2.6, 0.8);
/// The radius of the colour that bursts from a woken person or bell.
const BURST: f32 = 4.5;
/// The radius of a fountain's jet, and the fastest that it lifts, in m/s.
pub(crate) const JET: (f32, f32) = (1.5, 9.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Folk,
    Cat,
    Birds,
    Fountain,
    Bell,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Hat {
    #[default]
    Bun,
    Straw,
    Cap,
    Top,
    Baker,
    Sailor,
}

/// As the level file gives it.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only the view reads its looks"))]
pub(crate) struct Sleeper {
    pub kind: Kind,
    pub at: Vec3,
    /// Where a cat runs, or birds fly.
    #[serde(default)]
    pub trail: Vec<Vec3>,
    /// How high a fountain's jet carries the painter.
    pub lift: Option<Positive>,
    pub colour: Option<Colour>,
    #[serde(default)]
    pub hat: Hat,
}

/// What has become of a sleeper.
#[derive(Clone, Copy, Default)]
pub(crate) struct Life {
    /// Seconds since it woke.
    pub awake: Option<f32>,
    /// Metres along its trail.
    pub travelled: f32,
    pub is_moving: bool,
    /// Whether a cat has been followed to the end.
    pub is_caught: bool,
}

impl Sleeper {
    /// The ball that paint must hit: its centre and radius.
    pub fn body(&self) -> (Vec3, f32) {
        let radius = match self.kind {
            Kind::Cat => 0.6,
            Kind::Folk | Kind::Birds | Kind::Bell => 1.0,
            Kind::Fountain => 1.4,
        };
        (self.at + Vec3::Y * radius, radius)
    }

    pub fn trail_length(&self) -> f32 {
        self.legs().map(|(from, to)| from.distance(to)).sum()
    }

    /// The place so many metres along its trail. It leaps from one height to another.
    pub fn place_after(&self, mut metres: f32) -> Vec3 {
        for (from, to) in self.legs() {
            let length = from.distance(to);
            if metres < length {
                let share = metres / length;
                let leap = (to.y - from.y).abs().min(1.5) * 4.0 * share * (1.0 - share);
                return from.lerp(to, share) + Vec3::Y * leap;
            }
            metres -= length;
        }
        *self.trail.last().unwrap_or(&self.at)
    }

    fn legs(&self) -> impl Iterator<Item = (Vec3, Vec3)> {
        [&self.at].into_iter().chain(&self.trail).copied().zip(self.trail.iter().copied())
    }
}

impl Paint {
    pub(crate) fn sleepers(&self) -> impl Iterator<Item = (&Sleeper, &Life)> {
        self.course.sleepers.iter().zip(&self.lives)
    }

    pub(crate) fn woken(&self, kind: Kind) -> usize {
        self.sleepers().filter(|(it, life)| it.kind == kind && life.awake.is_some()).count()
    }

    /// Wakes all that are within `reach` of some paint, with no wall between.
    pub(crate) fn wake_near(&mut self, paint: Vec3, reach: f32, events: &mut Vec<Event>) {
        for index in 0..self.lives.len() {
            let (sleeper, life) = (&self.course.sleepers[index], &mut self.lives[index]);
            let (centre, radius) = sleeper.body();
            let skin = centre.move_towards(paint, radius);
            if life.awake.is_some() || skin.distance(paint) > reach {
                continue;
            }
            if self.canvas.solid_ray(paint, skin).is_none() {
                life.awake = Some(0.0);
                events.push(Event::Woke(index));
                if matches!(sleeper.kind, Kind::Folk | Kind::Bell) {
                    self.spill(centre, BURST);
                }
            }
        }
    }

    pub(crate) fn move_sleepers(&mut self, events: &mut Vec<Event>) {
        self.wake_near(self.painter.head(), TOUCH / 2.0, events);
        let course = self.course.clone();
        for (index, sleeper) in course.sleepers.iter().enumerate() {
            let Some(awake) = &mut self.lives[index].awake else { continue };
            *awake += DT;
            match sleeper.kind {
                _ if *awake < STARTLE => {}
                Kind::Cat => self.lead(index, sleeper, events),
                Kind::Birds => self.fly(index, sleeper),
                Kind::Fountain => self.spout(sleeper),
                Kind::Folk | Kind::Bell => {}
            }
        }
    }

    fn lead(&mut self, index: usize, cat: &Sleeper, events: &mut Vec<Event>) {
        let life = &mut self.lives[index];
        let (at, end) = (cat.place_after(life.travelled), cat.trail_length());
        let lead = at.distance(self.painter.feet);
        let is_in_mid_leap = || self.canvas.ray(at + Vec3::Y * 0.2, at - Vec3::Y * 0.2).is_none();
        // It sets off again only once she is well within its lead, so that it goes in dashes.
        let patience = if life.is_moving { CAT_LEAD } else { CAT_LEAD * 0.7 };
        life.is_moving =
            life.travelled < end && (lead < patience || life.is_moving && is_in_mid_leap());
        if life.is_moving {
            life.travelled = (life.travelled + CAT_SPEED * DT).min(end);
        } else if life.travelled >= end && lead < CAT_REACH && !life.is_caught {
            life.is_caught = true;
            events.push(Event::CaughtUp(at));
        }
    }

    fn fly(&mut self, index: usize, birds: &Sleeper) {
        let life = &mut self.lives[index];
        let before = life.travelled;
        life.travelled = (before + BIRD_SPEED * DT).min(birds.trail_length());
        life.is_moving = life.travelled > before;
        let (spacing, radius) = DRIPS;
        if (life.travelled / spacing) as u32 > (before / spacing) as u32 {
            self.spill(birds.place_after(before), radius);
        }
    }

    fn spout(&mut self, fountain: &Sleeper) {
        let Some(Positive(lift)) = fountain.lift else { return };
        let (radius, fastest) = JET;
        let offset = self.painter.feet - fountain.at;
        if offset.with_y(0.0).length() < radius && (-0.1..lift).contains(&offset.y) {
            // It slackens toward the top, where she bobs.
            let rise = ((lift - offset.y) * 4.0 + 2.0).min(fastest);
            let velocity = self.painter.velocity;
            self.painter.throw(velocity.with_y(velocity.y.max(rise)));
        }
    }
}
