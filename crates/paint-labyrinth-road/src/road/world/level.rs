//! The level file, and building a road and a course from it. README.md lists its keys.

use std::sync::Arc;

use oddmoves_core::level::{Count, LevelSource, Positive, Start};
use oddmoves_core::{Error, Medals, Result};
use serde::Deserialize;

use crate::road::Tuning;
use crate::road::backbone::{Backbone, Plan, Shape};
use crate::road::world::course::{Course, Mode};
use crate::road::world::tempers::Driver;
use crate::road::world::track::{Rock, Track, TrackFile, WayFile};

const MOST_HEATS: usize = 5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile {
    #[serde(default)]
    start: Start,
    length: Option<f32>,
    time_limit: Option<Positive>,
    medals: Option<Medals>,
    palette: Option<Count<0, 5>>,
    #[serde(default)]
    coach: bool,
    #[serde(default)]
    rush: bool,
    road: Option<RoadFile>,
    squeeze: Option<Squeeze>,
    world: Option<String>,
    compose: Option<Count<1, 40>>,
    #[serde(default)]
    way: Vec<WayFile>,
    #[serde(default)]
    rock: Vec<Rock>,
    #[serde(default)]
    heat: Vec<TrackFile>,
    #[serde(default)]
    rivals: Vec<Driver>,
    #[serde(default)]
    roam: bool,
}

/// What a level file is built into.
pub(crate) struct Level {
    pub backbone: Backbone,
    pub course: Course,
    /// With none, the road is the backbone's.
    pub heats: Vec<Arc<Track>>,
    pub rivals: Vec<Driver>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct RoadFile {
    seed: Option<Count<0, 1_000_000>>,
    width: Option<f32>,
    tightest: Option<f32>,
    frequency: Option<f32>,
    amplitude: Option<f32>,
    camber: Option<f32>,
    hills: Option<f32>,
    pads: Option<f32>,
    #[serde(default)]
    rails: bool,
}

/// What the road has become after `over` metres.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Squeeze {
    over: f32,
    width: Option<f32>,
    tightest: Option<f32>,
    frequency: Option<f32>,
}

pub(crate) fn build(source: &LevelSource, seed: u64, tuning: Tuning) -> Result<Level> {
    let file: LevelFile = source.parse()?;
    let has_track = file.compose.is_some() || !file.way.is_empty() || !file.heat.is_empty();
    let wants_track =
        file.world.is_some() || file.roam || !file.rock.is_empty() || !file.rivals.is_empty();
    match (has_track, wants_track) {
        (true, _) => laid_out(file, seed, &tuning).map_err(|error| source.error(error)),
        (false, false) => endless(source, file, seed, tuning),
        (false, true) => {
            Err(source.error("`world`, `rock`, `roam` and `rivals` need a `way` or `compose`"))
        }
    }
}

fn laid_out(file: LevelFile, seed: u64, tuning: &Tuning) -> Result<Level> {
    let is_endless_too = file.road.is_some()
        || file.squeeze.is_some()
        || file.length.is_some()
        || file.palette.is_some()
        || file.rush
        || file.start != Start::default();
    let is_timed = file.medals.is_some() || file.time_limit.is_some() || !file.rivals.is_empty();
    let is_one_track = file.compose.is_some() || !file.way.is_empty();
    let is_doubled = (1..file.rivals.len()).any(|it| file.rivals[..it].contains(&file.rivals[it]));
    let faults = [
        (
            is_endless_too,
            "a track has no `road`, `squeeze`, `length`, `palette`, `rush` or `start`",
        ),
        (file.roam && is_timed, "a place to `roam` has no `medals`, `time_limit` or `rivals`"),
        (is_doubled, "one of the `rivals` is named twice"),
        (file.heat.len() > MOST_HEATS, "more than the limit of 5 heats"),
        (!file.heat.is_empty() && file.rivals.is_empty(), "a cup of heats needs `rivals`"),
        (
            !file.heat.is_empty()
                && (is_one_track || file.world.is_some() || !file.rock.is_empty()),
            "in a cup, `world`, `way`, `rock` and `compose` go in each `heat`",
        ),
    ];
    if let Some((_, fault)) = faults.into_iter().find(|(is_so, _)| *is_so) {
        return Err(Error::new(fault));
    }

    let LevelFile { world, compose, way, rock, .. } = file;
    let only = TrackFile { title: String::new(), world, compose, way, rock };
    let mut heats = Vec::new();
    for (number, heat) in (0..).zip(if is_one_track { vec![only] } else { file.heat }) {
        let track = Track::build(heat, seed.wrapping_add(number), tuning);
        let locate = |error: Error| error.at(format_args!("heat {}", number + 1));
        heats.push(Arc::new(if is_one_track { track? } else { track.map_err(locate)? }));
    }
    let length = heats.iter().map(|track| track.length).sum();
    let mode = if file.roam { Mode::Cruise } else { Mode::Sprint(length) };
    let time_limit = file.time_limit.map(|limit| limit.0);
    let course = Course { coach: file.coach, ..Course::new(mode, time_limit, file.medals, seed) };
    Ok(Level { backbone: Backbone::straight(), course, heats, rivals: file.rivals })
}

