//! What a player has tried and been told, so that advice can follow their learning.

use std::collections::BTreeMap;

use oddmoves_core::DT;

/// A memory for [`View::watch`](crate::View::watch) to write, and `advice` to read.
///
/// The shell keeps it with the run, so a rewind takes it back too. A game names its own tallies.
///
/// ```
/// let mut coach = oddmoves_shell::Coach::default();
/// coach.count("hops", true);
/// coach.announce("Well hopped", 2.0);
/// assert_eq!((coach.tally("hops"), coach.news()), (1.0, Some("Well hopped")));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Coach {
    tallies: BTreeMap<&'static str, f32>,
    /// With the seconds that it has left.
    news: Option<(&'static str, f32)>,
}

impl Coach {
    /// Adds one to a tally, if the thing has happened.
    pub fn count(&mut self, name: &'static str, has_happened: bool) {
        *self.tallies.entry(name).or_default() += f32::from(has_happened);
    }

    /// Adds a tick to a tally of seconds, if the thing is going on.
    pub fn time(&mut self, name: &'static str, is_going_on: bool) {
        *self.tallies.entry(name).or_default() += f32::from(is_going_on) * DT;
    }

    /// The same, but the tally goes back to zero whenever the thing stops.
    pub fn streak(&mut self, name: &'static str, is_going_on: bool) {
        let seconds = self.tallies.entry(name).or_default();
        *seconds = if is_going_on { *seconds + DT } else { 0.0 };
    }

    /// A count or a number of seconds. One that was never added to is zero.
    pub fn tally(&self, name: &str) -> f32 {
        self.tallies.get(name).copied().unwrap_or_default()
    }

    /// Whether a tally is above zero.
    pub fn has_seen(&self, name: &str) -> bool {
        self.tally(name) > 0.0
    }

    /// Makes a line the [`news`](Self::news) for some seconds, in place of any other.
    pub fn announce(&mut self, line: &'static str, seconds: f32) {
        self.news = Some((line, seconds));
    }

    /// Drops the news early, unless it has more than this many seconds left.
    pub fn drop_news_within(&mut self, seconds: f32) {
        self.news.take_if(|(_, left)| *left <= seconds);
    }

    /// What was lately announced.
    pub fn news(&self) -> Option<&'static str> {
        self.news.map(|(line, _)| line)
    }

    pub(crate) fn tick(&mut self) {
        self.news = self.news.map(|(line, left)| (line, left - DT));
        self.drop_news_within(0.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_is_broken_where_a_time_adds_up() {
        let mut coach = Coach::default();
        for is_running in [true, true, false, true] {
            coach.time("in all", is_running);
            coach.streak("on end", is_running);
        }
        let ticks = |name| (coach.tally(name) / DT).round();
        assert_eq!(["in all", "on end", "never"].map(ticks), [3.0, 1.0, 0.0]);
    }

    #[test]
    fn news_lasts_its_seconds() {
        let mut coach = Coach::default();
        coach.announce("Look out", 0.51);
        (0..30).for_each(|_| coach.tick());
        assert_eq!(coach.news(), Some("Look out"));
        coach.tick();
        assert_eq!(coach.news(), None);
    }
}
