//! A pilot that follows the level's route, and paints its way as a person must.

use oddmoves_core::course::Follower;
use oddmoves_core::glam::Vec3;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Input, Look};

use crate::paint::world::level::{Move, Stop};
use crate::paint::{Paint, Pigment};

/// It paints for the view only while it has more shots than this.
const RESERVE: u32 = 14;
/// After this many ticks with no stop reached, it goes back to its pot.
const PATIENCE: u32 = 900;

/// The bot. It remembers which stop of the route it is heading for.
#[derive(Clone, Default)]
pub struct Bot {
    follower: Follower,
    was_at: Option<Vec3>,
    is_thrifty: bool,
}

#[derive(Default)]
struct Plan {
    /// A level direction, as long as the stick should be pushed.
    go: Vec3,
    jump: bool,
    paint: Option<(Vec3, Pigment)>,
}

impl Pilot<Paint> for Bot {
    fn input(&mut self, game: &Paint) -> Input {
        let gives_up = self.keep_place(game);
        let route = &game.course.route;
        let Some(&stop) = self.follower.stop(route) else { return Input::default() };
        let before = route[self.follower.passed().saturating_sub(1)];
        let mut plan = plan(game, before, stop);
        // Plain paint would wash away a run-up or a bounce that is about to be used.
        if matches!(stop.by, Move::Walk | Move::Ride) && !self.is_thrifty {
            plan.paint = plan.paint.or_else(|| sightseeing(game, stop.at));
        }

        let orbit = game.camera.orbit;
        let onward = Look { pitch: -0.3, ..Look::towards(stop.at - game.painter.feet) };
        let wanted = plan.paint.map_or(onward, |(at, _)| Look::towards(at - orbit.pivot));
        let look = orbit.look.eased_toward(wanted, if plan.paint.is_some() { 0.04 } else { 0.15 });
        let has_pigment = plan.paint.is_none_or(|(_, pigment)| pigment == game.progress.pigment);
        let is_waiting = game.balls.iter().any(|ball| !ball.is_droplet && ball.age < 0.6);
        let on_target = plan.paint.is_some_and(|(at, _)| game.target().distance(at) < 0.8);
        let is_stuck = gives_up || game.progress.paint == 0 && plan.go == Vec3::ZERO;
        Input::default()
            .with_look(look)
            .with_stick(look.stick_for(plan.go))
            .with(
                Button::Jump,
                plan.jump && !game.previous_input.held(Button::Jump)
                    || game.painter.velocity.y > 0.0,
            )
            .with(Button::Primary, on_target && has_pigment && !is_waiting)
            .with(Button::Interact, !has_pigment && !game.previous_input.held(Button::Interact))
            .with(Button::Reset, is_stuck && !game.previous_input.held(Button::Reset))
    }
}

impl Bot {
    /// One that paints only what it must.
    pub(crate) fn thrifty() -> Self {
        Self { is_thrifty: true, ..Self::default() }
    }

    /// Moves on at each stop, and finds the route again after a respawn. True if it is stuck.
    fn keep_place(&mut self, game: &Paint) -> bool {
        let (route, feet) = (&game.course.route, game.painter.feet);
        if self.was_at.replace(feet).is_some_and(|was_at| was_at.distance(feet) > 2.0) {
            let so_far = route.iter().take(self.follower.passed() + 1);
            self.follower.rejoin(so_far.map(|stop| stop.at), feet);
        }
        let Some(stop) = self.follower.stop(route) else { return false };
        let offset = place_of(game, *stop) - feet;
        let has_arrived = match stop.by {
            Move::Bounce => game.painter.velocity.y > 12.0 && offset.length() < 3.5,
            _ => {
                offset.with_y(0.0).length() < 0.8
                    && offset.y.abs() < 0.6
                    && game.painter.ground.is_some()
            }
        };
        if has_arrived {
            self.follower.arrive();
        }
        self.follower.gives_up_after(PATIENCE)
    }
}

/// Where a stop is now: one on a ferry moves with it.
fn place_of(game: &Paint, stop: Stop) -> Vec3 {
    let ferry = game
        .canvas
        .objects
        .iter()
        .find(|object| object.travel.is_some() && object.is_near(stop.at + object.offset, 0.3));
    stop.at + ferry.filter(|_| stop.by == Move::Ride).map_or(Vec3::ZERO, |ferry| ferry.offset)
}

