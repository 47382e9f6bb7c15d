//! The colours of each place.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::ramp;

use crate::world::land::{Biome, Region};
use crate::{Mood, SnakeBeast};

/// Metres over which one region's colours give way to the next's.
const BORDER: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct Palette {
    pub haze: Colour,
    pub gloom: Colour,
    pub rock: Colour,
    pub moss: Colour,
    pub blossom: Colour,
}

impl Palette {
    fn from_hex(colours: [u32; 5]) -> Self {
        let [haze, gloom, rock, moss, blossom] = colours.map(Colour::hex);
        Self { haze, gloom, rock, moss, blossom }
    }

    fn of_mood(mood: Mood) -> Self {
        Self::from_hex(match mood {
            Mood::Lagoon => [0x1f7f8f, 0x0b2148, 0x27466b, 0x35c79c, 0x8ffcff],
            Mood::Amethyst => [0x6a3fa8, 0x161447, 0x403573, 0x7f86f5, 0xff9be8],
            Mood::Ember => [0x9c4040, 0x2a1035, 0x55304f, 0xd9803f, 0x8ff0d0],
            Mood::Frost => [0x4273b8, 0x111c4a, 0x35467d, 0x9fd0f0, 0xd2b8ff],
        })
    }

    pub fn of(biome: Biome) -> Self {
        Self::from_hex(match biome {
            Biome::Lagoon => return Self::of_mood(Mood::Lagoon),
            Biome::Crystal => [0x8a4fe0, 0x1c1460, 0x4c3c96, 0xa9a0ff, 0xffb0f4],
            Biome::Briar => [0xb0507c, 0x2c1230, 0x4a3048, 0x5fa860, 0xffd0dc],
            Biome::Forge => [0xe8601e, 0x3c0c14, 0x5c2c30, 0xf09a3a, 0xffe08a],
            Biome::Fungus => [0x24502e, 0x060f18, 0x243a3c, 0x86c040, 0x88a0ff],
            Biome::Ruins => [0xc8a050, 0x34241c, 0x7a6044, 0xb8b060, 0x9ff0e0],
            Biome::Roots => [0x7c9a38, 0x20200e, 0x5c4028, 0x78c048, 0xffe9a0],
            Biome::Ice => [0x9cd0f0, 0x28508c, 0x5a80b8, 0xe8f8ff, 0xffffff],
            Biome::Ash => [0x7c6c78, 0x18141e, 0x3c3640, 0xa85038, 0xffa050],
            Biome::Bones => [0x5c7c70, 0x10181c, 0x3c4644, 0xb8b898, 0xc0ffd8],
            Biome::Kelp => [0x1468c0, 0x061840, 0x1c4070, 0x30b0a0, 0xffa0a0],
            Biome::Abyss => [0x7c1c4c, 0x0c0620, 0x38204c, 0xb04880, 0x80d8ff],
            Biome::Night => [0x0c1440, 0x383888, 0x2c3860, 0x60b890, 0xfff0b0],
        })
    }

    /// Rock far from any wall.
    pub fn bedrock(&self) -> Colour {
        Colour::hex(0x080917).mix(self.rock, 0.3)
    }

    fn mix(self, other: Self, share: f32) -> Self {
        Self {
            haze: self.haze.mix(other.haze, share),
            gloom: self.gloom.mix(other.gloom, share),
            rock: self.rock.mix(other.rock, share),
            moss: self.moss.mix(other.moss, share),
            blossom: self.blossom.mix(other.blossom, share),
        }
    }
}

/// A level's regions, or its one mood.
#[derive(Clone)]
pub struct Biomes {
    regions: Vec<(Region, Palette)>,
    mood: Palette,
}

impl Biomes {
    pub fn new(game: &SnakeBeast) -> Self {
        let regions = game.land.regions.iter().map(|it| (*it, Palette::of(it.biome))).collect();
        Self { regions, mood: Palette::of_mood(game.mood()) }
    }

    /// Which region a place is in, if there are any.
    pub fn index_at(&self, place: Vec2) -> Option<usize> {
        let away = |index: &usize| self.regions[*index].0.at.distance_squared(place);
        (0..self.regions.len()).min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    pub fn biome_at(&self, place: Vec2) -> Biome {
        self.index_at(place).map_or(Biome::Lagoon, |index| self.regions[index].0.biome)
    }

    /// Each region's own, in order, and then the mood's.
    pub fn palettes(&self) -> impl Iterator<Item = Palette> {
        self.regions.iter().map(|(_, palette)| *palette).chain([self.mood])
    }

    pub fn palette_at(&self, place: Vec2) -> Palette {
        let Some((home, own)) = self.index_at(place).map(|index| self.regions[index]) else {
            return self.mood;
        };
        let nearest = home.at.distance(place);
        let blend = |so_far: Palette, (region, other): &(Region, Palette)| {
            let share = ramp(BORDER, 0.0, region.at.distance(place) - nearest) / 2.0;
            if share > 0.0 && region.biome != home.biome {
                so_far.mix(*other, share)
            } else {
                so_far
            }
        };
        self.regions.iter().fold(own, blend)
    }
}
