//! Embeds the games' levels and shaders.

fn main() -> std::io::Result<()> {
    ["paint", "labyrinth", "road"].into_iter().try_for_each(oddmoves_embed::assets)
}
