//! The level file, and building a house and a course from it. README.md lists its keys.

use std::collections::BTreeMap;

use oddmoves_core::course::{Checkpoint, Clock, Referee};
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::{Count, LevelSource, Positive, Start};
use oddmoves_core::physics::{Physics, check_overlaps};
use oddmoves_core::rapier3d::prelude::ColliderBuilder;
use oddmoves_core::scene::Scene;
use oddmoves_core::solid::Solid;
use oddmoves_core::{Medals, Result};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::bot::Leg;
use crate::world::cat::{self, Cat};
use crate::world::course::{Course, Hint};
use crate::world::generate;
use crate::world::house::{Draught, House, Room, Zone};
use crate::world::kin::{Family, Relative};
use crate::world::loose::Loose;
use crate::world::mood::Mood;
use crate::world::mover::Mover;
use crate::world::prop::{Kind, Prop};

/// Each triangle of an arch or a model is a collider of its own.
const MAX_TRIANGLES: usize = 50_000;
/// Past this, single precision is too coarse for the rat's skin.
const MAX_DISTANCE: f32 = 500.0;
/// Every part of every mover is tested each tick.
const MAX_MOVING_PROPS: usize = 200;
/// The most loose things, kin, or corners of the cat's beat. Each is visited every tick.
const MAX_LIVELY: usize = 60;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LevelFile {
    pub room: Option<Room>,
    pub start: Option<Start>,
    pub scene: Option<String>,
    pub hole: Option<Start>,
    pub time_limit: Option<Positive>,
    pub medals: Option<Medals>,
    pub cheese: Vec<Vec3>,
    pub checkpoint: Vec<Vec3>,
    pub hint: Vec<Hint>,
    pub prop: Vec<Prop>,
    pub solid: Vec<Solid>,
    pub mover: Vec<Mover>,
    pub fan: Vec<Draught>,
    pub water: Vec<Zone>,
    pub pins: Vec<Zone>,
    pub hob: Vec<Zone>,
    pub mood: Mood,
    pub cat: Option<cat::Plan>,
    pub loose: Vec<Prop>,
    pub kin: Vec<Relative>,
    pub supper: Option<Vec3>,
    pub route: Vec<Leg>,
    pub random_stretches: Option<Count<1, 20>>,
}

pub(crate) struct Level {
    pub house: House,
    pub course: Course,
    pub movers: Vec<Mover>,
    pub mood: Mood,
    pub cat: Option<Cat>,
    pub loose: Loose,
    pub family: Family,
    pub route: Vec<Leg>,
    pub start: Start,
}

