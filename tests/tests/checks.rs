//! That the checks of a finished game can fail: a toy passes them, and each fault in it is caught.

use oddmoves_core::course::{Clock, Referee};
use oddmoves_core::prelude::*;
use oddmoves_tests::finished::{Checks, bot_without};

oddmoves_core::tuning! {
    "Climbing" {
        /// How much a step gains.
        stride: f32 = 1.0, 0.5..=2.0, "m";
    }
    switches {
        /// A wrong step slips.
        slips in "tests/checks.rs", off "nothing is lost.";
    }
}

const SOUND: u8 = 0;
const UNWIRED_SWITCH: u8 = 1;
const SLIDER_READ_ONCE: u8 = 2;
const LOST_CLOCK_RUNS_ON: u8 = 3;
const WON_AFTER_LOSING: u8 = 4;
const EITHER_HAND_WILL_DO: u8 = 5;
const NEEDS_QUICK_HANDS: u8 = 6;

const TOP: f32 = 300.0;
const TIME_LIMIT: f32 = 20.0;

/// A ladder, climbed by holding whichever of two buttons is lit.
#[derive(Clone)]
struct Ladder<const FAULT: u8> {
    tuning: Tuning,
    first_stride: f32,
    height: f32,
    ticks: u32,
    referee: Referee,
}

impl<const FAULT: u8> Ladder<FAULT> {
    fn lit(&self) -> Button {
        let ticks_each = if FAULT == NEEDS_QUICK_HANDS { 15 } else { 70 };
        [Button::Jump, Button::Primary][(self.ticks / ticks_each % 2) as usize]
    }
}

impl<const FAULT: u8> Game for Ladder<FAULT> {
    const NAME: &'static str = "ladder";
    const ASSETS: Assets = Assets(&[
        ("levels/01-one.toml", b""),
        ("levels/02-two.toml", b""),
        ("levels/03-generated.toml", b""),
    ]);
    type Tuning = Tuning;
    type Event = ();
    type Bot = Climber;

    fn new(_: &LevelSource, _: u64, tuning: Tuning) -> Result<Self> {
        let medals = Medals { gold: 7.0, silver: 10.0, bronze: TIME_LIMIT };
        let referee = Referee::new(Clock::running(), Some(medals));
        Ok(Self { tuning, first_stride: tuning.stride, height: 0.0, ticks: 0, referee })
    }

    fn step(&mut self, input: Input, _: &mut Vec<()>) {
        let stride = if FAULT == SLIDER_READ_ONCE { self.first_stride } else { self.tuning.stride };
        let slips = self.tuning.slips || FAULT == UNWIRED_SWITCH;
        let held = [Button::Jump, Button::Primary].map(|button| input.held(button));
        let is_right = input.held(self.lit()) && held != [true; 2];
        let climbs = is_right || FAULT == EITHER_HAND_WILL_DO && held != [false; 2];
        self.height = (self.height + if climbs { stride } else { -f32::from(slips) }).max(0.0);
        self.ticks += 1;
        self.referee.tick();
        self.referee.judge(self.height >= TOP, self.referee.is_out_of_time(Some(TIME_LIMIT)));
    }

    fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.tuning
    }

    fn status(&self) -> Status {
        let is_late_win = FAULT == WON_AFTER_LOSING && self.height >= TOP;
        if is_late_win { Status::Won } else { self.referee.status() }
    }

    fn score(&self) -> Option<Score> {
        let runs_on = FAULT == LOST_CLOCK_RUNS_ON && self.status() == Status::Lost;
        Some(if runs_on { Score::time(self.ticks, None) } else { self.referee.time(0.0) })
    }

    fn pose(&self) -> PlayerPose {
        PlayerPose { position: (Vec3::Y * self.height).into(), ..PlayerPose::default() }
    }

    fn checksum(&self) -> Checksum {
        Checksum::default()
    }
}

#[derive(Clone, Default)]
struct Climber;

impl<const FAULT: u8> Pilot<Ladder<FAULT>> for Climber {
    fn input(&mut self, game: &Ladder<FAULT>) -> Input {
        Input::default().with(game.lit(), true)
    }
}

type Check<const FAULT: u8> = Checks<Ladder<FAULT>>;

fn check_tuning<const FAULT: u8>() {
    Check::<FAULT>::every_tuning_value_is_felt_at_once_or_says_that_it_needs_a_restart(|_| {
        "".into()
    });
}

#[test]
fn a_sound_game_passes() {
    check_tuning::<SOUND>();
    Check::<SOUND>::a_lost_run_stays_lost();
    Check::<SOUND>::blind_pilots_get_nowhere();
    Check::<SOUND>::a_newcomer_earns_a_medal_on_the_first_level(|| Climber);
    Check::<SOUND>::gold_needs_the_signature_move(|| [bot_without::<Ladder<SOUND>>(Button::Jump)]);
}

#[test]
#[should_panic(expected = r#"["slips"]"#)]
fn a_value_that_is_wired_to_nothing_is_named() {
    check_tuning::<UNWIRED_SWITCH>();
}

#[test]
#[should_panic(expected = r#"["stride"]"#)]
fn a_value_that_is_read_only_at_the_start_is_named() {
    check_tuning::<SLIDER_READ_ONCE>();
}

#[test]
#[should_panic(expected = "its ending changed")]
fn a_clock_that_runs_on_after_a_loss_is_caught() {
    Check::<LOST_CLOCK_RUNS_ON>::a_lost_run_stays_lost();
}

#[test]
#[should_panic(expected = "its ending changed")]
fn a_loss_that_can_still_be_won_is_caught() {
    Check::<WON_AFTER_LOSING>::a_lost_run_stays_lost();
}

#[test]
#[should_panic(expected = "won blind")]
fn a_level_that_needs_no_looking_is_caught() {
    Check::<EITHER_HAND_WILL_DO>::blind_pilots_get_nowhere();
}

#[test]
#[should_panic(expected = "gold without the move")]
fn gold_without_the_signature_move_is_caught() {
    let one_handed = Input::default().with(Button::Primary, true);
    Check::<EITHER_HAND_WILL_DO>::gold_needs_the_signature_move(|| [one_handed]);
}

#[test]
#[should_panic(expected = "no medal")]
fn a_first_level_that_needs_quick_hands_is_caught() {
    Check::<NEEDS_QUICK_HANDS>::a_newcomer_earns_a_medal_on_the_first_level(|| Climber);
}
