//! A pilot that wins. It follows a level's route; past that, or with none, it fetches whatever is
//! nearest and goes home.

mod route;
mod search;

use oddmoves_core::glam::Vec2;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Input};

pub(crate) use self::route::Stop;
use self::route::{Act, Gait};
use crate::world::eel::Temper;
use crate::{CubState, SnakeBeast, Stone};

/// It looks for a fresh way this often, in ticks.
const PATIENCE: u32 = 60;
/// Metres. No level has a narrower crack.
const NARROWEST: f32 = 0.5;
const ARRIVED: f32 = 1.2;
/// The radius of its coils, in metres: round fireflies, and round a pillar or the eel.
const COILS: (f32, f32) = (2.5, 3.8);
/// How far off the eel must be for it to come out of hiding.
const COAST_IS_CLEAR: f32 = 14.0;

/// Plays with the stick and buttons alone.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    goals: Vec<Vec2>,
    way: Vec<Vec2>,
    ticks: u32,
    /// The stop that it is making for, and whether it is there and seeing to that stop's act.
    next: usize,
    is_acting: bool,
    avoids_cracks: bool,
    is_collector: bool,
}

impl Pilot<SnakeBeast> for Bot {
    fn input(&mut self, game: &SnakeBeast) -> Input {
        self.ticks += 1;
        let stop = self.stop(game);
        if let Some(input) = stop.and_then(|stop| self.act(game, stop)) {
            return input;
        }
        let pleads = game.wilds.eel.as_ref().is_some_and(|eel| eel.temper == Temper::Pleading);
        if let Some(den) = game.course().den.filter(|_| pleads) {
            return circle(game, den, COILS.1);
        }
        let (head, gait) = (game.beast().head, stop.map_or(Gait::Racing, |stop| stop.by));
        match stop {
            Some(stop) if gait == Gait::Straight => self.way = vec![stop.at],
            _ => self.plan(game, stop),
        }
        let passed = (0..self.way.len().min(16)).min_by(|a, b| {
            self.way[*a].distance(head.at).total_cmp(&self.way[*b].distance(head.at))
        });
        self.way.drain(..passed.unwrap_or(0));
        self.swim(game, gait)
    }
}

fn circle(game: &SnakeBeast, middle: Vec2, radius: f32) -> Input {
    let head = game.beast().head;
    let (outward, distance) = (head.at - middle).normalize_and_length();
    let round = outward.perp() * outward.perp().dot(head.forward()).signum();
    Input::default().with_stick((round + outward * (radius - distance) * 0.6).normalize_or_zero())
}

impl Bot {
    /// One that takes no way narrower than half the body, to show that a level needs the squeeze.
    pub fn avoiding_cracks() -> Self {
        Self { avoids_cracks: true, ..Self::default() }
    }

    pub(crate) fn collector() -> Self {
        Self { is_collector: true, ..Self::default() }
    }

    fn stop(&mut self, game: &SnakeBeast) -> Option<Stop> {
        let is_skipped = |stop: &&Stop| stop.find && !self.is_collector;
        self.next += game.route.iter().skip(self.next).take_while(is_skipped).count();
        game.route.get(self.next).copied()
    }

    /// What a stop asks for, once it is reached and until it is done.
    fn act(&mut self, game: &SnakeBeast, stop: Stop) -> Option<Input> {
        let (head, wilds) = (game.beast().head, &game.wilds);
        let reach = if stop.then == Act::Circle { COILS.1 + 1.0 } else { ARRIVED };
        self.is_acting |= head.at.distance(stop.at) < reach;
        if !self.is_acting {
            return None;
        }
        let (idle, is_lost) = (Input::default(), |state| state == CubState::Lost);
        let input = match stop.then {
            Act::Pass => None,
            Act::Circle => {
                let swarm = wilds.swarms.iter().find(|it| !it.is_caught && it.home == stop.at);
                let radius = if game.cave().clearance(stop.at) > 0.0 { COILS.0 } else { COILS.1 };
                swarm.map(|swarm| circle(game, swarm.at, radius))
            }
            Act::Lie => {
                let tail = game.beast().trail.sample(2.0, true).at;
                let is_crossed = wilds.toddlers.as_ref().is_none_or(|it| it.have_passed(tail));
                let mut lost = game.course().cubs.iter().filter(|cub| is_lost(cub.state));
                (!is_crossed || lost.any(|cub| wilds.jet_at(cub.at) != Vec2::ZERO)).then_some(idle)
            }
            Act::Hide => wilds
                .eel
                .as_ref()
                .filter(|it| it.at.distance(head.at) < COAST_IS_CLEAR)
                .map(|_| idle),
            Act::Dash => {
                let presses = head.cooldown == 0.0 && self.ticks.is_multiple_of(2);
                (!head.is_dashing()).then(|| idle.with(Button::Primary, presses))
            }
        };
        if input.is_none() {
            (self.next, self.is_acting) = (self.next + 1, false);
        }
        input
    }

