//! Embeds the game's levels and shaders.

fn main() -> std::io::Result<()> {
    oddmoves_embed::assets("new-game")
}
