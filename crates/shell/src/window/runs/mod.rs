//! Which run is on: beginning, retrying, watching and leaving one.

mod ghosts;
mod trials;
mod unfinished;

use std::rc::Rc;

use macroquad::miniquad::date;
use oddmoves_core::journey::is_made;
use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::Replay;
use oddmoves_core::tuning::Change;
use oddmoves_core::{DT, Error, Input, Result, TICKS_PER_SECOND};
use serde_json::Value;

use self::unfinished::Unfinished;
pub(super) use self::unfinished::is_a_place;
use super::gallery::Gallery;
use super::play::Play;
use super::reporter::Reporter;
use super::results::Results;
use super::shelf::Shelf;
use super::story::Story;
use super::tally::Tally;
use super::terms::Terms;
use crate::art;
use crate::audio::Audio;
use crate::cli::Options;
use crate::delivery::Delivery;
use crate::entry::Entry;
use crate::failure::Failure;
use crate::render::Particles;
use crate::request::Request;
use crate::rival::Rival;
use crate::saves::Saves;
use crate::session::{PilotChoice, Session, Setup};
use crate::view::Stage;

/// The bot behind the title starts over after this long.
const LONGEST_DEMO: u32 = 90 * TICKS_PER_SECOND;
/// A jam team's bot may never finish.
const LONGEST_PLAY_OUT: u32 = 180 * TICKS_PER_SECOND;

pub(super) struct Runs {
    pub entry: Entry,
    pub shelf: Shelf,
    pub play: Play,
    pub results: Option<Results>,
    /// The friend's run or the author's, while its level is on.
    pub rival: Option<Rival>,
    pub stage: Stage,
    pub reporter: Reporter,
    pub terms: Terms,
    pub story: Story,
    pub unfinished: Unfinished,
    pub gallery: Gallery,
    /// Whether a win is waiting for its picture to be taken.
    pub is_posing: bool,
    /// The outfits that were still locked when this run began.
    pub locked_outfits: Vec<usize>,
    /// How the journey stood then.
    pub tally_before: Tally,
    /// The last that the journey asked for.
    tune: Option<String>,
    /// The last level whose best run was said to be out of date.
    outdated: Option<String>,
}

impl Runs {
    /// Begins the session, or with none the demo.
    pub fn new(
        entry: Entry,
        request: Request,
        session: Option<Box<dyn Session>>,
        options: &Options,
        saves: &mut Saves,
    ) -> Result<Self> {
        let shelf = Shelf::new(entry, &request.setup)?;
        let terms = Terms::new(request, options);
        let play = match session {
            Some(session) => Play::new(session).compared(entry, terms.compare)?,
            None => terms.demo(entry, &shelf)?,
        };
        let audio = if options.screenshot.is_some() { Audio::silent() } else { Audio::open() };
        let stage = Stage { audio, particles: Particles::new() };
        let reporter = Reporter::new(options);
        let mut runs = Self {
            entry,
            shelf,
            play,
            results: None,
            rival: None,
            outdated: None,
            story: Story::new(entry.journey()?),
            unfinished: Unfinished::default(),
            gallery: Gallery::default(),
            is_posing: false,
            locked_outfits: Vec::new(),
            tally_before: Tally::default(),
            tune: None,
            stage,
            reporter,
            terms,
        };
        runs.reporter.notices.extend(runs.terms.sent_tuning_notice(entry.specs));
        runs.enter_game(saves);
        Ok(runs)
    }

    /// Goes to the demo of another game of the same binary.
    pub fn switch_game(
        &mut self,
        entry: Entry,
        options: &Options,
        saves: &mut Saves,
    ) -> Result<()> {
        // A switch is one game's own.
        let request = Request::read(entry, &Options { compare: None, ..options.clone() })?;
        self.story = Story::new(entry.journey()?);
        self.shelf = Shelf::new(entry, &request.setup)?;
        self.terms = Terms::new(request, options);
        self.play = self.terms.demo(entry, &self.shelf)?;
        self.entry = entry;
        self.enter_game(saves);
        Ok(())
    }

