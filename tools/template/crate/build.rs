//! Embeds the game's levels, art and sound.
fn main() -> std::io::Result<()> {
    oddmoves_embed::assets("new-game")
}
