//! The level file, and building a cave and a course from it. README.md lists its keys.

use std::collections::BTreeMap;

use oddmoves_core::course::{Clock, Referee};
use oddmoves_core::glam::Vec2;
use oddmoves_core::level::{Count, LevelSource, Positive, Start};
use oddmoves_core::{Medals, Result};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::beast::{MAX_LENGTH, Species};
use crate::head::SKULL_RADIUS;
use crate::wind::WindZone;
use crate::world::cave::Cave;
use crate::world::cave::carve::{self, Oval, Tunnel};
use crate::world::course::{Course, Hint};
use crate::world::cubs::Cub;
use crate::world::generate;
use crate::world::obstacles::{Gate, Obstacles, Stone};

/// The rock is sampled 16 times a square metre.
const MAX_SIZE: Vec2 = Vec2::new(400.0, 160.0);
/// Past this, single precision is too coarse for the sliders.
const MAX_DISTANCE: f32 = 1000.0;
/// Carving visits the box round every shape, once for each of a tunnel's points.
const MAX_CARVING: f32 = 300_000.0;
/// The last cub's place in line must lie on the trail.
const MAX_CUBS: usize = 8;
/// Each of these is tested every tick.
const MAX_OF_A_KIND: usize = 200;
const MAX_WIND: f32 = 40.0;
/// The skull needs this much, with a little to spare.
const NARROWEST: f32 = 1.0;

