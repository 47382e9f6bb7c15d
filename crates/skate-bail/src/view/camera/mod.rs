//! Where the picture is taken from: behind the bird, or above it when a wall is in the way.

mod rides;
mod wreckage;

use oddmoves_core::camera::Viewpoint;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, lerp, smoothstep};
use oddmoves_core::{DT, Game, Look, Status};
use oddmoves_shell::Tween;
use oddmoves_shell::render::Shake;

use self::rides::{down_the_tube, over_the_table};
use self::wreckage::Wreckage;
use crate::{Event, Footing, Goal, SkateBail};

/// Metres from the target back to the camera.
const BOOM: f32 = 4.1;
/// The same on a ramp or in a long flight, to show where the bird will come down.
const LONG_BOOM: f32 = 6.2;
/// Nearer than this the bird fills the picture, so the camera climbs instead.
const CROWDED: f32 = 3.2;
/// The furthest that it looks down, in radians.
const STEEPEST: f32 = 1.52;
/// How far it keeps from a surface.
const CLEARANCE: f32 = 0.3;
/// The pitch and the boom for the giving of a prize.
const TWO_SHOT: (f32, f32) = (-0.2, 4.8);

pub struct Camera {
    /// Its place and target. The target trails the game's, to hide snaps onto rails.
    eye: Tween<Vec3>,
    target: Tween<Vec3>,
    field_of_view: Tween<f32>,
    boom: f32,
    pitch: f32,
    wreckage: Wreckage,
    /// Of its distance from where it should be, in seconds.
    half_life: f32,
    pub shake: Shake,
    /// Whether the player has asked for less movement. It then keeps out of tubes.
    pub is_calm: bool,
}

/// How far back from `pivot` a camera that faces this way can stand, up to `wanted`.
fn room_behind(game: &SkateBail, pivot: Vec3, pitch: f32, wanted: f32) -> f32 {
    let back = -Look::new(game.camera.look.yaw, pitch).forward();
    let hit = game.room.sight(pivot, pivot + back * (wanted + CLEARANCE));
    hit.map_or(wanted, |hit| (hit.distance - CLEARANCE).max(hit.distance / 2.0))
}

/// The lowest pitch that leaves the bird room and in sight, or failing that the roomiest.
fn roomy_pitch(game: &SkateBail, pivot: Vec3, level: f32) -> f32 {
    // The pivot is over the bird's head, and can be seen across a pile that hides the bird.
    let belly = game.centre() - Vec3::Y * 0.25;
    let room = |pitch: &f32| {
        let boom = room_behind(game, pivot, *pitch, BOOM);
        let eye = pivot - Look::new(game.camera.look.yaw, *pitch).forward() * boom;
        boom.min(CROWDED) * if game.room.sight(belly, eye).is_some() { 0.5 } else { 1.0 }
    };
    let steepest_first = (0..=12).rev().map(|step| lerp(level, -STEEPEST, step as f32 / 12.0));
    steepest_first.max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or(level)
}

/// Radians to look up by: down into a fall, and up at a letter that would leave the picture.
fn lift(game: &SkateBail) -> f32 {
    let falling = smoothstep(-7.0, -20.0, game.velocity().y) * -0.45;
    // Behind a steep grind the cable would come between.
    let is_grinding = !game.is_bailed() && game.board.footing == Footing::Grinding;
    let falling = falling + f32::from(is_grinding) * game.board.forward.y.min(0.0);
    let wrecking = f32::from(game.wreck.is_under_way()) * -0.25;
    let Some(Goal::Letter(at)) = game.goal() else { return falling + wrecking };
    let to_letter = at - game.centre();
    let ahead = to_letter.dot(game.camera.look.level_forward());
    let is_aimed_at = smoothstep(0.0, 2.0, ahead) * smoothstep(20.0, 12.0, to_letter.length());
    falling + is_aimed_at * (to_letter.y.atan2(ahead + BOOM) * 0.8).clamp(0.0, 0.3)
}

