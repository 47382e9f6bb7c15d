//! Reading a living island from the map in a level file.

use oddmoves_core::course::Hint;
use oddmoves_core::glam::IVec2;
use serde::Deserialize;

use super::isle::{Isle, Kind, Land};
use super::route::Step;

/// Tiles each way. A generation visits every hedge, and must fit in a tick.
const LARGEST: IVec2 = IVec2::new(160, 80);
/// Of wisps, gardeners, teasels, islands, hints or steps.
const MOST_OF_EACH: usize = 100;

/// A kind of island, from a corner of the map east and south, until a later one takes over.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Band {
    kind: Kind,
    #[serde(default)]
    from: [u16; 2],
}

/// Gives the land, or what is wrong with it.
pub(crate) fn read(
    [map, heights]: [&str; 2],
    bands: &[Band],
    hints: Vec<Hint>,
    tour: Vec<Step>,
) -> Result<Land, String> {
    let rows: Vec<&str> = map.lines().map(str::trim_end).collect();
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    if width > LARGEST.x as usize || rows.len() > LARGEST.y as usize {
        let [most_x, most_y] = LARGEST.to_array();
        return Err(format!(
            "a `map` is at most {most_x} by {most_y}, not {width} by {}",
            rows.len()
        ));
    }
    let size = IVec2::new(width as i32, rows.len() as i32);
    let mut land = Land::empty(size);
    for (y, row) in (0..).zip(rows) {
        for (x, symbol) in (0..).zip(row.chars()) {
            if !land.draw(IVec2::new(x, y), symbol) {
                return Err(format!(
                    "the `map` has {symbol:?} at [{x}, {y}], which stands for nothing"
                ));
            }
        }
    }
    land.raise(heights, |at| at)?;
    for (symbol, name) in [('S', "start"), ('E', "end")] {
        let count = map.matches(symbol).count();
        if count != 1 {
            return Err(format!("a `map` needs one `{symbol}`, for its {name}, and has {count}"));
        }
    }
    let counts = [
        ("wisps", land.lairs.len()),
        ("gardeners", land.sheds.len()),
        ("teasels", land.teasels.len()),
        ("entries in `isle`", bands.len()),
        ("entries in `hint`", hints.len()),
        ("entries in `route`", tour.len()),
    ];
    if let Some((name, count)) = counts.into_iter().find(|(_, count)| *count > MOST_OF_EACH) {
        return Err(format!("a level has at most {MOST_OF_EACH} {name}, not {count}"));
    }
    if let Some(step) = tour.iter().find(|step| !land.plots.contains(step.at)) {
        return Err(format!("the `route` goes to {}, which is off the `map`", step.at));
    }

    if !bands.is_empty() {
        let isle = |band: &Band| {
            let corner = IVec2::from(band.from.map(i32::from));
            Isle { kind: band.kind, corner, size: size - corner }
        };
        land.isles = bands.iter().map(isle).collect();
    }
    let route = tour.iter().copied().filter(|step| !step.aside).collect();
    Ok(Land { hints, route, tour, ..land })
}