    /// Opens what was dropped or pasted. If its level cannot be built, the run before it goes on.
    pub fn receive(&mut self, delivery: Delivery, saves: &mut Saves) -> Result<()> {
        let Delivery { entry, setup, run, tuning, has_own_tuning } = delivery;
        let is_same_game = entry.name == self.entry.name;
        let kept = self.terms.own_changes.as_ref().unwrap_or(&self.terms.changes);
        let own = tuning.clone().or(is_same_game.then(|| kept.clone())).unwrap_or_default();
        if setup.is_none() && is_same_game {
            self.terms.own_changes = None;
            self.tune(own);
            self.reporter.notices.push(self.terms.tuning_notice("The tuning file", entry.specs));
            return Ok(());
        }

        let is_demo = setup.is_none();
        let setup = match setup {
            Some(sent) if has_own_tuning && tuning.is_none() => sent,
            Some(sent) => Setup { changes: own.clone(), ..sent },
            None => Setup { changes: own.clone(), ..first_level(entry)? },
        };
        let shelf = Shelf::new(entry, &setup)?;
        let terms = Terms {
            pilot: PilotChoice::Player,
            changes: setup.changes.clone(),
            own_changes: has_own_tuning.then_some(own),
            compare: None,
            friend: run,
            is_as_opened: false,
            races_author: false,
            outfit: 0,
            has_fixed_frames: self.terms.has_fixed_frames,
        };
        let play =
            if is_demo { terms.demo(entry, &shelf)? } else { Play::build(entry, setup, None)? };
        self.story = Story::new(entry.journey()?);
        self.leave(saves);
        self.reporter.notices.extend(play.setup().level.take_warnings());
        (self.entry, self.shelf, self.terms, self.play) = (entry, shelf, terms, play);
        self.results = None;
        self.reporter.notices.extend(self.terms.sent_tuning_notice(entry.specs));
        self.enter_game(saves);
        Ok(())
    }

    /// The tuning as the lab has it now.
    pub fn changes(&self) -> &[Change] {
        &self.terms.changes
    }

    /// Builds a level only to see that it can be.
    pub fn try_level(&self, level: LevelSource) -> Result<()> {
        let seed = self.shelf.seed_for(&level);
        (self.entry.start)(self.terms.setup(level, seed)).map(drop)
    }

    /// If the level cannot be built, the run before it goes on.
    pub fn start(
        &mut self,
        level: LevelSource,
        seed: u64,
        keeps_pace: bool,
        saves: &mut Saves,
    ) -> Result<()> {
        let mut play = Play::build(self.entry, self.terms.setup(level, seed), self.terms.compare)?;
        self.reporter.notices.extend(play.setup().level.take_warnings());
        self.shelf.mark(&play.setup().level);
        play.take_pace_from(keeps_pace.then_some(&self.play));
        self.results = None;
        self.replace(play, saves);
        Ok(())
    }

    /// Builds the level that is on afresh, under the terms as they are now.
    pub fn rebuild(&mut self, keeps_pace: bool, saves: &mut Saves) -> Result<()> {
        let Setup { level, seed, .. } = self.play.setup();
        self.start(level.clone(), *seed, keeps_pace, saves)
    }

    /// Whether [`restart`](Self::restart) would give what the player now wants to play.
    pub fn is_as_wanted(&self) -> bool {
        !self.play.is_watching() && self.play.setup().changes == self.terms.changes
    }

    /// Goes back to the first tick, without building the level again.
    pub fn restart(&mut self, keeps_results: bool, saves: &mut Saves) {
        self.leave(saves);
        self.results.take_if(|_| !keeps_results);
        self.begin(saves);
    }

    /// Plays back the run that the results are of.
    pub fn watch(&mut self, saves: &mut Saves) -> Result<()> {
        let replay = self.results.as_ref().map(|results| results.replay.clone());
        replay.map_or(Ok(()), |replay| self.play_back(replay, saves))
    }

    pub fn watch_rival(&mut self, saves: &mut Saves) -> Result<()> {
        let Some(replay) = self.rival.as_ref().and_then(Rival::replay).cloned() else {
            return Ok(());
        };
        self.results = None;
        self.play_back(replay, saves)
    }

