//! A model's material, on the graphics card.

use oddmoves_core::model::{Alpha, Surface};
use oddmoves_core::procgen::Vertex;

use super::{Draw, Mix, Shader, Texture};

/// The pictures of a [`Surface`], and the rest of its style.
#[derive(Clone, Debug, Default)]
pub struct Coat {
    textures: [Option<Texture>; 2],
    pub(super) traits: Traits,
}

/// What a draw's program must do for its model, whichever shader the game has given it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Traits {
    /// The opacity, out of 255, under which there is a hole.
    pub cut_off: Option<u8>,
    pub is_blended: bool,
    pub is_two_sided: bool,
    pub is_unlit: bool,
    pub has_glow_map: bool,
}

impl Coat {
    /// Uploads its pictures, unless they are there already.
    pub fn of(Surface { texture, style, .. }: &Surface) -> Self {
        let has_holes = style.alpha != Alpha::Ignored;
        let textures =
            [(texture, has_holes), (&style.glow_map, false)].map(|(picture, has_holes)| {
                picture.as_ref().map(|it| Texture::shared(it, style.sampling, has_holes))
            });
        let cut_off =
            if let Alpha::CutOut(at) = style.alpha { Some((at * 255.0) as u8) } else { None };
        let traits = Traits {
            cut_off,
            is_blended: style.alpha == Alpha::Blended,
            is_two_sided: style.is_two_sided,
            is_unlit: style.is_unlit,
            has_glow_map: style.glow_map.is_some(),
        };
        Self { textures, traits }
    }

    /// Whether light gets through it. Shadows know nothing of textures, so it then casts none.
    pub(super) fn is_see_through(&self) -> bool {
        self.traits.is_blended || self.traits.cut_off.is_some()
    }

    /// Vertices may be joined, in the distance, only if this is the same for both.
    pub(super) fn patch_of(&self, vertex: &Vertex) -> u32 {
        /// Across a texture. Joining two parts of it would smear all that lies between.
        const PATCHES: f32 = 8.0;
        let patch = (vertex.uv * PATCHES).floor().as_ivec2();
        let number = patch.x.wrapping_mul(1021).wrapping_add(patch.y).cast_unsigned();
        if self.textures.iter().any(Option::is_some) { number } else { 0 }
    }
}

impl Traits {
    pub fn over(self, shader: Shader) -> Shader {
        let is_glass = self.is_blended && shader.mix == Mix::Opaque;
        let mix = if is_glass { Mix::Translucent } else { shader.mix };
        Shader { mix, two_sided: shader.two_sided || self.is_two_sided, ..shader }
    }
}

impl Draw {
    /// Gives it a model's textures, holes, transparency and back faces, over any material.
    pub fn coat(&mut self, coat: &Coat) -> &mut Self {
        (self.textures, self.traits) = (coat.textures.clone(), coat.traits);
        self.casts_shadow &= !coat.is_see_through();
        self
    }
}
