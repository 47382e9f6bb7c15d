//! Times, scores and the medals that they earn.

use serde::{Deserialize, Serialize};

/// A prize, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    /// For getting the hang of it.
    Bronze,
    /// For a clean run.
    Silver,
    /// For using the game's trick well.
    Gold,
}

/// What each medal takes.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Medals {
    /// The mark for gold.
    pub gold: f32,
    /// The mark for silver.
    pub silver: f32,
    /// The mark for bronze.
    pub bronze: f32,
}

impl Medals {
    /// Each medal with its mark, best first.
    pub fn marks(self) -> [(Medal, f32); 3] {
        [(Medal::Gold, self.gold), (Medal::Silver, self.silver), (Medal::Bronze, self.bronze)]
    }
}

/// What a score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Measure {
    /// Time taken. Less is better, and it counts only if the run is won.
    Seconds,
    /// Distance. More is better, and it counts however the run ends.
    Metres,
    /// Points. More is better, and they count however the run ends.
    Points,
}

/// How well a run is going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// The figure so far.
    pub value: f32,
    /// What the figure counts.
    pub measure: Measure,
    /// The level's marks, if it sets any.
    pub medals: Option<Medals>,
}

impl Score {
    /// The time that this many ticks take.
    ///
    /// ```
    /// use oddmoves_core::{Medal, Medals, Score};
    ///
    /// let marks = Medals { gold: 10.0, silver: 20.0, bronze: 30.0 };
    /// assert_eq!(Score::time(15 * 60, Some(marks)).medal(), Some(Medal::Silver));
    /// ```
    pub fn time(ticks: u32, medals: Option<Medals>) -> Self {
        Self { value: ticks as f32 * crate::DT, measure: Measure::Seconds, medals }
    }

    /// Whether this score is at least as good as `mark`.
    pub fn meets(self, mark: f32) -> bool {
        if self.measure == Measure::Seconds { self.value <= mark } else { self.value >= mark }
    }

    /// Whether each medal is at least as easy as the one above it.
    pub fn medals_are_in_order(self) -> bool {
        let meets = |value, mark| Self { value, ..self }.meets(mark);
        self.medals.is_none_or(|marks| {
            meets(marks.gold, marks.silver) && meets(marks.silver, marks.bronze)
        })
    }

    /// The best medal that this score earns.
    pub fn medal(self) -> Option<Medal> {
        self.medals?.marks().into_iter().find(|(_, mark)| self.meets(*mark)).map(|(medal, _)| medal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn less_time_and_more_distance_are_better() {
        let medal = |value, measure, [gold, silver, bronze]: [f32; 3]| {
            Score { value, measure, medals: Some(Medals { gold, silver, bronze }) }.medal()
        };
        assert_eq!(medal(20.0, Measure::Seconds, [10.0, 20.0, 30.0]), Some(Medal::Silver));
        assert_eq!(medal(31.0, Measure::Seconds, [10.0, 20.0, 30.0]), None);
        assert_eq!(medal(31.0, Measure::Metres, [30.0, 20.0, 10.0]), Some(Medal::Gold));
    }
}