impl Backbone {
    /// What stands in where the road is a track's, and no noise is read.
    pub(crate) fn straight() -> Self {
        let (frequency, amplitude, camber, hills) = Default::default();
        let first = Shape { width: 19.0, tightest: 500.0, frequency, amplitude, camber, hills };
        Self::new(Plan { first, last: first, over: 1.0 }, Start::default(), 0, Tuning::default())
    }
}

fn endless(source: &LevelSource, file: LevelFile, seed: u64, tuning: Tuning) -> Result<Level> {
    let within = |key: &str, value: Option<f32>, least: f32, most: f32| match value {
        Some(value) if !(least..=most).contains(&value) => {
            Err(source.error(format!("`{key}` must be from {least} to {most}, not {value}")))
        }
        _ => Ok(value),
    };
    let road = file.road.unwrap_or_default();
    let first = Shape {
        width: within("road.width", road.width, 8.0, 30.0)?.unwrap_or(19.0),
        tightest: within("road.tightest", road.tightest, 22.0, 500.0)?.unwrap_or(38.0),
        frequency: within("road.frequency", road.frequency, 0.1, 3.0)?.unwrap_or(1.0),
        amplitude: within("road.amplitude", road.amplitude, 0.0, 3.0)?.unwrap_or(1.0),
        camber: within("road.camber", road.camber, 0.0, 1.0)?.unwrap_or(1.0),
        hills: within("road.hills", road.hills, 0.0, 0.3)?.unwrap_or(0.12),
    };
    let mut plan = Plan { first, last: first, over: 1.0 };
    if let Some(end) = file.squeeze {
        let last = &mut plan.last;
        plan.over = within("squeeze.over", Some(end.over), 500.0, 1e6)?.unwrap_or(end.over);
        last.width = within("squeeze.width", end.width, 8.0, 30.0)?.unwrap_or(first.width);
        last.tightest =
            within("squeeze.tightest", end.tightest, 22.0, 500.0)?.unwrap_or(first.tightest);
        last.frequency =
            within("squeeze.frequency", end.frequency, 0.1, 3.0)?.unwrap_or(first.frequency);
    }

    let mode = match (within("length", file.length, 100.0, 1e6)?, file.rush) {
        (Some(_), true) => return Err(source.error("a `rush` is endless, so it has no `length`")),
        (Some(length), false) => Mode::Sprint(length),
        (None, true) => Mode::Rush,
        (None, false) if file.medals.is_some() || file.time_limit.is_some() => {
            return Err(source.error("`medals` and `time_limit` need a `length`, or `rush = true`"));
        }
        (None, false) => Mode::Cruise,
    };
    let seed = road.seed.map_or(seed, |fixed| fixed.0.into());
    let course = Course {
        has_rails: road.rails,
        coach: file.coach,
        palette: file.palette.map_or((seed.wrapping_sub(1) % 6) as u32, |palette| palette.0),
        pad_spacing: within("road.pads", road.pads, 50.0, 1e5)?,

        ..Course::new(mode, file.time_limit.map(|limit| limit.0), file.medals, seed)
    };
    let backbone = Backbone::new(plan, file.start, seed, tuning);
    Ok(Level { backbone, course, heats: Vec::new(), rivals: Vec::new() })
}
