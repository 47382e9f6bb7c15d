//! What a modelling program's objects mean to a game: their names, roles and custom properties.

use std::ops::Range;
use std::sync::Arc;

use glam::{Mat4, Vec3};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Model;
use super::rig::Path;
use crate::{Error, Look, Result};

/// What a mesh is for. Its name's ending says, as in `Fern-decor`, or its custom property `role`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It is seen, and stood on.
    #[default]
    Solid,
    /// It is only seen.
    Decor,
    /// It is only bumped into.
    Collision,
    /// It is neither. A game asks whether something [touches](Marker::touches) it.
    Trigger,
    /// It is solid, and its animation moves it. See [`Platforms`](crate::physics::Platforms).
    Moving,
}

const ROLES: [(&str, Role); 5] = [
    ("solid", Role::Solid),
    ("decor", Role::Decor),
    ("collision", Role::Collision),
    ("trigger", Role::Trigger),
    ("moving", Role::Moving),
];

/// A named empty or mesh of a scene.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marker {
    /// As the file has it, such as `Enemy.002`.
    pub name: String,
    /// Its place, rotation and scale in the world.
    pub transform: Mat4,
    /// What it is for.
    pub role: Role,
    /// The mesh of a trigger or of a moving thing, about its own origin. Others' are in the scenery.
    pub model: Arc<Model>,
    pub(crate) path: Option<Arc<Path>>,
    /// Whether it does nothing unless a game reads it.
    pub(crate) needs_reading: bool,
    pub(crate) is_empty: bool,
    /// Its solid triangles in the scenery: a part, and a run of that part's.
    pub(crate) runs: Vec<(usize, Range<usize>)>,
    /// In its own space.
    pub(super) bounds: (Vec3, Vec3),
    pub(super) properties: Arc<Map<String, Value>>,
}

impl Marker {
    /// Where its origin is.
    pub fn at(&self) -> Vec3 {
        self.transform.w_axis.truncate()
    }

    /// The way that it faces: its -Z, which is Blender's +Y.
    pub fn look(&self) -> Look {
        Look::towards(-self.transform.z_axis.truncate())
    }

    /// One of its custom properties, such as a number or a `String`; `None` if it has no such one.
    pub fn property<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let wrong = |cause| Error::new(cause).at(format_args!("`{name}` of `{}`", self.name));
        let read = |value: &Value| {
            // Blender before 3.5 has no booleans, and people type 0 or 1.
            let as_flag = || T::deserialize(Value::Bool(value.as_u64()? != 0)).ok();
            T::deserialize(value).or_else(|cause| as_flag().ok_or_else(|| wrong(cause)))
        };
        self.properties.get(name).map(read).transpose()
    }

    /// Whether a ball reaches the box round its mesh, which turns with it.
    /// An empty's box is the one that Blender shows for a cube.
    pub fn touches(&self, centre: Vec3, radius: f32) -> bool {
        let local = self.transform.inverse().transform_point3(centre);
        let nearest = local.max(self.bounds.0).min(self.bounds.1);
        self.transform.transform_point3(nearest).distance(centre) <= radius + 1e-3
    }

    /// Its name in small letters, without its role and number, and then that number.
    pub(crate) fn kind_and_number(&self) -> (String, u64) {
        let digits: String = self.name.chars().filter(char::is_ascii_digit).collect();
        let stem = split_role(&self.name).map_or(&self.name[..], |(stem, _)| stem);
        (kind_of(stem), digits.parse().unwrap_or(0))
    }
}

/// Blender calls a copy of `Pick-up` `Pick-up.001`, and both are a `pickup`.
pub(crate) fn kind_of(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphabetic()).collect::<String>().to_lowercase()
}

fn split_role(name: &str) -> Option<(&str, Role)> {
    let (stem, ending) = name.rsplit_once('-')?;
    Some((stem, role_called(ending)?))
}

fn role_called(word: &str) -> Option<Role> {
    let word = kind_of(word);
    ROLES.into_iter().find(|(name, _)| *name == word).map(|(_, role)| role)
}

/// The role that an object's property or name gives it, if either does.
pub(super) fn role_of(name: &str, properties: &Map<String, Value>) -> Result<Option<Role>> {
    let Some(written) = properties.get("role") else {
        return Ok(split_role(name).map(|(_, role)| role));
    };
    let word = written.as_str().map_or_else(|| written.to_string(), String::from);
    let unknown = || Error::unknown("role", &word, ROLES.map(|(name, _)| name)).at(name);
    role_called(&word).map(Some).ok_or_else(unknown)
}

/// The role that a name's ending misses by a letter or two.
pub(super) fn misspelt_role(name: &str) -> Option<&'static str> {
    let ending = kind_of(name.rsplit_once('-')?.1);
    let is_near = |role: &&str| ending != *role && strsim::jaro_winkler(&ending, role) > 0.9;
    ROLES.map(|(name, _)| name).into_iter().find(is_near)
}
