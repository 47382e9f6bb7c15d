//! The level file, and building a cave and a course from it. README.md lists its keys.

use std::collections::BTreeMap;

use oddmoves_core::course::{Clock, Referee};
use oddmoves_core::glam::Vec2;
use oddmoves_core::level::{Count, LevelSource, Positive, Start};
use oddmoves_core::{Medals, Result};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::beast::Species;
use crate::bot::Stop;
use crate::wind::WindZone;
use crate::world::cave::Cave;
use crate::world::cave::carve::{self, Oval, Polygon, Shapes, Tunnel};
use crate::world::checks::{check_places, check_shapes, check_things};
use crate::world::course::{Course, Hint};
use crate::world::cubs::{Cub, Name};
use crate::world::eel::{Eel, Haunt};
use crate::world::fireflies::Swarm;
use crate::world::generate;
use crate::world::land::{Land, Landmark, Region};
use crate::world::obstacles::{Gate, Lock, Obstacles, Stone};
use crate::world::toddlers::{Toddlers, Walk};
use crate::world::vents::Vent;
use crate::world::wilds::{Pool, Veil, Wilds};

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
    pub from: Vec2,
    pub to: Vec2,
    #[serde(default)]
    pub plates: Vec<Vec2>,
    #[serde(default)]
    pub latches: bool,
    #[serde(default)]
    pub fireflies: usize,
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
    pub hollow: Vec<Polygon>,
    pub ledge: Vec<Polygon>,
    pub region: Vec<Region>,
    pub landmark: Vec<Landmark>,
    pub litter: Vec<Name>,
    pub toddlers: Option<Walk>,
    pub bramble: Vec<Round>,
    pub embers: Option<Vec<Vec2>>,
    pub pool: Vec<Pool>,
    pub vent: Vec<Vent>,
    pub fireflies: Vec<Vec2>,
    pub eel: Option<Haunt>,
    pub untimed: bool,
    pub route: Vec<Stop>,
}

impl LevelFile {
    pub fn shapes(&self) -> Shapes<'_> {
        let Self { chamber, hollow, tunnel, pillar, ledge, .. } = self;
        Shapes {
            chambers: chamber,
            hollows: hollow,
            tunnels: tunnel,
            pillars: pillar,
            ledges: ledge,
        }
    }

    fn wilds(&self, cave: &Cave) -> std::result::Result<Wilds, String> {
        Ok(Wilds {
            vents: self.vent.clone(),
            swarms: self.fireflies.iter().copied().map(Swarm::new).collect(),
            pools: self.pool.clone(),
            embers: self.embers.clone(),
            veils: self.tunnel.iter().filter(|it| it.hidden).map(|it| veil_of(it, cave)).collect(),
            toddlers: self.toddlers.map(|walk| Toddlers::new(walk, cave)).transpose()?,
            eel: self.eel.clone().map(|haunt| Eel::new(haunt, cave)).transpose()?,
        })
    }
}

/// Over as much of a tunnel as is no wider than it was dug: the rest is in some chamber.
fn veil_of(tunnel: &Tunnel, cave: &Cave) -> Veil {
    const STEP: f32 = 0.4;
    let (curve, width) = (tunnel.curve(), tunnel.width.0);
    let steps = |leg: &[Vec2]| {
        let (from, to, count) = (leg[0], leg[1], (leg[0].distance(leg[1]) / STEP).ceil());
        (0..count as u32).map(move |step| from.lerp(to, step as f32 / count))
    };
    let line =
        curve.windows(2).flat_map(steps).filter(|at| cave.clearance(*at) < width / 2.0 + 0.35);
    Veil { line: line.collect(), width, is_parted: false }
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
    pub locks: Vec<Lock>,
    pub wilds: Wilds,
    pub land: Land,
    pub route: Vec<Stop>,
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
    let cave = carve::carve(file.shapes(), file.seed)
        .ok_or_else(|| source.error("it is all rock; give it a `chamber` or a `tunnel`"))?;
    check_places(&file, start, &cave).map_err(|cause| source.error(cause))?;

    let stones = [(&file.brittle, true), (&file.boulder, false)].into_iter().flat_map(
        |(rounds, brittle)| rounds.iter().map(move |it| Stone::new(it.at, it.radius.0, brittle)),
    );
    let gates = file.gate.iter().map(|gate| Gate::new([gate.from, gate.to], &gate.plates));
    let brambles = file.bramble.iter().map(|it| Stone::bramble(it.at, it.radius.0));
    let obstacles = Obstacles { stones: stones.chain(brambles).collect(), gates: gates.collect() };
    let lock = |gate: &GateFile| Lock {
        latches: gate.latches || gate.plates.is_empty(),
        fireflies: gate.fireflies,
    };
    let locks = file.gate.iter().map(lock).collect();
    let wilds = file.wilds(&cave).map_err(|cause| source.error(cause))?;
    let cub = |(index, at): (usize, &Vec2)| Cub::new(*at, file.litter.get(index).copied());
    let course = Course {
        den: file.den,
        cubs: file.cubs.iter().enumerate().map(cub).collect(),
        fruit: file.fruit,
        thorns: file.thorns.into_iter().map(|at| on_nearest_wall(&cave, at)).collect(),
        hints: file.hint,
        glow: 1.0,
        sting: 0.0,
        stings: 0,
        glow_seconds: file.glow_seconds.map_or(60.0, |seconds| seconds.0),
        is_untimed: file.untimed,
        referee: Referee::new(Clock::running(), file.medals),
    };
    if course.score().is_some_and(|score| !score.medals_are_in_order()) {
        return Err(
            source.error("`medals` are seconds, so gold must be the least and bronze the most")
        );
    }
    let (mood, species, length) = (file.mood, file.beast, file.length.unwrap_or(12.0));
    let land = Land { regions: file.region, landmarks: file.landmark };
    let (winds, route) = (file.wind, file.route);
    Ok(Level {
        cave,
        course,
        obstacles,
        winds,
        start,
        mood,
        species,
        length,
        locks,
        wilds,
        land,
        route,
    })
}

fn on_nearest_wall(cave: &Cave, place: Vec2) -> Vec2 {
    let ends = cave.walls().iter().map(|[end, _]| *end);
    ends.min_by(|a, b| a.distance_squared(place).total_cmp(&b.distance_squared(place)))
        .unwrap_or(place)
}