    fn swim(&self, game: &SnakeBeast, gait: Gait) -> Input {
        let head = game.beast().head;
        let Some(aim) = self.ahead(4) else { return Input::default() };
        let steer = (aim - head.at).normalize_or_zero();
        let is_blocked_by = |is_kind: fn(&Stone) -> bool, reach: f32| {
            game.obstacles().stones.iter().filter(|it| is_kind(it) && !it.is_broken).any(|stone| {
                let on_way =
                    self.way.iter().take(12).any(|at| at.distance(stone.at) < stone.radius + 0.3);
                on_way && stone.at.distance(head.at) < stone.radius + reach
            })
        };
        let air = game.air_at(head.at) - game.wilds.jet_at(head.at);
        let is_in_gale =
            air.length() > 5.5 && air.normalize().dot(steer) < 0.5 && !head.is_dashing();
        let must_puff = is_blocked_by(|it| !it.is_brittle && !it.is_bramble, 1.8)
            || is_in_gale
            || gait == Gait::Puffed;
        let must_burn = is_blocked_by(|stone| stone.is_bramble, 4.5);
        let (holds, wants_other_beast) =
            if game.is_fox() { (must_burn, must_puff) } else { (must_puff, must_burn) };
        let changes = wants_other_beast && !holds && self.ticks.is_multiple_of(2);
        let far = self.ahead(12).unwrap_or(aim) - head.at;
        let is_straight = far.length() > 5.0 && far.normalize().dot(head.forward()) > 0.95;
        // A dash in a crack, or just before one, would spoil the pop at its far end.
        let is_narrow = |at: &Vec2| game.cave().clearance(*at) < 0.9;
        let nears_crack = game.cork.is_in_crack || self.way.iter().take(8).any(is_narrow);
        let races = gait == Gait::Racing && !holds;
        let pops = races && game.cork.is_ready;
        let dashes =
            is_blocked_by(|stone| stone.is_brittle, 2.5) || (races && is_straight && !nears_crack);
        let presses = pops || (dashes && head.cooldown == 0.0 && !head.is_dashing());
        let is_down = game.previous_input.held(Button::Primary);
        Input::default()
            .with_stick(steer)
            .with(Button::Primary, presses && !is_down)
            .with(Button::Secondary, holds)
            .with(Button::Interact, changes && game.wilds.embers.is_none())
    }

    fn ahead(&self, steps: usize) -> Option<Vec2> {
        self.way.get(steps).or(self.way.last()).copied()
    }

    fn plan(&mut self, game: &SnakeBeast, stop: Option<Stop>) {
        let course = game.course();
        let is_loose = |state| matches!(state, CubState::Lost | CubState::Tumbling(_));
        let lost = course.cubs.iter().filter(|cub| is_loose(cub.state));
        let mut goals: Vec<Vec2> = lost.map(|cub| (cub.at * 2.0).round() / 2.0).collect();
        // A cub that has been knocked off comes before the route.
        let near = goals.iter().find(|at| game.cave().can_see(game.beast().head.at, **at));
        let is_bitten =
            game.wilds.eel.as_ref().is_some_and(|eel| eel.bites > 0 && eel.temper == Temper::Sated);
        match (stop, near) {
            (Some(_), Some(cub)) if is_bitten => goals = vec![*cub],
            (Some(stop), _) => goals = vec![stop.at],
            (None, _) if goals.is_empty() => goals.extend(course.den),
            (None, _) => {}
        }
        goals.extend(course.fruit.iter().filter(|_| game.route.is_empty()));
        if goals == self.goals && !self.ticks.is_multiple_of(PATIENCE) && self.way.len() != 1 {
            return;
        }
        let narrowest = if self.avoids_cracks { game.tuning().body_width / 2.0 } else { NARROWEST };
        let reach = if stop.is_some_and(|it| it.then == Act::Circle) { COILS.1 } else { 0.75 };
        self.way = search::to_nearest(game, &goals, reach, narrowest);
        self.goals = goals;

        // With no route to say how, a shut gate on the way means that its plates come first.
        let mut shut =
            game.obstacles().gates.iter().filter(|gate| !gate.is_latched && stop.is_none());
        let gate =
            shut.find(|gate| self.way.iter().any(|at| gate.nearest(*at).distance(*at) < 0.5));
        if let Some((plate, _)) = gate.and_then(|gate| gate.plates.iter().find(|(_, held)| !held)) {
            self.way = search::to_nearest(game, &[*plate], 0.75, narrowest);
        }
    }
}