/// A level's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mood {
    /// Blue and green.
    #[default]
    Lagoon,
    /// Violet and pink.
    Amethyst,
    /// Red and amber.
    Ember,
    /// Blue and white.
    Frost,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Round {
    pub at: Vec2,
    pub radius: Positive,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GateFile {
    from: Vec2,
    to: Vec2,
    plates: Vec<Vec2>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LevelFile {
    pub start: Option<Start>,
    pub den: Option<Vec2>,
    pub medals: Option<Medals>,
    pub mood: Mood,
    pub beast: Species,
    pub length: Option<f32>,
    pub glow_seconds: Option<Positive>,
    pub seed: u64,
    pub chamber: Vec<Oval>,
    pub tunnel: Vec<Tunnel>,
    pub pillar: Vec<Oval>,
    pub cubs: Vec<Vec2>,
    pub fruit: Vec<Vec2>,
    pub thorns: Vec<Vec2>,
    pub brittle: Vec<Round>,
    pub boulder: Vec<Round>,
    pub gate: Vec<GateFile>,
    pub wind: Vec<WindZone>,
    pub hint: Vec<Hint>,
    pub random_chambers: Option<Count<3, 10>>,
}

pub(crate) struct Level {
    pub cave: Cave,
    pub course: Course,
    pub obstacles: Obstacles,
    pub winds: Vec<WindZone>,
    pub start: Start,
    pub mood: Mood,
    pub species: Species,
    pub length: f32,
}

pub(crate) fn build(source: &LevelSource, seed: u64) -> Result<Level> {
    let mut file: LevelFile = source.parse()?;
    if let Some(Count(chambers)) = file.random_chambers {
        if source.parse::<BTreeMap<String, IgnoredAny>>()?.len() > 1 {
            return Err(
                source.error("`random_chambers` makes the whole level, and takes no other keys")
            );
        }
        file = generate::level(chambers, seed);
    }
    let start = file.start.ok_or_else(|| source.error("it needs a `start`"))?;
    check_shapes(&file).and_then(|()| check_things(&file)).map_err(|cause| source.error(cause))?;
    let cave = carve::carve(&file.chamber, &file.tunnel, &file.pillar, file.seed)
        .ok_or_else(|| source.error("it is all rock; give it a `chamber` or a `tunnel`"))?;
    check_places(&file, start, &cave).map_err(|cause| source.error(cause))?;

    let stones = [(&file.brittle, true), (&file.boulder, false)].into_iter().flat_map(
        |(rounds, brittle)| rounds.iter().map(move |it| Stone::new(it.at, it.radius.0, brittle)),
    );
    let gates = file.gate.iter().map(|gate| Gate::new([gate.from, gate.to], &gate.plates));
    let obstacles = Obstacles { stones: stones.collect(), gates: gates.collect() };
    let course = Course {
        den: file.den,
        cubs: file.cubs.into_iter().map(Cub::new).collect(),
        fruit: file.fruit,
        thorns: file.thorns.into_iter().map(|at| on_nearest_wall(&cave, at)).collect(),
        hints: file.hint,
        glow: 1.0,
        sting: 0.0,
        stings: 0,
        glow_seconds: file.glow_seconds.map_or(60.0, |seconds| seconds.0),
        referee: Referee::new(Clock::running(), file.medals),
    };
    if course.score().is_some_and(|score| !score.medals_are_in_order()) {
        return Err(
            source.error("`medals` are seconds, so gold must be the least and bronze the most")
        );
    }
    let (mood, species, length) = (file.mood, file.beast, file.length.unwrap_or(12.0));
    Ok(Level { cave, course, obstacles, winds: file.wind, start, mood, species, length })
}

fn on_nearest_wall(cave: &Cave, place: Vec2) -> Vec2 {
    let ends = cave.walls().iter().map(|[end, _]| *end);
    ends.min_by(|a, b| a.distance_squared(place).total_cmp(&b.distance_squared(place)))
        .unwrap_or(place)
}

type Check = std::result::Result<(), String>;

fn require(is_so: bool, complaint: impl FnOnce() -> String) -> Check {
    if is_so { Ok(()) } else { Err(complaint()) }
}

fn check_shapes(file: &LevelFile) -> Check {
    let ovals = || file.chamber.iter().chain(&file.pillar);
    for oval in ovals() {
        require(oval.size.min_element() >= 1.0, || {
            format!("the chamber or pillar at {} needs a `size` of at least 1 each way", oval.at)
        })?;
    }
    require(file.pillar.iter().all(|pillar| !pillar.wild), || {
        "only a `chamber` can be `wild`, not a `pillar`".into()
    })?;
    for tunnel in &file.tunnel {
        require(tunnel.through.len() >= 2, || "a tunnel needs two places to go `through`".into())?;
        require(tunnel.width.0 >= NARROWEST, || {
            format!("the head needs the tunnel from {} to be {NARROWEST} m wide", tunnel.through[0])
        })?;
    }
    let (low, high) = carve::extent(&file.chamber, &file.tunnel);
    require((high - low).cmple(MAX_SIZE).all(), || {
        format!("the cave passes the limit of {} m wide and {} m high", MAX_SIZE.x, MAX_SIZE.y)
    })?;
    require(low.abs().max(high.abs()).max_element() <= MAX_DISTANCE, || {
        format!("the cave must lie within {MAX_DISTANCE} m of the origin")
    })?;
    let area = |(low, high): (Vec2, Vec2)| (high - low + 10.0).element_product();
    let tunnels = file.tunnel.iter().map(|it| area(it.bounds()) * it.through.len() as f32);
    let carving: f32 = ovals().map(|oval| area(oval.bounds())).chain(tunnels).sum();
    require(carving <= MAX_CARVING, || {
        format!("its shapes pass the limit of {MAX_CARVING} m² of carving; split long tunnels")
    })
}

fn check_things(file: &LevelFile) -> Check {
    let plates = file.gate.iter().map(|gate| gate.plates.len()).sum();
    for (name, count, limit) in [
        ("cubs", file.cubs.len(), MAX_CUBS),
        ("fruit", file.fruit.len(), MAX_OF_A_KIND),
        ("thorns", file.thorns.len(), MAX_OF_A_KIND),
        ("brittle", file.brittle.len(), MAX_OF_A_KIND),
        ("boulder", file.boulder.len(), MAX_OF_A_KIND),
        ("plates", plates, MAX_OF_A_KIND),
        ("wind", file.wind.len(), MAX_OF_A_KIND),
    ] {
        require(count <= limit, || format!("it has {count} of `{name}`; the limit is {limit}"))?;
    }
    require(file.den.is_none() || !file.cubs.is_empty(), || "a `den` needs some `cubs`".into())?;
    require(file.length.is_none_or(|length| (6.0..=MAX_LENGTH).contains(&length)), || {
        format!("`length` must be from 6 to {MAX_LENGTH}")
    })?;
    require(file.brittle.iter().chain(&file.boulder).all(|stone| stone.radius.0 <= 2.5), || {
        "the `radius` of a boulder or of brittle rock may be at most 2.5".into()
    })?;
    for GateFile { from, to, plates } in &file.gate {
        require(!plates.is_empty(), || format!("the gate from {from} needs some `plates`"))?;
        require((1.0..=40.0).contains(&from.distance(*to)), || {
            format!("the gate from {from} must be 1 to 40 m long")
        })?;
    }
    file.wind.iter().try_for_each(|zone| {
        require(zone.blow.length() <= MAX_WIND && zone.size.min_element() > 0.0, || {
            format!("the wind at {} needs a `size` above 0, and at most {MAX_WIND} m/s", zone.at)
        })
    })
}

fn check_places(file: &LevelFile, start: Start, cave: &Cave) -> Check {
    let places = [
        ("start", vec![start.at.truncate()]),
        ("den", Vec::from_iter(file.den)),
        ("cub", file.cubs.clone()),
        ("fruit", file.fruit.clone()),
        ("boulder", file.boulder.iter().map(|boulder| boulder.at).collect()),
        ("plate", file.gate.iter().flat_map(|gate| gate.plates.clone()).collect()),
    ];
    places.iter().try_for_each(|(name, places)| {
        places.iter().try_for_each(|at| {
            require(cave.clearance(*at) >= SKULL_RADIUS, || {
                format!("the {name} at {at} is in rock")
            })
        })
    })
}
