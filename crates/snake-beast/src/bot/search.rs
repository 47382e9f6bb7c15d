//! Finding a way through the cave, for the bot.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::math::ramp;
use oddmoves_core::procgen::Grid;

use crate::fire::SHRINE_REACH;
use crate::world::course::THORN_RADIUS;
use crate::{SnakeBeast, Stone};

const CELL: f32 = 0.5;

/// What a step through a place costs, or `None` where it is too narrow.
fn toll(game: &SnakeBeast, place: Vec2, narrowest: f32) -> Option<f32> {
    let clearance = game.cave().clearance(place);
    if clearance < narrowest / 2.0 {
        return None;
    }
    let near = |at: Vec2, radius: f32| ramp(radius + 1.5, radius, at.distance(place));
    let thorns = game.course().thorns.iter().map(|root| near(*root, THORN_RADIUS + 0.5) * 12.0);
    let is_stuck = |stone: &Stone| stone.is_bramble != game.is_fox();
    let boulders =
        game.obstacles().stones.iter().filter(|stone| !stone.is_brittle && !stone.is_broken);
    let boulders = boulders.map(|boulder| {
        near(boulder.at, boulder.radius) * if is_stuck(boulder) { 300.0 } else { 3.0 }
    });
    // So dear that everything on the near side of a gate is fetched first.
    let gates = game.obstacles().gates.iter().filter(|gate| !gate.is_latched);
    let gates = gates.map(|gate| f32::from(gate.nearest(place).distance(place) < CELL) * 300.0);
    // Water puts the fox dragon out, and an ember would change a beast that is not making for it.
    let mut embers = game.wilds.embers.iter().flatten();
    let changes = match game.is_fox() {
        true => game.wilds.is_under_water(place + Vec2::NEG_Y),
        false => embers.any(|at| at.distance(place) < SHRINE_REACH + 1.5),
    };
    Some(
        1.0 + f32::from(changes) * 8.0
            + ramp(1.8, 0.3, clearance)
            + thorns.chain(boulders).chain(gates).sum::<f32>(),
    )
}

/// The cheapest way from the head to within `reach` of any of the goals, by A*. Empty if there is none.
pub(crate) fn to_nearest(
    game: &SnakeBeast,
    goals: &[Vec2],
    reach: f32,
    narrowest: f32,
) -> Vec<Vec2> {
    let (low, high) = game.cave().bounds();
    let cell_of = |place: Vec2| ((place - low) / CELL).round().as_ivec2();
    let place_of = |cell: IVec2| low + cell.as_vec2() * CELL;
    let (start, goals) =
        (cell_of(game.beast().head.at), Vec::from_iter(goals.iter().map(|at| cell_of(*at))));

    let mut came_from = Grid::filled(cell_of(high), None);
    let least_left = |cell: IVec2| {
        let crow_flies = goals.iter().map(|goal| goal.as_vec2().distance(cell.as_vec2()));
        (crow_flies.fold(1e6, f32::min) * 10.0) as u32
    };
    let mut frontier =
        BinaryHeap::from([Reverse((0_u32, 0_u32, start.to_array(), start.to_array()))]);
    while let Some(Reverse((_, cost, cell, parent))) = frontier.pop() {
        let cell = IVec2::from(cell);
        if came_from.get(cell) != Some(None) {
            continue;
        }
        came_from[cell] = Some(IVec2::from(parent));
        if goals.iter().any(|goal| goal.as_vec2().distance(cell.as_vec2()) * CELL <= reach) {
            let back =
                std::iter::successors(Some(cell), |at| came_from[*at].filter(|_| *at != start));
            let mut way: Vec<Vec2> = back.map(place_of).collect();
            way.reverse();
            return way;
        }
        let Some(toll) = toll(game, place_of(cell), narrowest).or((cell == start).then_some(1.0))
        else {
            continue;
        };
        for step in (-1..=1).flat_map(|y| (-1..=1).map(move |x| IVec2::new(x, y))) {
            if came_from.get(cell + step) == Some(None) {
                let cost = cost + (toll * step.as_vec2().length() * 10.0) as u32;
                frontier.push(Reverse((
                    cost + least_left(cell + step),
                    cost,
                    (cell + step).to_array(),
                    cell.to_array(),
                )));
            }
        }
    }
    Vec::new()
}
