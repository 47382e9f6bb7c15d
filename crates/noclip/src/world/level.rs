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
use crate::bot::Leg;
use crate::world::Setting;
use crate::world::city::{City, CityPlan};
use crate::world::course::{self, Course, DronePlan, Mode, RandomRace, Waypoint};
use crate::world::materials::Materials;
use crate::world::mood::{Ground, Mood};
use crate::world::mover::Mover;
use crate::world::props::Prop;
use crate::world::talk::Voice;

/// A model whose longest side is outside this range is scaled to `BUILDING_SIZE`.
const PLAYABLE_SIZES: std::ops::RangeInclusive<f32> = 20.0..=2000.0;
const BUILDING_SIZE: f32 = 80.0;
/// The most that a level may have of props, of steel, of glass and of voices.
const MAX_PIECES: usize = 100;
const MAX_MOVERS: usize = 8;
const MAX_GIANTS: usize = 20;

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
    /// Whether the deliveries may be made in any order, with no clock.
    #[serde(default)]
    rounds: bool,
    #[serde(default)]
    mood: Mood,
    ground: Option<Ground>,
    #[serde(default)]
    prop: Vec<Prop>,
    #[serde(default)]
    steel: Vec<Solid>,
    #[serde(default)]
    glass: Vec<Solid>,
    #[serde(default)]
    mover: Vec<Mover>,
    #[serde(default)]
    voice: Vec<Voice>,
    #[serde(default)]
    route: Vec<Leg>,
}

impl LevelFile {
    fn check(&self) -> std::result::Result<(), String> {
        let goals = [
            !self.ring.is_empty(),
            !self.delivery.is_empty(),
            !self.drone.is_empty(),
            self.random_race.is_some(),
        ];
        if goals.into_iter().filter(|present| *present).count() > 1 {
            let cause =
                "a level may have only one of `ring`, `delivery`, `drone` and `random_race`";
            return Err(cause.into());
        }
        if self.rounds && (self.delivery.is_empty() || self.medals.is_some()) {
            return Err("`rounds` needs `delivery`, and has no `medals`".into());
        }
        for (name, count, limit) in [
            ("prop", self.prop.len(), MAX_PIECES),
            ("steel", self.steel.len(), MAX_PIECES),
            ("glass", self.glass.len(), MAX_PIECES),
            ("voice", self.voice.len(), MAX_PIECES),
            ("mover", self.mover.len(), MAX_MOVERS),
            ("giant", self.drone.iter().filter(|drone| drone.giant).count(), MAX_GIANTS),
        ] {
            if count > limit {
                return Err(format!("its `{name}` passes the limit of {limit}"));
            }
        }
        self.prop.iter().try_for_each(Prop::check)?;
        self.mover.iter().try_for_each(Mover::check)?;
        self.city.iter().try_for_each(CityPlan::check)
    }
}

pub(crate) fn build(source: &LevelSource, seed: u64) -> Result<(World, Course, Start)> {
    if let Some(file) = source.bare_model() {
        return Ok(free_roam_on(source.model(file)?));
    }
    let mut file: LevelFile = source.parse()?;
    let scene = Scene::load(source, file.scene.as_deref())?;
    let start = scene.start_unless(file.start)?;
    file.solid.extend(scene.solid);
    let marked = [scene.pickups, scene.goals].concat();
    file.ring.extend(Waypoint::sized_to_fit(&marked, start.at));
    file.check().map_err(|cause| source.error(cause))?;

    let mut solids = Model::default();
    for model in Solid::build_all(&file.solid, source, MAX_TRIANGLES)? {
        solids.append(&model);
    }
    let setting = Setting {
        mood: file.mood,
        ground: file.ground.unwrap_or(if file.city.is_some() {
            Ground::Sea
        } else {
            Ground::Fields
        }),
        props: file.prop,
        materials: Materials::new(&file.steel, &file.glass, source)?,
        movers: file.mover,
        voices: file.voice,
        route: file.route,
    };
    let mut rng = Rng::new(seed);
    let world = World::new(
        file.city.map(|plan| City::generate(&plan, rng.bits())).unwrap_or_default(),
        solids,
        setting,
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
    let mut course = Course::new(mode, medals, time_limit, file.coach);
    course.is_rounds = file.rounds;
    Ok((world, course, start))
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
    let world = World::new(City::default(), model, Setting::default());
    (world, Course::new(Mode::Free, None, None, true), start)
}
