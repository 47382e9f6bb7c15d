//! The whole animal: a head, bones along its path, and one of two kinds of flesh on the bones.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{cos, lerp, ramp, smoothstep};
use serde::Deserialize;

use crate::antennae::{self, Segment};
use crate::head::{Head, SKULL_RADIUS};
use crate::rope::Rope;
use crate::sliders::{PART_RADIUS, Part, Sliders};
use crate::trail::{Record, TAIL_STEP, Trail};
use crate::unfold::Laying;
use crate::world::cave::Cave;
use crate::world::obstacles::Stone;
use crate::{Tuning, bulge};

/// Metres of path from one bone to the next.
pub const BONE_SPACING: f32 = 0.6;
/// No fruit makes the beast longer than this.
pub(crate) const MAX_LENGTH: f32 = 160.0;
/// Path kept behind the tail, to grow into and for cubs to paddle along.
const SPARE_TRAIL: f32 = 16.0;
/// Metres a second at which a meal becomes length.
const GROWTH_SPEED: f32 = 4.0;

/// Which beast is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Species {
    /// Many small parts on sliders.
    #[default]
    Woolly,
    /// A few large parts that scale by antennae.
    FoxDragon,
}

/// One joint of the spine.
#[derive(Clone, Copy, Debug)]
pub struct Bone {
    /// The moment of the head's past that it lives in.
    pub record: Record,
    /// How far the body would stand out on each side, given room.
    pub resting: f32,
    /// How far it does, to the left and to the right.
    pub flanks: [f32; 2],
    /// How many times wider than `resting` a squeeze nearby makes it.
    pub(crate) swell: f32,
}

impl Bone {
    /// From 0, with room to spare, toward 1, pressed to nothing.
    pub fn squeeze(&self) -> f32 {
        (1.0 - (self.flanks[0] + self.flanks[1]) / 2.0 / self.resting).max(0.0)
    }
}

#[derive(Clone)]
enum Flesh {
    Sliders(Box<Sliders>),
    Segments(Vec<Segment>),
}

/// The player.
#[derive(Clone)]
pub struct Beast {
    /// The part that is steered.
    pub head: Head,
    /// Where that has been.
    pub trail: Trail,
    /// From the neck to the tail.
    pub bones: Vec<Bone>,
    /// Metres from the head to the tip of the tail.
    pub length: f32,
    /// The length that it is growing to.
    pub(crate) fed_length: f32,
    flesh: Flesh,
    rope: Option<Rope>,
}

impl Beast {
    /// A beast with no bones yet. [`follow_head`](Self::follow_head) grows them.
    pub(crate) fn new(
        trail: Trail,
        length: f32,
        species: Species,
        cave: &Cave,
        stones: &[Stone],
    ) -> Self {
        let front = trail.sample(0.0, true);
        let head = Head::new(front.at, front.rotation);
        let flesh = Flesh::of(species, cave, stones);
        Self { head, trail, bones: Vec::new(), length, fed_length: length, flesh, rope: None }
    }

    pub(crate) fn change_species(&mut self, cave: &Cave, stones: &[Stone]) {
        let other = match self.species() {
            Species::Woolly => Species::FoxDragon,
            Species::FoxDragon => Species::Woolly,
        };
        self.flesh = Flesh::of(other, cave, stones);
    }

    pub(crate) fn follow_head(
        &mut self,
        cave: &Cave,
        stones: &[Stone],
        (time, laying): (f32, Laying),
        tuning: &Tuning,
    ) {
        self.length = (self.length + GROWTH_SPEED * DT).min(self.fed_length);
        let in_water = |at: Vec2| cave.push_out(at, SKULL_RADIUS);
        let Head { at, velocity, .. } = self.head;
        match laying {
            Laying::Onward => self.trail.extend(at, velocity, time, tuning.record_spacing),
            Laying::Carried => self.trail.carry_to(at, in_water),
            Laying::Backing => {
                let behind = |last: &Record| in_water(last.at - last.forward() * TAIL_STEP);
                self.trail.retreat(at, self.fed_length + SPARE_TRAIL, behind);
            }
        }
        self.trail.forget_beyond(self.fed_length + SPARE_TRAIL);
        self.drag_rope(cave, tuning);
        let placed = self.place_bones(time, tuning);
        let before = std::mem::replace(&mut self.bones, placed);
        match &mut self.flesh {
            Flesh::Sliders(sliders) => {
                bulge::swell(&mut self.bones, &before, tuning.bulge);
                sliders.follow(&mut self.bones, cave, stones, tuning);
            }
            Flesh::Segments(segments) => antennae::feel(segments, &mut self.bones, cave, tuning),
        }
    }

