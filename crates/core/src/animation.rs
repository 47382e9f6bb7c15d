//! Which of a character's clips is playing, and how far it has got.

use crate::DT;

/// Long enough to hide a change of pose, and short enough that a hop is not late.
const USUAL_FADE: f32 = 0.15;

/// Keep one in the game and [`tick`](Self::tick) it, and it rewinds with everything else.
/// It knows clips only by name, so new art never changes a run.
///
/// ```
/// let mut animation = oddmoves_core::Animation::default();
/// animation.play("Run").speed(2.0);
/// (0..30).for_each(|_| animation.play("Run").tick());
/// assert_eq!((animation.clip(), animation.seconds().round()), ("Run", 1.0));
/// animation.play("Wave").once().fade(0.4);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Animation {
    /// The clip that is playing, and then those that are fading out.
    layers: [Layer; 3],
    fade_seconds: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Layer {
    pub clip: &'static str,
    pub weight: f32,
    seconds: f32,
    speed: f32,
    is_once: bool,
}

impl Layer {
    pub fn time_within(&self, length: f32) -> f32 {
        if self.is_once { self.seconds } else { self.seconds.rem_euclid(length.max(1e-6)) }
    }
}

impl Animation {
    /// A looping clip at a given time, for a ghost or for something that only ever does one thing.
    pub fn at(clip: &'static str, seconds: f32) -> Self {
        let layer = Layer { clip, weight: 1.0, seconds, speed: 1.0, is_once: false };
        Self { layers: [layer, Layer::default(), Layer::default()], fade_seconds: USUAL_FADE }
    }

    /// Cross-fades to a clip, which loops. If that is the one playing, nothing changes.
    pub fn play(&mut self, clip: &'static str) -> &mut Self {
        if self.clip() == clip { self } else { self.replay(clip) }
    }

    /// The same, but from the clip's beginning even if it is playing.
    pub fn replay(&mut self, clip: &'static str) -> &mut Self {
        let weight = if self.layers().next().is_some() { 0.0 } else { 1.0 };
        // The faintest makes way, so that the least is lost.
        self.layers.sort_by(|a, b| a.weight.total_cmp(&b.weight));
        self.layers[0] = Layer { weight, ..Self::at(clip, 0.0).layers[0] };
        self.fade_seconds = USUAL_FADE;
        self
    }

    /// Holds the clip's last pose instead of looping.
    pub fn once(&mut self) -> &mut Self {
        self.layers[0].is_once = true;
        self
    }

    /// Plays the clip this many times as fast.
    pub fn speed(&mut self, speed: f32) -> &mut Self {
        self.layers[0].speed = speed;
        self
    }

    /// Takes this many seconds over the cross-fade, instead of 0.15.
    pub fn fade(&mut self, seconds: f32) -> &mut Self {
        self.fade_seconds = seconds;
        self
    }

    /// Moves on by one tick.
    pub fn tick(&mut self) {
        let [playing, fading @ ..] = &mut self.layers;
        let weight = (playing.weight + DT / self.fade_seconds.max(DT)).min(1.0);
        let kept = (1.0 - weight) / (1.0 - playing.weight).max(f32::EPSILON);
        fading.iter_mut().for_each(|layer| layer.weight *= kept);
        playing.weight = if playing.clip.is_empty() { 0.0 } else { weight };
        self.layers.iter_mut().for_each(|layer| layer.seconds += layer.speed * DT);
    }

    /// The name of the clip that is playing.
    pub fn clip(&self) -> &'static str {
        self.layers[0].clip
    }

    /// How far it has got, in the clip's own seconds. Looping does not set this back.
    pub fn seconds(&self) -> f32 {
        self.layers[0].seconds
    }

    /// As it was a share of a tick ago, for a frame that falls between two.
    pub fn blended(mut self, blend: f32) -> Self {
        self.layers.iter_mut().for_each(|it| it.seconds -= it.speed * DT * (1.0 - blend));
        self
    }

    pub(crate) fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.layers.iter().filter(|layer| layer.weight > 0.0)
    }
}
