//! The passes of a frame: shadows, then the scene, then ink and bloom.

use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, PassAction, TextureId, UniformsSource,
};
use oddmoves_core::glam::{Mat4, Vec3, camera};
use oddmoves_core::model::Picture;
use oddmoves_core::{Colour, Result};

use super::batch::{Batch, Instance, batches};
use super::gl::{gl, write_depth};
use super::pipelines::{Pipelines, Program, Uniforms};
use super::post::{Post, Target};
use super::{Backdrop, Detail, Frame, Mix, Quality, Texture};

pub(crate) struct Renderer {
    detail: Detail,
    pipelines: Pipelines,
    post: Post,
    shadow_map: Target,
    white: Texture,
    /// One for each draw call of a frame, with how many instances it holds.
    instance_buffers: Vec<(BufferId, usize)>,
    draw_calls: usize,
}

impl Renderer {
    pub fn new(detail: Detail) -> Self {
        Self {
            detail,
            pipelines: Pipelines::new(detail.quality),
            post: Post::new(detail, (1, 1)),
            shadow_map: shadow_map(detail.quality),
            white: Texture::new(&Picture { width: 1, height: 1, rgba: vec![255; 4] }),
            instance_buffers: Vec::new(),
            draw_calls: 0,
        }
    }

    pub fn set_detail(&mut self, detail: Detail) {
        if detail.quality != self.detail.quality {
            self.pipelines.set_quality(detail.quality);
            self.shadow_map = shadow_map(detail.quality);
        }
        if detail != self.detail {
            (self.detail, self.post) = (detail, Post::new(detail, self.post.window));
        }
    }

    /// Uses `text` wherever a shader was `built_in`, unless it does not compile.
    pub fn replace_shader(&mut self, built_in: &'static str, text: String) -> Result<()> {
        self.pipelines.replace(built_in, text)
    }

    /// Draws a frame into a part of the window: its left, bottom, width and height in pixels.
    pub fn render(&mut self, frame: &Frame, viewport: [i32; 4]) {
        let window = (viewport[2] as u32, viewport[3] as u32);
        if self.post.window != window {
            self.post = Post::new(self.detail, window);
        }
        self.draw_calls = 0;
        let aspect = window.0 as f32 / window.1 as f32;
        let (world_to_clip, world_to_shadow) =
            (frame.view_projection(aspect), self.sun_view(frame));
        let uniforms = Uniforms {
            world_to_clip: world_to_clip.to_cols_array(),
            world_to_shadow: world_to_shadow.to_cols_array(),
            packed: pack(frame, aspect, self.shadow_map.size.0 as f32, window.1 as f32),
            pass: [0.0; 4],
        };
        if frame.atmosphere.shadow_reach > 0.0 {
            self.draw_shadows(frame, world_to_shadow, &uniforms);
        }
        self.draw_scene(frame, world_to_clip, &uniforms);
        self.post.finish(&self.pipelines, &frame.atmosphere, uniforms, viewport);
    }

    /// The sun's view of the area ahead of the camera.
    fn sun_view(&self, frame: &Frame) -> Mat4 {
        let reach = frame.atmosphere.shadow_reach.max(0.01);
        let along = -frame.atmosphere.sun_direction.normalize_or(Vec3::Y);
        let turn =
            camera::rh::view::look_to_mat4(Vec3::ZERO, along, along.any_orthonormal_vector());
        // Moving by whole texels keeps the shadows' edges from crawling.
        let texel = 2.0 * reach / self.shadow_map.size.0 as f32;
        let centre = (turn.transform_point3(frame.camera.eye + frame.camera.forward * reach * 0.6)
            / texel)
            .round()
            * texel;
        camera::rh::proj::opengl::orthographic(
            -reach,
            reach,
            -reach,
            reach,
            -3.0 * reach,
            2.0 * reach,
        ) * Mat4::from_translation(-centre)
            * turn
    }

    fn draw_shadows(&mut self, frame: &Frame, world_to_shadow: Mat4, uniforms: &Uniforms) {
        let clear = PassAction::Clear { color: None, depth: Some(1.0), stencil: None };
        gl().begin_pass(Some(self.shadow_map.pass), clear);
        let casters = batches(
            frame.draws.iter().filter(|draw| draw.casts_shadow),
            world_to_shadow,
            frame.camera.eye,
        );
        for batch in casters.iter().filter(|batch| batch.shader.mix == Mix::Opaque) {
            self.draw_batch(
                batch,
                Program::Shadow { displace: batch.shader.displace },
                self.white.0.0,
                uniforms,
            );
        }
        gl().end_render_pass();
    }

