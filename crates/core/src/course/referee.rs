//! The end of a run: once it is won or lost, its status and its clock stay as they were.

use super::Clock;
use crate::{Input, Measure, Medals, Score, Status};

/// Keeps a run's clock, calls its end once, and scores it against the level's medals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Referee {
    clock: Clock,
    medals: Option<Medals>,
    status: Status,
    is_forgiving: bool,
}

impl Default for Referee {
    fn default() -> Self {
        Self::new(Clock::waiting(), None)
    }
}

impl Referee {
    /// The referee of a run that has not begun.
    pub fn new(clock: Clock, medals: Option<Medals>) -> Self {
        Self { clock, medals, status: Status::Playing, is_forgiving: false }
    }

    /// From now on it calls no loss. Gives true, for [`Game::forgive`](crate::Game::forgive).
    pub fn forgive(&mut self) -> bool {
        self.is_forgiving = true;
        true
    }

    /// Whether the run cannot be lost.
    pub fn is_forgiving(&self) -> bool {
        self.is_forgiving
    }

    /// Starts a waiting clock, if this input moves or presses anything.
    pub fn start_on(&mut self, input: Input) {
        self.clock.start_on(input);
    }

    /// Counts a tick of play. False if the run has not started, or is over.
    pub fn tick(&mut self) -> bool {
        self.is_playing() && self.clock.tick()
    }

    /// Ends the run if it is won, or else lost. Gives the ending only at the tick that it happens.
    pub fn judge(&mut self, is_won: bool, is_lost: bool) -> Option<Status> {
        if !self.is_playing() {
            return None;
        }
        self.status = Status::of(is_won, is_lost && !self.is_forgiving);
        (!self.is_playing()).then_some(self.status)
    }

    /// Whether the run goes on, or how it ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the run goes on.
    pub fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    /// The run's clock.
    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Whether there is a limit, in seconds, and the clock has reached it.
    pub fn is_out_of_time(&self, limit: Option<f32>) -> bool {
        limit.is_some_and(|limit| self.clock.seconds() >= limit)
    }

    /// The time so far as a score, with `penalty` seconds added.
    pub fn time(&self, penalty: f32) -> Score {
        self.score(self.clock.seconds() + penalty, Measure::Seconds)
    }

    /// The time as a score. A won run pays `seconds_each` for whatever it left behind.
    pub fn time_owing(&self, left_behind: usize, seconds_each: f32) -> Score {
        let is_due = self.status == Status::Won;
        self.time(if is_due { left_behind as f32 * seconds_each } else { 0.0 })
    }

    /// Any figure as a score.
    pub fn score(&self, value: f32, measure: Measure) -> Score {
        Score { value, measure, medals: self.medals }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_second() -> Referee {
        let mut referee = Referee::new(Clock::running(), None);
        (0..60).for_each(|_| assert!(referee.tick()));
        referee
    }

    #[test]
    fn the_first_ending_stands_and_stops_the_clock() {
        for (is_won, ending) in [(true, Status::Won), (false, Status::Lost)] {
            let mut referee = after_a_second();
            assert_eq!(referee.judge(false, false), None);
            assert_eq!(referee.judge(is_won, true), Some(ending));
            assert_eq!(referee.judge(!is_won, true), None);
            assert!(!referee.tick());
            assert_eq!((referee.status(), referee.clock().ticks()), (ending, 60));
        }
    }

    #[test]
    fn what_is_left_behind_is_paid_for_only_by_a_win() {
        let mut referee = after_a_second();
        assert_eq!(referee.time_owing(2, 5.0).value.round(), 1.0);
        referee.judge(true, false);
        assert_eq!(referee.time_owing(2, 5.0).value.round(), 11.0);
    }

    #[test]
    fn only_a_limit_that_is_reached_runs_out() {
        let is_out = |limit| after_a_second().is_out_of_time(limit);
        assert_eq!([None, Some(1.1), Some(1.0)].map(is_out), [false, false, true]);
    }
}
