//! The passes of a frame: shadows, then the scene, then ink and bloom.

use std::ops::Range;

use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, PassAction, TextureId, UniformsSource,
};
use oddmoves_core::glam::{Mat4, Vec3, camera};
use oddmoves_core::model::Picture;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Colour, Result};

use super::batch::{Batch, Instance, Sight, batches};
use super::gl::{confine, gl, is_software, start_drawing, write_depth};
use super::light::brightest;
use super::pipelines::{Pipelines, Uniforms};
use super::post::{Post, Target};
use super::program::{Needs, Program};
use super::sky::Skies;
use super::{Backdrop, Detail, Draw, Frame, GpuMesh, Material, Mix, Quality, Shader, Sky, Texture};

/// Detail that spans fewer pixels than this, in a picture 720 high, may be lost: at low and at high.
const GRAIN_PIXELS: [f32; 2] = [5.0, 2.5];
/// Drawn outlines fade out by this many times the near plane's distance.
const INK_REACH: f32 = 500.0;
/// What gives way is drawn this share of its distance further off.
const GIVING_WAY: f32 = 0.002;
/// In software, this many are set up before their pixels are begun.
const TRIANGLES_AT_ONCE: usize = 4000;
const CONTACT: Material = Material::new(Shader {
    surface: include_str!("shaders/contact.glsl"),
    displace: "",
    mix: Mix::Translucent,
    two_sided: false,
});

pub(crate) struct Renderer {
    detail: Detail,
    pipelines: Pipelines,
    /// These two are made when a frame first needs them.
    post: Option<Post>,
    shadow_map: Option<Target>,
    skies: Skies,
    white: Texture,
    /// Level, and facing up.
    square: GpuMesh,
    /// One for each draw call of a frame, with how many instances it holds.
    instance_buffers: Vec<(BufferId, usize)>,
    draw_calls: usize,
    /// The triangles since drawing was last started. `None` where that is left to the driver.
    queued: Option<usize>,
}

/// What all the draws of one frame share.
struct Pass<'a> {
    frame: &'a Frame,
    sight: Sight<'a>,
    uniforms: Uniforms,
    shadows: Option<TextureId>,
    /// Whether the scene's pixels get no later pass.
    is_final: bool,
}

impl Renderer {
    pub fn new(detail: Detail) -> Self {
        let mut square = Mesh::default();
        let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        square.add_face(&corners.map(|(x, z)| Vec3::new(x, 0.0, z)));
        Self {
            detail,
            pipelines: Pipelines::new(detail.quality),
            post: None,
            shadow_map: None,
            skies: Skies::new(),
            white: Texture::changing(&Picture { width: 1, height: 1, rgba: vec![255; 4] }),
            square: GpuMesh::new(&square),
            instance_buffers: Vec::new(),
            draw_calls: 0,
            queued: None,
        }
    }

    pub fn set_detail(&mut self, detail: Detail) {
        if detail.quality != self.detail.quality {
            self.pipelines.set_quality(detail.quality);
            self.skies.forget();
            self.shadow_map = None;
        }
        if detail != self.detail {
            (self.detail, self.post) = (detail, None);
        }
    }

    /// Uses `text` wherever a shader was `built_in`, unless it does not compile.
    pub fn replace_shader(&mut self, built_in: &'static str, text: String) -> Result<()> {
        self.skies.forget();
        self.pipelines.replace(built_in, text)
    }