    fn drag_rope(&mut self, cave: &Cave, tuning: &Tuning) {
        if tuning.path_history {
            self.rope = None;
            return;
        }
        let links = (self.length / BONE_SPACING) as usize;
        let rope = self.rope.get_or_insert_with(|| {
            let place = |link: usize| self.trail.sample(link as f32 * BONE_SPACING, true).at;
            Rope::new(cave, self.head.at, (1..=links).map(place))
        });
        rope.grow_to(links);
        rope.drag(self.head.at);
    }

    fn place_bones(&self, time: f32, tuning: &Tuning) -> Vec<Bone> {
        let widest = tuning.body_width / 2.0 * lerp(1.0, tuning.puff_width, self.head.puff);
        let bone = |number: usize| {
            let distance = number as f32 * BONE_SPACING;
            let record = match &self.rope {
                None => self.trail.sample(distance, tuning.interpolation),
                Some(rope) => rope.link(number, time),
            };
            let neck = lerp(0.6, 1.0, smoothstep(0.0, 2.4, distance));
            let rump = ramp(self.length - 6.5, self.length + 0.4, distance);
            let resting = (widest * neck * (1.0 - rump * rump)).max(PART_RADIUS);
            Bone { record, resting, flanks: [resting; 2], swell: 1.0 }
        };
        (1..=(self.length / BONE_SPACING) as usize).map(bone).collect()
    }

    /// Which beast it is.
    pub fn species(&self) -> Species {
        match self.flesh {
            Flesh::Sliders(_) => Species::Woolly,
            Flesh::Segments(_) => Species::FoxDragon,
        }
    }

    /// Each bone's left and right parts. The fox dragon has none.
    pub fn parts(&self) -> impl Iterator<Item = &[Part; 2]> {
        self.sliders().into_iter().flat_map(Sliders::parts)
    }

    /// How often a part has had to be put back on its slider.
    pub fn rescues(&self) -> u32 {
        self.sliders().map_or(0, |sliders| sliders.rescues)
    }

    fn sliders(&self) -> Option<&Sliders> {
        if let Flesh::Sliders(sliders) = &self.flesh { Some(sliders) } else { None }
    }

    /// The fox dragon's large parts. The woolly beast has none.
    pub fn segments(&self) -> &[Segment] {
        if let Flesh::Segments(segments) = &self.flesh { segments } else { &[] }
    }

    /// The body's mean width now.
    pub fn width(&self) -> f32 {
        self.bones.iter().flat_map(|bone| bone.flanks).sum::<f32>() / self.bones.len() as f32
    }

    /// The mean of its bones' [`squeeze`](Bone::squeeze).
    pub fn squeeze(&self) -> f32 {
        self.bones.iter().map(Bone::squeeze).sum::<f32>() / self.bones.len() as f32
    }

    /// Whether the head or the spine comes within `reach` of a place.
    pub fn covers(&self, place: Vec2, reach: f32) -> bool {
        let mut spine = self.bones.iter().map(|bone| bone.record.at).chain([self.head.at]);
        spine.any(|at| at.distance(place) < reach)
    }
}

impl Flesh {
    fn of(species: Species, cave: &Cave, stones: &[Stone]) -> Self {
        match species {
            Species::Woolly => Self::Sliders(Box::new(Sliders::new(cave, stones))),
            Species::FoxDragon => Self::Segments(Vec::new()),
        }
    }
}

/// A past for a head that has none: a wavy path behind it that keeps off the walls.
pub(crate) fn imagined_trail(
    at: Vec2,
    forward: Vec2,
    length: f32,
    cave: &Cave,
    tuning: &Tuning,
) -> Trail {
    const STEP: f32 = 0.1;
    let (mut place, mut backward) = (cave.push_out(at, SKULL_RADIUS), -forward);
    let mut places = vec![place];
    for step in 0..((length + SPARE_TRAIL) / STEP) as u16 {
        let wave = 0.03 * cos(f32::from(step) * STEP * 0.7);
        let away = cave.outward(place);
        let shy = ramp(3.0, 1.0, cave.clearance(place)) * f32::from(away.dot(backward) < 0.1);
        let turn = lerp(wave, 0.09 * backward.perp_dot(away).signum(), shy);
        backward = Vec2::from_angle(turn).rotate(backward);
        place = cave.push_out(place + backward * STEP, SKULL_RADIUS);
        places.push(place);
    }
    let oldest = Record { at: place, rotation: (-backward).to_angle(), ..Record::default() };
    let mut trail = Trail::new(oldest);
    for place in places.into_iter().rev() {
        trail.extend(place, Vec2::ZERO, 0.0, tuning.record_spacing);
    }
    trail
}
