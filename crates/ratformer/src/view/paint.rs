//! The palette, the surface patterns, and ways to lay details out.

use std::f32::consts::FRAC_PI_2;
use std::sync::LazyLock;

use oddmoves_core::glam::{Quat, Vec3, Vec3Swizzles, vec3};
use oddmoves_core::procgen::{Mesh, Vertex};
use oddmoves_core::{Colour, Game};
use oddmoves_shell::render::{Material, Mix, Shader};
use serde::Deserialize;

use super::themes::Furnishing;
use crate::Ratformer;

pub const COCOA: Colour = Colour::hex(0x3b2320);
pub const CREAM: Colour = Colour::hex(0xfff4de);
pub const CHEDDAR: Colour = Colour::hex(0xffc533);
pub const TOMATO: Colour = Colour::hex(0xe2574c);
pub const PINK: Colour = Colour::hex(0xf7a1b0);
pub const SKY: Colour = Colour::hex(0x6cc0de);
pub const LEAF: Colour = Colour::hex(0x62a85a);
pub const OAK: Colour = Colour::hex(0xe0a866);
pub const WALNUT: Colour = Colour::hex(0x96603c);
pub const STEEL: Colour = Colour::hex(0xc9d2da);
pub const BRASS: Colour = Colour::hex(0xe8b648);
pub const TOY_COLOURS: [Colour; 6] = [
    TOMATO,
    Colour::hex(0x4a8fc7),
    Colour::hex(0xf0b040),
    LEAF,
    Colour::hex(0x9a6bb8),
    Colour::hex(0x3fb0a5),
];

/// A pattern that `house.glsl` lays over a colour.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Wood = 1,
    Tile,
    Gingham,
    Wallpaper,
    Chequer,
    Pores,
    /// The room's theme gives the pattern. With none, it is wallpaper.
    Wall,
}

impl Finish {
    /// How many there are, counting 0 for none.
    pub const COUNT: usize = 8;

    /// The number travels as the colour's opacity, until [`by_finish`] sorts it out.
    pub fn on(self, colour: Colour) -> Colour {
        Colour { a: f32::from(self as u8) / 255.0, ..colour }
    }
}

pub fn material(file: &str, mix: Mix) -> Material {
    let surface = Ratformer::ASSETS.text(file);
    Material::new(Shader { surface, mix, two_sided: mix != Mix::Opaque, ..Shader::default() })
}

/// The house's shader after some `#define`s: whole, and with a peephole. One that can discard is
/// slow even when it does not, so the second is used only where that is wanted.
pub fn house_shaders(defines: &str) -> [String; 2] {
    let house = Ratformer::ASSETS.text("shaders/house.glsl");
    ["", "#define PEEPHOLE\n"].map(|cut| format!("{cut}{defines}\n{house}"))
}

/// The house's material in one finish.
pub fn finished(finish: usize, has_peephole: bool, theme: Option<&'static Furnishing>) -> Material {
    static SOURCES: LazyLock<[[String; 2]; Finish::COUNT]> = LazyLock::new(|| {
        std::array::from_fn(|finish| house_shaders(&format!("#define FINISH {finish}")))
    });
    let sources = match theme {
        Some(theme) if finish == Finish::Wall as usize => &theme.shaders,
        _ => &SOURCES[finish],
    };
    Material::new(Shader { surface: &sources[usize::from(has_peephole)], ..Shader::default() })
}

/// The material of what has no finish.
pub fn house_material() -> Material {
    finished(0, false, None)
}

/// A mesh's triangles, by the number of their finish. Those with one get UVs in metres, as seen
/// along the axis that they most face.
pub fn by_finish(mut mesh: Mesh) -> [Mesh; Finish::COUNT] {
    let mut sorted: [Mesh; Finish::COUNT] = Default::default();
    mesh.triangles.retain(|corners| {
        let corners = corners.map(|index| mesh.vertices[index as usize]);
        let finish = usize::from(corners[0].colour[3]);
        let Some(own) = sorted.get_mut(finish).filter(|_| finish > 0) else { return true };
        let facing = corners.iter().map(|corner| corner.normal).sum::<Vec3>().abs();
        let flat = |at: Vec3| [at.zy(), at.xz(), at.xy()][facing.max_position()];
        let vertices = corners.map(|corner| Vertex { uv: flat(corner.position), ..corner }).into();
        own.add(&Mesh { vertices, triangles: vec![[0, 1, 2]] });
        false
    });
    sorted[0] = mesh;
    sorted
}

/// Dresses the four sides of a box. `face` gets a side's width, and builds on a wall that faces +Z.
pub fn on_each_side(size: Vec3, mut face: impl FnMut(f32) -> Mesh) -> Mesh {
    let side = |quarter: u8| {
        let (width, depth) =
            if quarter.is_multiple_of(2) { (size.x, size.z) } else { (size.z, size.x) };
        face(width)
            .moved(vec3(0.0, 0.0, depth / 2.0))
            .turned(Quat::from_rotation_y(f32::from(quarter) * FRAC_PI_2))
    };
    (0..4).map(side).collect()
}

/// The middles of equal bays along `length`, each about `pitch` wide, and the width of one.
pub fn bays(length: f32, pitch: f32) -> (impl Iterator<Item = f32> + Clone, f32) {
    let count = (length / pitch).round().clamp(1.0, 40.0);
    let width = length / count;
    ((0..count as u32).map(move |bay| (bay as f32 + 0.5) * width - length / 2.0), width)
}
