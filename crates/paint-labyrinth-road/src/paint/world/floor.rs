//! Floors: islands, decks, ramps and stairs, placed by the middle of their top.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::level::Positive;
use oddmoves_core::procgen::Mesh;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::buildings;
use super::furnish::Decor;
use super::level::Finish;
use crate::paint::ferry::{Service, Travel};

const STAIR_RISE: f32 = 0.25;
const MAX_STAIRS: f32 = 400.0;

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Form {
    /// A thin slab.
    #[default]
    Deck,
    /// A slab on a brick base.
    Island,
    /// A round slab on a stone cone.
    Round,
    /// A slope up toward -Z.
    Ramp,
    /// Steps up toward -Z.
    Stairs,
    /// An upright slab, such as a door, that hangs from its top.
    Panel,
    /// A flat roof, on walls with windows.
    House,
    /// A ridge along Z, that rises from its eaves.
    Roof,
    /// A round slab on a shaft.
    Pillar,
    /// A slab on a row of arches along Z.
    Viaduct,
    /// A round slab on a rough rock.
    Crag,
    /// A deck on a hull, with its bow toward -Z.
    Boat,
    /// A basket under a balloon.
    Balloon,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Floor {
    pub at: Vec3,
    /// Its width and depth.
    #[serde(deserialize_with = "width_and_depth")]
    pub size: [Positive; 2],
    #[serde(default)]
    pub form: Form,
    /// How deep an island's base is, or how high a ramp or stairs rise from `at`.
    #[serde(default = "usual_height")]
    pub height: Positive,
    #[serde(default)]
    pub yaw: f32,
    #[serde(default)]
    pub finish: Finish,
    pub colour: Option<Colour>,
    pub decor: Option<Decor>,
    #[serde(default)]
    pub phantom: bool,
    /// Whether it shows from the start.
    #[serde(default)]
    pub painted: bool,
    /// How far it moves, and the seconds that it takes there and back.
    pub travel: Option<Vec3>,
    #[serde(default = "usual_period")]
    pub period: Positive,
    /// Whether it waits for the painter at each end.
    #[serde(default)]
    pub waits: bool,
}

/// A plain array would take the first two of three numbers, and say nothing.
fn width_and_depth<'de, D: Deserializer<'de>>(file: D) -> Result<[Positive; 2], D::Error> {
    let wrong = |_| D::Error::custom("a floor's `size` is two numbers: [width, depth]");
    Vec::<Positive>::deserialize(file)?.try_into().map_err(wrong)
}

fn usual_height() -> Positive {
    Positive(2.5)
}

fn usual_period() -> Positive {
    Positive(8.0)
}

impl Floor {
    pub fn new(at: Vec3, size: Vec2, form: Form, finish: Finish) -> Self {
        let (size, height, period) =
            (size.to_array().map(Positive), usual_height(), usual_period());
        Self {
            at,
            size,
            form,
            height,
            yaw: 0.0,
            finish,
            colour: None,
            decor: None,
            phantom: false,
            painted: false,
            travel: None,
            period,
            waits: false,
        }
    }

    pub fn extent(&self) -> Vec2 {
        Vec2::new(self.size[0].0, self.size[1].0)
    }

    pub fn turn(&self) -> Quat {
        Quat::from_rotation_y(-self.yaw.to_radians())
    }

    pub fn travel(&self) -> Option<Travel> {
        let service = self.waits.then(|| Service::at(self.at));
        self.travel.map(|by| Travel { by, period: self.period.0, service })
    }

    pub fn mesh(&self) -> Mesh {
        let (Vec2 { x: width, y: depth }, height) = (self.extent(), self.height.0);
        let top =
            |mesh| self.finish.in_colour(mesh, self.colour.unwrap_or(self.finish.usual_colour()));
        let slab = |inset: f32, from: f32, to: f32| {
            let size = Vec3::new(width - inset, to - from, depth - inset).max(Vec3::splat(0.001));
            Mesh::cuboid(size).moved(Vec3::Y * (from + to) / 2.0)
        };
        let disc = |profile: &[(f32, f32)]| {
            let profile: Vec<Vec2> = profile.iter().copied().map(Vec2::from).collect();
            Mesh::lathe(&profile, 20).scaled(Vec3::new(width, 1.0, depth))
        };
        let size = Vec3::new(width, height, depth);
        let mesh = match self.form {
            Form::Deck => top(slab(0.0, -0.35, 0.0)),
            Form::Island => {
                top(slab(0.0, -0.4, 0.0)).and(Finish::Brick.on(slab(0.4, -0.4 - height, -0.4)))
            }
            Form::Round => {
                let rim = disc(&[(0.0, -0.4), (0.5, -0.4), (0.5, 0.0), (0.0, 0.0)]);
                top(rim).and(Finish::Stone.on(disc(&[
                    (0.0, -0.4 - height),
                    (0.3, -0.4 - height * 0.7),
                    (0.48, -0.4),
                ])))
            }
            Form::Ramp => {
                top(Mesh::ramp(Vec3::new(width, height, depth)).moved(Vec3::Y * height / 2.0))
            }
            Form::Stairs => {
                let count = (height / STAIR_RISE).ceil().min(MAX_STAIRS);
                let step = |index: u32| {
                    let size =
                        Vec3::new(width, height * (index + 1) as f32 / count + 0.3, depth / count);
                    Mesh::cuboid(size).moved(Vec3::new(
                        0.0,
                        size.y / 2.0 - 0.3,
                        depth / 2.0 - size.z * (index as f32 + 0.5),
                    ))
                };
                top((0..count as u32).map(step).collect())
            }
            Form::Panel => top(slab(0.0, -height, 0.0)),
            Form::House => {
                let roof = self.finish.on(slab(0.0, -0.3, 0.0));
                roof.and(buildings::walls(size, self.colour))
            }
            Form::Roof => top(buildings::ridge(size)),
            Form::Pillar => {
                let rim = disc(&[(0.0, -0.4), (0.5, -0.4), (0.5, 0.0), (0.0, 0.0)]);
                top(rim).and(Finish::Stone.on(disc(&[(0.46, -height), (0.42, -0.4)])))
            }
            Form::Viaduct => top(slab(0.0, -0.4, 0.0)).and(buildings::arches(size)),
            Form::Crag => {
                let rim = disc(&[(0.0, -0.4), (0.5, -0.4), (0.5, 0.0), (0.0, 0.0)]);
                top(rim).and(buildings::rock(size))
            }
            Form::Boat => {
                self.finish.on(slab(0.0, -0.2, 0.0)).and(buildings::hull(size, self.colour))
            }
            Form::Balloon => {
                self.finish.on(slab(0.0, -0.7, 0.0)).and(buildings::balloon(size, self.colour))
            }
        };
        mesh.turned(self.turn()).moved(self.at)
    }
}
