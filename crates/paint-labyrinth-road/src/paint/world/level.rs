//! The level file, and building a canvas and a course from it. README.md lists its keys.

use oddmoves_core::course::Hint;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::{Count, LevelSource, Start};
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_core::scene::Scene;
use oddmoves_core::solid::Solid;
use oddmoves_core::{Colour, Error, Game, Medals, Result, decode_text, parse_toml};
use serde::Deserialize;

use super::floor::Floor;
use super::generate;
use super::pieces::{paintable, pieces};
use super::props::{self, Prop};
use super::rain::{Beat, MOST_HAUNTS};
use super::route::{Move, Stop};
use super::sleepers::{Kind, Sleeper};
use crate::paint::{Canvas, Paint, Pigment};

const MAX_SLEEPERS: usize = 100;
const MAX_TRAIL: usize = 100;
const MAX_CLOUDS: usize = 20;
/// Much of any level is hidden inside the rest, so this share is a thorough job.
const USUAL_FULL_COLOUR: f32 = 0.3;
/// Unless the level says otherwise, a fall is counted this many metres under its lowest point.
const USUAL_DEPTH: f32 = 8.0;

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
    /// The name of a place that several levels share.
    setting: Option<String>,
    paper: Option<Colour>,
    #[serde(default)]
    endless: bool,
    #[serde(default)]
    untimed: bool,
    /// The paints in hand at the start, besides plain.
    #[serde(default)]
    paints: Vec<Pigment>,
    abyss: Option<f32>,
    /// The percentage painted that fills the meter.
    full_colour: Option<Count<1, 100>>,
    audience: Option<Count<0, 100>>,
    #[serde(default)]
    drips: bool,
    #[serde(default)]
    unveil: bool,
    sea: Option<f32>,
    view: Option<[Vec3; 2]>,
    #[serde(default)]
    sleeper: Vec<Sleeper>,
    #[serde(default)]
    cloud: Vec<Beat>,
}

/// A file of assets/paint/settings.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setting {
    floor: Vec<Floor>,
    prop: Vec<Prop>,
}

impl Setting {
    fn named(name: &str) -> Result<Self> {
        let path = format!("settings/{name}.toml");
        let paths = Paint::ASSETS.0.iter().map(|(path, _)| *path);
        let known = paths.filter_map(|it| it.strip_prefix("settings/")?.strip_suffix(".toml"));
        let bytes =
            Paint::ASSETS.bytes(&path).ok_or_else(|| Error::unknown("setting", name, known))?;
        parse_toml(&path, &decode_text(bytes))
    }
}

impl LevelFile {
    /// What is wrong with it, of all that can be told without building it.
    fn fault(&self) -> Option<String> {
        let folk = self.sleeper.iter().filter(|it| it.kind == Kind::Folk).count();
        let is_repeated = |at: usize| self.paints[..at].contains(&self.paints[at]);
        Some(match () {
            _ if self.sleeper.len() > MAX_SLEEPERS => {
                format!("it passes the limit of {MAX_SLEEPERS} sleepers")
            }
            _ if self.sleeper.iter().any(|it| it.trail.len() > MAX_TRAIL) => {
                format!("a `trail` passes the limit of {MAX_TRAIL} places")
            }
            _ if self.cloud.len() > MAX_CLOUDS => {
                format!("it passes the limit of {MAX_CLOUDS} clouds")
            }
            _ if self.cloud.iter().any(|cloud| cloud.haunts.len() > MOST_HAUNTS) => {
                format!("a cloud passes the limit of {MOST_HAUNTS} haunts")
            }
            _ if self.audience.is_some_and(|it| it.0 as usize > folk) => {
                format!("its `audience` is more than the {folk} folk among its sleepers")
            }
            _ if self.untimed && self.medals.is_some() => {
                "an `untimed` level has no `medals`".into()
            }
            _ if self.paints.contains(&Pigment::Plain)
                || (0..self.paints.len()).any(is_repeated) =>
            {
                "`paints` may name \"bounce\" and \"speed\", once each".into()
            }
            _ if self.random_islands.is_some() && self.goal.is_some() => {
                "`random_islands` sets its own `goal`".into()
            }
            _ => return None,
        })
    }
}

