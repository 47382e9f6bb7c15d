//! The blank world, and the paint on it.

use oddmoves_core::glam::{Mat4, Vec3};
use oddmoves_core::math::smoothstep;
use oddmoves_core::model::Picture;
use oddmoves_core::{Colour, Game};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Backdrop, Frame, GpuMesh, Material, Shader, Texture};

use super::{INK, textures};
use crate::paint::{Event, Paint};

pub struct World {
    /// Each object's mesh, and its mask once there is paint on it.
    objects: Vec<(GpuMesh, Option<Texture>)>,
    blank: Texture,
    patterns: Texture,
    offsets: Tween<Vec<Vec3>>,
    pub bounds: (Vec3, Vec3),
}

fn offsets(game: &Paint) -> Vec<Vec3> {
    game.canvas().objects.iter().map(|object| object.offset).collect()
}

impl World {
    pub fn new(game: &Paint) -> Self {
        let objects = &game.canvas().objects;
        let bounds = objects
            .iter()
            .map(|object| object.mesh.bounds())
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        Self {
            objects: objects
                .iter()
                .map(|object| {
                    (
                        GpuMesh::new(&object.mesh),
                        object.has_paint.then(|| Texture::changing(&object.mask)),
                    )
                })
                .collect(),
            blank: Texture::changing(&Picture { width: 1, height: 1, rgba: vec![0; 4] }),
            patterns: Texture::new(&textures::patterns()),
            offsets: Tween::new(offsets(game)),
            bounds: bounds.unwrap_or_default(),
        }
    }

    pub fn tick(&mut self, game: &Paint, events: &[Event]) {
        self.offsets.push(offsets(game));
        for event in events {
            if let Event::MaskChanged(index, low, high) = *event {
                let mask = &game.canvas().objects[index].mask;
                self.objects[index]
                    .1
                    .get_or_insert_with(|| Texture::changing(mask))
                    .update(mask, low, high);
            }
        }
    }

    /// Once the run is over, a wash of pale colour spreads from the painter over what was missed.
    pub fn draw(&self, game: &Paint, frame: &mut Frame, afterwards: f32) {
        let shown = smoothstep(0.5, 3.0, afterwards);
        frame.custom = game.painter().feet.extend(afterwards * afterwards * 14.0).into();
        let air = &mut frame.atmosphere;
        air.fog = Colour::WHITE;
        air.backdrop = Backdrop::Plain(Colour::WHITE.mix(Colour::hex(0xe4f2fc), shown));
        (air.fog_distance, air.vignette, air.bloom, air.ink) = (900.0, 0.0, 0.0, INK.faded(0.75));
        (air.sun, air.sky_light, air.ground_light) = (
            Colour::rgb(0.3, 0.26, 0.17),
            Colour::rgb(0.82, 0.84, 0.92),
            Colour::rgb(0.76, 0.72, 0.78),
        );
        air.near = crate::paint::Camera::NEAR + shown;
        // What is unpainted may cast no shadow, and the painter has a landing spot instead.
        air.shadow_reach =
            if afterwards > 0.0 { self.bounds.0.distance(self.bounds.1) } else { 0.0 };

        let material = Material::new(Shader {
            surface: Paint::ASSETS.text("shaders/canvas.glsl"),
            ..Shader::default()
        });
        for (((mesh, mask), object), offset) in
            self.objects.iter().zip(&game.canvas().objects).zip(self.offsets.at(frame.blend))
        {
            let draw = frame.draw(mesh, Mat4::from_translation(offset));
            draw.material(&material)
                .texture(&self.patterns)
                .extra_texture(mask.as_ref().unwrap_or(&self.blank))
                .data(offset.extend(object.is_phantom.into()).into());
            if object.is_phantom {
                draw.no_shadow();
            }
        }
    }
}
