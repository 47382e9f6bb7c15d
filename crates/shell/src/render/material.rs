//! Shaders. A game writes only the function that differs, and gets light, shadow and fog as usual.

/// How a surface combines with what is behind it. They are drawn in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mix {
    /// Multiplies a plain backdrop, and lies under everything else however near it is.
    Stain,
    /// Hides it. Only these cast shadows and get outlines.
    #[default]
    Opaque,
    /// Covers it by the surface's opacity.
    Translucent,
    /// Adds light to it, scaled by the surface's opacity.
    Additive,
    /// Like `Translucent`, but shows through whatever is in front of it.
    Overlay,
}

/// A game's own GLSL ES 1.00. docs/views.md lists what it may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shader {
    /// Defines `void surface(inout Surface s)`, or is empty.
    pub surface: &'static str,
    /// Defines `void displace(inout vec3 position, inout vec3 normal)`, or is empty.
    pub displace: &'static str,
    /// How it combines with what is behind it.
    pub mix: Mix,
    /// Whether back faces are drawn too.
    pub two_sided: bool,
}

/// A [`Shader`] to draw with. It is compiled once, when first drawn.
#[derive(Clone, Debug, Default)]
pub struct Material(pub(super) Shader);

/// A game's own sky.
#[derive(Clone, Debug)]
pub struct Sky(pub(super) &'static str, pub(super) SkyKind);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SkyKind {
    EachPixel,
    Smooth,
    Baked,
}

impl Material {
    /// A material from a game's own GLSL.
    pub const fn new(shader: Shader) -> Self {
        Self(shader)
    }

    /// The standard material, with another way of mixing.
    pub const fn plain(mix: Mix) -> Self {
        Self(Shader { surface: "", displace: "", mix, two_sided: false })
    }
}

impl Sky {
    /// A sky from GLSL that defines `vec3 sky(vec3 direction)`.
    pub const fn new(source: &'static str) -> Self {
        Self(source, SkyKind::EachPixel)
    }

    /// The same for a sky with no sharp edges, which is worked out only on a coarse grid.
    pub const fn smooth(source: &'static str) -> Self {
        Self(source, SkyKind::Smooth)
    }

    /// The same for a sky that changes slowly. All above the horizon is drawn into a picture, with
    /// `time` at 0, and again as the sky's and fog's colours change. For the rest, the source is compiled with `SKY_BELOW` defined.
    pub const fn baked(source: &'static str) -> Self {
        Self(source, SkyKind::Baked)
    }
}
