//! The night's materials, and the lantern's shadows: one row of pixels, a depth for each direction.

use std::sync::LazyLock;

use oddmoves_core::glam::{Mat4, UVec2, Vec2, Vec3};
use oddmoves_core::model::Picture;
use oddmoves_core::{Colour, Game};
use oddmoves_shell::render::{Backdrop, Draw, Frame, GpuMesh, Material, Shader, Texture};

use crate::labyrinth::Labyrinth;

const DIRECTIONS: u32 = 1024;
/// The depth that a full pixel stands for, as in light.glsl.
const DEEPEST: f32 = 16.0;

/// In the order of [`Finish`].
static SHADERS: LazyLock<[String; 10]> = LazyLock::new(|| {
    let source = |name| Labyrinth::ASSETS.text(&format!("shaders/{name}.glsl"));
    let programs = [
        ("ground", "PATHS COAST LANTERN"),
        ("ground", "PATHS"),
        ("ground", "PATHS LANTERN"),
        ("ground", "COAST"),
        ("ground", "COAST LANTERN"),
        ("hedge", ""),
        ("prop", ""),
        ("moor", ""),
        ("hedge", "LIVING"),
        ("prop", "LIVING"),
    ];
    programs.map(|(name, parts)| {
        let defined: String =
            parts.split_whitespace().map(|it| format!("#define {it}\n")).collect();
        defined + source("light") + source(name)
    })
});

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// Any of the next four.
    Ground,
    Paths,
    LitPaths,
    Coast,
    LitCoast,
    Hedge,
    Prop,
    /// The ground of living islands. There the two before it become the two after it.
    Moor,
    LivingHedge,
    LivingProp,
}

/// The direction that a bearing from 0 to 1 stands for. It goes round a diamond, as in light.glsl.
fn way(bearing: f32) -> Vec2 {
    let round = 4.0 * bearing - 2.0;
    let x = 1.0 - round.abs();
    Vec2::new(x, (1.0 - x.abs()).copysign(round)).normalize()
}

pub struct Shadows {
    picture: Picture,
    pub texture: Texture,
}

impl Shadows {
    pub fn new() -> Self {
        let picture =
            Picture { width: DIRECTIONS, height: 1, rgba: vec![0; 4 * DIRECTIONS as usize] };
        Self { texture: Texture::changing(&picture), picture }
    }

    pub fn cast(&mut self, game: &Labyrinth, from: Vec2) {
        for (index, pixel) in self.picture.rgba.chunks_exact_mut(4).enumerate() {
            let way = way((index as f32 + 0.5) / DIRECTIONS as f32);
            pixel[0] = (game.cast(from, way, DEEPEST, |_| {}) / DEEPEST * 255.0).round() as u8;
        }
        self.texture.update(&self.picture, UVec2::ZERO, UVec2::new(DIRECTIONS, 1));
    }
}

/// A frame, and what the night's shaders need with each draw.
pub struct Night<'a> {
    pub frame: &'a mut Frame,
    pub chart: &'a Texture,
    pub shadows: &'a Texture,
    pub data: [f32; 4],
    pub is_living: bool,
}

impl Night<'_> {
    pub fn set_atmosphere(&mut self, distance: f32) {
        let air = &mut self.frame.atmosphere;
        air.fog = Colour::hex(0x0b1d4a);
        air.backdrop = Backdrop::Plain(air.fog);
        air.lean = true;
        air.fog_distance = distance * 14.0;
        air.sun_direction = Vec3::new(0.45, 0.8, -0.3);
        (air.shadow_reach, air.vignette, air.bloom) = (0.0, 0.35, 0.9);
        (air.near, air.far) = (distance * 0.1, distance * 5.0);
    }

    pub fn draw(&mut self, finish: Finish, mesh: &GpuMesh, transform: Mat4) -> &mut Draw {
        let finish = match finish {
            Finish::Hedge if self.is_living => Finish::LivingHedge,
            Finish::Prop if self.is_living => Finish::LivingProp,
            other => other,
        };
        let surface = SHADERS[finish as usize].as_str();
        let draw = self.frame.draw(mesh, transform).data(self.data);
        draw.material(&Material::new(Shader { surface, ..Shader::default() }));
        draw.texture(self.chart).extra_texture(self.shadows)
    }

    pub fn prop(&mut self, mesh: &GpuMesh, at: Vec3, yaw: f32, scale: f32) -> &mut Draw {
        let place = Mat4::from_translation(at) * Mat4::from_rotation_y(yaw);
        self.draw(Finish::Prop, mesh, place * Mat4::from_scale(Vec3::splat(scale)))
    }
}
