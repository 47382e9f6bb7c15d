//! Following a route in three dimensions, on the board, as a ball and on the vacuum.

use oddmoves_core::course::nearest;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::{tan, wrap_angle};
use oddmoves_core::{Button, Input, Look};

use super::tricks::{Repertoire, lands_within};
use super::{Act, Stop, flippers, tap};
use crate::plunge::TAP;
use crate::world::carrier::Carrier;
use crate::world::rival::Phase;
use crate::world::tube::MOUTH;
use crate::world::vacuum::{Mood, VACUUM_RADIUS};
use crate::{Footing, SkateBail};

/// After this many ticks with no stop reached, it goes back to the reset point.
const PATIENCE: u32 = 720;
/// It steers for the point on its leg this many seconds ahead, and at least so many metres.
const LOOK_AHEAD: (f32, f32) = (0.3, 2.5);
/// A stop is passed only this near its side, and this near its height from below.
const LANE: f32 = 5.0;
const STOREY: f32 = 2.5;
/// Seconds before landing at which a dive tucks.
const TUCK_LEAD: f32 = 0.15;

#[derive(Clone, Debug, Default)]
pub struct Rider {
    next: usize,
    waited: u32,
    /// What the latest stop asked for, until it is done.
    doing: Act,
    is_ball: bool,
    /// Whether a dive is due, and whether the bird is a ball because of one.
    is_diving: bool,
    has_dived: bool,
    /// Whether the dive is to be heavy.
    plunges: bool,
    was_carried: bool,
    /// The game's count of falls to the wet floor, as last seen. `None` before the first tick.
    splashes: Option<u32>,
    repertoire: Repertoire,
}

fn flat(vector: Vec3) -> Vec3 {
    vector.with_y(0.0)
}

impl Rider {
    /// How many stops are behind it.
    pub fn passed(&self) -> usize {
        self.next
    }

    pub fn input(&mut self, game: &SkateBail, route: &[Stop]) -> Input {
        self.waited += 1;
        let seen = self.splashes.replace(game.mission.splashes);
        let is_astray = seen.is_none() && game.base().distance(game.reset_point.centre) > 0.01;
        let is_lost = is_astray || self.waited > PATIENCE || self.has_fallen(game, route);
        if is_lost || seen.is_some_and(|seen| seen != game.mission.splashes) {
            self.rejoin(game, route);
            self.doing = if is_lost { Act::Reset } else { Act::Ride };
        }
        if let Some(input) = self.see_to_errand(game) {
            return input;
        }
        let Some(stop) = route.get(self.next) else { return self.go_home(game) };
        if let Some((table, spot)) = game.park.pinball.as_ref().zip(game.spot_on_table()) {
            (self.waited, self.is_ball) = (0, true);
            if game.carrier.is_some() && stop.at.distance(game.base()) < MOUTH {
                self.arrive(stop);
            }
            return flippers::play(game, table, spot, stop.at);
        }
        if let Some(mouth) = flippers::way_back(game, stop.at) {
            return self.roll(game, mouth - game.base(), None);
        }
        let last =
            self.next.checked_sub(1).map(|last| route[last]).filter(|it| it.then != Act::Reset);
        let from = last.map_or(game.reset_point.centre, |last| last.at);
        if self.has_reached(game, from, stop, route.get(self.next + 1)) {
            self.arrive(stop);
        }
        let aim = aim(game, from, stop);
        if game.is_bailed() {
            self.roll(game, aim, stop.pace)
        } else {
            self.skate(game, aim, stop.pace)
        }
    }

    /// Stands on the board and brakes.
    pub fn rest(&self, game: &SkateBail) -> Input {
        let brake = Input::default().with_stick(Vec2::NEG_Y * f32::from(!game.is_still()));
        let input = if game.board.footing == Footing::Air { Input::default() } else { brake };
        tap(game, input, Button::Interact, game.is_bailed())
    }

    /// Whether it is rolling about well below both ends of its leg.
    fn has_fallen(&self, game: &SkateBail, route: &[Stop]) -> bool {
        let leg = route.iter().take(self.next + 1).skip(self.next.saturating_sub(1));
        let lowest = leg.map(|stop| stop.at.y).fold(f32::MAX, f32::min);
        let is_down = game.carrier.is_none() && game.velocity().y.abs() < 0.1 && self.waited > 120;
        is_down && self.next < route.len() && game.base().y < lowest - LANE
    }

    /// Takes up the route again at the stop after the reset point, which is behind it.
    fn rejoin(&mut self, game: &SkateBail, route: &[Stop]) {
        let spot = game.reset_point;
        let behind = route.iter().zip(0..=self.next).map(|(stop, index)| (stop.at, index));
        let ahead = behind.filter(|(at, _)| (*at - spot.centre).dot(spot.forward) > 0.0);
        let next = nearest(ahead, spot.centre, f32::INFINITY).unwrap_or(0);
        *self = Self { next, splashes: self.splashes, ..Self::default() };
    }

