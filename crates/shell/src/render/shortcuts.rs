//! What a small game draws in one line each, keeping nothing in its view.

use std::sync::Arc;

use oddmoves_core::glam::{Mat3, Mat4, Vec2, Vec3};
use oddmoves_core::model::Model;
use oddmoves_core::physics::{Physics, Platforms};
use oddmoves_core::procgen::{Mesh, Vertex};
use oddmoves_core::rapier3d::prelude::QueryFilter;

use super::coat::Traits;
use super::kept::held;
use super::{Bake, Baked, Draw, Frame, GpuMesh, Layer, Scenery, Texture};
use crate::art;

/// Metres. It suits a player a metre or two tall; a large level gets a coarser one by itself.
const LEVEL_TEXEL: f32 = 0.15;
/// A contact shadow is looked for this many metres down.
const LONGEST_DROP: f32 = 60.0;

/// From -1 to 1 each way, facing +Z, with a whole picture on it.
struct Card(GpuMesh);

impl Card {
    fn new() -> Self {
        let corners = [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO];
        let corner =
            |uv: Vec2| Vertex::new(Vec3::new(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0), Vec3::Z, uv);
        Self(GpuMesh::new(&Mesh {
            vertices: corners.map(corner).into(),
            triangles: vec![[0, 1, 2], [0, 2, 3]],
        }))
    }
}

impl Frame {
    /// Adds a level's scenery, and makes the frame [lean](super::Atmosphere::lean). Its light is
    /// baked when it is first drawn, for the sun that the frame then has.
    pub fn draw_level(&mut self, scenery: &Arc<Model>) {
        let bake = Bake::new(self.atmosphere.sun_direction, LEVEL_TEXEL);
        let baked = held(scenery, || Baked::new(&bake, vec![Layer::from(&**scenery)]));
        self.atmosphere.lean = true;
        self.draw_baked(&baked, 0, None);
    }

    /// Adds every moving platform, where it now is.
    pub fn draw_platforms(&mut self, platforms: &Platforms) {
        platforms.placed(self.blend).for_each(|(model, place)| _ = self.draw_shared(model, place));
    }

    /// Adds a model that the game holds, such as a marker's. It is uploaded when first drawn.
    pub fn draw_shared(&mut self, model: &Arc<Model>, transform: Mat4) -> &mut [Draw] {
        let first = self.draws.len();
        for (mesh, coat) in &held(model, || Scenery::from_model(model, f32::INFINITY)).pieces {
            self.draw(mesh, transform).coat(coat);
        }
        &mut self.draws[first..]
    }

    /// Adds a [contact shadow](Self::contact_shadow) on whatever is under a ball.
    pub fn shadow_under(&mut self, centre: Vec3, radius: f32, physics: &Physics) {
        let below =
            physics.ray(centre, centre - Vec3::Y * LONGEST_DROP, QueryFilter::exclude_dynamic());
        below.inspect(|hit| {
            self.contact_shadow(hit.point, hit.normal, radius, hit.distance - radius)
        });
    }

    /// Adds a PNG or JPEG of `assets/<game>` that faces the camera, so many metres high, unlit.
    /// Its clear parts are cut out; a translucent [material](Draw::material) gives them soft edges.
    pub fn billboard(&mut self, name: &str, centre: Vec3, height: f32) -> &mut Draw {
        let (texture, aspect) = Texture::named(name);
        let size = Mat4::from_scale(Vec3::new(aspect, 1.0, 1.0) * height / 2.0);
        let draw = self.draw(&art::built_in(Card::new).0, Mat4::from_translation(centre) * size);
        draw.traits = Traits { cut_off: Some(128), is_unlit: true, ..Traits::default() };
        draw.faces_camera = true;
        draw.texture(&texture).no_shadow()
    }

    /// Does what had to wait for the camera to be settled.
    pub(super) fn finish(&mut self, grain: f32) {
        let camera = self.camera;
        let right = camera.forward.cross(camera.up).normalize_or(Vec3::X);
        let facing = Mat3::from_cols(right, right.cross(camera.forward), -camera.forward);
        for draw in &mut self.draws {
            draw.strike_pose(camera.eye, grain);
            if draw.faces_camera {
                let turned = facing * Mat3::from_mat4(draw.transform);
                draw.transform =
                    Mat4::from_mat3_translation(turned, draw.transform.w_axis.truncate());
            }
        }
    }
}
