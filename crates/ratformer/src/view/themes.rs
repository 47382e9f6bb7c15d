//! What makes a room a laundry or a library, from `assets/ratformer/themes.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use oddmoves_core::Game;
use serde::Deserialize;

use super::paint::{Finish, house_shaders};
use crate::Ratformer;
use crate::world::mood::Theme;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Furnishing {
    /// The name of the walls' pattern in `walls.glsl`.
    wall: String,
    pub dado: Finish,
    pub floor: Finish,
    /// Rows of hangings from the dado up. Both they and the names in each repeat.
    pub rows: Vec<Vec<String>>,
    /// For the walls: whole, and with a peephole.
    #[serde(skip)]
    pub shaders: [String; 2],
}

static THEMES: LazyLock<BTreeMap<Theme, Furnishing>> = LazyLock::new(|| {
    let mut themes: BTreeMap<Theme, Furnishing> = Ratformer::ASSETS.toml("themes.toml");
    let patterns = Ratformer::ASSETS.text("shaders/walls.glsl");
    for theme in themes.values_mut() {
        theme.shaders = house_shaders(&format!("#define WALL_{}\n{patterns}", theme.wall));
    }
    themes
});

pub fn of(game: &Ratformer) -> Option<&'static Furnishing> {
    THEMES.get(&game.mood.theme?)
}

#[cfg(test)]
mod tests {
    use oddmoves_core::Colour;
    use oddmoves_core::procgen::Rng;

    use super::super::hangings::Stock;
    use super::*;
    use crate::world::prop::Kind;

    #[test]
    fn each_theme_has_a_pattern_of_its_own_and_hangings_that_lie_flat_in_their_bay() {
        let patterns = Ratformer::ASSETS.text("shaders/walls.glsl");
        let mut stock = Stock::new(Colour::WHITE, &[Kind::Jar], Rng::new(1));
        for (name, theme) in THEMES.iter() {
            assert!(patterns.contains(&format!("defined(WALL_{})", theme.wall)), "{name:?}");
            assert_eq!(THEMES.values().filter(|it| it.wall == theme.wall).count(), 1, "{name:?}");
            for hanging in theme.rows.iter().flatten().filter(|it| !it.is_empty()) {
                let (low, high) = stock.make(hanging).bounds();
                // The rat passes through them, which would show if they stood out.
                assert!(high.z < 1.0, "{hanging} stands {} m out", high.z);
                assert!(low.x > -4.7 && high.x < 4.7, "{hanging} spans {low} to {high}");
                assert!(low.y > -0.6 && high.y < 7.6, "{hanging} spans {low} to {high}");
            }
        }
        assert_eq!(THEMES.len(), Theme::Party as usize + 1);
    }
}