    fn has_reached(
        &mut self,
        game: &SkateBail,
        from: Vec3,
        stop: &Stop,
        next: Option<&Stop>,
    ) -> bool {
        let is_held = matches!(game.carrier, Some(Carrier::Tube { .. } | Carrier::Launcher { .. }));
        let was_held = std::mem::replace(&mut self.was_carried, is_held);
        let to_stop = stop.at - game.base();
        if is_held {
            return !was_held && to_stop.length() < LANE;
        }
        if stop.then == Act::Pipe {
            return game.board.up.y < 0.5;
        }
        let way = flat(stop.at - from).normalize_or(game.board.forward);
        let left = to_stop.dot(way);
        // A corner is begun as far before it as the board needs to come round.
        let onward = next.map_or(way, |next| flat(next.at - stop.at).normalize_or(way));
        let radius = game.velocity().length() / game.tuning.carve.to_radians();
        let is_corner = stop.then == Act::Ride
            && game.carrier.is_none()
            && !game.is_bailed()
            && !leads_into_carrier(game, stop);
        let lead = f32::from(is_corner) * (radius * tan(way.angle_between(onward).min(1.9) / 2.0));
        left < lead + 0.15
            && (flat(to_stop) - way * left).length() < LANE
            && to_stop.y < STOREY + lead
    }

    fn arrive(&mut self, stop: &Stop) {
        (self.next, self.waited) = (self.next + 1, 0);
        self.is_diving |= stop.dive || stop.plunge;
        self.plunges = stop.plunge || (self.plunges && !stop.dive);
        self.is_ball = (self.is_ball || stop.then == Act::Tuck) && stop.then != Act::Pop;
        // A flap may fall due after the next stop has gone by underneath.
        if stop.then != Act::Ride || self.doing == Act::Manual {
            self.doing = stop.then;
        }
    }

    /// The acts that take as long as they take.
    fn see_to_errand(&mut self, game: &SkateBail) -> Option<Input> {
        let input = match self.doing {
            Act::Reset => {
                (self.doing, self.is_ball) = (Act::Ride, false);
                return Some(Input::default().with(Button::Reset, true));
            }
            Act::Mount if game.carrier != Some(Carrier::Vacuum) => self.chase_vacuum(game),
            Act::Watch => {
                let rival = game.rival.as_ref().filter(|it| it.phase != Phase::Skating);
                rival.filter(|it| it.phase != Phase::Watching).map(|_| self.rest(game))
            }
            Act::Bowl => {
                let standing = game.wreck.pieces.iter().filter(|piece| !piece.is_down);
                let places = standing.map(|piece| game.pose_of(piece).translation);
                let target = nearest(places.map(|at| (at, at)), game.base(), f32::INFINITY);
                target.map(|at| self.roll(game, at - game.base(), Some(6.0)))
            }
            _ => return None,
        };
        if input.is_none() {
            (self.doing, self.waited) = (Act::Ride, 0);
        }
        input
    }

    fn chase_vacuum(&mut self, game: &SkateBail) -> Option<Input> {
        /// Seconds that an ollie takes to come down on the lid.
        const FLIGHT: f32 = 0.6;
        let vacuum = game.vacuum.as_ref()?;
        let lid = flat(vacuum.at + vacuum.forward() * vacuum.speed * FLIGHT - game.base());
        if game.is_bailed() {
            return Some(self.roll(game, lid, None));
        }
        let misses_by = (lid - flat(game.velocity()) * FLIGHT).length();
        let is_in_range = misses_by < VACUUM_RADIUS * 0.6 || lid.length() < VACUUM_RADIUS + 0.6;
        let is_charged = vacuum.mood == Mood::Charging && vacuum.at.distance(game.base()) < 7.0;
        let keys =
            if game.board.footing == Footing::Air { Vec2::ZERO } else { steer(game, lid, None) };
        let jumps = (is_in_range || is_charged) && game.board.footing == Footing::Rolling;
        Some(tap(game, Input::default().with_stick(keys), Button::Jump, jumps))
    }

    fn go_home(&mut self, game: &SkateBail) -> Input {
        /// Metres from the nest at which it tucks.
        const LAST_STRETCH: f32 = 7.0;
        self.waited *= u32::from(!game.wreck.is_under_way());
        let Some(nest) = game.level.nest else { return Input::default() };
        let to_nest = nest - game.base();
        self.is_ball |= flat(to_nest).length() < LAST_STRETCH;
        if game.is_bailed() {
            self.roll(game, to_nest, None)
        } else {
            self.skate(game, to_nest, None)
        }
    }