    /// Draws a frame into a part of the window: its left, bottom, width and height in pixels.
    pub fn render(&mut self, frame: &mut Frame, viewport: [i32; 4]) {
        let grain = GRAIN_PIXELS[self.detail.quality as usize] * frame.camera.field_of_view / 720.0;
        frame.finish(grain);
        let frame = &*frame;
        let (air, quality) = (&frame.atmosphere, self.detail.quality);
        let window = (viewport[2] as u32, viewport[3] as u32);
        let is_final = air.lean && quality == Quality::Low;
        let is_direct = is_final && self.detail.resolution == 1.0;
        self.post.take_if(|post| is_direct || post.window != window);
        if !is_direct && self.post.is_none() {
            self.post = Some(Post::new(self.detail, window));
        }
        let drawn_in = match &self.post {
            Some(post) => [0, 0, post.scene.size.0 as i32, post.scene.size.1 as i32],
            None => viewport,
        };
        self.draw_calls = 0;
        self.queued = (is_final && cfg!(not(target_family = "wasm")) && is_software()).then_some(0);

        let aspect = window.0 as f32 / window.1 as f32;
        let (world_to_clip, sun_map) = (frame.view_projection(aspect), frame.sun_map.as_deref());
        let shadow_side = match quality {
            Quality::Low => 1024,
            Quality::High if air.lean => 2048,
            Quality::High => 4096,
        };
        let world_to_shadow = sun_view(frame, shadow_side);
        let mut pass = Pass {
            frame,
            sight: Sight { world_to_clip, eye: frame.camera.eye, grain, sun_map },
            uniforms: Uniforms {
                world_to_clip: world_to_clip.to_cols_array(),
                world_to_shadow: world_to_shadow.to_cols_array(),
                packed: pack(frame, aspect, shadow_side as f32, window.1 as f32),
                pass: [(INK_REACH * air.near).recip(), 0.0, 0.0, 0.0],
                lights: Default::default(),
            },
            shadows: None,
            is_final,
        };
        if air.shadow_reach > 0.0 && !is_final {
            pass.shadows = Some(self.draw_shadows(&pass, world_to_shadow, shadow_side));
        }
        self.draw_scene(&pass, drawn_in);
        if let Some(post) = &self.post {
            post.finish(&self.pipelines, air, pass.uniforms, is_final, viewport);
        }
    }

    /// Gives the map.
    fn draw_shadows(&mut self, pass: &Pass, world_to_shadow: Mat4, side: u32) -> TextureId {
        self.shadow_map.take_if(|map| map.size.0 != side);
        let map = self.shadow_map.get_or_insert_with(|| Target::depth_only(side));
        let (texture, clear) =
            (map.texture, PassAction::Clear { color: None, depth: Some(1.0), stencil: None });
        gl().begin_pass(Some(map.pass), clear);
        let casts = |draw: &&Draw| draw.casts_shadow && draw.shader().mix == Mix::Opaque;
        let sight = Sight { world_to_clip: world_to_shadow, sun_map: None, ..pass.sight };
        for batch in batches(pass.frame.draws.iter().filter(casts), sight) {
            let program = Program::Shadow { displace: batch.shader.displace };
            self.draw_batch(&batch, batch.indices.clone(), program, None, &pass.uniforms);
        }
        gl().end_render_pass();
        texture
    }

    fn draw_scene(&mut self, pass: &Pass, viewport: [i32; 4]) {
        let (frame, blank) = (pass.frame, self.white.0.0);
        let (clear, sky) = match &frame.atmosphere.backdrop {
            Backdrop::Gradient => (Colour::BLACK, Some(Sky::new(""))),
            Backdrop::Sky(sky) => (Colour::BLACK, Some(sky.clone())),
            Backdrop::Plain(colour) => (*colour, None),
        };
        if let Some(sky) = &sky {
            self.skies.prepare(sky, self.detail.quality, &self.pipelines, &pass.uniforms, blank);
        }
        gl().begin_pass(self.post.as_ref().map(|post| post.scene.pass), PassAction::Nothing);
        confine(viewport);
        let alpha = if pass.is_final { 1.0 } else { 0.5 };
        gl().clear(
            (sky.is_none() || !pass.is_final).then_some((clear.r, clear.g, clear.b, alpha)),
            Some(1.0),
            None,
        );

        let scene = batches(frame.draws.iter(), pass.sight);
        let (solid, see_through) =
            scene.split_at(scene.partition_point(|batch| batch.shader.mix <= Mix::Opaque));
        self.draw_lit(solid, pass);
        // After what is solid, so that only the sky left showing is shaded.
        if let Some(sky) = &sky {
            self.skies.draw(sky, pass.is_final, &self.pipelines, &pass.uniforms, blank);
        }
        let contacts = self.contact_shadows(frame);
        self.draw_lit(&batches(contacts.iter(), pass.sight), pass);
        if pass.is_final && frame.atmosphere.ink.a > 0.0 {
            self.draw_ink(solid, pass);
        }
        self.draw_lit(see_through, pass);
        gl().end_render_pass();
    }

    fn contact_shadows(&self, frame: &Frame) -> Vec<Draw> {
        let shade = frame.atmosphere.ground_light.shaded(0.12);
        let contact = |(place, opacity): &(Mat4, f32)| {
            let mut draw = Draw::new(&self.square, *place);
            draw.material(&CONTACT).tint(shade.faded(*opacity)).data([0.35, 0.0, 0.0, 0.0]);
            draw
        };
        frame.contacts.iter().map(contact).collect()
    }

