//! A pinball table, on which the bird is the ball. It leans to steer, and works both flippers.

use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::math::{cos, lerp, sin};
use oddmoves_core::{Button, DT, Input};
use serde::Deserialize;

use crate::combo::Stunt;
use crate::news::News;
use crate::tuck::BALL_RADIUS;
use crate::{Event, SkateBail};

/// Half the playfield's width and length.
pub const HALF: Vec2 = Vec2::new(11.0, 18.0);
/// Radians. Far steeper than a real table, since everything is ten times as big.
pub const TILT: f32 = 0.28;
/// From the playfield up to the glass. A ball fits, and a bird on a board does not.
pub const HEADROOM: f32 = 0.95;
pub const BUMPER_RADIUS: f32 = 1.3;
/// The right flipper's pivot and, at rest, its tip. The left one mirrors it.
pub const FLIPPER: [Vec2; 2] = [Vec2::new(5.6, 12.6), Vec2::new(1.3, 14.8)];
/// The speed that a bumper gives, in m/s: unlit, and lit. A ball could live for ever on the first.
const BUMP: (f32, f32) = (13.0, 7.0);
/// The speed that a flipper gives, in m/s. It just reaches the top.
const FLIP: f32 = 23.0;
/// Radians that a flip is aimed across the table, from the pivot and from the tip.
const FAN: (f32, f32) = (-0.1, 0.45);
/// How near a flipper the ball must be, in metres, at the pivot and at the tip.
const REACH: (f32, f32) = (1.2, 2.6);
/// A press strikes for the first many seconds, and the next must wait for the second.
pub const SWING: (f32, f32) = (0.22, 0.4);
/// How hard the keys lean the ball across the table, in m/s².
const LEAN: f32 = 20.0;

/// The `pinball` of a level file. Its top end is toward -Z.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    /// The middle of the playfield.
    pub at: Vec3,
    /// Metres from there: to the right, and down the table.
    pub bumpers: Vec<Vec2>,
}

/// How a game on it stands.
#[derive(Clone, Debug, Default)]
pub struct Pinball {
    /// Which bumpers have been hit.
    pub lit: Vec<bool>,
    /// Seconds since the flippers were last worked, until they are ready again.
    pub swing: Option<f32>,
    pub drains: u32,
    is_in_play: bool,
}

impl Pinball {
    pub fn on(table: Option<&Table>) -> Self {
        Self { lit: vec![false; table.map_or(0, |it| it.bumpers.len())], ..Self::default() }
    }
}

impl Table {
    pub fn rotation(&self) -> Quat {
        Quat::from_xyzw(sin(TILT / 2.0), 0.0, 0.0, cos(TILT / 2.0))
    }

    /// A place on the playfield, or so far above it, in the room.
    pub fn place(&self, spot: Vec2, height: f32) -> Vec3 {
        self.at + self.rotation() * Vec3::new(spot.x, height, spot.y)
    }

    /// Where on the playfield a place is, if it is under the glass.
    pub fn spot(&self, place: Vec3) -> Option<Vec2> {
        let own = self.rotation().inverse() * (place - self.at);
        let spot = Vec2::new(own.x, own.z);
        (spot.abs().cmplt(HALF).all() && (0.0..HEADROOM).contains(&own.y)).then_some(spot)
    }

    fn velocity(&self, along: Vec2) -> Vec3 {
        self.place(along, 0.0) - self.at
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let is_off = |spot: &&Vec2| !spot.abs().cmplt(HALF - BUMPER_RADIUS).all();
        match self.bumpers.iter().find(is_off) {
            Some(spot) => Err(format!(
                "the bumper at {spot} is off the playfield, which spans ±{} by ±{}",
                HALF.x, HALF.y
            )),
            None => Ok(()),
        }
    }
}

/// The way that a flipper would send a ball here, if one is in reach. Its tip shoots across.
pub fn flip_from(spot: Vec2) -> Option<Vec2> {
    let ([pivot, tip], side) = (FLIPPER, spot.x.signum());
    let (mirrored, blade) = (spot.with_x(spot.x.abs()), tip - pivot);
    let share = ((mirrored - pivot).dot(blade) / blade.length_squared()).clamp(0.0, 1.0);
    let off = mirrored - (pivot + blade * share);
    let is_above = blade.perp_dot(off) > 0.0;
    let is_in_reach = off.length() < lerp(REACH.0, REACH.1, share);
    let angle = lerp(FAN.0, FAN.1, share);
    (is_above && is_in_reach).then(|| Vec2::new(-side * sin(angle), -cos(angle)))
}