    fn draw_scene(&mut self, frame: &Frame, world_to_clip: Mat4, uniforms: &Uniforms) {
        let (clear, sky) = match &frame.atmosphere.backdrop {
            Backdrop::Gradient => (Colour::BLACK, Some("")),
            Backdrop::Sky(sky) => (Colour::BLACK, Some(sky.0)),
            Backdrop::Plain(colour) => (*colour, None),
        };
        gl().begin_pass(
            Some(self.post.scene.pass),
            PassAction::clear_color(clear.r, clear.g, clear.b, 0.5),
        );
        let batches = batches(frame.draws.iter(), world_to_clip, frame.camera.eye);
        let (solid, see_through) =
            batches.split_at(batches.partition_point(|batch| batch.shader.mix <= Mix::Opaque));
        self.draw_lit(solid, uniforms);
        // After what is solid, so that only the sky left showing is shaded.
        if let Some(sky) = sky {
            self.post.cover(&self.pipelines, Program::Sky(sky), [self.white.0.0; 3], uniforms);
        }
        self.draw_lit(see_through, uniforms);
        gl().end_render_pass();
    }

    fn draw_lit(&mut self, batches: &[Batch], uniforms: &Uniforms) {
        for batch in batches {
            write_depth(batch.shader.mix == Mix::Opaque);
            let program =
                Program::Mesh { shader: batch.shader, textured: batch.first.textures[0].is_some() };
            self.draw_batch(batch, program, self.shadow_map.texture, uniforms);
        }
        write_depth(true);
    }

    fn draw_batch(
        &mut self,
        batch: &Batch,
        program: Program,
        shadows: TextureId,
        uniforms: &Uniforms,
    ) {
        if !self.pipelines.apply(program) {
            return;
        }
        let instances = self.upload(&batch.instances);
        let [main, extra] = batch
            .first
            .textures
            .each_ref()
            .map(|texture| texture.as_ref().unwrap_or(&self.white).0.0);
        let mesh = &batch.first.mesh.0;
        gl().apply_bindings_from_slice(
            &[mesh.vertices, instances],
            mesh.indices,
            &[main, extra, shadows],
        );
        gl().apply_uniforms(UniformsSource::table(uniforms));
        gl().draw(0, mesh.index_count, batch.instances.len() as i32);
    }

    /// Reusing one buffer within a frame would make the card wait for each draw to finish.
    fn upload(&mut self, instances: &[Instance]) -> BufferId {
        let allocate = || {
            let room = instances.len().next_power_of_two();
            (
                gl().new_buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Stream,
                    BufferSource::empty::<Instance>(room),
                ),
                room,
            )
        };
        if self.draw_calls == self.instance_buffers.len() {
            self.instance_buffers.push(allocate());
        }
        let slot = &mut self.instance_buffers[self.draw_calls];
        if slot.1 < instances.len() {
            gl().delete_buffer(std::mem::replace(slot, allocate()).0);
        }
        self.draw_calls += 1;
        gl().buffer_update(slot.0, BufferSource::slice(instances));
        slot.0
    }
}

fn shadow_map(quality: Quality) -> Target {
    Target::depth_only(if quality == Quality::High { 4096 } else { 1024 })
}

/// The `scene` uniform, whose parts shaders/common.glsl names.
fn pack(frame: &Frame, aspect: f32, shadow_side: f32, window_height: f32) -> [[f32; 4]; 14] {
    let (air, camera) = (&frame.atmosphere, frame.camera);
    let with = |colour: Colour, last: f32| [colour.r, colour.g, colour.b, last];
    let half_height = (camera.field_of_view / 2.0).tan();
    let right = camera.forward.cross(camera.up).normalize_or(Vec3::X);
    [
        camera.eye.extend(frame.time).into(),
        camera.forward.extend(2.0 * half_height / window_height).into(),
        (right * half_height * aspect).extend(0.0).into(),
        (right.cross(camera.forward) * half_height).extend(0.0).into(),
        air.sun_direction.normalize_or(Vec3::Y).extend(air.shadow_reach).into(),
        with(air.sun, shadow_side),
        with(air.sky_light, air.banding),
        with(air.ground_light, 0.0),
        with(air.fog, 1.0 / air.fog_distance),
        with(air.zenith, 0.0),
        with(air.horizon, 0.0),
        air.ink.to_array(),
        [air.bloom, air.vignette, air.near, air.far],
        frame.custom,
    ]
}
