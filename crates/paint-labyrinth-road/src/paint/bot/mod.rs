//! A pilot that follows the level's route, and paints its way as a person must.

mod flying;
mod running;
mod sights;

use oddmoves_core::course::Follower;
use oddmoves_core::glam::Vec3;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Input, Look};

use crate::paint::world::route::{Move, Runner, Stop};
use crate::paint::{Paint, Pigment};

/// After this many ticks with no stop reached, it goes back to its pot.
const PATIENCE: u32 = 900;

/// The bot. It remembers which stop of the route it is heading for.
#[derive(Clone, Default)]
pub struct Bot {
    runner: Runner,
    follower: Follower,
    /// The stop last reached.
    before: Stop,
    was_at: Option<Vec3>,
    /// The game's counts of these, as they were a tick ago.
    bounces: u32,
    shots: u32,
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
        let Some(&stop) = self.follower.stop(&game.course.route) else { return Input::default() };
        let plan = self.plan(game, stop);

        let orbit = game.camera.orbit;
        let onward = Look { pitch: -0.3, ..Look::towards(stop.at - game.painter.feet) };
        let wanted = plan.paint.map_or(onward, |(at, _)| Look::towards(at - orbit.pivot));
        let look = orbit.look.eased_toward(wanted, if plan.paint.is_some() { 0.04 } else { 0.15 });
        let has_pigment = plan.paint.is_none_or(|(_, pigment)| pigment == game.progress.pigment);
        let is_volley = matches!(stop.by, Move::Throw | Move::Prime | Move::Hunt);
        let is_waiting = !is_volley && is_paint_on_its_way(game);
        let on_target = plan.paint.is_some_and(|(at, _)| {
            let miss = (at - orbit.pivot).reject_from_normalized(orbit.look.forward()).length();
            let allowed = if stop.by == Move::Chain { 0.4 } else { 0.8 };
            if is_volley { miss < 0.2 } else { game.target().distance(at) < allowed }
        });
        let is_stuck = gives_up || game.progress.paint == 0 && plan.go == Vec3::ZERO;
        let tap = |button: Button, is_wanted: bool| is_wanted && !game.previous_input.held(button);
        Input::default()
            .with_look(look)
            .with_stick(look.stick_for(plan.go))
            .with(Button::Jump, tap(Button::Jump, plan.jump) || game.painter.velocity.y > 0.0)
            .with(Button::Primary, on_target && has_pigment && !is_waiting)
            .with(Button::Interact, tap(Button::Interact, !has_pigment))
            .with(Button::Reset, tap(Button::Reset, is_stuck))
    }
}

impl Bot {
    /// One that goes the long way round, and finds everything.
    pub(crate) fn collector() -> Self {
        Self { runner: Runner::Collector, ..Self::default() }
    }

    fn plan(&self, game: &Paint, stop: Stop) -> Plan {
        let mut plan = match (stop.by, game.painter.ground) {
            (Move::Throw, _) => Plan { paint: Some((stop.at, Pigment::Plain)), ..Plan::default() },
            (Move::Prime, _) => Plan { paint: Some((stop.at, Pigment::Bounce)), ..Plan::default() },
            (Move::Hunt, _) => {
                Plan { paint: game.guard().map(|it| (it.at, Pigment::Plain)), ..Plan::default() }
            }
            _ if self.before.by == Move::Prime && is_paint_on_its_way(game) => {
                return Plan::default();
            }
            (Move::Dry, _) => {
                let go = (stop.at - game.painter.feet).with_y(0.0).clamp_length_max(1.0);
                Plan { go, jump: stop.at.y > game.painter.feet.y + 0.6, paint: None }
            }
            (_, None) => return flying::plan(game, stop),
            (_, Some(_)) => running::plan(game, self.before, stop),
        };
        // Plain paint would wash away a run-up or a bounce that is about to be used.
        let may_splash = matches!(stop.by, Move::Walk | Move::Ride);
        let is_thrifty = self.runner == Runner::Collector && game.course.thrift.is_some();
        if may_splash && !is_thrifty && plan.paint.is_none() {
            plan.paint = sights::worth_painting(game, stop.at).map(|at| (at, Pigment::Plain));
        }
        plan
    }

