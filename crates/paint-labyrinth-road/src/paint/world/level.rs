//! The level file, and building a canvas and a course from it. README.md lists its keys.

use std::sync::Arc;

use oddmoves_core::course::Hint;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::{Count, LevelSource, Start};
use oddmoves_core::model::{Model, Part};
use oddmoves_core::physics::check_overlaps;
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_core::rapier3d::prelude::Aabb;
use oddmoves_core::scene::Scene;
use oddmoves_core::solid::Solid;
use oddmoves_core::{Colour, Medals, Result};
use serde::Deserialize;

use super::floor::Floor;
use super::props::Prop;
use super::{furnish, generate};
use crate::paint::canvas::Travel;
use crate::paint::unwrap::unwrap;
use crate::paint::{Canvas, Object, Pigment};

/// What all the masks of a level may hold.
const MAX_MASK_MEGABYTES: usize = 256;
const MAX_TRIANGLES: usize = 300_000;

/// What paint reveals. assets/paint/shaders/canvas.glsl reads it from a vertex's opacity.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Finish {
    Brick,
    Wood,
    Tile,
    #[default]
    Grass,
    Stone,
    Plaster,
    Shingle,
    Water,
}

impl Finish {
    pub(super) fn usual_colour(self) -> Colour {
        Colour::hex(
            [0xd9694a, 0xc98f52, 0x5fb7c9, 0x6cc24a, 0xd8c6a5, 0xf7dfb2, 0xd14f45, 0x3aa7e8]
                [self as usize],
        )
    }

    pub(super) fn in_colour(self, mesh: Mesh, colour: Colour) -> Mesh {
        mesh.coloured(Colour { a: self.as_opacity(), ..colour })
    }

    pub(super) fn on(self, mesh: Mesh) -> Mesh {
        self.in_colour(mesh, self.usual_colour())
    }

    pub(super) fn as_opacity(self) -> f32 {
        (self as u8 as f32 + 0.5) / 8.0
    }
}

/// A pot of paint. It fills the bucket, and is a checkpoint.
#[derive(Clone, Copy, Debug)]
pub struct Pot {
    /// Where it stands.
    pub at: Vec3,
    /// The paint that it gives.
    pub paint: Pigment,
}

/// How the bot gets to a stop, or what it does there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Move {
    #[default]
    Walk,
    /// The stop is on a moving floor.
    Ride,
    /// The stop is to be painted with bounce paint.
    Bounce,
    /// The way to the stop is a run on speed paint, and a jump.
    Dash,
}

/// A point on the way through a level.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stop {
    pub at: Vec3,
    #[serde(default)]
    pub by: Move,
    /// Whether a token is hidden over it.
    #[serde(default)]
    pub token: bool,
    /// The paint of a pot that stands on it.
    pub pot: Option<Pigment>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LevelFile {
    start: Option<Start>,
    scene: Option<String>,
    pub goal: Option<Vec3>,
    pub medals: Option<Medals>,
    pub thrift: Option<Count<0, 100_000>>,
    /// How many islands to lay out from the seed.
    random_islands: Option<Count<2, 40>>,
    #[serde(default)]
    pub floor: Vec<Floor>,
    #[serde(default)]
    pub prop: Vec<Prop>,
    #[serde(default)]
    solid: Vec<Solid>,
    #[serde(default)]
    pub route: Vec<Stop>,
    #[serde(default)]
    hint: Vec<Hint>,
}

/// What a level asks, apart from its geometry.
pub struct Course {
    /// Where the easel stands. A level without one is free play.
    pub goal: Option<Vec3>,
    /// Its pots.
    pub pots: Vec<Pot>,
    /// The most shots that earn the award for thrift.
    pub thrift: Option<u32>,
    /// Advice, and the place that it is shown near.
    pub hints: Vec<(Vec3, String)>,
    pub(crate) start: Start,
    pub(crate) medals: Option<Medals>,
    pub(crate) tokens: Vec<Vec3>,
    pub(crate) route: Vec<Stop>,
    /// The height of the lowest surface to stand on.
    pub(crate) lowest: f32,
}