pub(crate) fn build(source: &LevelSource, seed: u64) -> Result<Level> {
    let mut file: LevelFile = source.parse()?;
    if let Some(Count(stretches)) = file.random_stretches {
        let only_this = source.parse::<BTreeMap<String, IgnoredAny>>()?.len() == 1;
        if !only_this {
            return Err(
                source.error("`random_stretches` makes the whole level, and takes no other keys")
            );
        }
        file = generate::level(stretches, seed);
    }
    let room = file.room.ok_or_else(|| source.error("it needs a `room`"))?;
    let scene = Scene::load(source, file.scene.as_deref())?;
    let start = scene.start_unless(file.start)?;
    file.hole = file.hole.or(scene.goals.first().map(|at| Start { at: *at, ..Start::default() }));
    file.cheese.extend(scene.pickups);
    file.solid.extend(scene.solid);
    check(&file, room, start).map_err(|cause| source.error(cause))?;

    let moving =
        file.mover.iter().flat_map(|mover| &mover.props).chain(&file.loose).flat_map(Prop::shapes);
    let moving: Vec<_> = moving.map(|(pose, shape)| shape.compute_aabb(&pose)).collect();
    check_overlaps(&moving).map_err(|error| source.error(error))?;

    let collider = |(pose, shape)| ColliderBuilder::new(shape).position(pose);
    let walls = room.shapes().map(|wall| collider(wall).user_data(Room::WALL));
    let props = file.prop.iter().zip(Room::FIRST_PROP..).flat_map(|(prop, number)| {
        let number = if prop.is_masonry() { Room::WALL } else { number };
        prop.shapes().into_iter().map(move |shape| collider(shape).user_data(number))
    });
    let mut colliders: Vec<_> = walls.chain(props).collect();
    let solids = Solid::build_all(&file.solid, source, MAX_TRIANGLES)?;
    for (solid, model) in file.solid.iter().zip(&solids) {
        // The hull collides with convex shapes only.
        match solid.collider(model) {
            Some(collider) if collider.shape.as_support_map().is_some() => colliders.push(collider),
            _ => colliders.extend(
                model.merged().corners().map(|[a, b, c]| ColliderBuilder::triangle(a, b, c)),
            ),
        }
    }
    let mut physics = Physics::default();
    physics.try_add_scenery(colliders).map_err(|error| source.error(error))?;
    let over_the_floor = start.at.with_y(room.from.y + 0.05);
    if room.cat
        && file.mover.is_empty()
        && physics.ray(start.at, over_the_floor, Default::default()).is_none()
    {
        return Err(
            source.error("with `cat = true` the floor is a fall, so put something under `start`")
        );
    }

    let unvisited = |places: Vec<Vec3>| places.into_iter().map(|at| (at, false)).collect();
    let course = Course {
        cheeses: unvisited(file.cheese),
        checkpoints: unvisited(file.checkpoint),
        hole: file.hole,
        hints: file.hint,
        time_limit: file.time_limit.map(|limit| limit.0),
        supper: file.supper.map(|at| (at, false)),
        checkpoint: Checkpoint::new(start.at),
        referee: Referee::new(Clock::running(), file.medals),
    };
    let (cat, loose) = (file.cat.as_ref().and_then(Cat::new), Loose::new(file.loose, &physics));
    let house = House {
        room,
        props: file.prop,
        solids,
        draughts: file.fan,
        pools: file.water,
        pins: file.pins,
        hobs: file.hob,
        physics,
    };
    let (movers, mood, family, route) = (file.mover, file.mood, Family::new(file.kin), file.route);
    Ok(Level { house, course, movers, mood, cat, loose, family, route, start })
}

fn check(file: &LevelFile, room: Room, start: Start) -> std::result::Result<(), String> {
    if (room.to - room.from).min_element() < 4.0 {
        return Err("the room's `to` must be at least 4 past its `from` on every axis".into());
    }
    if room.from.abs().max(room.to.abs()).max_element() > MAX_DISTANCE {
        return Err(format!("the room must lie within {MAX_DISTANCE} m of the origin"));
    }
    let beat = file.cat.as_ref().map_or(&[][..], |cat| &cat.beat);
    if file.cat.is_some() && beat.is_empty() {
        return Err("the cat's `beat` needs at least one place".into());
    }
    for (name, count) in
        [("loose", file.loose.len()), ("kin", file.kin.len()), ("beat", beat.len())]
    {
        if count > MAX_LIVELY {
            return Err(format!("its `{name}` passes the limit of {MAX_LIVELY}"));
        }
    }
    if file.loose.iter().any(|thing| thing.kind == Kind::Table) {
        return Err("a `table` cannot be `loose`".into());
    }
    let places = [("start", start.at)].into_iter().chain(file.hole.map(|hole| ("hole", hole.at)));
    let places = places
        .chain(file.checkpoint.iter().map(|at| ("checkpoint", *at)))
        .chain(file.cheese.iter().map(|at| ("cheese", *at)))
        .chain(file.supper.map(|at| ("supper", at)))
        .chain(file.loose.iter().map(|thing| ("loose", thing.at)))
        .chain(beat.iter().map(|at| ("beat", *at)));
    for (name, at) in places {
        if at.clamp(room.from, room.to) != at {
            return Err(format!("the `{name}` at {at} is outside the room"));
        }
    }
    if file.mover.iter().map(|mover| mover.props.len().max(1)).sum::<usize>() > MAX_MOVING_PROPS {
        return Err(format!("its movers pass the limit of {MAX_MOVING_PROPS} props"));
    }
    match file.route.iter().filter_map(|leg| leg.wait).find(|wait| wait.mover >= file.mover.len()) {
        Some(wait) => Err(format!(
            "the route waits for mover {}, but there are {}, counted from 0",
            wait.mover,
            file.mover.len()
        )),
        None => Ok(()),
    }
}
