//! The journey as it shows in a run: finds, awards as they are earned, talk and scenes.
//!
//! None of it reaches the game. That is how it can depend on what has been saved.

mod bubble;
mod figures;
mod scene;
mod talk;

use oddmoves_core::DT;
use oddmoves_core::glam::{DVec3, Mat4, Vec2};
use oddmoves_core::journey::{Award, Journey, Memory};

pub(super) use self::scene::{Occasion, Scene};
use self::talk::Talk;
use super::play::Play;
use super::scoreboard;
use crate::audio::{Clip, Tone, Wave};
use crate::render::{Burst, Frame};
use crate::saves::Saves;
use crate::ui::{Text, Ui};
use crate::view::Stage;

/// A place with this many counts them, where a clock would be.
const MANY_FINDS: usize = 5;
const BANNER_SECONDS: f32 = 3.0;
const TICKS_A_SPARK: u32 = 7;

pub(super) struct Story {
    pub journey: Journey,
    pub scene: Option<Scene>,
    /// The finale's closing, held at its end behind the totals and the credits.
    pub tableau: Option<Scene>,
    /// The names of the run's awards that the player did not have before.
    pub news: Vec<String>,
    /// Whether the level's closing has been shown since it was chosen.
    pub has_celebrated: bool,
    talk: Talk,
    /// How many of the run's awards have been answered.
    answered: usize,
    /// The latest awards' titles, each with the seconds left to show it.
    banners: Vec<(String, f32)>,
    /// Both as of the last frame.
    origin: DVec3,
    finds: (usize, usize),
}

impl Story {
    pub fn new(journey: Journey) -> Self {
        let (scene, tableau, news, talk, answered, banners, origin, finds) = Default::default();
        Self {
            journey,
            scene,
            tableau,
            news,
            has_celebrated: false,
            talk,
            answered,
            banners,
            origin,
            finds,
        }
    }

    /// Call as a run begins, or is taken up again.
    pub fn begin(&mut self, play: &Play) {
        (self.scene, self.tableau, self.news, self.banners) = Default::default();
        self.answered = play.session.awards().len();
        self.talk.hush();
    }

    pub fn tick(&mut self, play: &Play, stage: &mut Stage, saves: &mut Saves) {
        self.banners.iter_mut().for_each(|(_, left)| *left -= DT);
        self.banners.retain(|(_, left)| *left > 0.0);
        if play.is_demo || self.scene.is_some() {
            return;
        }
        let earned = play.session.awards();
        let fresh = earned.iter().skip(std::mem::replace(&mut self.answered, earned.len()));
        if fresh.len() > 0 && !stage.audio.sting("award") {
            stage.audio.play(chime, 1.0, 1.0);
        }
        for name in fresh {
            let mut offered = play.session.chapter().award.iter();
            offered.find(|it| it.name == *name).inspect(|it| self.answer(it, play, stage, saves));
        }
        self.twinkle(play, stage);
        self.talk.tick(&self.journey, play, &mut stage.audio, saves);
    }

    /// Sparks rise from each find, and through whatever hides it.
    fn twinkle(&self, play: &Play, stage: &mut Stage) {
        let session = &play.session;
        let missing =
            session.chapter().award.iter().filter(|it| !session.awards().contains(&it.name));
        for award in missing.filter(|_| session.ticks().is_multiple_of(TICKS_A_SPARK)) {
            let Some(at) = award.at else { continue };
            stage
                .particles
                .emit(figures::spark((at.as_dvec3() - self.origin).as_vec3(), award.reach()));
        }
    }

    fn answer(&mut self, award: &Award, play: &Play, stage: &mut Stage, saves: &mut Saves) {
        let memory = award.memory(&play.setup().level.name);
        if play.makes_progress() && !saves.progress.awards.contains(&memory) {
            saves.note(|progress| _ = progress.awards.insert(memory.clone()));
            self.news.push(award.name.clone());
        }
        self.banners.push((award.title.clone(), BANNER_SECONDS));
        if let Some(at) = award.at {
            let at = (at.as_dvec3() - self.origin).as_vec3();
            stage.particles.emit(Burst { at, count: 50, ..Burst::default() });
        }
    }

