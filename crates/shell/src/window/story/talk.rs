//! Characters speak up as the player comes near. Talk takes no input, and stops no clock.

use std::collections::BTreeSet;

use oddmoves_core::DT;
use oddmoves_core::glam::{DVec3, Vec2, Vec3};
use oddmoves_core::journey::{Journey, Line, Talker};

use super::bubble::{self, Bubble, TEXT_SIZE};
use crate::audio::Audio;
use crate::saves::Saves;
use crate::ui::{Ui, off_rows};
use crate::window::play::Play;

/// A speaker gives up when the player is this many times their reach away.
const OUT_OF_EARSHOT: f32 = 2.5;
/// A bubble lasts this long, and longer for each letter: about 200 words a minute.
const LEAST_SECONDS: f32 = 1.2;
const SECONDS_A_LETTER: f32 = 0.055;
const MOST_WIDTH: f32 = 380.0;
const ASIDE: f32 = 36.0;

#[derive(Default)]
pub(super) struct Talk {
    speech: Option<Speech>,
    /// Talkers who have had their say, until the player has been away.
    done: BTreeSet<usize>,
}

struct Speech {
    talker: usize,
    line: Line,
    bubble: usize,
    seconds: f32,
}

impl Speech {
    fn words(&self) -> Option<&str> {
        self.line.say.lines().map(str::trim).filter(|words| !words.is_empty()).nth(self.bubble)
    }

    fn is_typing(&self) -> bool {
        self.words().is_some_and(|it| bubble::letters_after(self.seconds) < it.chars().count())
    }
}

impl Talk {
    pub fn hush(&mut self) {
        *self = Self::default();
    }

    pub fn is_speaking(&self, talker: usize) -> bool {
        self.speech.as_ref().is_some_and(|speech| speech.talker == talker && speech.is_typing())
    }

    pub fn tick(&mut self, journey: &Journey, play: &Play, audio: &mut Audio, saves: &mut Saves) {
        let (talkers, player) = (&play.session.chapter().talker, play.session.pose().position);
        let is_within = |index: usize, reaches: f32| {
            let is_near = |it: &Talker| it.at.distance(player.as_vec3()) < it.reach.0 * reaches;
            talkers.get(index).is_some_and(is_near)
        };
        self.done.retain(|talker| is_within(*talker, OUT_OF_EARSHOT));
        self.speech.take_if(|speech| !is_within(speech.talker, OUT_OF_EARSHOT));
        let Some(speech) = &mut self.speech else {
            let mut able = (0..talkers.len()).filter(|it| play.session.can_speak(talkers[*it].at));
            let next = able.find(|it| is_within(*it, 1.0) && self.done.insert(*it));
            self.speech = next.and_then(|talker| {
                let line = talkers[talker].line_for(&saves.progress.memory())?.clone();
                Some(Speech { talker, line, bubble: 0, seconds: 0.0 })
            });
            return;
        };

        if !play.session.can_speak(talkers[speech.talker].at) {
            return;
        }
        let (before, words) = (speech.seconds, speech.words().unwrap_or_default().to_owned());
        speech.seconds += DT;
        let speaker = journey.cast.get(&talkers[speech.talker].who);
        speaker.inspect(|it| bubble::voice(audio, it, &words, [before, speech.seconds]));
        if speech.seconds > LEAST_SECONDS + SECONDS_A_LETTER * words.chars().count() as f32 {
            (speech.bubble, speech.seconds) = (speech.bubble + 1, 0.0);
        }
        let heard_out = self.speech.take_if(|speech| speech.words().is_none());
        if let Some(memory) =
            heard_out.and_then(|it| it.line.remember).filter(|_| play.is_by_player())
        {
            saves.note(|progress| _ = progress.remembered.insert(memory.clone()));
        }
    }

    pub fn draw(&self, ui: &Ui, journey: &Journey, play: &Play, origin: DVec3) -> Option<()> {
        let ui = &ui.legible_at(TEXT_SIZE);
        let prompt = ui.take_prompt_rows();
        let speech = self.speech.as_ref()?;
        let talker = play
            .session
            .chapter()
            .talker
            .get(speech.talker)
            .filter(|it| play.session.can_speak(it.at))?;
        let speaker = journey.cast.get(&talker.who)?;
        let bubble = Bubble::new(ui, Some(speaker), speech.words()?, MOST_WIDTH);
        let head = (talker.at + Vec3::Y * speaker.height.0).as_dvec3() - origin;
        let head = ui.project(head.as_vec3()).filter(|at| *at == at.clamp(Vec2::ZERO, ui.size));

        // Over their head, or to one side, or failing those in a corner under the meters.
        let top = ui.size.y * 0.2;
        let beside = head.into_iter().flat_map(|head| {
            [(0.5, 0.0), (1.0, -ASIDE), (0.0, ASIDE)].map(|(across, aside)| {
                head - bubble.size * Vec2::new(across, 1.0) + Vec2::new(aside, -24.0)
            })
        });
        let corners = beside.chain([0.0, ui.size.x].map(|x| Vec2::new(x, top)));
        let off_prompt = |y| prompt.map_or(y, |it| off_rows(y, bubble.size.y, it, ui.size.y / 2.0));
        let mut corners = corners
            .map(|it| it.min(ui.size - bubble.size - 12.0).max(Vec2::new(12.0, top * 0.75)))
            .map(|it| it.with_y(off_prompt(it.y)));
        // The top of the window can push it down over the face.
        let hides_face = |corner: Vec2| {
            head.is_some_and(|it| it == it.clamp(corner.with_y(0.0), corner + bubble.size))
        };
        let corner = corners.find(|it| ui.is_clear(*it, bubble.size, 1.0) && !hides_face(*it))?;
        bubble.draw(ui, corner, head, bubble::letters_after(speech.seconds));
        Some(())
    }
}
