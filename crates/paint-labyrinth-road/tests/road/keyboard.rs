//! The game as fingers play it: keys that are on or off, and a fifth of a second late.

use std::collections::VecDeque;

use oddmoves_core::math::wrap_angle;
use oddmoves_core::procgen::Rng;
use oddmoves_core::{Button, Look, Medal};

use super::*;

pub const LATE_TICKS: usize = 12;
/// No tap or gap between taps is shorter than this.
pub const TAP_TICKS: u32 = 6;

/// Aims at a point down the road, judges it up to 3° wrong, and never brakes.
pub struct Fingers {
    drifts: bool,
    on_the_way: VecDeque<Input>,
    keys: Input,
    ticks: u32,
    side: f32,
    rng: Rng,
}

impl Fingers {
    pub fn new(drifts: bool, seed: u64) -> Self {
        let (keys, rng) = (Input::default(), Rng::new(seed));
        Self { drifts, on_the_way: [keys; LATE_TICKS].into(), keys, ticks: 0, side: 0.0, rng }
    }

    fn decide(&mut self, game: &Road) -> Input {
        let (kart, speed) = (game.kart(), game.speed().max(12.0));
        let lock = game.tuning().turn_rate.to_radians();
        let ahead = |seconds: f32| game.ribbon().at(game.along() + f64::from(speed * seconds));
        // It expects to go on moving and turning as it is now, until its keys take hold.
        let soon = game.centre() + game.velocity() * 0.2;
        let aim =
            Look::towards(game.local(ahead(1.0).centre) - soon).yaw + self.rng.signed() * 0.05;
        let wanted = wrap_angle(aim - kart.heading - kart.steering * lock * 0.15) * 2.8 / lock;
        let bend = ahead(0.6).curvature * speed / lock;

        if self.side != 0.0
            && (wanted * self.side < 0.0 || bend * self.side < 0.1 || game.speed() < 6.0)
        {
            self.side = 0.0;
        } else if self.side == 0.0
            && self.drifts
            && wanted.abs() > 0.6
            && bend * wanted.signum() > 0.45
        {
            self.side = wanted.signum();
            return stick(self.side, 1.0).with(Button::Jump, true);
        }
        let beyond = wanted - self.side * 1.1;
        let key = if beyond.abs() > 0.4 { beyond.signum() } else { 0.0 };
        let boosts = (kart.boost > 0.5 || kart.is_boosting) && bend.abs() < 1.5;
        stick(key, 1.0).with(Button::Jump, self.side != 0.0).with(Button::Primary, boosts)
    }
}

impl Pilot<Road> for Fingers {
    fn input(&mut self, game: &Road) -> Input {
        if self.ticks.is_multiple_of(TAP_TICKS) {
            self.keys = self.decide(game);
        }
        self.ticks += 1;
        self.on_the_way.push_back(self.keys);
        self.on_the_way.pop_front().unwrap()
    }
}

fn ten_tries(name: &str, drifts: bool) -> Vec<Road> {
    let tries: Vec<Road> =
        (0..10).map(|seed| finish(name, 1, Fingers::new(drifts, seed))).collect();
    let mut times: Vec<f32> = tries.iter().map(seconds).collect();
    times.sort_by(f32::total_cmp);
    println!(
        "{name}, drifting {drifts}: best {:.1}, median {:.1}, falls {}",
        times[0],
        times[5],
        falls(&tries)
    );
    tries
}

fn falls(tries: &[Road]) -> u32 {
    tries.iter().map(Road::falls).sum()
}

fn earning(medal: Medal, tries: &[Road]) -> usize {
    tries.iter().filter(|game| game.score().unwrap().medal() >= Some(medal)).count()
}

#[test]
fn the_first_sprints_forgive_late_fingers_with_or_without_drifting() {
    for name in &SPRINTS[..2] {
        for drifts in [false, true] {
            let tries = ten_tries(name, drifts);
            assert!(falls(&tries) <= 2, "{name}");
            assert_eq!(earning(Medal::Bronze, &tries), 10, "{name}");
        }
    }
}

#[test]
fn late_fingers_that_drift_can_take_gold_on_every_sprint() {
    let golds = SPRINTS.map(|name| earning(Medal::Gold, &ten_tries(name, true)));
    assert!(!golds.contains(&0), "{golds:?}");
}

#[test]
fn the_rails_bring_home_a_player_who_only_accelerates() {
    let game = finish("first-light", 1, stick(0.0, 1.0));
    println!("only accelerating: {:.1}", seconds(&game));
    assert_eq!(game.falls(), 0);
    assert!(game.score().unwrap().medal() < Some(Medal::Silver));
}

#[test]
fn late_fingers_that_never_drift_miss_gold() {
    for name in SPRINTS {
        let mut run = open(name, 1);
        let is_won = run.play(&mut Fingers::new(false, 1), 12_000) == Status::Won;
        assert!(!is_won || earning(Medal::Gold, &[run.game]) == 0, "{name}");
    }
}

#[test]
fn late_fingers_that_never_drop_earn_a_medal_on_every_track_and_can_win_the_cup() {
    for name in TRACKS {
        let attempt = |seed| {
            let mut run = track(name);
            run.play(&mut Fingers::new(true, seed), 24_000);
            run.game
        };
        let tries: Vec<Road> = (0..5).map(attempt).collect();
        let won: Vec<Road> =
            tries.iter().filter(|it| it.status() == Status::Won).cloned().collect();
        let mut times: Vec<f32> = tries.iter().map(seconds).collect();
        times.sort_by(f32::total_cmp);
        let places: Vec<_> = tries
            .iter()
            .flat_map(Game::stats)
            .filter(|it| it.0 == "place")
            .map(|it| it.1.value())
            .collect();
        println!("{name}: median {:.1} s, {} falls, places {places:?}", times[2], falls(&tries));
        assert!(earning(Medal::Bronze, &won) >= 3, "{name}: {times:?}");
    }
}
