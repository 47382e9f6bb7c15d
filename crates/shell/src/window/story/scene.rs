//! A scene as it plays, over a game that goes on with no input.

use oddmoves_core::Colour;
use oddmoves_core::PlayerPose;
use oddmoves_core::glam::Vec2;
use oddmoves_core::journey::{Character, Journey, Shot};

use super::bubble::{self, Bubble, TEXT_SIZE};
use super::figures;
use crate::audio::Audio;
use crate::render::Frame;
use crate::ui::Ui;

/// Each black bar's share of the window's height.
const BARS: f32 = 0.1;
const SECONDS_TO_CLOSE_IN: f32 = 0.4;
/// In metres. A game whose own camera is far off sets a near plane that would cut a close-up away.
const NEAREST: f32 = 1.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::window) enum Occasion {
    Opening,
    Closing,
}

pub(in crate::window) struct Scene {
    pub occasion: Occasion,
    shots: Vec<Shot>,
    seconds: f32,
}

impl Scene {
    /// `None` if there are no shots.
    pub fn new(occasion: Occasion, shots: &[Shot]) -> Option<Self> {
        (!shots.is_empty()).then(|| Self { occasion, shots: shots.into(), seconds: 0.0 })
    }

    pub fn is_over(&self) -> bool {
        Shot::playing(&self.shots, self.seconds).is_none()
    }

    pub fn at_its_end(self) -> Self {
        Self { seconds: f32::MAX, ..self }
    }

    pub fn advance(&mut self, seconds: f32, journey: &Journey, audio: &mut Audio) {
        let (shot, share) = self.shot();
        if let Some((speaker, words)) = speaker(shot, journey).zip(shot.say.as_ref()) {
            let before = share * shot.seconds.0;
            bubble::voice(audio, speaker, words, [before, before + seconds]);
        }
        self.seconds += seconds;
    }

    pub(super) fn has_actor(&self, who: &str) -> bool {
        self.shot().0.actor.iter().any(|actor| actor.who == who)
    }

    pub(super) fn draw(&self, frame: &mut Frame, journey: &Journey, player: PlayerPose) {
        let (shot, share) = self.shot();
        // Reduced motion holds the camera where its glide would end.
        if let Some(camera) = shot.viewpoint(if frame.reduced_motion { 1.0 } else { share }, player)
        {
            frame.camera = camera;
            frame.camera.eye = figures::in_frame(frame, camera.eye);
            frame.atmosphere.near = frame.atmosphere.near.min(NEAREST);
        }
        let letters = bubble::letters_after(share * shot.seconds.0);
        let is_typing = shot.say.as_ref().is_some_and(|words| letters < words.chars().count());
        for actor in &shot.actor {
            let on_stage = journey.cast.get(&actor.who).zip(shot.place_of(actor, share, player));
            let Some((character, place)) = on_stage else { continue };
            let is_speaking = is_typing && shot.who.as_ref() == Some(&actor.who);
            figures::draw_character(frame, character, actor.clip.as_deref(), place, is_speaking);
        }
    }

    pub fn draw_overlay(&self, ui: &Ui, journey: &Journey) {
        let (ui, (shot, share)) = (&ui.legible_at(TEXT_SIZE), self.shot());
        let bar = ui.size.with_y(ui.size.y * BARS * (self.seconds / SECONDS_TO_CLOSE_IN).min(1.0));
        for top in [0.0, ui.size.y - bar.y] {
            ui.rectangle(Vec2::Y * top, bar, Colour::BLACK);
        }
        if let Some(words) = &shot.say {
            let bubble = Bubble::new(ui, speaker(shot, journey), words, 640.0);
            let foot = Vec2::new(ui.size.x / 2.0, ui.size.y * (1.0 - BARS / 2.0));
            let corner = foot - bubble.size * Vec2::new(0.5, 1.0);
            bubble.draw(ui, corner, None, bubble::letters_after(share * shot.seconds.0));
        }
    }

    /// Once it is over, the end of the last.
    fn shot(&self) -> (&Shot, f32) {
        let last = (self.shots.len() - 1, 1.0);
        let (index, share) = Shot::playing(&self.shots, self.seconds).unwrap_or(last);
        (&self.shots[index], share)
    }
}

fn speaker<'a>(shot: &Shot, journey: &'a Journey) -> Option<&'a Character> {
    journey.cast.get(shot.who.as_ref()?)
}

#[test]
fn a_close_up_is_not_cut_away_by_the_near_plane_of_a_distant_camera() {
    let shot = toml::from_str("seconds = 1\neye = [[0, 1, 2]]\ntarget = [[0, 1, 0]]").unwrap();
    let scene = Scene::new(Occasion::Closing, &[shot]).unwrap().at_its_end();
    let mut frame = Frame::new(1.0, 0.0, None, crate::render::Quality::Low, false);
    frame.atmosphere.near = 20.0;
    scene.draw(&mut frame, &Journey::default(), PlayerPose::default());
    assert!(frame.atmosphere.near < frame.camera.eye.z);
}
