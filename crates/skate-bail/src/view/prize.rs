//! After a win the level's bird flies over, and tosses Bobbin the hat that it has earned.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::journey::Journey;
use oddmoves_core::math::{ease, ramp};
use oddmoves_core::{DT, Game, Status};
use oddmoves_shell::Tween;

use crate::SkateBail;

/// Seconds after the win at which the hat is thrown, and comes down.
const TOSS: (f32, f32) = (2.0, 2.8);
/// Metres from Bobbin to the host, and the furthest that it is seen to fly from.
const BESIDE: f32 = 1.7;
const FLIGHT: f32 = 14.0;

/// The level that each hat of the wardrobe is given in.
static GIVEN_IN: LazyLock<Vec<Option<String>>> = LazyLock::new(|| {
    let outfits = Journey::of(SkateBail::ASSETS).map(|journey| journey.outfit);
    outfits.into_iter().flatten().map(|outfit| outfit.after).collect()
});

pub struct Prize {
    /// Its place in the wardrobe.
    hat: Option<usize>,
    /// Seconds since the win.
    seconds: f32,
    /// Where the host's feet are, once it has set off.
    host: Option<Tween<Vec3>>,
}

/// Beside Bobbin as the camera sees them, on whichever side has room.
fn perch(game: &SkateBail) -> Vec3 {
    let (bird, look) = (game.centre(), game.camera.look);
    let beside = |side: f32| bird + look.right() * side * BESIDE + look.level_forward() * 0.7;
    let is_blocked = game.room.ray(bird, beside(1.5) + Vec3::Y * 0.5).is_some();
    beside(if is_blocked { -1.0 } else { 1.0 }) - Vec3::Y * 0.3
}

impl Prize {
    pub fn new(game: &SkateBail) -> Self {
        let hat = GIVEN_IN.iter().position(|level| level.as_deref() == Some(&game.park.name));
        Self { hat, seconds: 0.0, host: None }
    }

    pub fn tick(&mut self, game: &SkateBail) {
        if game.status() != Status::Won {
            return;
        }
        self.seconds += DT;
        let (perch, [only]) = (perch(game), game.park.birds.as_slice()) else { return };
        let set_off = || perch + (only.at - perch).clamp_length_max(FLIGHT);
        let host = self.host.get_or_insert_with(|| Tween::new(set_off()));
        let aloft = Vec3::Y * (host.latest().distance(perch) * 0.5).min(3.0);
        host.push(host.latest().lerp(perch + aloft, ease(0.13, DT)));
    }

    /// Where the feet of a level's one bird are, if it has left its place.
    pub fn host(&self, blend: f32) -> Option<Vec3> {
        self.host.as_ref().map(|host| host.at(blend))
    }

    /// Whether the hat has left its giver.
    pub fn is_given(&self) -> bool {
        self.hat.is_some() && self.seconds > TOSS.0
    }

    /// The hat that has landed on Bobbin.
    pub fn worn(&self) -> Option<usize> {
        self.hat.filter(|_| self.seconds >= TOSS.1)
    }

    /// Whether it landed in the latest tick.
    pub fn has_just_landed(&self) -> bool {
        self.worn().is_some() && self.seconds - DT < TOSS.1
    }

    /// The hat that is in the air, where it is, and how it is turned.
    pub fn in_the_air(&self, game: &SkateBail, blend: f32) -> Option<(usize, Vec3, Quat)> {
        let hat = self.hat.filter(|_| self.is_given() && self.worn().is_none())?;
        let rival = game.rival.as_ref().map(|it| it.skater.centre() + Vec3::Y * 0.4);
        let host = self.host(blend).map(|feet| feet + Vec3::Y * 1.6);
        let from = host.or(rival).unwrap_or(game.centre() + Vec3::Y * 6.0);
        let share = ramp(TOSS.0, TOSS.1, self.seconds + (blend - 1.0) * DT);
        let at =
            from.lerp(game.centre() + Vec3::Y * 0.4, share) + Vec3::Y * (share * PI).sin() * 0.9;
        Some((hat, at, Quat::from_rotation_z(share * TAU)))
    }
}

#[cfg(test)]
mod tests {
    use oddmoves_core::Run;

    use super::*;
    use crate::view::birds;

    #[test]
    fn each_hat_that_a_level_gives_is_drawn_and_lands_on_its_winner() {
        assert_eq!(GIVEN_IN.len(), birds::wardrobe().count());
        for (level, hat) in [("first-push", Some(5)), ("copycat", Some(4)), ("generated", None)] {
            let mut run = Run::<SkateBail>::open(level, 1, Default::default()).unwrap();
            let mut prize = Prize::new(&run.game);
            (0..300).for_each(|_| prize.tick(&run.game));
            assert_eq!(prize.worn(), None);
            run.play(&mut crate::Bot::default(), 7200);
            (0..300).for_each(|_| prize.tick(&run.game));
            assert_eq!(prize.worn(), hat, "{level}");
        }
    }
}
