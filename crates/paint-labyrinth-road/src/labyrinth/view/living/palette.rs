//! Each kind of island's name and colours.

use oddmoves_core::Colour;
use oddmoves_core::glam::IVec2;

use crate::labyrinth::Labyrinth;
use crate::labyrinth::world::isle::Kind;

pub const BLOSSOM: Colour = Colour::hex(0xff8fc4);
pub const WILT: Colour = Colour::hex(0xff6a28);
pub const SHOOT: Colour = Colour::hex(0x9dff6b);

pub struct Palette {
    pub name: &'static str,
    pub path: Colour,
    /// From nearly 0, smooth, to 1, cobbled.
    pub paving: f32,
    pub leaf: Colour,
    pub stone: Colour,
    pub sea: Colour,
    /// The light on what is remembered.
    pub moon: Colour,
}

pub fn of(kind: Kind) -> Palette {
    let (name, paving, colours) = match kind {
        Kind::Garden => ("Home Garden", 0.45, [0x98b89c, 0x3fa850, 0xa9a6ad, 0x1f4f8f, 0x8fb4ff]),
        Kind::Parterre => ("The Parterre", 1.0, [0xe6d8c0, 0x3c9a68, 0xc4705a, 0x24407f, 0xb4b0ff]),
        Kind::Heath => ("Adder Heath", 0.3, [0xa98ab4, 0x8f7fe0, 0x8c8aa0, 0x3d2f8a, 0xc0a8ff]),
        Kind::Wood => ("Wisp Wood", 0.3, [0x86875a, 0x5a9a48, 0x7f8c80, 0x0f4a4a, 0x7fffd0]),
        Kind::Market => ("Night Market", 1.0, [0xd89a78, 0x58b078, 0xb04a5a, 0x5a2468, 0xffa8d8]),
        Kind::Allotment => {
            ("The Allotments", 0.35, [0xb08a58, 0x9cc44a, 0x9a7a58, 0x2a4a58, 0xe0e8a0])
        }
        Kind::Tide => ("Ebb Sands", 0.15, [0xf0dca0, 0x4aa890, 0x9a9088, 0x0f7590, 0x90e8ff]),
        Kind::Frost => ("Hoarfrost", 0.12, [0xf4f8ff, 0x8fd0c8, 0xc4d4ec, 0x1c3c70, 0xb8d8ff]),
        Kind::Fog => ("The Murk", 0.7, [0x9a9a98, 0x6a8a78, 0x787884, 0x3a4050, 0xc8c8e0]),
    };
    let [path, leaf, stone, sea, moon] = colours.map(Colour::hex);
    Palette { name, path, paving, leaf, stone, sea, moon }
}

/// Off the map, the nearest island's.
pub fn kind_at(game: &Labyrinth, at: IVec2) -> Kind {
    let at = at.clamp(IVec2::ZERO, game.tiles().size() - 1);
    game.land.isles[game.land.isle_index(at)].kind
}
