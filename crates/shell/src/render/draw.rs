//! One mesh in a frame, and how it is dressed.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat3, Mat4, Vec3};

use super::characters::Posing;
use super::coat::Traits;
use super::{GpuMesh, Material, Mix, Shader, Texture};

/// One mesh in a [`Frame`](super::Frame).
pub struct Draw {
    pub(super) mesh: GpuMesh,
    pub(super) transform: Mat4,
    pub(super) tint: Colour,
    pub(super) glow: f32,
    pub(super) data: [f32; 4],
    pub(super) material: Option<Material>,
    pub(super) textures: [Option<Texture>; 2],
    pub(super) casts_shadow: bool,
    pub(super) is_background: bool,
    pub(super) is_outlined: bool,
    pub(super) gives_way: bool,
    pub(super) traits: Traits,
    pub(super) posing: Option<Posing>,
    pub(super) faces_camera: bool,
}

impl Draw {
    pub(super) fn new(mesh: &GpuMesh, transform: Mat4) -> Self {
        Self {
            mesh: mesh.clone(),
            transform,
            tint: Colour::WHITE,
            glow: 0.0,
            data: [0.0; 4],
            material: None,
            textures: [None, None],
            // Its shadow is in the bake already.
            casts_shadow: mesh.0.baked.is_none(),
            is_background: false,
            is_outlined: false,
            gives_way: false,
            traits: Traits::default(),
            posing: None,
            faces_camera: false,
        }
    }

    pub(super) fn shader(&self) -> Shader {
        self.traits.over(self.material.as_ref().map(|material| material.0).unwrap_or_default())
    }

    /// How far a point is from the box round it.
    pub fn distance_from(&self, point: Vec3) -> f32 {
        let (low, high) = self.bounds();
        point.max(low).min(high).distance(point)
    }

    /// The size, in the mesh's own space, of what spans `grain` radians from the eye.
    pub(super) fn unnoticed(&self, eye: Vec3, grain: f32) -> f32 {
        let axes = Mat3::from_mat4(self.transform);
        let stretch = [axes.x_axis, axes.y_axis, axes.z_axis].map(Vec3::length);
        self.distance_from(eye) * grain / Vec3::from(stretch).max_element()
    }

    /// In the world.
    pub(super) fn bounds(&self) -> (Vec3, Vec3) {
        let (low, high) = self.mesh.0.bounds;
        let centre = self.transform.transform_point3(low.midpoint(high));
        let half = Mat3::from_mat4(self.transform).abs() * (high - low) / 2.0;
        (centre - half, centre + half)
    }

    /// Multiplies its colour. Opacity counts only in a see-through material.
    pub fn tint(&mut self, tint: Colour) -> &mut Self {
        self.tint = tint;
        self
    }

    /// Makes it shine by itself, from 0 to 1.
    pub fn glow(&mut self, glow: f32) -> &mut Self {
        self.glow = glow;
        self
    }

    /// Replaces the standard material.
    pub fn material(&mut self, material: &Material) -> &mut Self {
        self.material = Some(material.clone());
        self
    }

    /// Multiplies its colour by a picture.
    pub fn texture(&mut self, texture: &Texture) -> &mut Self {
        self.textures[0] = Some(texture.clone());
        self
    }

    /// Gives its shader a second picture, as `extra_texture`.
    pub fn extra_texture(&mut self, texture: &Texture) -> &mut Self {
        self.textures[1] = Some(texture.clone());
        self
    }

    /// Gives its shader four numbers, as `data`.
    pub fn data(&mut self, data: [f32; 4]) -> &mut Self {
        self.data = data;
        self
    }

    /// Says that it lies behind most things, as a room or the ground does. It is then drawn after
    /// them, so that what they hide of it is never shaded.
    pub fn background(&mut self) -> &mut Self {
        self.is_background = true;
        self
    }

    /// Gives it an outline in a [lean](super::Atmosphere::lean) frame too, by drawing its back faces again.
    pub fn outline(&mut self) -> &mut Self {
        self.is_outlined = true;
        self
    }

    /// Lets whatever lies in the same plane cover it, as a level's own floor should cover the game's.
    pub fn give_way(&mut self) -> &mut Self {
        self.gives_way = true;
        self
    }

    /// Makes it pale and see-through, as a ghost is.
    pub fn ghost(&mut self) -> &mut Self {
        self.material(&Material::plain(Mix::Translucent)).tint(Colour::WHITE.faded(0.35)).glow(0.5)
    }

    /// Stops it casting a shadow.
    pub fn no_shadow(&mut self) -> &mut Self {
        self.casts_shadow = false;
        self
    }
}