    fn roll(&mut self, game: &SkateBail, aim: Vec3, pace: Option<f32>) -> Input {
        let velocity = flat(game.velocity());
        let speed = velocity.length().max(7.0).min(pace.unwrap_or(f32::MAX));
        let (way, heading) = (flat(aim).normalize_or_zero(), velocity.normalize_or_zero());
        let wish = way * speed - velocity;
        // Pushing straight across its path turns a ball and costs it nothing.
        let only_turns = pace.is_none() && velocity.length() > 7.0 && way.dot(heading) > 0.0;
        let wish = if only_turns { wish.reject_from_normalized(heading) } else { wish };
        let input =
            Input::default().with_stick(game.camera.look.stick_for(wish).clamp_length_max(1.0));
        let tuck = game.tuck().unwrap_or_default();
        // Fallen pieces get in the way, and a hop clears them.
        let is_stuck = velocity.length() < 1.5 && self.waited % 40 == 39;
        let hops = (self.doing.is_jump() || is_stuck) && tuck.ground.is_some();
        if hops && self.doing.is_jump() {
            self.doing = Act::Ride;
        }
        let is_falling = self.has_dived && !tuck.has_rolled && game.tuck().is_some();
        let gets_on = !self.is_ball && !is_falling;
        let input = tap(game, input, Button::Jump, hops);
        let is_held = game.tumble.is_some_and(|it| it.held.is_some());
        if is_falling && self.plunges && is_held {
            return input.with(Button::Interact, true);
        }
        tap(game, input, Button::Interact, gets_on)
    }

    fn skate(&mut self, game: &SkateBail, aim: Vec3, pace: Option<f32>) -> Input {
        let board = &game.board;
        let is_flying = board.footing == Footing::Air;
        let dives = self.is_diving && is_flying && board.air.seconds > 0.25;
        // The ball turns heavy a moment after the press, which is best at the very top.
        let is_near_the_top = board.velocity.y < game.tuning.gravity * TAP && !self.doing.is_jump();
        self.has_dived =
            dives && (lands_within(game, TUCK_LEAD) || (self.plunges && is_near_the_top));
        self.is_diving &= !self.has_dived;
        let tucks = self.is_ball || self.has_dived;
        let jumps = self.doing.is_jump()
            && !board.air.has_ollied
            && (!is_flying || board.air.seconds < 0.15);
        let flaps = self.doing == Act::Flap && board.air.has_ollied && board.velocity.y < 0.0;
        let input = match board.footing {
            Footing::Air if self.doing == Act::Grab => {
                let is_held = !lands_within(game, 0.1);
                self.doing = if is_held { Act::Grab } else { Act::Ride };
                Input::default().with(Button::Secondary, is_held)
            }
            Footing::Air => self.repertoire.perform(game),
            Footing::Grinding if jumps => Input::default(),
            Footing::Grinding => Input::default().with_stick(Vec2::X * -board.balance.tilt * 4.0),
            Footing::Manual => {
                let keys = steer(game, aim, None).with_y(-board.balance.tilt * 4.0);
                Input::default().with_stick(keys).with(Button::Secondary, self.doing == Act::Manual)
            }
            Footing::Rolling => {
                let input = Input::default().with_stick(steer(game, aim, pace));
                tap(game, input, Button::Secondary, self.doing == Act::Manual && !game.is_still())
            }
        };
        if !is_flying {
            self.repertoire.land();
        }
        let has_jumped = self.doing == Act::Ollie && board.air.has_ollied;
        if flaps || has_jumped {
            self.doing = Act::Ride;
        }
        let input = input.with(Button::Jump, flaps);
        tap(
            game,
            if jumps { tap(game, input, Button::Jump, true) } else { input },
            Button::Interact,
            tucks,
        )
    }
}

/// Whether a stop is on a launcher, which must be ridden right onto.
fn leads_into_carrier(game: &SkateBail, stop: &Stop) -> bool {
    game.park.launcher.iter().any(|launcher| launcher.at.distance(stop.at) < 1.0)
}

/// From the bird to a point a little way on along its leg. A jump goes where the board points, so
/// it must be on the line well before the stop, rather than head for it.
fn aim(game: &SkateBail, from: Vec3, stop: &Stop) -> Vec3 {
    let to_stop = flat(stop.at - game.base());
    let way = flat(stop.at - from).normalize_or_zero();
    let ahead = (game.velocity().length() * LOOK_AHEAD.0).max(LOOK_AHEAD.1);
    match to_stop.dot(way) > -1.0 {
        true => to_stop - way * to_stop.dot(way) + way * ahead,
        false => to_stop,
    }
}

/// The keys that turn the board to `aim`.
fn steer(game: &SkateBail, aim: Vec3, pace: Option<f32>) -> Vec2 {
    let board = &game.board;
    if board.up.y < 0.6 {
        return Vec2::Y;
    }
    let error = wrap_angle(Look::towards(aim).yaw - Look::towards(board.forward).yaw);
    let is_too_fast =
        board.speed() > pace.unwrap_or(f32::MAX) || (error.abs() > 1.5 && board.speed() > 5.0);
    Vec2::new(error * 6.0, if is_too_fast { -1.0 } else { 1.0 })
}