    /// Moves on at each stop, and finds the route again after a respawn. True if it is stuck.
    fn keep_place(&mut self, game: &Paint) -> bool {
        let (route, feet) = (&game.course.route, game.painter.feet);
        if self.was_at.replace(feet).is_some_and(|was_at| was_at.distance(feet) > 2.0) {
            let so_far = route.iter().take(self.follower.passed() + 1);
            self.follower.rejoin(so_far.map(|stop| stop.at), feet);
            self.before = Stop::default();
        }
        if let Some(&stop) = self.follower.stop(route).filter(|it| self.has_reached(game, **it)) {
            self.before = stop;
            self.follower.arrive();
        }
        while self.follower.stop(route).is_some_and(|stop| !stop.is_for(self.runner)) {
            self.follower.arrive();
        }
        (self.bounces, self.shots) = (game.combo.bounces, game.progress.shots);
        self.follower.gives_up_after(PATIENCE)
    }

    fn has_reached(&self, game: &Paint, stop: Stop) -> bool {
        let offset = place_of(game, stop) - game.painter.feet;
        match stop.by {
            Move::Bounce | Move::Vault | Move::Chain | Move::Wall => {
                game.combo.bounces > self.bounces && offset.length() < 3.5
            }
            Move::Throw | Move::Prime => game.progress.shots > self.shots,
            Move::Hunt => game.guard().is_none(),
            Move::Fly => offset.length() < 1.0,
            Move::Dry => {
                let (head, objects) = (game.painter.head(), &game.canvas.objects);
                let roof = game.canvas.solid_ray(head, head + Vec3::Y * game.tuning.bounce_height);
                offset.length() < 0.8 && !roof.is_some_and(|(_, it)| objects[it].is_phantom)
            }
            Move::Walk | Move::Ride | Move::Dash => {
                let is_level = offset.y.abs() < 0.6 && game.painter.ground.is_some();
                let mut hidden = game.progress.tokens.iter().filter(|token| !token.is_uncovered);
                let hides_a_token = hidden.any(|token| token.at.distance(stop.at) < 1.5);
                is_level && offset.with_y(0.0).length() < 0.8 && !hides_a_token
            }
        }
    }
}

fn is_paint_on_its_way(game: &Paint) -> bool {
    game.balls.iter().any(|ball| !ball.is_droplet && ball.age < 0.6)
}

/// Where a stop is now: one on a ferry moves with it.
fn place_of(game: &Paint, stop: Stop) -> Vec3 {
    if stop.by != Move::Ride {
        return stop.at;
    }
    let mut ferries = game.canvas.objects.iter().filter(|object| object.travel.is_some());
    let ferry = ferries.find(|object| object.is_touching(stop.at + object.offset, 0.3));
    stop.at + ferry.map_or(Vec3::ZERO, |ferry| ferry.offset)
}

/// The surface under a point, whether it is a phantom, and its paint.
fn ground_at(game: &Paint, point: Vec3) -> Option<(Vec3, bool, Option<Pigment>)> {
    let (hit, index) = game.canvas.ray(point + Vec3::Y * 1.3, point - Vec3::Y * 1.2)?;
    let object = &game.canvas.objects[index];
    Some((hit.point, object.is_phantom, object.pigment_at(hit.point)))
}

/// The shot that would give the ground at a point some paint, unless it has that already.
fn lacking(game: &Paint, point: Vec3, wanted: Pigment) -> Option<(Vec3, Pigment)> {
    let (at, _, paint) = ground_at(game, point)?;
    (paint != Some(wanted)).then_some((at, wanted))
}

/// The shot that would make a phantom solid at a point, unless it is already.
fn hollow(game: &Paint, point: Vec3) -> Option<(Vec3, Pigment)> {
    let (at, is_phantom, paint) = ground_at(game, point)?;
    (is_phantom && paint.is_none()).then_some((at, Pigment::Plain))
}
