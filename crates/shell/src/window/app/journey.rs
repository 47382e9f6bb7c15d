//! The way through a game: an opening scene, a run, a closing scene, and after the finale the credits.

use oddmoves_core::Result;

use super::App;
use crate::window::command::{Command, Page};
use crate::window::story::{Occasion, Scene};

/// What a frame may spend on playing an unfinished run over: unasked, and while the player waits.
const SECONDS_BEHIND_THE_TITLE: f64 = 0.008;
const SECONDS_WHEN_ASKED: f64 = 0.2;
const SHUT_DOOR: &str = "To go on, find more gems, or turn on \"Open everything\" in the settings.";

impl App {
    /// Call each frame.
    pub(super) fn follow_journey(&mut self, seconds: f32) {
        let runs = &mut self.runs;
        match (self.menus.page(), &mut runs.story.scene) {
            (Page::Scene, Some(scene)) if !scene.is_over() => {
                scene.advance(seconds, &runs.story.journey, &mut runs.stage.audio);
            }
            (Page::Scene, _) => self.end_scene(),
            (Page::Title, _) => {
                _ = runs.unfinished.catch_up(SECONDS_BEHIND_THE_TITLE, runs.entry, &runs.shelf)
            }
            (Page::Resuming, _)
                if runs.unfinished.catch_up(SECONDS_WHEN_ASKED, runs.entry, &runs.shelf) =>
            {
                match runs.resume(&mut self.saves) {
                    Ok(()) => {
                        runs.story.has_celebrated = false;
                        self.show_run();
                    }
                    Err(error) => {
                        self.menus.notices.say(error.to_string());
                        self.open(Page::Title);
                    }
                }
            }
            _ => {}
        }
    }

    /// Shows a level that was chosen from a menu, with its opening unless it has been passed.
    pub(super) fn open_run(&mut self) {
        self.runs.story.has_celebrated = false;
        let (play, progress) = (&self.runs.play, &self.saves.progress);
        let is_new = !progress.standing(&play.setup().level, play.setup().seed).is_passed;
        let scene = Scene::new(Occasion::Opening, &play.session.chapter().opening);
        match scene.filter(|_| is_new && play.is_by_player()) {
            Some(scene) => self.show_scene(scene),
            None => self.hand_over(),
        }
    }

    /// Call when a run has been over for a moment.
    pub(super) fn close_run(&mut self) {
        let is_won = self.runs.results.as_ref().is_some_and(|results| results.won);
        // Whoever is retrying for a better time has just seen the ending.
        match is_won && !self.runs.play.is_watching() && !self.runs.story.has_celebrated {
            true => self.celebrate(),
            false => self.open(Page::Results),
        }
    }

    pub(super) fn skip_level(&mut self) -> Result<()> {
        let level = &self.runs.play.setup().level.name;
        self.saves.note(|progress| _ = progress.skipped.insert(level.clone()));
        self.runs.put_away_unfinished(&mut self.saves);
        // Skips alone earn too few gems for the finale, and must still lead to the ending.
        match self.runs.next_level(self.runs.tally(&self.saves)).or(self.runs.finale_ahead()) {
            _ if self.runs.is_finale() => {
                self.runs.play_out(&mut self.saves)?;
                self.celebrate();
            }
            Some(next) => self.start_level(next)?,
            None => {
                self.obey(Command::Open(Page::Title))?;
                self.open(Page::Levels);
                self.menus.notices.say(SHUT_DOOR.into());
            }
        }
        Ok(())
    }

    pub(super) fn end_scene(&mut self) {
        let scene = self.runs.story.scene.take();
        if scene.as_ref().is_some_and(|scene| scene.occasion == Occasion::Opening) {
            // The world went on behind the scene, and no run may begin with that stored up.
            self.runs.restart(false, &mut self.saves);
            return self.hand_over();
        }
        let is_the_end = self.runs.is_finale();
        self.runs.story.tableau = scene.filter(|_| is_the_end).map(Scene::at_its_end);
        self.open(if is_the_end { Page::Totals } else { Page::Results });
    }

    fn celebrate(&mut self) {
        if self.runs.is_finale() {
            self.runs.play_tune(self.runs.story.journey.closing_tune.clone());
        }
        self.runs.story.has_celebrated = true;
        match Scene::new(Occasion::Closing, &self.runs.play.session.chapter().closing) {
            Some(scene) => self.show_scene(scene),
            None => self.end_scene(),
        }
    }

    fn show_scene(&mut self, scene: Scene) {
        self.runs.story.scene = Some(scene);
        self.runs.play.is_waiting = false;
        self.join_run();
        self.open(Page::Scene);
    }

    fn hand_over(&mut self) {
        self.show_run();
        self.runs.wait_for_player();
    }
}
