//! The voyage's secrets, and the climb to its lighthouse. Each is drawn in `secrets.toml`, for one
//! kind of island. The generator chooses which shore it lies off, and which way round.

use oddmoves_core::course::Hint;
use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::Rng;
use oddmoves_core::{Error, Game, Result, parse_toml};
use serde::Deserialize;

use super::island::{MIDDLE, STALL};
use crate::labyrinth::world::isle::{Isle, Kind, Land};
use crate::labyrinth::world::route::{Act, Step};
use crate::labyrinth::{Labyrinth, on_ground};

const FILE: &str = "secrets.toml";
/// Where a secret is entered on its own map, unless it says otherwise.
const DOOR: IVec2 = IVec2::new(9, 10);
/// Where a door may be, from an island's corner.
const BERTHS: [IVec2; 2] = [IVec2::new(13, 11), IVec2::new(37, 11)];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    secret: Vec<Secret>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Secret {
    isle: Kind,
    /// Shown at its door.
    hint: String,
    /// Whether the collector must buy a seed for it, from the island's stall.
    #[serde(default)]
    needs_seed: bool,
    /// A map that gives its door is a wide one, and lies off the middle of the shore.
    door: Option<IVec2>,
    map: String,
    #[serde(default)]
    heights: String,
    route: Vec<Step>,
}

pub(super) fn read() -> Result<Vec<Secret>> {
    parse_toml(FILE, Labyrinth::ASSETS.text(FILE)).map(|file: File| file.secret)
}

/// Draws an island's secrets. Gives their doors, from its corner, and the steps that open them.
pub(super) fn hide(
    land: &mut Land,
    isle: Isle,
    all: &[Secret],
    rng: &mut Rng,
) -> Result<(Vec<IVec2>, Vec<Step>)> {
    let (mut doors, mut steps, mut berths) = (Vec::new(), Vec::new(), BERTHS);
    berths.rotate_left(rng.below(BERTHS.len()));
    for (secret, berth) in all.iter().filter(|it| it.isle == isle.kind).zip(berths) {
        let mirror = IVec2::new(rng.pick(&[1, -1]), 1);
        let (door, berth) = secret.door.map_or((DOOR, berth), |it| (it, berth.with_x(MIDDLE.x)));
        let place = |at: IVec2| isle.corner + berth + (at - door) * mirror;
        for (y, row) in (0..).zip(secret.map.lines()) {
            for (x, symbol) in (0..).zip(row.chars()) {
                land.draw(place(IVec2::new(x, y)), symbol);
            }
        }
        land.raise(&secret.heights, place).map_err(|cause| Error::new(cause).at(FILE))?;
        land.hints.push(Hint::new(on_ground(place(door).as_vec2()), &secret.hint));
        steps.extend(
            secret.needs_seed.then(|| Step::new(Act::Seed, isle.corner + STALL + IVec2::Y)),
        );
        steps.extend(secret.route.iter().map(|step| Step { at: place(step.at), ..*step }));
        doors.push(berth);
    }
    Ok((doors, steps))
}
