//! The level file, and building a road and a course from it. README.md lists its keys.

use oddmoves_core::level::{Count, LevelSource, Positive, Start};
use oddmoves_core::{Medals, Result};
use serde::Deserialize;

use crate::road::Tuning;
use crate::road::backbone::{Backbone, Plan, Shape};
use crate::road::world::course::{Course, Mode};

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
    #[serde(default)]
    road: RoadFile,
    squeeze: Option<Squeeze>,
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

pub(crate) fn build(source: &LevelSource, seed: u64, tuning: Tuning) -> Result<(Backbone, Course)> {
    let file: LevelFile = source.parse()?;
    let within = |key: &str, value: Option<f32>, least: f32, most: f32| match value {
        Some(value) if !(least..=most).contains(&value) => {
            Err(source.error(format!("`{key}` must be from {least} to {most}, not {value}")))
        }
        _ => Ok(value),
    };
    let road = &file.road;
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
    Ok((Backbone::new(plan, file.start, seed, tuning), course))
}
