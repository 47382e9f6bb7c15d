//! The level file, and building a world and a course from it. docs/levels.md lists its keys.

use oddmoves_core::glam::{Mat4, Vec3};
use oddmoves_core::level::{LevelSource, Positive, Start};
use oddmoves_core::model::{MAX_TRIANGLES, Model};
use oddmoves_core::procgen::Rng;
use oddmoves_core::scene::Scene;
use oddmoves_core::solid::Solid;
use oddmoves_core::{Medals, Result};
use serde::Deserialize;

use crate::World;
use crate::world::city::{City, CityPlan};
use crate::world::course::{self, Course, DronePlan, Mode, RandomRace, Waypoint};

/// A model whose longest side is outside this range is scaled to `BUILDING_SIZE`.
const PLAYABLE_SIZES: std::ops::RangeInclusive<f32> = 20.0..=2000.0;
const BUILDING_SIZE: f32 = 80.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile {
    start: Option<Start>,
    scene: Option<String>,
    time_limit: Option<Positive>,
    medals: Option<Medals>,
    /// Whether prompts teach the basic move.
    #[serde(default)]
    coach: bool,
    city: Option<CityPlan>,
    #[serde(default)]
    solid: Vec<Solid>,
    #[serde(default)]
    ring: Vec<Waypoint>,
    #[serde(default)]
    delivery: Vec<Waypoint>,
    #[serde(default)]
    drone: Vec<DronePlan>,
    random_race: Option<RandomRace>,
}

pub(crate) fn build(source: &LevelSource, seed: u64) -> Result<(World, Course, Start)> {
    if let Some(file) = source.bare_model() {
        return Ok(free_roam_on(source.model(file)?));
    }
    let mut file: LevelFile = source.parse()?;
    let scene = Scene::load(source, file.scene.as_deref())?;
    let start = scene.start_unless(file.start)?;
    file.solid.extend(scene.solid);
    file.ring.extend(scene.pickups.into_iter().chain(scene.goals).map(Waypoint::from));
    let goals = [
        !file.ring.is_empty(),
        !file.delivery.is_empty(),
        !file.drone.is_empty(),
        file.random_race.is_some(),
    ];
    if goals.into_iter().filter(|present| *present).count() > 1 {
        return Err(source
            .error("a level may have only one of `ring`, `delivery`, `drone` and `random_race`"));
    }

    if let Some(plan) = &file.city {
        plan.check().map_err(|cause| source.error(cause))?;
    }
    let mut solids = Model::default();
    for model in Solid::build_all(&file.solid, source, MAX_TRIANGLES)? {
        solids.append(&model);
    }
    let mut rng = Rng::new(seed);
    let world = World::new(
        file.city.map(|plan| City::generate(&plan, rng.bits())).unwrap_or_default(),
        solids,
    );

    let placed = |points: Vec<Waypoint>| {
        points.into_iter().map(|point| point.placed(&world)).collect::<Vec<_>>()
    };
    let (mut medals, mut time_limit) = (file.medals, file.time_limit.map(|limit| limit.0));
    let mode = if let Some(race) = file.random_race {
        let (rings, par) = race.lay_out(&world, start, &mut rng);
        (medals, time_limit) = (medals.or(Some(par)), time_limit.or(Some(par.bronze * 2.0)));
        Mode::Race(course::Race::new(rings))
    } else if !file.ring.is_empty() {
        Mode::Race(course::Race::new(placed(file.ring)))
    } else if !file.delivery.is_empty() {
        Mode::Courier(course::Courier::new(placed(file.delivery)))
    } else if !file.drone.is_empty() {
        Mode::Combat(course::Combat::new(file.drone).map_err(|cause| source.error(cause))?)
    } else {
        Mode::Free
    };
    Ok((world, Course::new(mode, medals, time_limit, file.coach), start))
}

/// Stands a model on the ground at a size worth diving through, with the start above its middle.
fn free_roam_on(model: Model) -> (World, Course, Start) {
    let (low, high) = model.bounds();
    let longest = (high - low).max_element();
    let scale = if PLAYABLE_SIZES.contains(&longest) { 1.0 } else { BUILDING_SIZE / longest };
    let foot = low.midpoint(high).with_y(low.y);
    let model = model
        .transformed(Mat4::from_translation(-foot))
        .transformed(Mat4::from_scale(Vec3::splat(scale)));
    let start = Start { at: Vec3::Y * ((high.y - low.y) * scale + 30.0), yaw: 0.0, pitch: -72.0 };
    (World::new(City::default(), model), Course::new(Mode::Free, None, None, true), start)
}
