//! The figures of a run, for summaries and awards.

use oddmoves_core::Stats;

use crate::road::Road;

/// What has been done on a track.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Feats {
    pub drops: u32,
    /// The height of the deepest drop, in metres.
    pub deepest: f32,
    /// Each ring counts once.
    pub rings: u32,
    pub kicks: u32,
    pub seconds_towed: f32,
}

impl Road {
    pub(crate) fn figures(&self) -> Stats {
        let mut stats = vec![
            ("distance", self.distance().into()),
            ("speed", self.speed().into()),
            ("offset", self.offset().into()),
            ("boost", self.kart.boost.into()),
            ("drifting", self.kart.drift.is_some().into()),
            ("boosting", self.kart.is_thrusting().into()),
            ("falls", self.falls.into()),
            ("gates", self.course.gates.into()),
            ("kicks", self.feats.kicks.into()),
            ("kart", (self.chassis as u32).into()),
        ];
        stats.extend(self.course.clock.map(|left| ("time_left", left.into())));
        if self.outing.is_some() {
            stats.extend([
                ("way", (self.place().way + 1).into()),
                ("flying", self.flight.is_some().into()),
                ("drops", self.feats.drops.into()),
                ("deepest_drop", self.feats.deepest.into()),
                ("rings", self.feats.rings.into()),
            ]);
        }
        if !self.rivals.is_empty() {
            stats.extend([
                ("place", self.rank().into()),
                ("slipstream", self.feats.seconds_towed.into()),
                ("heat", (self.meeting.heat + 1).into()),
                ("heats_won", self.meeting.heats_won.into()),
                ("points", self.meeting.points[0].into()),
            ]);
        }
        stats
    }
}
