//! Who is raced: a friend, or else the author, or else the player's own best.

use std::rc::Rc;

use oddmoves_core::Medal;
use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::Replay;

use super::Runs;
use crate::rival::{Rival, has_changed};
use crate::saves::Saves;
use crate::session::Setup;

impl Runs {
    pub fn keep_rival_ahead(&mut self) {
        let raced = self.play.session.ticks().saturating_sub(self.play.session.timed_from());
        self.rival.iter_mut().for_each(|rival| rival.keep_ahead(raced));
    }

    /// The author's ghost is for whoever has gold.
    pub fn offers_author(&self, level: &LevelSource, saves: &Saves) -> bool {
        let has_author =
            self.story.journey.chapter(&level.name).is_some_and(|it| it.author.is_some());
        has_author && saves.progress.standing(level, 1).medal == Some(Medal::Gold)
    }

    /// A rival outlasts a retry, so that its run is played only once.
    pub(super) fn meet_rival(&mut self, saves: &Saves) {
        let setup = self.play.setup();
        let friend = self.terms.friend.as_ref().filter(|friend| friend.is_of(setup));
        let races_author = self.terms.races_author && self.offers_author(&setup.level, saves);
        if self.play.is_demo || (friend.is_none() && !races_author) {
            self.rival = None;
        } else if !self.rival.as_ref().is_some_and(|rival| rival.is_for(friend, &setup.level)) {
            self.rival = match friend {
                Some(friend) => Some(Rival::new(self.entry, friend.clone(), &setup.level)),
                None => Rival::author(self.entry, setup),
            };
            self.reporter.notices.extend(self.rival.iter().flat_map(Rival::warnings));
        }
    }

    /// Unless there is a rival, or the level has been rebuilt since.
    pub(super) fn own_best(&mut self, saves: &mut Saves) -> Option<Rc<Replay>> {
        let Setup { level, seed, .. } = self.play.setup();
        let races_best = saves.settings.ghosts && self.play.is_by_player() && self.rival.is_none();
        let best = races_best.then(|| saves.best_run(level, *seed))??;
        let made_on = best.level(self.entry.assets).ok()?;
        if has_changed(level, &made_on, best.notes().models) {
            let notice =
                "Your best run is of an earlier version of this level, so it is not raced.";
            let is_news = self.outdated.replace(level.name.clone()).as_ref() != Some(&level.name);
            self.reporter.notices.extend(is_news.then(|| notice.into()));
            return None;
        }
        Some(best)
    }
}