    /// Adds its own to a frame that the game's view has filled.
    pub fn draw(&mut self, frame: &mut Frame, play: &Play, saves: &Saves) {
        (self.origin, self.finds) = (frame.origin, count_finds(play, saves));
        let (session, level) = (&play.session, &play.setup().level.name);
        let mut player = session.pose();
        player.position = session.place(frame.blend);
        for award in
            session.chapter().award.iter().filter(|it| !session.awards().contains(&it.name))
        {
            figures::draw_find(frame, award, saves.progress.awards.contains(&award.memory(level)));
        }
        let exhibits = &session.chapter().exhibit;
        let memory = if exhibits.is_empty() { Memory::new() } else { saves.progress.memory() };
        for exhibit in exhibits.iter().filter(|it| memory.contains(&it.after)) {
            figures::draw_exhibit(frame, exhibit, &self.journey);
        }
        let scene = self.scene.as_ref().or(self.tableau.as_ref());
        for (index, talker) in session.chapter().talker.iter().enumerate() {
            let is_acting = scene.is_some_and(|scene| scene.has_actor(&talker.who));
            if let Some(character) = self.journey.cast.get(&talker.who).filter(|_| !is_acting) {
                let place = [talker.at, player.position.as_vec3()];
                figures::draw_character(
                    frame,
                    character,
                    None,
                    place,
                    self.talk.is_speaking(index),
                );
            }
        }
        let worn = self.journey.outfit.get(session.outfit() as usize);
        if let Some(figure) = worn.and_then(|outfit| outfit.figure.as_ref()) {
            let centre = (player.position - frame.origin).as_vec3();
            figures::draw(
                frame,
                figure,
                None,
                Mat4::from_rotation_translation(player.rotation, centre),
            );
        }
        scene.inspect(|scene| scene.draw(frame, &self.journey, player));
    }

    pub fn draw_overlay(&self, ui: &Ui, play: &Play) {
        if self.finds.1 >= MANY_FINDS && play.session.score().is_none() {
            scoreboard::draw_finds(ui, self.finds);
        }
        self.talk.draw(ui, &self.journey, play, self.origin);
        for (row, (title, _)) in self.banners.iter().enumerate() {
            draw_banner(&ui.legible_at(22.0), title, row);
        }
    }
}

/// How many of a level's finds have ever been made, and of how many.
fn count_finds(play: &Play, saves: &Saves) -> (usize, usize) {
    let (session, level) = (&play.session, &play.setup().level.name);
    let finds = session.chapter().award.iter().filter(|it| it.at.is_some());
    let is_found = |it: &&Award| {
        session.awards().contains(&it.name) || saves.progress.awards.contains(&it.memory(level))
    };
    (finds.clone().filter(is_found).count(), finds.count())
}

fn draw_banner(ui: &Ui, title: &str, row: usize) {
    let style = Text::size(22.0).loud().colour(ui.theme.panel);
    let size = Vec2::new(ui.text_width(title, style).min(320.0) + 74.0, 44.0);
    let corner = Vec2::new(ui.size.x - size.x - 16.0, ui.size.y * 0.3 + 56.0 * row as f32);
    ui.rounded(corner - 3.0, size + 6.0, 25.0, ui.theme.panel);
    ui.rounded(corner, size, 22.0, ui.theme.accent);
    scoreboard::draw_gem(ui, corner + Vec2::new(28.0, 22.0), 12.0, ui.theme.panel);
    ui.text_within(title, corner + Vec2::new(52.0, 22.0), 320.0, style);
}

/// For a game with no written tune to sting in.
fn chime() -> Clip {
    Clip::arpeggio(Tone::note(Wave::Sine, 10, 0.5).volume(0.16), &[0, 4, 7, 12], 0.07)
}
