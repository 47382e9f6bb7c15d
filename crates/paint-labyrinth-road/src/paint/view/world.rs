//! The blank world, and the paint on it.

use std::rc::Rc;
use std::sync::LazyLock;

use oddmoves_core::glam::{Mat4, UVec2, Vec3};
use oddmoves_core::math::smoothstep;
use oddmoves_core::model::Picture;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Colour, Game};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{
    Backdrop, Bake, Baked, Draw, Frame, GpuMesh, Layer, Material, Quality, Shader, Texture, kept,
};

use super::peephole::{self, Peepholes};
use super::{INK, models, textures};
use crate::paint::{Event, Object, Paint};

const SUN: Vec3 = Vec3::new(0.5, 0.8, 0.35);
const SEA: Colour = Colour::hex(0x3aa5e8);
/// In metres.
const SEA_REACH: f32 = 600.0;

pub struct World {
    shapes: Rc<Shapes>,
    /// Each object's, once there is paint on it.
    masks: Vec<Option<Mask>>,
    unpainted: Texture,
    offsets: Tween<Vec<Vec3>>,
    peepholes: Peepholes,
    /// Of all that is above the abyss.
    pub bounds: (Vec3, Vec3),
}

/// What no paint changes.
struct Shapes {
    /// A layer for each object. That of one which moves, or may not be there, is empty.
    baked: Baked,
    loose: Vec<Option<GpuMesh>>,
    /// For low quality and for high.
    patterns: [Texture; 2],
    sea: GpuMesh,
}

struct Mask {
    texture: Texture,
    has_pigments: bool,
}

impl Shapes {
    fn new(objects: &[Object]) -> Self {
        let is_loose = |object: &Object| object.is_phantom || object.journey() != Vec3::ZERO;
        let layer = |it: &Object| match &it.model {
            Some(model) => Layer::of(models::with_mask_places(model, &it.mesh)),
            None => Layer::new(if is_loose(it) { Mesh::default() } else { with_axes(it) }),
        };
        let mut bake = Bake::new(SUN, 0.2);
        // Lines would give away what is unpainted, and the masks need their UVs.
        (bake.piece_size, bake.has_creases, bake.has_levels) = (f32::INFINITY, false, false);
        bake.occlusion = 0.6;
        let patterns = textures::patterns();
        Self {
            baked: Baked::new(&bake, objects.iter().map(layer).collect()),
            loose: objects
                .iter()
                .map(|it| is_loose(it).then(|| GpuMesh::new(&with_axes(it))))
                .collect(),
            patterns: [Texture::unblended(&patterns), Texture::new(&patterns)],
            sea: GpuMesh::new(&Mesh::cylinder(1.0, 0.01, 32).coloured(SEA)),
        }
    }
}

/// With each triangle's main axis in its glow, as 0, a half or 1. No two share a vertex.
fn with_axes(object: &Object) -> Mesh {
    let mut mesh = Mesh::clone(&object.mesh);
    for corners in mesh.vertices.chunks_exact_mut(3) {
        let facing = corners.iter().map(|corner| corner.normal).sum::<Vec3>().abs();
        corners.iter_mut().for_each(|corner| corner.glow = facing.max_position() as f32 / 2.0);
    }
    mesh
}

impl Mask {
    fn of(picture: &Picture) -> Self {
        let has_pigments = has_pigments(picture, 0, picture.height);
        Self { texture: Texture::changing(picture), has_pigments }
    }

    fn update(&mut self, picture: &Picture, low: UVec2, high: UVec2) {
        self.has_pigments = self.has_pigments || has_pigments(picture, low.y, high.y);
        self.texture.update(picture, low, high);
    }
}

/// Whether there is bounce or speed paint between two rows of a mask.
fn has_pigments(mask: &Picture, top: u32, bottom: u32) -> bool {
    let [from, to] = [top, bottom].map(|row| 4 * (row * mask.width) as usize);
    mask.rgba[from..to].chunks_exact(4).any(|texel| texel[1] > 0 || texel[2] > 0)
}

/// canvas.glsl, with each of its five parts in or out.
fn canvas(parts: [bool; 5]) -> &'static str {
    static SOURCES: LazyLock<[String; 32]> = LazyLock::new(|| {
        let names =
            ["PIGMENTS", "PHANTOM", "WASH", "MODEL", "PEEP"].map(|it| format!("#define {it}\n"));
        std::array::from_fn(|bits| {
            let defined = (0..5).filter(|part| bits >> part & 1 == 1).map(|part| &*names[part]);
            defined.chain([Paint::ASSETS.text("shaders/canvas.glsl")]).collect()
        })
    });
    &SOURCES[parts.iter().rfold(0, |bits, is_in| bits << 1 | usize::from(*is_in))]
}

