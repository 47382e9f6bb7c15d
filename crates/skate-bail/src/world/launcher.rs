//! Toasters, fans and cushions, which throw a board or a ball to a place.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Positive;
use oddmoves_core::math::ease;
use oddmoves_core::{Colour, DT};
use serde::Deserialize;

use crate::board::{RADIUS, TOP_SPEED};
use crate::combo::Stunt;
use crate::news::News;
use crate::tuck::Tuck;
use crate::world::carrier::Carrier;
use crate::{Air, Event, Footing, SkateBail};

/// How near its middle the bird must come.
pub const PAD_RADIUS: f32 = 2.0;

/// One `launcher` of a level file.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "its looks are for the view"))]
pub struct Launcher {
    pub kind: LauncherKind,
    /// The middle of its top.
    pub at: Vec3,
    /// Where the bird comes down.
    pub to: Vec3,
    /// How far the throw rises above the higher of the two.
    pub rise: Positive,
    pub colour: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LauncherKind {
    Toaster,
    Fan,
    Cushion,
}

impl LauncherKind {
    /// Seconds from taking hold to letting go. It gives the camera time to swing round.
    pub fn wind_up(self) -> f32 {
        match self {
            Self::Toaster => 0.7,
            Self::Fan => 0.4,
            Self::Cushion => 0.25,
        }
    }
}

impl Launcher {
    /// The velocity that lands on `to`, and the seconds that it takes.
    pub fn throw(&self, gravity: f32) -> (Vec3, f32) {
        let top = self.at.y.max(self.to.y) + self.rise.0;
        let seconds_to_fall = |metres: f32| (2.0 * metres / gravity).sqrt();
        let (rising, falling) =
            (seconds_to_fall(top - self.at.y), seconds_to_fall(top - self.to.y));
        let across = (self.to - self.at) / (rising + falling);
        (across.with_y(gravity * rising), rising + falling)
    }

    pub(super) fn check(&self, gravity: f32) -> Result<(), String> {
        match self.throw(gravity).0.length() {
            ..=TOP_SPEED => Ok(()),
            speed => Err(format!(
                "the launcher at {} would need {speed:.0} m/s, and the limit is {TOP_SPEED}: \
                bring its `to` nearer, or change its `rise`",
                self.at
            )),
        }
    }

    fn seat(&self) -> Vec3 {
        self.at + Vec3::Y * (RADIUS + 0.08)
    }
}

impl SkateBail {
    pub(super) fn load_launcher(&mut self, events: &mut Vec<Event>) {
        let (base, is_rising) = (self.base(), self.velocity().y > 6.0);
        let is_on = |launcher: &Launcher| {
            let off = base - launcher.seat();
            let is_near = off.with_y(0.0).length() < PAD_RADIUS && off.y.abs() < 0.6;
            is_near && !is_rising && self.room.ray(base, launcher.seat()).is_none()
        };
        let Some(index) = self.park.launcher.iter().position(is_on) else { return };
        if !self.is_bailed() && self.board.footing == Footing::Air {
            self.cross_gaps(self.board.air.from, base, events);
        }
        self.gather_up();
        // A heavy ball would fall short of the arc that is shown.
        self.end_plunge();
        (self.board.footing, self.board.air) = (Footing::Rolling, Air::default());
        let launcher = &self.park.launcher[index];
        let (_, flight) = launcher.throw(self.tuning.gravity);
        self.wreck.wait_for_throw(index, launcher.kind.wind_up() + flight);
        self.carrier = Some(Carrier::Launcher { index, seconds: 0.0 });
        self.news.push(News::Loaded);
    }

    pub(super) fn wind_up(&mut self, index: usize, seconds: f32) {
        let launcher = self.park.launcher[index].clone();
        let (throw, _) = launcher.throw(self.tuning.gravity);
        let way = throw.with_y(0.0).normalize_or(self.board.forward);
        (self.board.forward, self.board.up) = (way, Vec3::Y);
        if seconds < launcher.kind.wind_up() {
            self.carry_to(self.base().lerp(launcher.seat(), ease(0.04, DT)), Vec3::ZERO);
            self.carrier = Some(Carrier::Launcher { index, seconds: seconds + DT });
            return;
        }
        self.carrier = None;
        self.carry_to(launcher.seat(), throw);
        (self.board.footing, self.board.air) = (Footing::Air, Air::thrown(launcher.at));
        self.set_tuck(Tuck { landing: (0.0, f32::MAX), ..Tuck::default() });
        self.add_stunt(Stunt::Launch(index));
        self.news.push(News::Launched);
    }
}

#[cfg(test)]
mod tests {
    use oddmoves_core::level::LevelSource;
    use oddmoves_core::{Game, Input, Run};

    use super::*;
    use crate::Spot;

    #[test]
    fn every_built_in_launcher_lands_a_board_safely_where_it_says() {
        let mut tried = 0;
        for level in LevelSource::built_in(SkateBail::ASSETS).unwrap() {
            let game = SkateBail::new(&level, 1, Default::default()).unwrap();
            for launcher in &game.park.launcher {
                let (mut run, what) =
                    (Run::new(game.clone()), format!("{} {}", level.name, launcher.at));
                run.game.stand_at(Spot { centre: launcher.seat(), ..game.reset_point });
                let (_, flight) = launcher.throw(game.tuning.gravity);
                run.play(
                    &mut Input::default(),
                    ((launcher.kind.wind_up() + flight) / DT) as u32 + 3,
                );
                assert!(run.game.base().distance(launcher.to) < 1.8, "{what}: {}", run.game.base());
                run.play(&mut Input::default(), 20);
                assert!(!run.game.is_bailed() && run.game.mission.splashes == 0, "{what}");
                tried += 1;
            }
        }
        assert!(tried > 10);
    }
}