/// What a level asks, apart from its geometry.
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only the view reads its looks"))]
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
    /// The height at which a fall is counted.
    pub abyss: f32,
    /// Whether neither paint nor lives run out.
    pub(crate) is_endless: bool,
    pub(crate) has_bold_brush: bool,
    /// The coverage that fills the meter.
    pub(crate) full_colour: f32,
    pub(crate) is_untimed: bool,
    pub(crate) paints: Vec<Pigment>,
    /// How many folk must be awake for the goal to count.
    pub(crate) audience: usize,
    pub(crate) sleepers: Vec<Sleeper>,
    pub(crate) clouds: Vec<Beat>,
    /// The colour of all that is blank.
    pub(crate) paper: Colour,
    /// Whether drips of paint mark the route.
    pub(crate) has_drips: bool,
    /// Whether a win shows the whole level in full colour.
    pub(crate) is_unveiled: bool,
    /// The height of a sea that then shows, out to the horizon.
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    pub(crate) sea: Option<f32>,
    /// Where the gallery's picture is taken from, and what it looks at.
    pub(crate) view: Option<[Vec3; 2]>,
}

pub(crate) fn build(source: &LevelSource, seed: u64) -> Result<(Canvas, Course)> {
    let mut file: LevelFile = source.parse()?;
    let scene = Scene::load(source, file.scene.as_deref())?;
    // Islands are laid out from wherever the start is, so they need none.
    let anywhere = file.random_islands.map(|_| Start::default());
    let start = scene.start_unless(file.start).or_else(|error| anywhere.ok_or(error))?;
    let walk_to = |at| Stop::new(at, Move::Walk);
    let star_at = |at: &Vec3| Stop { token: true, ..walk_to(*at - Vec3::Y) };
    file.route.extend(scene.pickups.iter().map(star_at));
    file.goal = file.goal.or(scene.goals.first().copied());
    file.solid.extend(scene.solid);
    if let Some(fault) = file.fault() {
        return Err(source.error(fault));
    }
    if let Some(name) = &file.setting {
        let setting = Setting::named(name).map_err(|error| source.error(error))?;
        file.floor.extend(setting.floor);
        file.prop.extend(setting.prop);
    }
    file.prop.extend(file.sleeper.iter().filter_map(basin));
    if let Some(islands) = file.random_islands {
        generate::lay_out(&mut file, start, islands.0, &mut Rng::new(seed));
    }
    let route: Vec<Stop> =
        [walk_to(start.at)].into_iter().chain(file.route).chain(file.goal.map(walk_to)).collect();

    // The camera needs room behind the start.
    let behind = walk_to(start.at - start.look().level_forward() * 7.0);
    let kept_clear = [&[behind], &route[..]].concat();

    let objects =
        paintable(source, &pieces(source, &file.floor, &file.prop, &file.solid, &kept_clear)?)?;

    let lowest = objects.iter().map(|it| it.mesh.bounds().0.y).fold(start.at.y, f32::min);
    let course = Course {
        goal: file.goal,
        pots: route.iter().filter_map(|stop| Some(Pot { at: stop.at, paint: stop.pot? })).collect(),
        thrift: file.thrift.map(|most| most.0),
        hints: file.hint.into_iter().map(|hint| (hint.at, hint.say)).collect(),
        start,
        medals: file.medals,
        tokens: route.iter().filter(|stop| stop.token).map(|stop| stop.at + Vec3::Y).collect(),
        route,
        abyss: file.abyss.unwrap_or(lowest - USUAL_DEPTH),
        is_endless: file.endless || file.goal.is_none(),
        has_bold_brush: file.endless,
        full_colour: file.full_colour.map_or(USUAL_FULL_COLOUR, |percent| percent.0 as f32 / 100.0),
        is_untimed: file.untimed,
        paints: file.paints,
        audience: file.audience.map_or(0, |it| it.0 as usize),
        sleepers: file.sleeper,
        clouds: file.cloud,
        paper: file.paper.unwrap_or(Colour::WHITE),
        has_drips: file.drips,
        is_unveiled: file.unveil,
        sea: file.sea.filter(|height| height.is_finite()),
        view: file.view,
    };
    let canvas = Canvas::new(objects);
    for (key, place) in [("start", Some(course.start.at)), ("goal", course.goal)] {
        if place.is_some_and(|at| at.y <= course.abyss) {
            return Err(source.error(format!("`{key}` is under the `abyss`")));
        }
        if place.is_some_and(|at| canvas.ray(at + Vec3::Y, at.with_y(course.abyss)).is_none()) {
            return Err(source.error(format!("there is nothing to stand on under `{key}`")));
        }
    }
    Ok((canvas, course))
}

/// The stonework of a fountain. One that lifts the painter is low, to be walked into.
fn basin(sleeper: &Sleeper) -> Option<Prop> {
    let kind = if sleeper.lift.is_some() { props::Kind::Spring } else { props::Kind::Fountain };
    let basin = Prop { colour: sleeper.colour, ..Prop::new(kind, sleeper.at) };
    (sleeper.kind == Kind::Fountain).then_some(basin)
}