fn wanted_boom(game: &SkateBail) -> f32 {
    let is_on_ramp = !game.is_bailed() && game.board.up.y < 0.9;
    let is_high = game.room.sight(game.centre(), game.centre() - Vec3::Y * 4.5).is_none();
    match game.status() {
        Status::Won => TWO_SHOT.1,
        _ if is_on_ramp || is_high || game.carrier.is_some() || game.wreck.is_under_way() => {
            LONG_BOOM
        }
        _ => BOOM,
    }
}

impl Camera {
    pub fn new(game: &SkateBail) -> Self {
        Self {
            eye: Tween::new(game.camera.viewpoint(60.0).eye),
            target: Tween::new(game.camera.pivot),
            field_of_view: Tween::new(56.0),
            boom: BOOM,
            pitch: game.camera.look.pitch,
            wreckage: Wreckage::default(),
            half_life: 0.0,
            shake: Shake::default(),
            is_calm: false,
        }
    }

    pub fn tick(&mut self, game: &SkateBail, events: &[Event]) {
        if events.contains(&Event::Reset) {
            *self = Self::new(game);
        }
        self.wreckage.tick(game);
        let chase = self.chase(game);
        let (eye, target, half_life) = match (over_the_table(game), down_the_tube(game)) {
            (Some((eye, target)), _) => (eye, target, 0.14),
            (_, Some((eye, target))) if !self.is_calm => (eye, target, 0.05),
            _ => (chase.0, chase.1, lerp(0.04, 0.35, self.wreckage.watched)),
        };
        // After a table, the way back down to the bird is eased as the way up was.
        self.half_life = half_life.max(self.half_life - DT * 0.2);
        let follow = ease(self.half_life, DT);
        self.eye.push(self.eye.latest().lerp(eye, follow));
        self.target.push(self.target.latest().lerp(target, follow));

        let wide = lerp(55.0, 70.0, smoothstep(6.0, 19.0, game.velocity().length()));
        let wide = if game.is_under_glass() { 58.0 } else { wide };
        self.field_of_view.push(lerp(*self.field_of_view.latest(), wide, ease(0.3, DT)));
        self.shake.tick();
        for event in events {
            if let Event::Landed(speed) | Event::Bumped(speed) = event {
                self.shake.kick((speed * 0.05).min(0.8));
            }
        }
    }

    /// The eye and the target of the usual camera, behind the bird.
    fn chase(&mut self, game: &SkateBail) -> (Vec3, Vec3) {
        let (bird, look, has_won) = (game.centre(), game.camera.look, game.status() == Status::Won);
        // Under a shelf, it gets down on the floor to look in.
        let is_covered = game.room.sight(bird, game.camera.pivot + Vec3::Y * 0.2).is_some();
        let (pivot, level) = match game.camera.pivot - Vec3::Y * 0.25 {
            _ if is_covered => (bird, 0.0),
            _ if has_won => (bird + Vec3::Y * 0.5, TWO_SHOT.0),
            overhead => (overhead, look.pitch + lift(game)),
        };
        let pitch = roomy_pitch(game, pivot, level);
        let (pivot, pitch, boom) = self.wreckage.framed(pivot, pitch, wanted_boom(game));
        let half_life = if pitch < self.pitch { 0.05 } else { 0.15 };
        self.pitch = lerp(self.pitch, pitch, ease(half_life, DT));
        self.boom = lerp(self.boom, boom, ease(0.2, DT));
        self.boom = room_behind(game, pivot, self.pitch, self.boom);
        let eye = pivot - Look::new(look.yaw, self.pitch).forward() * self.boom;
        // From close up, looking over the bird's head would lose it off the bottom.
        let target = bird.lerp(pivot, smoothstep(1.5, BOOM, self.boom));
        // From above, it looks a little ahead, to show the way out.
        (eye, target + look.level_forward() * 0.7 * smoothstep(0.5, STEEPEST, -self.pitch))
    }