    fn play_back(&mut self, replay: Rc<Replay>, saves: &mut Saves) -> Result<()> {
        let changes = replay.tuning(self.entry.specs);
        let setup =
            Setup { changes, pilot: PilotChoice::Replay(replay), ..self.play.setup().clone() };
        self.replace(Play::build(self.entry, setup, None)?, saves);
        Ok(())
    }

    /// Of the run that is on.
    #[cfg(target_family = "wasm")]
    pub fn summary(&self) -> Value {
        with_rival(self.play.session.summary(), self.rival.as_ref(), &self.play)
    }

    /// Gives the summary of the last real run.
    pub fn finish(mut self, saves: &mut Saves) -> std::result::Result<Value, Failure> {
        self.keep_unfinished(saves);
        self.save_outfit(saves);
        saves.save_time();
        let summary = self.reporter.finish(self.play.session.as_mut())?;
        Ok(with_rival(summary, self.rival.as_ref(), &self.play))
    }

    /// The results belong over the run's ending.
    pub fn stop_watching(&mut self) {
        self.play.take_pace_from(None);
        if self.results.is_some() {
            self.play.seek(1.0, &mut self.stage);
        }
    }

    pub fn start_demo(&mut self, saves: &mut Saves) -> Result<()> {
        let play = self.terms.demo(self.entry, &self.shelf)?;
        self.results = None;
        self.replace(play, saves);
        Ok(())
    }

    pub fn is_demo_over(&self) -> bool {
        self.play.is_demo
            && (self.play.is_ready_for_results() || self.play.session.ticks() > LONGEST_DEMO)
    }

    pub fn wait_for_player(&mut self) {
        self.play.is_waiting = self.entry.waits_for_player && self.play.is_by_player();
        if self.play.is_waiting {
            // One tick, so that the view has something to show.
            self.play.tick(Input::default(), &mut self.stage);
        }
    }

    pub fn tick(&mut self, input: Input, saves: &mut Saves) {
        self.play.tick(input, &mut self.stage);
        self.story.tick(&self.play, &mut self.stage, saves);
        let is_backdrop = self.play.is_demo || self.play.is_played_out;
        if self.results.is_some() || is_backdrop || self.story.scene.is_some() {
            return;
        }
        saves.add_time(if self.play.is_by_player() { DT.into() } else { 0.0 });
        if self.play.has_ended() {
            self.results = Results::judge(&mut self.play, saves);
            let is_won = self.results.as_ref().is_some_and(|results| results.won);
            self.is_posing = self.entry.has_gallery && is_won && self.play.makes_progress();
            self.reporter.write_replay(self.play.session.as_mut());
            self.put_away_unfinished(saves);
        } else if self.unfinished.is_due(self.play.session.ticks()) {
            self.keep_unfinished(saves);
        }
    }

    pub fn tally(&self, saves: &Saves) -> Tally {
        let opens_everything = saves.settings.open_everything;
        Tally::of(&self.story.journey, &self.shelf.levels, &saves.progress, opens_everything)
    }

    /// The first open level after the one that is on. Free play is no way round a shut door.
    pub fn next_level(&self, tally: Tally) -> Option<usize> {
        let levels = &self.shelf.levels;
        let after = self.shelf.index_of(&self.play.setup().level.name)? + 1;
        let is_open = |index: &usize| tally.opens_level(&self.story.journey, &levels[*index]);
        (after..levels.len())
            .find(is_open)
            .filter(|next| *next == after || is_made(&levels[*next].name))
    }

    /// The finale, if it comes after the level that is on.
    pub fn finale_ahead(&self) -> Option<usize> {
        let here = self.shelf.index_of(&self.play.setup().level.name)?;
        self.shelf.index_of(&self.story.journey.finale).filter(|finale| *finale > here)
    }

    /// Has the bot play the level through, unseen, so that a closing scene finds it as a win leaves it.
    pub fn play_out(&mut self, saves: &mut Saves) -> Result<()> {
        let setup =
            Setup { pilot: PilotChoice::Bot, changes: Vec::new(), ..self.play.setup().clone() };
        self.replace(Play::build(self.entry, setup, None)?, saves);
        while !self.play.has_ended() && self.play.session.ticks() < LONGEST_PLAY_OUT {
            self.play.session.tick(Input::default(), None);
        }
        self.play.is_played_out = true;
        self.play.show(&mut self.stage);
        self.story.begin(&self.play);
        Ok(())
    }