    fn draw_lit(&mut self, batches: &[Batch], pass: &Pass) {
        let most_lights = self.detail.quality.lights_on_a_draw();
        for batch in batches {
            let is_opaque = batch.shader.mix == Mix::Opaque;
            let lights =
                brightest(&pass.frame.lights, batch.bounds, most_lights).filter(|_| is_opaque);
            let traits = batch.first.traits;
            let needs = Needs {
                holes: is_opaque && traits.cut_off.is_some(),
                glow_map: traits.has_glow_map,
                is_unlit: traits.is_unlit,
                texture: batch.first.textures[0].is_some(),
                baked_light: batch.first.mesh.0.baked.is_some(),
                shadow_map: pass.shadows.is_some(),
                local_lights: lights.is_some(),
                is_final: pass.is_final,
            };
            write_depth(is_opaque);
            let program = Program::Mesh { shader: batch.shader, needs };
            let mut uniforms = Uniforms { lights: lights.unwrap_or_default(), ..pass.uniforms };
            uniforms.pass[1] = if batch.first.gives_way { GIVING_WAY } else { 0.0 };
            uniforms.pass[2] = f32::from(traits.cut_off.unwrap_or(0)) / 255.0;
            self.draw_batch(batch, batch.indices.clone(), program, pass.shadows, &uniforms);
        }
        write_depth(true);
    }

    /// Outlines without a pass over every pixel: lines along baked scenery, and hulls round the rest.
    fn draw_ink(&mut self, batches: &[Batch], pass: &Pass) {
        let (eye, reach) = (pass.sight.eye, INK_REACH * pass.frame.atmosphere.near);
        let is_near = |Batch { bounds: (low, high), .. }: &&Batch| {
            eye.max(*low).min(*high).distance(eye) < reach
        };
        write_depth(false);
        for batch in batches.iter().filter(|it| it.shader.mix == Mix::Opaque).filter(is_near) {
            let (indices, program) = match &batch.first.mesh.0.baked {
                Some(baked) => (baked.creases.clone(), Program::Creases),
                None if batch.first.is_outlined => {
                    (batch.indices.clone(), Program::Hull { displace: batch.shader.displace })
                }
                None => continue,
            };
            self.draw_batch(batch, indices, program, None, &pass.uniforms);
        }
        write_depth(true);
    }

    fn draw_batch(
        &mut self,
        batch: &Batch,
        indices: Range<i32>,
        program: Program,
        shadows: Option<TextureId>,
        uniforms: &Uniforms,
    ) {
        if indices.is_empty() || !self.pipelines.apply(program) {
            return;
        }
        let (instances, blank) = (self.upload(&batch.instances), self.white.0.0);
        let [main, extra] =
            batch.first.textures.each_ref().map(|it| it.as_ref().map_or(blank, |it| it.0.0));
        let mesh = &batch.first.mesh.0;
        let (lit, light_map) =
            mesh.baked.as_ref().map_or((mesh.vertices, blank), |it| (it.vertices, it.map.0.0));
        let textures = [main, extra, shadows.unwrap_or(blank), light_map];
        gl().apply_bindings_from_slice(&[mesh.vertices, instances, lit], mesh.indices, &textures);
        gl().apply_uniforms(UniformsSource::table(uniforms));
        gl().draw(indices.start, indices.len() as i32, batch.instances.len() as i32);
        self.hand_over(indices.len() / 3 * batch.instances.len());
    }

    /// Software GL shades no pixel until it is told to, so its other threads would sit idle.
    fn hand_over(&mut self, triangles: usize) {
        let Some(queued) = &mut self.queued else { return };
        *queued += triangles;
        if *queued >= TRIANGLES_AT_ONCE {
            *queued = 0;
            start_drawing();
        }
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

/// The sun's view of the area ahead of the camera.
fn sun_view(frame: &Frame, side: u32) -> Mat4 {
    let reach = frame.atmosphere.shadow_reach.max(0.01);
    let along = -frame.atmosphere.sun_direction.normalize_or(Vec3::Y);
    let turn = camera::rh::view::look_to_mat4(Vec3::ZERO, along, along.any_orthonormal_vector());
    // Moving by whole texels keeps the shadows' edges from crawling.
    let texel = 2.0 * reach / side as f32;
    let centre = (turn.transform_point3(frame.camera.eye + frame.camera.forward * reach * 0.6)
        / texel)
        .round()
        * texel;
    camera::rh::proj::opengl::orthographic(-reach, reach, -reach, reach, -3.0 * reach, 2.0 * reach)
        * Mat4::from_translation(-centre)
        * turn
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
