//! Embeds the games' levels and shaders.

fn main() -> std::io::Result<()> {
    oddmoves_embed::assets("paint")
}