/// The surface under a point, and its paint.
fn ground_at(game: &Paint, point: Vec3) -> Option<(Vec3, bool, Option<Pigment>)> {
    let (hit, index) = game.canvas.ray(point + Vec3::Y * 0.9, point - Vec3::Y * 1.2)?;
    let object = &game.canvas.objects[index];
    Some((hit.point, object.is_phantom, object.pigment_at(hit.point)))
}

fn plan(game: &Paint, before: Stop, stop: Stop) -> Plan {
    let (painter, target) = (&game.painter, place_of(game, stop));
    let offset = (target - painter.feet).with_y(0.0);
    let (toward, distance) = (offset.normalize_or_zero(), offset.length());
    if painter.ground.is_none() {
        // Arrive and stay, but do not rise into the underside of the ledge.
        let is_under = target.y > painter.feet.y
            && game
                .canvas
                .ray(
                    painter.head() + toward * 1.2,
                    (painter.head() + toward * 1.2).with_y(target.y + 1.2),
                )
                .is_some();
        let go = (offset * 4.0 - painter.velocity.with_y(0.0) * 0.5) / 3.0;
        return Plan {
            go: if is_under { Vec3::ZERO } else { go.clamp_length_max(1.0) },
            ..Plan::default()
        };
    }

    let ahead = |metres: f32| painter.feet + toward * metres.min(distance);
    let lacking = |point: Vec3, wanted: Pigment| {
        ground_at(game, point)
            .filter(|ground| ground.2 != Some(wanted))
            .map(|ground| (ground.0, wanted))
    };
    let unsafe_at = |point: Vec3| {
        ground_at(game, point)
            .filter(|ground| ground.1 && ground.2.is_none())
            .map(|ground| (ground.0, Pigment::Plain))
    };
    let is_edge = |metres: f32| metres < distance && ground_at(game, ahead(metres)).is_none();
    let hides_a_token = game
        .progress
        .tokens
        .iter()
        .any(|token| !token.is_uncovered && token.at.distance(target) < 1.5);
    let needed = match stop.by {
        _ if distance < 4.0 && hides_a_token => Some((target, Pigment::Plain)),
        Move::Bounce if distance < 6.0 => lacking(target, Pigment::Bounce),
        Move::Dash if painter.velocity.length() < 8.0 => {
            let run_up = [2.0, 3.5, 5.0]
                .into_iter()
                .find_map(|metres| lacking(ahead(metres), Pigment::Speed));
            run_up.filter(|_| !is_edge(1.0))
        }
        _ => None,
    };
    let footing = [0.7, 1.4].into_iter().find_map(|metres| {
        unsafe_at(ahead(metres)).map(|near| unsafe_at(ahead(metres + 1.8)).unwrap_or(near))
    });
    let landing = || unsafe_at(target).filter(|_| is_edge(1.6));
    if let Some(paint) = needed.or(footing).or_else(landing) {
        return Plan { paint: Some(paint), ..Plan::default() };
    }

    let is_ferry = stop.by == Move::Ride || before.by == Move::Ride;
    let out_of_reach = distance > 4.6 || target.y - painter.feet.y > 1.0;
    if is_ferry
        && out_of_reach
        && (is_edge(1.3)
            || before.by == Move::Ride
                && game.canvas.objects[painter.ground.map_or(0, |on| on.0)].travel.is_some())
    {
        return Plan::default();
    }
    let knee = painter.feet + Vec3::Y * 0.6;
    let is_blocked = game
        .canvas
        .solid_ray(knee, knee + toward * 1.2_f32.min(distance))
        .is_some_and(|(hit, _)| hit.normal.y < 0.6);
    Plan { go: toward, jump: is_edge(0.45) || is_blocked, paint: None }
}

/// Something blank worth painting: the way ahead, and the scenery to either side.
fn sightseeing(game: &Paint, heading_for: Vec3) -> Option<(Vec3, Pigment)> {
    let (feet, pivot) = (game.painter.feet, game.camera.orbit.pivot);
    let onward = Look::towards(heading_for - feet);
    let blank = |(yaw, pitch): (f32, f32)| {
        let (hit, index) =
            game.canvas.ray(pivot, pivot + Look::new(onward.yaw + yaw, pitch).forward() * 15.0)?;
        game.canvas.objects[index]
            .pigment_at(hit.point)
            .is_none()
            .then_some((hit.point, Pigment::Plain))
    };
    let can_spare = game.progress.paint > RESERVE;
    [(0.0, -0.33), (0.45, -0.1), (-0.45, -0.1), (0.4, 0.12), (-0.4, 0.12)]
        .into_iter()
        .filter(|_| can_spare)
        .find_map(blank)
}
