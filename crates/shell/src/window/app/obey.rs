//! Carrying out what the menus, the lab and the shortcut keys ask for.

use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::Replay;
use oddmoves_core::{Error, Result};

use super::App;
use crate::delivery::{self, Arrival};
use crate::entry::Entry;
use crate::saves::Saves;
use crate::share::{self, Parcel};
use crate::tutorial;
use crate::window::command::{Command, Page};
use crate::window::lab::Lab;

impl App {
    pub(super) fn obey(&mut self, command: Command) -> Result<()> {
        let Self { runs, menus, saves, .. } = self;
        match command {
            Command::Open(Page::Title) if !runs.play.is_demo => {
                runs.terms.take_back_own_tuning();
                runs.terms.compare = None;
                runs.start_demo(saves)?;
                menus.lab.is_open = false;
                self.join_run();
                self.open(Page::Title);
            }
            Command::Open(page) => self.open(page),
            Command::Back => {
                menus.pages.back();
                self.page_turned();
            }
            Command::Level(index) => self.start_level(index)?,
            Command::Generate(seed) => {
                runs.shelf.chosen_seed = seed;
                self.start_level(self.runs.shelf.generated())?;
            }
            Command::Retry if menus.page() == Page::Playing && runs.has_much_to_lose() => {
                menus
                    .notices
                    .say("Retry again to start this place afresh. Your awards are kept.".into());
                self.open(Page::Paused);
            }
            Command::Retry => self.retry()?,
            Command::Skip => self.skip_level()?,
            Command::EndScene => self.end_scene(),
            Command::RaceAuthor(races) => {
                runs.terms.races_author = races;
                if menus.page() == Page::Results {
                    self.retry()?;
                }
            }
            Command::Wear(outfit) => runs.wear(outfit, saves),
            Command::Watch => {
                runs.watch(saves)?;
                self.show_run();
            }
            Command::Leave => {
                runs.stop_watching();
                self.open(if self.runs.results.is_some() { Page::Results } else { Page::Paused });
            }
            Command::WatchRival => {
                runs.watch_rival(saves)?;
                self.show_run();
            }
            Command::KeepReplay => {
                if let Some(results) = &runs.results {
                    let place = keep(saves, &runs.play.setup().level, &results.replay)?;
                    menus.notices.say(format!("Saved as {place}"));
                }
            }
            Command::SavePicture(index) => {
                let unsaved =
                    |error| Error::new(format!("The picture could not be saved ({error})."));
                let place = saves.copy_picture(&runs.shelf.levels[index].name).map_err(unsaved)?;
                menus.notices.say(format!("Saved as {place}"));
            }
            Command::Challenge => {
                let run = runs.results.as_ref().map(|results| Replay::clone(&results.replay));
                run.map(|run| self.send(run)).transpose()?;
            }
            Command::Share => {
                let invitation = runs.play.session.invitation(runs.changes());
                self.send(invitation)?;
            }
            Command::Change(edit) => self.change_setting(&edit),
            Command::Transport(transport) => {
                if runs.transport(transport) {
                    menus.lab.plots.forget_after(runs.play.session.ticks());
                    self.hands.controls.look = self.runs.play.session.pose().look;
                }
            }
            Command::Seek(share) => runs.play.seek(share, &mut runs.stage),
            Command::ToggleLab => {
                menus.lab.is_open ^= true;
                menus.lab.has_keys = false;
                runs.play.take_pace_from(None);
                // The finger that opened it must not work whatever has appeared under it.
                self.hands.devices.turn_page();
            }
            Command::Tune(changes) => runs.tune(changes),
            Command::ResetLab => runs.reset_lab(),
            Command::Learn(switch) => {
                tutorial::open(runs.entry, switch).into_iter().for_each(|it| menus.notices.say(it));
            }
            Command::SaveTuning => menus.save_tuning(runs),
            Command::Compare(switch) => {
                runs.compare(switch, saves)?;
                self.show_run();
                self.runs.wait_for_player();
            }
            Command::Quit => self.is_quitting = true,
        }
        Ok(())
    }

    /// If it cannot be opened, what was playing plays on.
    pub(super) fn receive(&mut self, arrival: Arrival) -> Result<()> {
        let others = self.games.iter().filter(|game| game.name != self.runs.entry.name);
        let games: Vec<Entry> = [&self.runs.entry].into_iter().chain(others).copied().collect();
        let delivery = delivery::open(&games, arrival)?;
        let (has_level, is_other_game) =
            (delivery.setup.is_some(), delivery.entry.name != self.runs.entry.name);
        self.runs.receive(delivery, &mut self.saves)?;
        if is_other_game {
            self.menus.lab = Lab::default();
            self.hands.rebind(self.runs.entry, &self.saves.settings);
        }
        if has_level {
            self.show_run();
            self.runs.wait_for_player();
        } else if is_other_game || self.menus.page() == Page::Picker {
            self.join_run();
            self.open(Page::Title);
        }
        Ok(())
    }

    fn send(&mut self, run: Replay) -> Result<()> {
        let level = &self.runs.play.setup().level;
        let (parcel, enclosed) = share::pack(self.runs.entry, level, run)?;
        let sent = match parcel {
            Parcel::Link(address) => self.mailbox.copy(&address),
            Parcel::File(run, why) => {
                Some(format!("{why} Saved as {}", keep(&mut self.saves, level, &run)?))
            }
        };
        sent.into_iter().chain(enclosed).for_each(|notice| self.menus.notices.say(notice));
        Ok(())
    }

    pub(super) fn start_level(&mut self, index: usize) -> Result<()> {
        let level = self.runs.shelf.levels[index].clone();
        let seed = self.runs.shelf.seed_for(&level);
        self.runs.terms.take_back_own_tuning();
        if self.runs.recall(&level, &mut self.saves) {
            self.open(Page::Resuming);
            return Ok(());
        }
        self.runs.start(level, seed, self.menus.lab.is_open, &mut self.saves)?;
        self.open_run();
        Ok(())
    }

    fn retry(&mut self) -> Result<()> {
        let page = self.menus.page();
        let is_watching = page == Page::Watching;
        self.runs.forget_unfinished(&mut self.saves);
        if is_watching || self.runs.is_as_wanted() {
            self.runs.restart(is_watching, &mut self.saves);
            self.join_run();
            // Toggles stay on across a retry in mid-run, as fingers stay on their keys.
            if page != Page::Playing {
                self.hands.controls.unlatch();
                self.open(Page::Playing);
            }
        } else {
            self.runs.rebuild(self.menus.lab.is_open, &mut self.saves)?;
            self.show_run();
        }
        self.runs.wait_for_player();
        Ok(())
    }
}

/// Gives where it is.
fn keep(saves: &mut Saves, level: &LevelSource, replay: &Replay) -> Result<String> {
    let unsaved = |error| Error::new(format!("The replay could not be saved ({error})."));
    saves.keep_replay(level, replay).map_err(unsaved)
}
