//! The voyage: nine islands from a seed, three by three. The shortest way from the home garden to
//! the lighthouse crosses five of them, and there are six such ways.

mod island;
mod layout;
mod outline;
mod secrets;

use oddmoves_core::Result;
use oddmoves_core::course::Hint;
use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::Rng;

pub(crate) use self::island::ISLAND_BRAZIER;
use self::island::{MIDDLE, STALL, mooring};
use super::isle::{Isle, Kind, Land};
use super::route::{Act, Step};
use crate::labyrinth::on_ground;

/// Tiles from one island to the next.
const PITCH: IVec2 = IVec2::new(52, 44);
const ISLANDS_A_SIDE: i32 = 3;
/// Columns and rows, from the south-west to the north-east.
const SHORTEST: [[i32; 2]; 5] = [[0, 2], [1, 2], [1, 1], [2, 1], [2, 0]];
const EVERY_ISLAND: [[i32; 2]; 9] =
    [[0, 2], [1, 2], [2, 2], [2, 1], [1, 1], [0, 1], [0, 0], [1, 0], [2, 0]];
const SETTING_OUT: &str =
    "The lighthouse is far to the north-east. Chests hide off each north shore";
const IN_THE_WILD: &str = "Cut to map a maze. The brazier in its middle shows all of it";

pub(crate) fn chart(seed: u64) -> Result<Land> {
    let mut rng = Rng::new(seed);
    let mut land = Land { is_voyage: true, ..Land::empty(PITCH * ISLANDS_A_SIDE) };
    land.isles = deal_islands(&mut rng);
    let all_secrets = secrets::read()?;
    let mut errands = Vec::new();
    for isle in land.isles.clone() {
        let place = isle.corner / PITCH;
        let is_charted = |side: &IVec2| is_on_chart(place + *side);
        let mut jetties: Vec<IVec2> =
            crate::labyrinth::maze::SIDES.into_iter().filter(is_charted).collect();
        for side in jetties.iter().filter(|side| side.element_sum() > 0) {
            let far = isle.corner + *side * PITCH + mooring(-*side);
            land.crossings.push([isle.corner + mooring(*side), far]);
        }
        let is_home = isle.kind == Kind::Garden;
        jetties.extend(is_home.then_some(IVec2::NEG_X));

        let (doors, steps) = secrets::hide(&mut land, isle, &all_secrets, &mut rng.fork())?;
        island::grow(&mut land, isle, &jetties, &doors, &mut rng.fork());
        if is_home {
            land.draw(isle.corner + mooring(IVec2::NEG_X), 'S');
        }
        errands.push(steps);
        let advice = match isle.kind {
            Kind::Garden => Some((&jetties[jetties.len() - 1..], SETTING_OUT)),
            kind => (!layout::is_laid_out(kind)).then_some((&jetties[..], IN_THE_WILD)),
        };
        if let Some((sides, say)) = advice {
            let ashore = |side: &IVec2| (isle.corner + mooring(*side) - *side * 2).as_vec2();
            land.hints.extend(sides.iter().map(|side| Hint::new(on_ground(ashore(side)), say)));
        }
    }
    land.route = passage(&land, &SHORTEST, &[]);
    land.tour = passage(&land, &EVERY_ISLAND, &errands);
    Ok(land)
}

fn is_on_chart(place: IVec2) -> bool {
    place.min_element() >= 0 && place.max_element() < ISLANDS_A_SIDE
}

/// Home, the market and the lighthouse lie on the diagonal, and the rest fall as they may.
fn deal_islands(rng: &mut Rng) -> Vec<Isle> {
    use Kind::*;
    let mut pack = vec![Parterre, Wood, Allotment, Tide, Frost, Fog];
    let places = (0..ISLANDS_A_SIDE).flat_map(|y| (0..ISLANDS_A_SIDE).map(move |x| [x, y]));
    let deal = |place: [i32; 2]| {
        let kind = match place {
            [0, 2] => Garden,
            [1, 1] => Market,
            [2, 0] => Heath,
            _ => pack.swap_remove(rng.below(pack.len())),
        };
        Isle { kind, corner: IVec2::from(place) * PITCH, size: PITCH }
    };
    places.map(deal).collect()
}

/// A route over some islands, with each one's errands if any are given.
fn passage(land: &Land, places: &[[i32; 2]], errands: &[Vec<Step>]) -> Vec<Step> {
    let mut steps = Vec::new();
    for (index, place) in places.iter().copied().map(IVec2::from).enumerate() {
        let (corner, isle) = (place * PITCH, land.isle_index(place * PITCH));
        steps.push(Step::new(Act::Go, corner + MIDDLE));
        if let Some(errands) = errands.get(isle) {
            steps.extend(errands);
            // The last stall comes after the last secret, so the gloves open none for the collector.
            if land.isles[isle].kind == Kind::Heath {
                steps.push(Step::new(Act::Relics, corner + STALL + IVec2::Y));
            }
        }
        let onward = places.get(index + 1).map(|next| IVec2::from(*next) - place);
        steps.extend(onward.map(|side| Step::new(Act::Go, corner + mooring(side))));
    }
    steps
}