    /// Whether the credits follow the level that is on.
    pub fn is_finale(&self) -> bool {
        self.play.setup().level.name == self.story.journey.finale
    }

    /// Changes the music, unless the journey has asked for that tune already.
    pub fn play_tune(&mut self, tune: Option<String>) {
        let tune = tune.or(self.story.journey.tune.clone());
        match &tune {
            _ if tune == self.tune => {}
            Some(name) => self.stage.audio.play_song(name),
            None => self.stage.audio.play_tune(self.entry.music),
        }
        self.tune = tune;
    }

    pub fn wear(&mut self, outfit: u32, saves: &mut Saves) {
        self.terms.outfit = outfit;
        self.play.session.dress(outfit);
        let title = self.story.journey.outfit.get(outfit as usize).map(|it| it.title.clone());
        if title.is_some() && title != saves.progress.outfit {
            saves.note(|progress| progress.outfit = title.clone());
        }
    }

    /// A game may let the player change in mid-run.
    fn save_outfit(&mut self, saves: &mut Saves) {
        if self.play.is_by_player() && self.play.session.outfit() != self.terms.outfit {
            self.wear(self.play.session.outfit(), saves);
        }
    }

    fn enter_game(&mut self, saves: &mut Saves) {
        saves.choose_game(self.entry.name);
        art::open(self.entry.name, self.entry.assets);
        let mut titles = self.story.journey.outfit.iter().map(|outfit| Some(&outfit.title));
        self.terms.outfit =
            titles.position(|it| it == saves.progress.outfit.as_ref()).unwrap_or(0) as u32;
        self.stage.audio.play_tune(self.entry.music.filter(|_| self.story.journey.tune.is_none()));
        (self.tune, self.rival) = (None, None);
        self.unfinished = Unfinished::find(saves);
        self.begin(saves);
    }

    fn replace(&mut self, play: Play, saves: &mut Saves) {
        self.leave(saves);
        self.play = play;
        self.begin(saves);
    }

    fn leave(&mut self, saves: &mut Saves) {
        self.reporter.leave(self.play.session.as_mut());
        self.save_outfit(saves);
    }

    /// Readies everything round a play, at its first tick.
    fn begin(&mut self, saves: &mut Saves) {
        let (tally, memory) = (self.tally(saves), saves.progress.memory());
        let outfits = &self.story.journey.outfit;
        self.tally_before = tally;
        self.locked_outfits =
            (0..outfits.len()).filter(|it| !tally.opens_outfit(&outfits[*it], &memory)).collect();
        let began = date::now();
        // Before the view is made, which may start music of its own.
        self.play_tune(self.play.session.chapter().tune.clone().filter(|_| !self.play.is_demo));
        self.play.begin(self.entry, self.terms.outfit, saves.settings.no_failing, &mut self.stage);
        self.play.session.log().start_seconds = date::now() - began;
        if self.terms.has_fixed_frames {
            self.play.bend_time();
        }
        self.surround(saves);
    }

    fn surround(&mut self, saves: &mut Saves) {
        self.story.begin(&self.play);
        self.unfinished.note_kept(self.play.session.ticks());
        self.meet_rival(saves);
        let is_a_real_run = !self.play.is_demo && self.results.is_none();
        if is_a_real_run {
            saves.adopt_old_record(&self.play.setup().level, self.play.setup().seed);
            self.play.ghost = self.own_best(saves);
            self.reporter.follow(self.play.session.as_mut());
        }
    }
}

fn first_level(entry: Entry) -> Result<Setup> {
    let level = LevelSource::built_in(entry.assets)?.into_iter().next();
    let level = level.ok_or(Error::new("the game has no levels"))?;
    Ok(Setup { level, seed: 1, changes: Vec::new(), pilot: PilotChoice::Player })
}

fn with_rival(mut summary: Value, rival: Option<&Rival>, play: &Play) -> Value {
    if let Some(rival) = rival {
        summary["rival"] = rival.summary(play.session.as_ref());
    }
    summary
}
