//! Where the camera wants to be: over the explorer, or far enough up to show the whole island.

use oddmoves_core::camera::TopDown;
use oddmoves_core::glam::Vec3;
use oddmoves_core::{Button, Status};

use super::{Labyrinth, Phase, on_ground};

impl Labyrinth {
    pub(super) fn wanted_camera(&self) -> TopDown {
        let size = self.tiles.size().as_vec2();
        let middle = on_ground((size - 1.0) / 2.0);
        let pivot = on_ground(self.explorer.at + self.explorer.velocity * 0.22);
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

    /// Whether the whole island is in view: in the opening, in the lab, or on the map.
    pub fn is_surveying(&self) -> bool {
        match self.phase {
            Phase::Exploring => self.previous_input.held(Button::Secondary),
            Phase::Shopping(_) => false,
            Phase::Growing(_) | Phase::Lab(_) => true,
        }
    }
}
