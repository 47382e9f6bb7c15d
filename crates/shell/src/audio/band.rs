//! Plays a tune as it is heard, so that there is nothing to render first, and no seam in its loop.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use oddmoves_core::song::Song;

use super::voice::{BLOCK, Voice};

/// Past this the oldest gives way, so that no tune can take all the machine's time.
const MOST_VOICES: usize = 48;
const FADE_SECONDS: f32 = 0.8;
/// A stinger waits for the next half beat.
const STING_GRID: f32 = 0.5;

/// What a game tells a band. When the sender is dropped, the band fades out.
pub(super) enum Cue {
    /// In percent.
    Intensity(u32),
    Sting(String),
}

pub(super) struct Band {
    song: Arc<Song>,
    cues: Receiver<Cue>,
    /// As last asked for, and as it was when the bar began.
    wanted_intensity: u32,
    intensity: u32,
    bar: usize,
    /// Blocks since the bar began.
    blocks: u32,
    next_note: usize,
    voices: Vec<Voice>,
    is_leaving: bool,
    /// From 1 to 0 as it leaves, and on below while the room rings.
    presence: f32,
    block: [Frame; BLOCK],
    /// How much of the block has been handed over.
    used: usize,
}

impl Band {
    pub fn new(song: Arc<Song>, intensity: u32) -> (Self, Sender<Cue>) {
        let (sender, cues) = channel();
        let band = Self {
            song,
            cues,
            wanted_intensity: intensity,
            intensity,
            bar: 0,
            blocks: 0,
            next_note: 0,
            voices: Vec::with_capacity(MOST_VOICES),
            is_leaving: false,
            presence: 1.0,
            block: [Frame::ZERO; BLOCK],
            used: BLOCK,
        };
        (band, sender)
    }

    /// The samples in one time through, if each lasts `dt` seconds.
    #[cfg(not(target_family = "wasm"))]
    pub fn length(song: &Song, dt: f32) -> usize {
        song.bars.len() * blocks_per_bar(song, dt) as usize * BLOCK
    }

    fn play_block(&mut self, dt: f32) {
        let blocks_per_bar = blocks_per_bar(&self.song, dt);
        if self.blocks >= blocks_per_bar {
            (self.bar, self.blocks, self.next_note) = ((self.bar + 1) % self.song.bars.len(), 0, 0);
        }
        let beats_at = |blocks: u32| (blocks * self.song.beats) as f32 / blocks_per_bar as f32;
        let (now, until) = (beats_at(self.blocks), beats_at(self.blocks + 1));
        self.heed_cues(now);
        if self.blocks == 0 {
            self.intensity = self.wanted_intensity;
        }
        self.start_notes(until);
        self.blocks += 1;

        self.block = [Frame::ZERO; BLOCK];
        self.voices.retain_mut(|voice| voice.add_to(&mut self.block, dt));
        for frame in self.block.iter_mut().filter(|_| self.is_leaving) {
            self.presence -= dt / FADE_SECONDS;
            *frame *= self.presence.max(0.0);
        }
    }

    fn heed_cues(&mut self, beats: f32) {
        loop {
            match self.cues.try_recv() {
                Ok(Cue::Intensity(percent)) => self.wanted_intensity = percent,
                Ok(Cue::Sting(name)) => self.sting(&name, beats),
                Err(error) => return self.is_leaving = error == TryRecvError::Disconnected,
            }
        }
    }

    fn sting(&mut self, name: &str, beats: f32) {
        let (song, due) = (self.song.clone(), (beats / STING_GRID).ceil() * STING_GRID);
        let (beat, bar) = (60.0 / song.tempo, self.bar + due as usize / song.beats as usize);
        for note in song.stinger(name, song.bars[bar % song.bars.len()].chord) {
            let delay = (due - beats + note.start) * beat;
            self.add(Voice::new(song.stings_on, note, 1.3, beat, delay));
        }
    }

    fn start_notes(&mut self, until: f32) {
        while let Some(&note) = self.song.bars[self.bar].notes.get(self.next_note)
            && note.start < until
        {
            self.next_note += 1;
            let part = self.song.parts[note.part];
            if part.from.0 <= self.intensity {
                // Leaning on the beat keeps a line from sounding like a machine.
                let accent = if note.start.fract() == 0.0 { 1.0 } else { 0.8 };
                let volume = accent * part.volume.0 as f32 / 100.0;
                self.add(Voice::new(part.plays, note, volume, 60.0 / self.song.tempo, 0.0));
            }
        }
    }

    fn add(&mut self, voice: Voice) {
        if self.voices.len() == MOST_VOICES {
            self.voices.remove(0);
        }
        self.voices.push(voice);
    }
}

/// A whole number, so that each time through is the same as the last.
fn blocks_per_bar(song: &Song, dt: f32) -> u32 {
    (song.beats as f32 * 60.0 / song.tempo / (BLOCK as f32 * dt)).round() as u32
}

impl Sound for Band {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        for frame in out {
            if self.used == BLOCK {
                self.play_block(dt as f32);
                self.used = 0;
            }
            *frame = self.block[self.used];
            self.used += 1;
        }
    }

    fn finished(&self) -> bool {
        self.presence < -1.0
    }
}

impl SoundData for Band {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