/// How far the colour has spread from the painter, so many seconds after the run.
pub fn wash_radius(game: &Paint, afterwards: f32) -> f32 {
    // An unveiling takes its time, since the closing scene follows it down to the town.
    afterwards * afterwards * if game.course().is_unveiled { 1.3 } else { 14.0 }
}

fn offsets(game: &Paint) -> Vec<Vec3> {
    game.canvas().objects.iter().map(|object| object.offset).collect()
}

impl World {
    pub fn new(game: &Paint) -> Self {
        let objects = &game.canvas().objects;
        let boxes = objects.iter().map(|object| object.mesh.bounds());
        let boxes =
            boxes.filter(|(_, high)| high.y > game.course().abyss || game.course().is_unveiled);
        Self {
            shapes: kept(&game.course, || Shapes::new(objects)),
            masks: objects.iter().map(|it| it.has_paint.then(|| Mask::of(&it.mask))).collect(),
            unpainted: Texture::changing(&Picture { width: 1, height: 1, rgba: vec![0; 4] }),
            offsets: Tween::new(offsets(game)),
            peepholes: Peepholes::new(game),
            bounds: boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default(),
        }
    }

    pub fn tick(&mut self, game: &Paint, events: &[Event]) {
        self.offsets.push(offsets(game));
        self.peepholes.tick(game);
        for event in events {
            if let Event::MaskChanged(index, low, high) = *event {
                let picture = &game.canvas().objects[index].mask;
                self.masks[index]
                    .get_or_insert_with(|| Mask::of(picture))
                    .update(picture, low, high);
            }
        }
    }

    /// Once the run is over, a wash of pale colour spreads from the painter over what was missed.
    pub fn draw(&self, game: &Paint, frame: &mut Frame, afterwards: f32) {
        let shown = smoothstep(0.5, 3.0, afterwards);
        let middle = game.painter().feet + Vec3::Y * peephole::CENTRE;
        frame.custom = middle.extend(wash_radius(game, afterwards)).into();
        let paper = game.course().paper;
        let is_unveiled = game.course().is_unveiled && game.is_won();
        let (sky, strength) = if is_unveiled { (0x8fd0f8, 1.0) } else { (0xe4f2fc, 0.55) };
        // The light takes after the paper, so that dark paper is night.
        let light = |r: f32, g: f32, b: f32| {
            let cast = Colour::WHITE.mix(paper, 0.2);
            Colour::rgb(r * cast.r, g * cast.g, b * cast.b)
        };
        let air = &mut frame.atmosphere;
        air.fog = paper;
        air.backdrop = Backdrop::Plain(paper.mix(Colour::hex(sky), shown * strength * strength));
        (air.fog_distance, air.vignette, air.bloom, air.ink) = (9000.0, 0.0, 0.0, INK.faded(0.75));
        (air.sun, air.sky_light, air.ground_light) =
            (Colour::rgb(0.3, 0.26, 0.17), light(0.82, 0.84, 0.92), light(0.76, 0.72, 0.78));
        air.near = crate::paint::Camera::NEAR + shown;
        (air.sun_direction, air.shadow_reach, air.lean) = (SUN, 0.0, true);

        if let Some(height) = game.course().sea.filter(|_| is_unveiled) {
            let reach = wash_radius(game, afterwards).min(SEA_REACH);
            let place = Mat4::from_translation(Vec3::Y * height)
                * Mat4::from_scale(Vec3::new(reach, 1.0, reach));
            frame.draw(&self.shapes.sea, place).glow(1.0).no_shadow();
        }

        let is_washed = afterwards > 0.0;
        let patterns = &self.shapes.patterns[usize::from(frame.quality == Quality::High)];
        let placed = game.canvas().objects.iter().zip(self.offsets.at(frame.blend));
        for (index, (object, offset)) in placed.enumerate() {
            let (mask, is_model) = (self.masks[index].as_ref(), object.model.is_some());
            let hole = self.peepholes.of(index).filter(|_| !is_washed);
            let surface = match mask {
                None if object.is_phantom && !is_washed => continue,
                None if !is_washed && !is_model && hole.is_none() => {
                    Paint::ASSETS.text("shaders/blank.glsl")
                }
                _ => canvas([
                    mask.is_some_and(|it| it.has_pigments),
                    object.is_phantom,
                    is_washed,
                    is_model,
                    hole.is_some(),
                ]),
            };
            let dress = |draw: &mut Draw| {
                draw.material(&Material::new(Shader { surface, ..Shader::default() }))
                    .extra_texture(mask.map_or(&self.unpainted, |mask| &mask.texture))
                    .data(offset.extend(hole.unwrap_or(strength)).into());
                if !is_model {
                    draw.texture(patterns);
                }
            };
            match &self.shapes.loose[index] {
                Some(mesh) => dress(frame.draw(mesh, Mat4::from_translation(offset))),
                None => {
                    frame.draw_baked(&self.shapes.baked, index, None).iter_mut().for_each(dress)
                }
            }
        }
    }
}