impl SkateBail {
    /// Where the ball is on the playfield.
    pub(crate) fn spot_on_table(&self) -> Option<Vec2> {
        self.park.pinball.as_ref()?.spot(self.centre()).filter(|_| self.is_bailed())
    }

    pub(crate) fn is_under_glass(&self) -> bool {
        self.spot_on_table().is_some()
    }

    pub(crate) fn is_on_table(&self, place: Vec3) -> bool {
        self.park.pinball.as_ref().is_some_and(|table| table.spot(place).is_some())
    }

    /// A tube that leaves the table stays shut until every bumper is lit.
    pub(crate) fn is_shut(&self, mouth: Vec3) -> bool {
        self.is_on_table(mouth) && self.pinball.lit.contains(&false)
    }

    /// The ball's velocity after the keys. They cannot push it up the table, or hold it there.
    pub(crate) fn leaned(&self, input: Input) -> Vec3 {
        /// The keys add no speed across the table past this, in m/s.
        const SIDLE: f32 = 8.0;
        /// In m/s. A faster fall would reach the flippers before a player could see it coming.
        const FASTEST_FALL: f32 = 13.0;
        let velocity = self.velocity() * (FASTEST_FALL / self.velocity().z.max(FASTEST_FALL));
        let most = velocity.x.abs().max(SIDLE);
        velocity.with_x((velocity.x + input.axes().x * LEAN * DT).clamp(-most, most))
    }

    pub(crate) fn unlit_bumpers(&self) -> impl Iterator<Item = Vec3> {
        let all =
            self.park.pinball.iter().flat_map(|it| it.bumpers.iter().map(|at| it.place(*at, 0.0)));
        all.zip(&self.pinball.lit).filter(|(_, is_lit)| !**is_lit).map(|(at, _)| at)
    }

    pub(crate) fn play_pinball(&mut self, input: Input, events: &mut Vec<Event>) {
        let spot = self.spot_on_table().filter(|_| self.carrier.is_none());
        let was_in_play = std::mem::replace(&mut self.pinball.is_in_play, spot.is_some());
        let swing = self.pinball.swing.map(|seconds| seconds + DT);
        self.pinball.swing = swing.filter(|seconds| *seconds < SWING.1);
        let park = self.park.clone();
        if let Some((table, spot)) = park.pinball.as_ref().zip(spot) {
            self.gather_up();
            self.flip(table, spot, input);
            self.bump(table, spot, events);
        } else if was_in_play && self.carrier.is_none() {
            // A reset counts too, or it would be a way to dodge one.
            self.pinball.drains += 1;
            self.news.push(News::Drained);
        }
    }

    fn flip(&mut self, table: &Table, spot: Vec2, input: Input) {
        if self.pinball.swing.is_none() && self.pressed(input, Button::Jump) {
            self.pinball.swing = Some(0.0);
            self.news.push(News::Swung);
        }
        let is_striking = self.pinball.swing.is_some_and(|seconds| seconds < SWING.0);
        let is_on_its_way = self.velocity().z < -FLIP / 2.0;
        if let Some(way) = flip_from(spot).filter(|_| is_striking && !is_on_its_way) {
            self.move_ball(self.centre(), table.velocity(way * FLIP));
            self.news.push(News::Flipped);
        }
    }

    fn bump(&mut self, table: &Table, spot: Vec2, events: &mut Vec<Event>) {
        /// A ball that has just bounced off is this far clear by the end of its tick.
        const CLEAR: f32 = 0.2;
        let is_touched = |at: &Vec2| at.distance(spot) < BUMPER_RADIUS + BALL_RADIUS + CLEAR;
        let Some(index) = table.bumpers.iter().position(is_touched) else { return };
        let out = table.velocity((spot - table.bumpers[index]).normalize_or(Vec2::Y));
        let kick = if self.pinball.lit[index] { BUMP.1 } else { BUMP.0 };
        if self.velocity().dot(out) > kick / 2.0 && self.pinball.lit[index] {
            return;
        }
        let past = self.velocity().reject_from_normalized(out);
        self.move_ball(self.centre(), past + out * kick);
        self.add_stunt(Stunt::Bumper(index));
        self.news.push(News::Bumped(index));
        if !std::mem::replace(&mut self.pinball.lit[index], true) {
            events.push(Event::Collected(table.place(table.bumpers[index], HEADROOM)));
        }
    }
}
