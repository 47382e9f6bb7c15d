//! Every cave can be won with one finger.

use oddmoves_core::glam::Vec2;
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Game, Input, Status};
use snake_beast::{Bot, Gesture, SnakeBeast};

use crate::built_in;

/// Ticks that the finger is off the glass before a tap, and on it for one.
const LIFT: usize = 4;

/// Does what the bot wants, by pressing, dragging, tapping and lifting.
#[derive(Default)]
struct Finger {
    bot: Bot,
    /// What is left of a tap, last first.
    tapping: Vec<Input>,
}

impl Pilot<SnakeBeast> for Finger {
    fn input(&mut self, game: &SnakeBeast) -> Input {
        let (wanted, lifted) = (self.bot.input(game), Input::default());
        let (pressed, holds) = (lifted.with_pointer(Vec2::ZERO), wanted.held(Button::Secondary));
        if self.tapping.is_empty() && wanted.held(Button::Primary) {
            self.tapping = [[lifted; LIFT], [pressed; LIFT], [lifted; LIFT]].concat();
        }
        let dragged = lifted.with_pointer(wanted.stick() * game.tuning().joystick_radius);
        self.tapping.pop().unwrap_or(match (game.press().map(|press| press.gesture), holds) {
            (None, false) if wanted.stick() == Vec2::ZERO => lifted,
            (None, _) | (Some(Gesture::Undecided), true) => pressed,
            (Some(Gesture::Drag), true) | (Some(Gesture::LongPress), false) => lifted,
            _ => dragged,
        })
    }
}

#[test]
fn one_finger_wins_every_made_cave() {
    let levels = LevelSource::built_in(SnakeBeast::ASSETS).unwrap();
    let is_lost = |name: &&str| {
        let mut run = built_in(name);
        let status = run.play(&mut Finger::default(), 12_000);
        println!("{name}: {status:?} in {} ticks, {} pops", run.ticks, crate::stat(&run, "pops"));
        status != Status::Won
    };
    let made = levels.iter().map(|it| it.name.as_str()).take_while(|name| *name != "generated");
    assert_eq!(Vec::from_iter(made.filter(is_lost)), [""; 0]);
}
