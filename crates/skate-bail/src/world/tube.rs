//! Tubes, which take a ball and no board.

use oddmoves_core::DT;

use crate::SkateBail;
use crate::combo::Stunt;
use crate::news::News;
use crate::tuck::Tuck;
use crate::world::carrier::Carrier;

/// A bailed bird this near a mouth is drawn in. It is as wide as the funnel.
pub const MOUTH: f32 = 1.5;
/// A draught keeps the ball at least this fast, in m/s, so that a tube can climb.
const SLOWEST: f32 = 12.0;
const FASTEST: f32 = 21.0;

impl SkateBail {
    pub(super) fn enter_tube(&mut self) {
        let bird = self.centre();
        let is_at = |mouth| bird.distance(mouth) < MOUTH && self.room.sight(bird, mouth).is_none();
        let found = self
            .room
            .tubes
            .iter()
            .position(|tube| is_at(tube.points[0]) && !self.is_shut(tube.points[0]));
        let Some(index) = found.filter(|_| self.is_bailed()) else { return };
        self.gather_up();
        self.carrier = Some(Carrier::Tube { index, metres: 0.0 });
        self.news.push(News::EnteredTube);
    }

    pub(super) fn slide_down_tube(&mut self, index: usize, metres: f32) {
        let tube = &self.room.tubes[index];
        let fall = -tube.at(metres).1.y * self.tuning.gravity;
        let speed = (self.velocity().length() + fall * DT).clamp(SLOWEST, FASTEST);
        let metres = (metres + speed * DT).min(tube.length());
        let ((centre, way), is_out) = (tube.at(metres), metres == tube.length());
        self.move_ball(centre, way * speed);
        self.carrier = (!is_out).then_some(Carrier::Tube { index, metres });
        if is_out {
            let wants_pop = self.tuck().is_some_and(|tuck| tuck.wants_pop);
            let landing = (0.0, f32::MAX);
            self.set_tuck(Tuck { has_rolled: true, wants_pop, landing, ..Tuck::default() });
            self.add_stunt(Stunt::Tube(index));
            self.news.push(News::LeftTube);
        }
    }
}
