//! The palette, the surface patterns, and ways to lay details out.

use std::f32::consts::FRAC_PI_2;
use std::sync::LazyLock;

use oddmoves_core::glam::{Quat, Vec3, vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Colour, Game};
use oddmoves_shell::render::{Frame, Material, Mix, Shader};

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
#[derive(Clone, Copy)]
pub enum Finish {
    Wood = 1,
    Tile,
    Gingham,
    Wallpaper,
    Chequer,
    Pores,
}

impl Finish {
    /// The number travels to the shader as the colour's opacity.
    pub fn on(self, colour: Colour) -> Colour {
        Colour { a: f32::from(self as u8) / 255.0, ..colour }
    }
}

pub fn material(file: &str, mix: Mix) -> Material {
    let surface = Ratformer::ASSETS.text(file);
    Material::new(Shader { surface, mix, two_sided: mix != Mix::Opaque, ..Shader::default() })
}

/// The house's material. A shader that can discard is slow even when it does not, so the one that
/// cuts a peephole is used only while that is open.
pub fn house_material(frame: &Frame) -> Material {
    const FILE: &str = "shaders/house.glsl";
    static CUTTING: LazyLock<String> =
        LazyLock::new(|| format!("#define PEEPHOLE\n{}", Ratformer::ASSETS.text(FILE)));
    if frame.custom[3] > 0.0 {
        Material::new(Shader { surface: &CUTTING, ..Shader::default() })
    } else {
        material(FILE, Mix::Opaque)
    }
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
