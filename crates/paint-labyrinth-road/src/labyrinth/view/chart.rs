//! The island as a texture, a pixel a tile: what is seen, where land and walls are, and stains.

use oddmoves_core::glam::{IVec2, UVec2};
use oddmoves_core::model::Picture;
use oddmoves_core::procgen::Grid;
use oddmoves_shell::render::Texture;

use crate::labyrinth::maze::{Stage, Tile};
use crate::labyrinth::{Event, Labyrinth, Phase};

/// Tiles of sea round the maze, as in light.glsl.
const MARGIN: i32 = 8;
const SEEN: usize = 0;
const WALL: usize = 2;
const STAIN: usize = 3;
/// A larger maze's flood is shown at once, since each step repaints it all.
const LARGEST_ANIMATED: i32 = 80_000;

/// The tile on show, which in the opening and the lab is not the one played on.
pub fn shown(game: &Labyrinth, at: IVec2) -> Tile {
    let tile = match game.phase() {
        Phase::Growing(growth) => growth.tiles().get(at),
        Phase::Lab(lab) => lab.cells.get(at).map(|it| if it { Tile::Wall } else { Tile::Floor }),
        _ => game.tiles().get(at),
    };
    tile.unwrap_or(Tile::Outside)
}

pub fn is_hedge(tile: Tile) -> bool {
    matches!(tile, Tile::Wall | Tile::Cracked)
}

pub struct Chart {
    picture: Picture,
    pub texture: Texture,
    /// From 0 at sea to 255 inside the maze, and whether it was made for the finished coast.
    land: (Grid<u8>, bool),
    /// The stage and the flood's progress when it was last painted whole.
    painted: Option<(Option<Stage>, f32)>,
    /// Tiles that are still coming out of the mist.
    clearing: Vec<IVec2>,
    stale: Option<(IVec2, IVec2)>,
}

impl Chart {
    pub fn new(game: &Labyrinth) -> Self {
        let UVec2 { x: width, y: height } = (game.tiles().size() + 2 * MARGIN).as_uvec2();
        let picture = Picture { width, height, rgba: vec![0; 4 * (width * height) as usize] };
        let (texture, land) = (Texture::changing(&picture), (land(game), false));
        Self { picture, texture, land, painted: None, clearing: Vec::new(), stale: None }
    }

    pub fn size(&self) -> IVec2 {
        self.land.0.size()
    }

    pub fn land_at(&self, at: IVec2) -> u8 {
        self.land.0.get(at + MARGIN).unwrap_or(0)
    }

    pub fn tick(&mut self, events: &[Event]) {
        for event in events {
            match *event {
                Event::Saw(at) => self.clearing.push(at),
                Event::Blasted(at) => self.pixel(at)[WALL] = 0,
                _ => {}
            }
        }
        let mut clearing = std::mem::take(&mut self.clearing);
        clearing.retain(|at| {
            let seen = &mut self.pixel(*at)[SEEN];
            *seen = seen.saturating_add(24);
            *seen < 255
        });
        self.clearing = clearing;
    }

    /// Brings the texture up to date.
    pub fn upload(&mut self, game: &Labyrinth) {
        let (stage, progress) = match game.phase() {
            Phase::Growing(growth) => (Some(growth.stage()), growth.progress()),
            _ => (None, 0.0),
        };
        let flood = match stage {
            Some(Stage::Flood) if self.size().element_product() > LARGEST_ANIMATED => 1.0,
            Some(Stage::Flood) => (progress * 1.2).min(1.0),
            _ => 0.0,
        };
        if self.painted != Some((stage, flood)) || matches!(game.phase(), Phase::Lab(_)) {
            self.paint(game, stage, flood);
            self.painted = Some((stage, flood));
        }
        if let Some((low, high)) = self.stale.take() {
            self.texture.update(&self.picture, low.as_uvec2(), (high + 1).as_uvec2());
        }
    }

    fn paint(&mut self, game: &Labyrinth, stage: Option<Stage>, flood: f32) {
        let has_coast = !matches!(stage, Some(Stage::Generation(_) | Stage::Polish));
        if has_coast != self.land.1 {
            self.land = (land(game), has_coast);
        }
        for at in self.land.0.places().map(|place| place - MARGIN) {
            let tile = shown(game, at);
            let is_flooded =
                matches!(game.phase(), Phase::Growing(film) if film.flooded_at(at) < flood);
            let mut pixel = [0, self.land_at(at), 0, 128];
            pixel[SEEN] = 255 * u8::from(game.has_seen(at));
            pixel[WALL] = 255 * u8::from(is_hedge(tile));
            if is_flooded || tile == Tile::Floor && stage == Some(Stage::Seal) {
                pixel[STAIN] = 255;
            } else if tile == Tile::Sealed && stage == Some(Stage::Seal) {
                pixel[STAIN] = 0;
            }
            self.pixel(at).copy_from_slice(&pixel);
        }
    }

    fn pixel(&mut self, at: IVec2) -> &mut [u8] {
        let at = at + MARGIN;
        self.stale = Some(self.stale.map_or((at, at), |(low, high)| (low.min(at), high.max(at))));
        &mut self.picture.rgba[4 * (at.y as usize * self.picture.width as usize + at.x as usize)..]
            [..4]
    }
}

/// The maze's outline, blurred outward into a beach and shallows.
fn land(game: &Labyrinth) -> Grid<u8> {
    let size = game.tiles().size() + 2 * MARGIN;
    let solid = Grid::from_fn(size, |at| 255 * u8::from(shown(game, at - MARGIN) != Tile::Outside));
    let blur = |from: Grid<u8>, along: IVec2| {
        let at = |place: IVec2| u32::from(from.get(place).unwrap_or(0));
        Grid::from_fn(size, |place| {
            ((-3..=3).map(|i| at(place + along * i)).sum::<u32>() / 7) as u8
        })
    };
    let soft = [IVec2::X, IVec2::Y, IVec2::X, IVec2::Y].into_iter().fold(solid.clone(), blur);
    Grid::from_fn(size, |at| soft[at].min(210).max(solid[at]))
}
