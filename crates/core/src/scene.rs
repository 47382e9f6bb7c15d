//! A level laid out in a modelling program: a glTF file, with named empties for its places.

use glam::Vec3;

use crate::level::{LevelSource, MAX_OBJECTS, Positive, Start};
use crate::solid::{Shape, Solid};
use crate::{Error, Look, Result};

/// A level's `scene`. The places of each kind are in the order of their names' numbers.
///
/// ```
/// use oddmoves_core::{level::LevelSource, scene::Scene};
///
/// // With no `scene`, the level file itself must give the start.
/// let scene = Scene::load(&LevelSource::from_text("bare.toml", "")?, None)?;
/// let error = scene.start_unless(None).unwrap_err();
/// assert_eq!(error.to_string(), "bare.toml: `start` is missing");
/// # Ok::<(), oddmoves_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// Its triangles, where the file has them.
    pub solid: Option<Solid>,
    /// The empty called `start`, facing along its -Z, which is Blender's +Y.
    pub start: Option<Start>,
    /// The empties called `goal`.
    pub goals: Vec<Vec3>,
    /// The empties called `pickup`.
    pub pickups: Vec<Vec3>,
    no_start: Error,
}

impl Scene {
    /// Loads a file from beside the level. With no file, the scene is empty.
    pub fn load(level: &LevelSource, file: Option<&str>) -> Result<Self> {
        let Some(file) = file else {
            let no_start = level.error("`start` is missing");
            return Ok(Self { solid: None, start: None, goals: vec![], pickups: vec![], no_start });
        };
        let mut model = level.model(file)?;
        if model.empties.len() > MAX_OBJECTS {
            return Err(level.error(format!("{file} passes the limit of {MAX_OBJECTS} empties")));
        }
        model.empties.sort_by_cached_key(|(name, _)| kind_and_number(name));
        let named = |kind: &'static str| {
            let empties = model.empties.iter();
            empties.filter(move |(name, _)| kind_and_number(name).0 == kind).map(|(_, at)| *at)
        };
        let places = |kind| named(kind).map(|place| place.w_axis.truncate()).collect();
        let start = named("start").next().map(|place| Start {
            at: place.w_axis.truncate(),
            yaw: Look::towards(-place.z_axis.truncate()).yaw.to_degrees(),
            pitch: -15.0,
        });
        let (low, high) = model.bounds();
        let size = (high - low).to_array().map(|side| Positive(side.max(0.001)));
        let solid = Solid::new(Shape::Box, low.midpoint(high), size);
        Ok(Self {
            solid: Some(Solid { model: Some(file.into()), ..solid }),
            start,
            goals: places("goal"),
            pickups: places("pickup"),
            no_start: level
                .error(format!("it needs a `start`, or an empty called start in {file}")),
        })
    }

    /// The start that the level file gives, or else the scene's.
    pub fn start_unless(&self, written: Option<Start>) -> Result<Start> {
        written.or(self.start).ok_or_else(|| self.no_start.clone())
    }
}

/// Blender calls a copy of `Pick-up` `Pick-up.001`, which here is `pickup` and 1.
fn kind_and_number(name: &str) -> (String, u64) {
    let digits: String = name.chars().filter(char::is_ascii_digit).collect();
    let letters: String = name.chars().filter(|letter| letter.is_alphabetic()).collect();
    (letters.to_lowercase(), digits.parse().unwrap_or(0))
}