pub(crate) fn build(source: &LevelSource, seed: u64) -> Result<(Canvas, Course)> {
    let mut file: LevelFile = source.parse()?;
    let scene = Scene::load(source, file.scene.as_deref())?;
    let start = scene.start_unless(file.start)?;
    let star_at = |at: &Vec3| Stop { at: *at - Vec3::Y, by: Move::Walk, token: true, pot: None };
    file.route.extend(scene.pickups.iter().map(star_at));
    file.goal = file.goal.or(scene.goals.first().copied());
    file.solid.extend(scene.solid);
    if let Some(islands) = file.random_islands {
        if file.goal.is_some() {
            return Err(source.error("`random_islands` sets its own `goal`"));
        }
        generate::lay_out(&mut file, start, islands.0, &mut Rng::new(seed));
    }
    let walk_to = |at| Stop { at, by: Move::Walk, token: false, pot: None };
    let route: Vec<Stop> =
        [walk_to(start.at)].into_iter().chain(file.route).chain(file.goal.map(walk_to)).collect();

    // The camera needs room behind the start.
    let behind = walk_to(start.at - start.look().level_forward() * 7.0);
    let kept_clear = [&[behind], &route[..]].concat();

    let objects =
        paintable(source, &pieces(source, &file.floor, &file.prop, &file.solid, &kept_clear)?)?;

    let course = Course {
        goal: file.goal,
        pots: route.iter().filter_map(|stop| Some(Pot { at: stop.at, paint: stop.pot? })).collect(),
        thrift: file.thrift.map(|most| most.0),
        hints: file.hint.into_iter().map(|hint| (hint.at, hint.say)).collect(),
        start,
        medals: file.medals,
        tokens: route.iter().filter(|stop| stop.token).map(|stop| stop.at + Vec3::Y).collect(),
        lowest: objects.iter().map(|object| object.mesh.bounds().0.y).fold(start.at.y, f32::min),
        route,
    };
    let canvas = Canvas::new(objects);
    for (key, place) in [("start", Some(course.start.at)), ("goal", course.goal)] {
        if place
            .is_some_and(|at| canvas.ray(at + Vec3::Y, at.with_y(course.lowest - 1.0)).is_none())
        {
            return Err(source.error(format!("there is nothing to stand on under `{key}`")));
        }
    }
    Ok((canvas, course))
}

/// One object of a level, before it has a mask.
struct Piece {
    mesh: Mesh,
    is_phantom: bool,
    travel: Option<Travel>,
    model: Option<Arc<Model>>,
}

/// Everything in a level, unless it passes a limit that is quick to check.
fn pieces(
    source: &LevelSource,
    floors: &[Floor],
    props: &[Prop],
    solids: &[Solid],
    kept_clear: &[Stop],
) -> Result<Vec<Piece>> {
    let (mut pieces, mut triangles) = (Vec::new(), 0);
    let mut add = |mesh: Mesh, is_phantom, travel, model| {
        triangles += mesh.triangles.len();
        if triangles > MAX_TRIANGLES {
            return Err(source.error(format!("it passes the limit of {MAX_TRIANGLES} triangles")));
        }
        pieces.push(Piece { mesh, is_phantom, travel, model });
        Ok(())
    };
    for floor in floors {
        add(floor.mesh(), floor.phantom, floor.travel(), None)?;
        let decor = furnish::furnish(floor, floors, props, kept_clear);
        decor.iter().try_for_each(|prop| add(prop.mesh(), false, None, None))?;
    }
    props.iter().try_for_each(|prop| add(prop.mesh(), false, None, None))?;
    for model in Solid::build_all(solids, source, MAX_TRIANGLES)? {
        add(plastered(&model), false, None, (!model.is_plain()).then(|| model.into()))?;
    }
    if pieces.is_empty() {
        return Err(source.error("it needs at least one `floor` or `solid`"));
    }

    // Wherever a floor travels to counts too.
    let swept = |piece: &Piece| {
        let ((low, high), by) = (piece.mesh.bounds(), piece.travel.map_or(Vec3::ZERO, |it| it.by));
        Aabb::new(low.min(low + by), high.max(high + by))
    };
    check_overlaps(&pieces.iter().map(swept).collect::<Vec<_>>()).map_err(|it| source.error(it))?;
    Ok(pieces)
}

fn paintable(source: &LevelSource, pieces: &[Piece]) -> Result<Vec<Object>> {
    let unpaintable = || source.error("an object has no area, or is in too many pieces to paint");
    // Every mask is measured before any is made, so that a refusal is quick.
    let (mut unwrapped, mut bytes) = (Vec::new(), 0);
    for piece in pieces {
        if bytes > MAX_MASK_MEGABYTES << 20 {
            let cause = format!("it passes the limit of {MAX_MASK_MEGABYTES} MB of masks");
            return Err(source.error(cause));
        }
        let (mesh, size, density) = unwrap(&piece.mesh).ok_or_else(unpaintable)?;
        bytes += 4 * size.element_product() as usize;
        unwrapped.push((mesh, size, density));
    }
    let object = |(piece, unwrapped): (&Piece, _)| {
        let object =
            Object::new(unwrapped, piece.is_phantom, piece.travel).ok_or_else(unpaintable)?;
        Ok(Object { model: piece.model.clone(), ..object })
    };
    pieces.iter().zip(unwrapped).map(object).collect()
}

/// A model as one mesh. Its UVs are about to be replaced, so its texture goes into its vertices.
fn plastered(model: &Model) -> Mesh {
    let bake = |Part { mesh, texture }: &Part| {
        let mut mesh = mesh.clone();
        for vertex in &mut mesh.vertices {
            if let Some(picture) = texture {
                let [x, y] = [(vertex.uv.x, picture.width), (vertex.uv.y, picture.height)]
                    .map(|(uv, side)| ((uv.rem_euclid(1.0) * side as f32) as u32).min(side - 1));
                let texel = &picture.rgba[4 * (y * picture.width + x) as usize..][..3];
                vertex
                    .colour
                    .iter_mut()
                    .zip(texel)
                    .for_each(|(own, by)| *own = (u16::from(*own) * u16::from(*by) / 255) as u8);
            }
            vertex.colour[3] = (Finish::Plaster.as_opacity() * 255.0) as u8;
        }
        mesh
    };
    model.parts.iter().map(bake).collect()
}
