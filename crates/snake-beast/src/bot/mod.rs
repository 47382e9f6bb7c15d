//! A pilot that wins: it fetches whatever is nearest, and then goes home.

mod route;

use oddmoves_core::glam::Vec2;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Input};

use crate::{CubState, SnakeBeast};

/// It looks for a fresh way this often, in ticks.
const PATIENCE: u32 = 60;
/// Metres. No level has a narrower crack.
const NARROWEST: f32 = 0.5;

/// Plays with the stick and buttons alone.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    goals: Vec<Vec2>,
    way: Vec<Vec2>,
    ticks: u32,
    avoids_cracks: bool,
}

impl Pilot<SnakeBeast> for Bot {
    fn input(&mut self, game: &SnakeBeast) -> Input {
        let head = game.beast().head;
        self.plan(game);
        let passed = (0..self.way.len().min(12)).min_by(|a, b| {
            self.way[*a].distance(head.at).total_cmp(&self.way[*b].distance(head.at))
        });
        self.way.drain(..passed.unwrap_or(0));
        let Some(aim) = self.ahead(4) else { return Input::default() };
        let steer = (aim - head.at).normalize_or_zero();

        let is_blocked_by = |is_brittle: bool, reach: f32| {
            let mut stones = game.obstacles().stones.iter();
            stones.any(|stone| {
                let on_way =
                    self.way.iter().take(8).any(|at| at.distance(stone.at) < stone.radius + 0.3);
                let is_near = stone.at.distance(head.at) < stone.radius + reach;
                stone.is_brittle == is_brittle && !stone.is_broken && on_way && is_near
            })
        };
        let air = game.air_at(head.at);
        let is_in_gale = air.length() > 5.5 && air.normalize().dot(steer) < 0.5;
        let puff = is_blocked_by(false, 1.8) || is_in_gale;
        let far = self.ahead(12).unwrap_or(aim) - head.at;
        let is_straight = far.length() > 5.0 && far.normalize().dot(head.forward()) > 0.95;
        let dash = is_blocked_by(true, 2.5) || (is_straight && !puff);
        Input::default()
            .with_stick(steer)
            .with(Button::Primary, dash && self.ticks.is_multiple_of(2))
            .with(Button::Secondary, puff)
    }
}

impl Bot {
    /// One that takes no way narrower than half the body, to show that a level needs the squeeze.
    pub fn avoiding_cracks() -> Self {
        Self { avoids_cracks: true, ..Self::default() }
    }

    fn ahead(&self, steps: usize) -> Option<Vec2> {
        self.way.get(steps).or(self.way.last()).copied()
    }

    fn plan(&mut self, game: &SnakeBeast) {
        self.ticks += 1;
        let course = game.course();
        let lost = course.cubs.iter().filter(|cub| cub.state == CubState::Lost);
        let mut goals: Vec<Vec2> = lost.map(|cub| cub.at).collect();
        if goals.is_empty() {
            goals.extend(course.den);
        }
        goals.extend(&course.fruit);
        if goals == self.goals && !self.ticks.is_multiple_of(PATIENCE) && self.way.len() != 1 {
            return;
        }
        let narrowest = if self.avoids_cracks { game.tuning().body_width / 2.0 } else { NARROWEST };
        self.way = route::to_nearest(game, &goals, narrowest);
        self.goals = goals;

        // A shut gate on the way means that its plates come first.
        let mut shut = game.obstacles().gates.iter().filter(|gate| !gate.is_latched);
        let gate =
            shut.find(|gate| self.way.iter().any(|at| gate.nearest(*at).distance(*at) < 0.5));
        if let Some((plate, _)) = gate.and_then(|gate| gate.plates.iter().find(|(_, held)| !held)) {
            self.way = route::to_nearest(game, &[*plate], narrowest);
        }
    }
}
