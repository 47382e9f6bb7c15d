//! Where the camera wants to be: over the explorer, or far enough up to show the whole island.

use oddmoves_core::camera::TopDown;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::{lerp, smoothstep};
use oddmoves_core::{Button, DT, Status};

use super::{Labyrinth, Phase, on_ground};

/// After a win, the camera draws back between these times.
const SURVEY_SECONDS: (f32, f32) = (2.5, 9.0);

impl Labyrinth {
    pub(super) fn wanted_camera(&self) -> TopDown {
        if self.is_living() && !matches!(self.phase, Phase::Shopping(_)) {
            return self.living_camera();
        }
        let size = self.tiles.size().as_vec2();
        let middle = on_ground((size - 1.0) / 2.0);
        let pivot = self.feet() + on_ground(self.explorer.velocity * 0.22);
        let near = TopDown { pivot, distance: self.tuning.camera_distance, tilt: 1.0 };
        match self.phase {
            Phase::Lab(_) => {
                // Off centre, to leave the right for the menu.
                let camera = TopDown::framing(middle, size + 4.0, 1.35, 0.98);
                TopDown { pivot: middle + Vec3::X * camera.distance * 0.1, ..camera }
            }
            Phase::Shopping(_) => {
                TopDown { pivot: pivot + Vec3::X * 1.6, distance: 11.0, tilt: 0.8 }
            }
            _ if self.is_surveying() => TopDown::framing(middle, size * 1.12 + 2.0, 1.2, 4.0 / 3.0),
            _ if self.referee.status() == Status::Won => TopDown { tilt: 0.7, ..near },
            _ => TopDown { distance: near.distance * (1.0 + 0.4 * self.explorer.flare), ..near },
        }
    }

    fn living_camera(&self) -> TopDown {
        if self.referee.status() == Status::Won {
            return self.closing_camera();
        }
        if self.is_surveying() {
            let (corner, size) = self.stirring();
            let middle = on_ground((corner + size / 2).as_vec2());
            return TopDown::framing(middle, size.as_vec2() + 4.0, 1.2, 1.6);
        }
        // Hooded, it draws back to show more of the wave, and further still in a rush.
        let hood = f32::from(self.living.is_hooded);
        let zoom = 1.3 + 0.12 * hood + 0.2 * self.living.rush + 0.3 * self.explorer.flare;
        // From high ground she sees further.
        let zoom = zoom + 0.06 * self.living.height;
        let pivot = self.feet() + on_ground(self.explorer.velocity * 0.12);
        TopDown { pivot, distance: self.tuning.camera_distance * zoom, tilt: 1.0 }
    }

    /// It stays to see the lamp lit, and then draws back over all that she has crossed.
    fn closing_camera(&self) -> TopDown {
        let tower = self.on_land(self.land.end.as_vec2()) + Vec3::new(0.0, 2.2, -1.0);
        let near = TopDown { pivot: tower, distance: 21.0, tilt: 0.6 };
        // The extra depth leaves room for a scene's black bars.
        let size = self.tiles.size().as_vec2();
        let far = TopDown::framing(
            on_ground(size * Vec2::new(0.5, 0.6)),
            size * Vec2::new(1.0, 1.15),
            0.9,
            1.6,
        );
        let share = smoothstep(SURVEY_SECONDS.0, SURVEY_SECONDS.1, self.seconds_since_win());
        TopDown {
            pivot: near.pivot.lerp(far.pivot, share),
            distance: lerp(near.distance, far.distance, share),
            tilt: lerp(near.tilt, far.tilt, share),
        }
    }

    pub(super) fn seconds_since_win(&self) -> f32 {
        self.living.ticks_since_win as f32 * DT
    }

    /// Whether the whole island is in view: in the opening, in the lab, or on the map.
    pub fn is_surveying(&self) -> bool {
        match self.phase {
            Phase::Exploring => self.previous_input.held(Button::Secondary),
            Phase::Shopping(_) => false,
            Phase::Growing(_) | Phase::Lab(_) => true,
        }
    }
}
