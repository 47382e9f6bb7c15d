//! Whether a jump cleared a gap.

use oddmoves_core::glam::{Vec3, Vec3Swizzles};
use oddmoves_core::math::nearest_on_segment;

use crate::combo::{Stunt, Trick};
use crate::news::News;
use crate::world::park::NamedGap;
use crate::{Event, SkateBail};

/// How far to the side of its middle a gap may be crossed.
const WIDTH: f32 = 3.0;
const NAMED_WIDTH: f32 = 6.0;
/// How far below a named gap's end a jump may begin or finish. Lower is a fall into it.
const SHORTFALL: f32 = 1.5;

/// Whether a jump began behind one end and finished past the other.
fn spans([near, far]: [Vec3; 2], [from, to]: [Vec3; 2], width: f32) -> bool {
    let (middle, span) = (near.midpoint(far), (far - near).xz());
    let side = |point: Vec3| (point - middle).xz().dot(span) / span.length_squared();
    let aside = (nearest_on_segment(from, to, middle) - middle).xz().length();
    side(from) <= -0.5 && side(to) >= 0.5 && aside < width
}

impl NamedGap {
    fn is_cleared_by(&self, jump: [Vec3; 2]) -> bool {
        [[self.from, self.to], [self.to, self.from]].into_iter().any(|ends| {
            let is_high_enough = jump.iter().zip(ends).all(|(at, end)| at.y > end.y - SHORTFALL);
            is_high_enough && spans(ends, jump, NAMED_WIDTH)
        })
    }
}

impl SkateBail {
    pub(crate) fn cross_gaps(&mut self, from: Vec3, to: Vec3, events: &mut Vec<Event>) {
        for (gap, cleared) in self.level.gaps.iter().zip(&mut self.mission.gaps) {
            let either_way = [[gap.from, gap.to], [gap.to, gap.from]];
            if either_way.into_iter().any(|ends| spans(ends, [from, to], WIDTH)) {
                self.combo.add(Trick::Gap, events);
                if !std::mem::replace(cleared, true) {
                    events.push(Event::Collected(to));
                }
            }
        }
        for index in 0..self.park.named_gaps.len() {
            if self.park.named_gaps[index].is_cleared_by([from, to]) {
                self.add_stunt(Stunt::Gap(index));
                self.mission.named_gaps[index] = true;
                self.news.push(News::Cleared(index));
            }
        }
        let is_short = |(gap, is_cleared): (&NamedGap, bool)| {
            let half = [gap.from, gap.from.lerp(gap.to, 0.3)];
            !is_cleared && (from.y - gap.from.y).abs() < 3.0 && spans(half, [from, to], NAMED_WIDTH)
        };
        if self.gaps_to_clear().any(is_short) {
            self.news.push(News::FellShort);
        }
    }

    /// The named gaps that the level asks for, and whether each is cleared.
    pub(crate) fn gaps_to_clear(&self) -> impl Iterator<Item = (&NamedGap, bool)> {
        let all = self.park.named_gaps.iter().zip(self.mission.named_gaps.iter().copied());
        all.filter(|(gap, _)| self.park.clear.contains(&gap.name))
    }
}