    pub fn viewpoint(&self, blend: f32) -> Viewpoint {
        let target = self.target.at(blend);
        Viewpoint::looking_at(self.eye.at(blend), target, self.field_of_view.at(blend))
    }
}

#[cfg(test)]
mod tests {
    use oddmoves_core::glam::Vec2;
    use oddmoves_core::level::LevelSource;
    use oddmoves_core::{Input, Run};

    use super::*;
    use crate::news::News;
    use crate::world::carrier::Carrier;

    #[test]
    fn a_ball_in_a_tube_or_on_the_table_stays_in_the_picture() {
        for level in ["marble-run", "tilt", "long-haul", "high-tea"] {
            let mut run = Run::<SkateBail>::open(level, 1, Default::default()).unwrap();
            let (mut camera, mut bot, mut ticks) =
                (Camera::new(&run.game), crate::Bot::default(), 0);
            while run.play(&mut bot, 1) == Status::Playing {
                camera.tick(&run.game, &run.events);
                let is_in_tube = matches!(run.game.carrier, Some(Carrier::Tube { .. }));
                if is_in_tube || run.game.is_under_glass() {
                    let view = camera.viewpoint(1.0);
                    let off = (run.game.centre() - view.eye).angle_between(view.forward);
                    assert!(off < view.field_of_view * 0.75, "{level}, tick {}: {off}", run.ticks);
                    ticks += 1;
                }
            }
            assert!(ticks > 100, "{level}");
        }
    }

    #[test]
    fn a_bird_turning_beside_a_wall_stays_in_the_picture() {
        let keys = "bare = true\nstart = { at = [0, 0, -1.4] }\n\
            solid = [{ at = [0, 6, -4], size = [40, 12, 4] }]";
        let source = LevelSource::from_text("wall", keys).unwrap();
        let mut run = Run::new(SkateBail::new(&source, 1, Default::default()).unwrap());
        let mut camera = Camera::new(&run.game);
        for tick in 0..240 {
            run.step(Input::default().with_stick(Vec2::X));
            camera.tick(&run.game, &run.events);
            let view = camera.viewpoint(1.0);
            let to_board = run.game.board.centre - view.eye;
            assert!(to_board.angle_between(view.forward) < view.field_of_view * 0.4, "{tick}");
            assert!(to_board.length() > 2.5, "crowded at {tick}");
            assert!(run.game.room.sight(view.eye, run.game.centre()).is_none(), "hidden at {tick}");
        }
    }

    #[test]
    fn it_leaves_a_spent_bird_to_watch_the_last_dominoes_fall() {
        let mut run = Run::<SkateBail>::open("domino-effect", 1, Default::default()).unwrap();
        let (mut camera, mut bot) = (Camera::new(&run.game), crate::Bot::default());
        let mut were_seen = Vec::new();
        while run.game.status() == Status::Playing {
            run.play(&mut bot, 1);
            camera.tick(&run.game, &run.events);
            let view = camera.viewpoint(1.0);
            for news in &run.game.news {
                let News::Wrecked(at, _) = *news else { continue };
                were_seen.push((at - view.eye).angle_between(view.forward) < 0.7);
            }
        }
        assert!(were_seen.ends_with(&[true; 3]), "{were_seen:?}");
    }

    #[test]
    fn it_looks_over_a_pile_behind_the_bird() {
        let keys = "bare = true\nsolid = [{ at = [0, 0.7, 3.8], size = [9, 1.4, 6] }]";
        let source = LevelSource::from_text("pile", keys).unwrap();
        let game = SkateBail::new(&source, 1, Default::default()).unwrap();
        let mut camera = Camera::new(&game);
        (0..120).for_each(|_| camera.tick(&game, &[]));
        assert!(game.room.sight(camera.viewpoint(1.0).eye, game.centre()).is_none());
    }
}
