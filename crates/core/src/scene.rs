//! A level laid out in a modelling program: a glTF file, whose named objects a game reads.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glam::Vec3;

use crate::level::{LevelSource, MAX_OBJECTS, Positive, Start};
use crate::model::{Marker, Role, kind_of};
use crate::procgen::Mesh;
use crate::solid::{Shape, Solid};
use crate::{Error, Result};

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
    reading: Arc<Reading>,
}

/// A scene's markers, and what a game has asked of them. Its level warns of the rest.
#[derive(Debug, Default)]
pub(crate) struct Reading {
    file: String,
    /// By kind, and then by number.
    markers: Vec<(String, Marker)>,
    asked: Mutex<Asked>,
}

#[derive(Debug, Default)]
struct Asked {
    kinds: BTreeSet<String>,
    for_movers: bool,
}

impl Scene {
    /// Loads a file from beside the level. With no file, the scene is empty.
    pub fn load(level: &LevelSource, file: Option<&str>) -> Result<Self> {
        let Some(file) = file else {
            let no_start = level.error("`start` is missing");
            let (goals, pickups, reading) = Default::default();
            return Ok(Self { solid: None, start: None, goals, pickups, no_start, reading });
        };
        let mut model = level.model(file)?;
        if model.empties.len() > MAX_OBJECTS {
            return Err(level.error(format!("{file} passes the limit of {MAX_OBJECTS} empties")));
        }
        model.markers.sort_by_cached_key(Marker::kind_and_number);
        let markers = model.markers.drain(..).map(|it| (it.kind_and_number().0, it)).collect();
        let reading = Arc::new(Reading { file: file.into(), markers, ..Reading::default() });
        level.watch_reading(&reading);
        let empties = |kind| {
            reading.of_kind(kind).into_iter().filter(|it| it.is_empty || it.role == Role::Trigger)
        };
        let places = |kind| empties(kind).map(|it| it.at()).collect();
        let start = empties("start").next();
        let start =
            start.map(|it| Start { at: it.at(), yaw: it.look().yaw.to_degrees(), pitch: -15.0 });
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
            reading,
        })
    }

    /// The empties and meshes of one kind: `enemy` finds `Enemy`, `enemy.001` and `Enemy-trigger`.
    pub fn markers(&self, kind: &str) -> Vec<Marker> {
        self.reading.of_kind(kind)
    }

    /// The solid meshes of one kind, each as its triangles stand in the world.
    pub fn meshes(&self, level: &LevelSource, kind: &str) -> Result<Vec<Mesh>> {
        let markers = self.markers(kind);
        if markers.is_empty() {
            return Ok(Vec::new());
        }
        let model = level.model(&self.reading.file)?;
        let mesh_of = |marker: &Marker| {
            let mut mesh = Mesh::default();
            for (part, run) in &marker.runs {
                let Some(whole) = model.parts.get(*part).map(|it| &it.mesh) else { continue };
                for triangle in whole.triangles.get(run.clone()).unwrap_or_default() {
                    mesh.add_face(&triangle.map(|at| whole.vertices[at as usize].position));
                }
            }
            mesh
        };
        Ok(markers.iter().filter(|it| !it.runs.is_empty()).map(mesh_of).collect())
    }

    /// The meshes that their animations move.
    pub(crate) fn movers(&self) -> impl Iterator<Item = &Marker> {
        self.reading.asked().for_movers = true;
        self.reading.markers.iter().map(|(_, marker)| marker).filter(|it| it.path.is_some())
    }

    /// The start that the level file gives, or else the scene's.
    pub fn start_unless(&self, written: Option<Start>) -> Result<Start> {
        written.or(self.start).ok_or_else(|| self.no_start.clone())
    }
}

impl Reading {
    fn asked(&self) -> MutexGuard<'_, Asked> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn of_kind(&self, kind: &str) -> Vec<Marker> {
        let kind = kind_of(kind);
        let found = self.markers.iter().filter(|(own, _)| *own == kind);
        let found = found.map(|(_, marker)| marker.clone()).collect();
        self.asked().kinds.insert(kind);
        found
    }

    /// One for each kind of marker that nothing has read.
    pub fn warnings(&self) -> Vec<String> {
        /// A file that was not made as a level may have hundreds.
        const MOST: usize = 8;
        let asked = self.asked();
        let warning = |(kind, marker): &(String, Marker)| match marker.path {
            Some(_) if asked.for_movers => None,
            Some(_) => Some(Error::new(format!(
                "this game has no moving meshes, so `{}` is left out",
                marker.name
            ))),
            None if !marker.needs_reading || asked.kinds.contains(kind) => None,
            None => {
                let known = asked.kinds.iter().map(String::as_str);
                let cause = Error::unknown("kind of marker", kind, known);
                Some(cause.at(format_args!("nothing reads `{}`", marker.name)))
            }
        };
        let kinds = self.markers.chunk_by(|a, b| a.0 == b.0);
        let warnings = kinds.filter_map(|kind| kind.iter().find_map(warning)).take(MOST);
        warnings.map(|it| it.at(&self.file).to_string()).collect()
    }
}
