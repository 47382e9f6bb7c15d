//! How much of the whole game has been done, in gems, and what that opens.
//!
//! An award is one gem. A medal is one, two or three, and a skipped level counts as bronze.

use oddmoves_core::Medal;
use oddmoves_core::journey::{Journey, Memory, Outfit, is_made};
use oddmoves_core::level::LevelSource;

use crate::saves::Progress;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    /// Each is how many, and of how many.
    pub gems: (u32, u32),
    pub awards: (u32, u32),
    pub levels: (u32, u32),
    /// Bronze, silver and gold.
    pub medals: [u32; 3],
    opens_everything: bool,
}

impl Tally {
    pub fn of(
        journey: &Journey,
        levels: &[LevelSource],
        progress: &Progress,
        opens_everything: bool,
    ) -> Self {
        let mut tally = Self { opens_everything, ..Self::default() };
        for (level, award) in journey.awards() {
            tally.awards.0 += u32::from(progress.awards.contains(&award.memory(level)));
            tally.awards.1 += 1;
        }
        tally.gems = tally.awards;
        for level in levels.iter().filter(|level| is_made(&level.name)) {
            let standing = progress.standing(level, 1);
            tally.levels.0 += u32::from(standing.is_passed);
            tally.levels.1 += 1;
            standing.medal.inspect(|medal| tally.medals[*medal as usize] += 1);
            if level.has_medals() {
                let for_skipping = progress.skipped.contains(&level.name).then_some(Medal::Bronze);
                tally.gems.0 += standing.medal.or(for_skipping).map_or(0, gems_for);
                tally.gems.1 += gems_for(Medal::Gold);
            }
        }
        tally
    }

    /// It reaches 100 only with the last gem.
    pub fn percent(self) -> u32 {
        let (done, all) = if self.gems.1 > 0 { self.gems } else { self.levels };
        100 * done / all.max(1)
    }

    /// Whether something that needs so many gems is open.
    pub fn opens(self, needs: u32) -> bool {
        self.opens_everything || self.gems.0 >= needs
    }

    pub fn opens_outfit(self, outfit: &Outfit, memory: &Memory) -> bool {
        let is_given = outfit.after.as_ref().is_none_or(|it| memory.contains(it));
        self.opens_everything || (is_given && self.opens(outfit.needs.0))
    }

    pub fn opens_level(self, journey: &Journey, level: &LevelSource) -> bool {
        journey.chapter(&level.name).is_none_or(|chapter| self.opens(chapter.needs.0))
    }

    /// The levels whose doors were shut at an earlier tally, and are not now.
    pub fn opened_since<'a>(
        self,
        before: Self,
        journey: &'a Journey,
        levels: &'a [LevelSource],
    ) -> impl Iterator<Item = &'a LevelSource> {
        let is_open = |tally: Self, level| tally.opens_level(journey, level);
        levels.iter().filter(move |level| is_open(self, level) && !is_open(before, level))
    }
}

fn gems_for(medal: Medal) -> u32 {
    medal as u32 + 1
}

#[cfg(test)]
mod tests {
    use oddmoves_core::Assets;

    use super::*;

    const GAME: Assets = Assets(&[
        ("chapters/door.toml", b"needs = 4\nauthor = 9"),
        ("chapters/first-light.toml", b"revision = 2\nauthor = 9"),
        ("levels/01-first-light.toml", b"medals = [1, 2, 3]"),
        ("levels/02-door.toml", b"medals = [1, 2, 3]"),
        ("levels/03-generated.toml", b"medals = [1, 2, 3]"),
    ]);

    #[test]
    fn an_outfit_that_is_a_gift_waits_for_its_giver_and_for_its_gems() {
        let hat: Outfit = toml::from_str("title = 'Hat'\nafter = 'door'\nneeds = 2").unwrap();
        let (journey, levels) = (Journey::of(GAME).unwrap(), LevelSource::built_in(GAME).unwrap());
        let silver = toml::from_str(include_str!("../saves/fixtures/progress-v1.toml")).unwrap();
        let [poor, rich] =
            [Progress::default(), silver].map(|it| Tally::of(&journey, &levels, &it, false));
        let given = Memory::from(["door".into()]);
        assert!(rich.opens_outfit(&hat, &given));
        assert!(!rich.opens_outfit(&hat, &Memory::new()));
        assert!(!poor.opens_outfit(&hat, &given));
    }

    #[test]
    fn a_door_is_news_only_to_the_run_that_opened_it() {
        let (journey, levels) = (Journey::of(GAME).unwrap(), LevelSource::built_in(GAME).unwrap());
        let news = |before: u32, after: u32| -> Vec<&str> {
            let [before, after] =
                [before, after].map(|gems| Tally { gems: (gems, 8), ..Tally::default() });
            after.opened_since(before, &journey, &levels).map(|it| it.name.as_str()).collect()
        };
        assert_eq!(news(3, 4), ["door"]);
        assert!(news(2, 3).is_empty() && news(4, 6).is_empty());
    }

    #[test]
    fn a_released_medal_an_award_and_a_skip_each_count_toward_a_door() {
        let (journey, levels) = (Journey::of(GAME).unwrap(), LevelSource::built_in(GAME).unwrap());
        let mut progress =
            toml::from_str(include_str!("../saves/fixtures/progress-v1.toml")).unwrap();
        let state = |progress: &Progress, opens_everything| {
            let tally = Tally::of(&journey, &levels, progress, opens_everything);
            (tally.gems, tally.percent(), tally.opens_level(&journey, &levels[1]))
        };
        assert_eq!(state(&progress, false), ((2, 8), 25, false));
        assert_eq!(state(&progress, true), ((2, 8), 25, true));
        progress.awards.extend(["first-light/author".into(), "gone/author".into()]);
        assert_eq!(state(&progress, false), ((3, 8), 37, false));
        progress.skipped.insert("door".into());
        assert_eq!(state(&progress, false), ((4, 8), 50, true));
    }
}
