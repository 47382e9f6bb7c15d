//! The list of what to draw.

use std::rc::Rc;

use oddmoves_core::Look;
use oddmoves_core::camera::Viewpoint;
use oddmoves_core::glam::{DVec3, Mat4, Vec3, camera};
use oddmoves_core::math::upright;

use super::bake::SunMap;

use super::{Atmosphere, Baked, Draw, GpuMesh, Light, Material, Quality, Scenery};

/// One picture being put together. Order does not matter, and copies of a mesh are instanced.
pub struct Frame {
    /// How far this frame lies from the previous tick, at 0, to the newest, at 1.
    pub blend: f32,
    /// Seconds of play. Shaders see it as `time`.
    pub time: f32,
    /// The player's look at this instant, newer than the game's. `None` when a pilot plays.
    pub look: Option<Look>,
    /// How much drawing may cost.
    pub quality: Quality,
    /// Whether the player has asked for less movement on screen.
    pub reduced_motion: bool,
    /// The place in the world that this frame's positions are measured from.
    pub origin: DVec3,
    /// Where the picture is taken from.
    pub camera: Viewpoint,
    /// Its light and air.
    pub atmosphere: Atmosphere,
    /// Four numbers of the game's own, which all its shaders see as `custom`.
    pub custom: [f32; 4],
    pub(super) draws: Vec<Draw>,
    pub(super) lights: Vec<Light>,
    /// Each contact shadow's place, and its opacity.
    pub(super) contacts: Vec<(Mat4, f32)>,
    /// Where baked scenery shades the things that move through it.
    pub(super) sun_map: Option<Rc<SunMap>>,
}

impl Frame {
    pub(crate) fn new(
        blend: f32,
        time: f32,
        look: Option<Look>,
        quality: Quality,
        reduced_motion: bool,
    ) -> Self {
        let camera = Viewpoint::looking_at(Vec3::ZERO, Vec3::NEG_Z, 60.0);
        Self {
            blend,
            time,
            look,
            quality,
            reduced_motion,
            origin: DVec3::ZERO,
            camera,
            atmosphere: Atmosphere::default(),
            custom: [0.0; 4],
            draws: Vec::new(),
            lights: Vec::new(),
            contacts: Vec::new(),
            sun_map: None,
        }
    }

    /// Adds a mesh. Chain on the result to tint it or change its material.
    pub fn draw(&mut self, mesh: &GpuMesh, transform: Mat4) -> &mut Draw {
        let index = self.draws.len();
        self.draws.push(Draw::new(mesh, transform));
        &mut self.draws[index]
    }

    /// Adds a mesh as a ghost is drawn: pale, and see-through.
    pub fn draw_ghost(&mut self, mesh: &GpuMesh, transform: Mat4) -> &mut Draw {
        self.draw(mesh, transform).ghost()
    }

    /// Adds scenery, in the standard material unless one is given.
    pub fn draw_scenery(&mut self, scenery: &Scenery, material: Option<&Material>) {
        for (mesh, coat) in &scenery.pieces {
            self.draw(mesh, Mat4::IDENTITY).coat(coat).material = material.cloned();
        }
    }

    /// Adds one layer of baked scenery, and gives its draws to be adjusted.
    ///
    /// # Panics
    /// If the bake has no such layer.
    pub fn draw_baked(
        &mut self,
        baked: &Baked,
        layer: usize,
        material: Option<&Material>,
    ) -> &mut [Draw] {
        self.draw_baked_within(baked, layer, material, f32::INFINITY)
    }

    /// The same, less the pieces that are more than `reach` metres from the camera.
    pub fn draw_baked_within(
        &mut self,
        baked: &Baked,
        layer: usize,
        material: Option<&Material>,
        reach: f32,
    ) -> &mut [Draw] {
        self.sun_map = Some(baked.sun_map.clone());
        let (first, eye) = (self.draws.len(), self.camera.eye);
        for piece in &baked.layers[layer] {
            let (low, high) = piece.mesh.0.bounds;
            if eye.max(low).min(high).distance(eye) <= reach {
                let draw = self.draw(&piece.mesh, Mat4::IDENTITY).coat(&piece.coat);
                (draw.material, draw.is_background) = (material.cloned(), piece.is_huge);
            }
        }
        &mut self.draws[first..]
    }

    /// Adds a light. Each draw gets the two that are brightest on it, or at high quality four.
    pub fn light(&mut self, light: Light) {
        self.lights.push(light);
    }

    /// Adds a soft shadow on the ground, under something of this radius that is `height` above it.
    /// It shrinks as the thing rises, but never fades out, so that a player can see where they will land.
    pub fn contact_shadow(&mut self, ground: Vec3, normal: Vec3, radius: f32, height: f32) {
        let closeness = 1.0 / (1.0 + height.max(0.0) / (4.0 * radius));
        let size = Vec3::splat(radius * (0.9 + 0.5 * closeness));
        // Clear of the ground by more than the depth buffer's grain.
        let lift = normal * (0.02 + 0.002 * ground.distance(self.camera.eye));
        let turn = upright(normal, normal.any_orthogonal_vector());
        let place = Mat4::from_scale_rotation_translation(size, turn, ground + lift);
        self.contacts.push((place, 0.34 + 0.16 * closeness));
    }

    /// Where the contact shadow of whatever is at `place` lies.
    pub(crate) fn landing_under(&self, place: Vec3) -> Option<Vec3> {
        let grounds = self.contacts.iter().map(|(transform, _)| transform.w_axis.truncate());
        let aside = |ground: &Vec3| (*ground - place).with_y(0.0).length();
        grounds.filter(|ground| aside(ground) < 2.0).min_by(|a, b| aside(a).total_cmp(&aside(b)))
    }

    /// Outlines all that `add` adds. See [`Draw::outline`].
    pub fn outlined(&mut self, add: impl FnOnce(&mut Self)) {
        let first = self.draws.len();
        add(self);
        self.draws[first..].iter_mut().for_each(|draw| draw.is_outlined = true);
    }

    /// Widens the view by `zoom`. A tall pane gets as wide a view as a square one.
    pub(crate) fn widen(&mut self, zoom: f32, aspect: f32) {
        let camera = &mut self.camera;
        let half_height =
            (camera.field_of_view * zoom / 2.0).min(1.2).tan() / aspect.clamp(0.6, 1.0);
        camera.field_of_view = 2.0 * half_height.atan();
    }

    /// Shows `zoom` times as much each way.
    pub(crate) fn draw_back(&mut self, zoom: f32) {
        let half_height = (self.camera.field_of_view / 2.0).tan() * zoom;
        self.camera.field_of_view = 2.0 * half_height.atan().min(1.1);
    }

    /// From the world to the picture, for a window `aspect` times as wide as high.
    pub(crate) fn view_projection(&self, aspect: f32) -> Mat4 {
        let Viewpoint { eye, forward, up, field_of_view } = self.camera;
        camera::rh::proj::opengl::perspective(
            field_of_view,
            aspect,
            self.atmosphere.near,
            self.atmosphere.far,
        ) * camera::rh::view::look_to_mat4(eye, forward, up)
    }
}
