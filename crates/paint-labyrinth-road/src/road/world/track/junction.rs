//! Banking, and making two decks one surface where they fork or join.

use oddmoves_core::Look;
use oddmoves_core::glam::DVec3;
use oddmoves_core::math::{atan2, smoothstep, tanh};

use super::lay::{Draft, Plan, blur};
use super::{Link, Passage, Place, Track};
use crate::road::{Ribbon, STEP, Tuning};

/// Metres from a fork or join within which the two decks may overlap.
const MOUTH: f32 = 130.0;
/// Nodes over which a branch goes back to its own height, once it is clear.
const FADE: usize = 30;

/// Metres along a way from a place to its nearest fork or join.
fn from_junction(links: &[Link], way: usize, index: usize) -> f32 {
    let ends = links.iter().flat_map(|link| [link.from, link.to]).filter(|end| end.way == way);
    ends.map(|end| (end.along as f32 - index as f32 * STEP).abs()).fold(f32::MAX, f32::min)
}

pub(super) fn bank_and_blend(plan: &mut Plan, tuning: &Tuning) {
    let camber = if tuning.banking { tuning.camber } else { 0.0 };
    for (way, draft) in plan.drafts.iter_mut().enumerate() {
        let bank = |index: usize| {
            // Two decks that lean different ways cannot be one surface.
            let is_clear = smoothstep(50.0, 90.0, from_junction(&plan.links, way, index));
            camber * tanh(draft.nodes[index].curvature * 55.0) * is_clear
        };
        let mut banks: Vec<f32> = (0..draft.nodes.len()).map(bank).collect();
        blur(&mut banks, 60, |_| false);
        draft.nodes.iter_mut().zip(banks).for_each(|(node, bank)| node.bank = bank);
    }
    for link in plan.links.iter().filter(|link| link.from.way != link.to.way) {
        let is_fork = link.by == Passage::Fork;
        let (trunk, branch) = if is_fork { (link.from, link.to) } else { (link.to, link.from) };
        let trunk_road = Ribbon::laid(plan.drafts[trunk.way].nodes.clone());
        let branch = &mut plan.drafts[branch.way];
        let count = branch.nodes.len();
        let outward = (0..count / 2).map(|step| if is_fork { step } else { count - 1 - step });
        blend(branch, &outward.collect::<Vec<_>>(), &trunk_road, trunk.along);
    }
}

/// Lays a branch on its trunk for as long as they overlap. `outward` is its nodes, from that end.
fn blend(branch: &mut Draft, outward: &[usize], trunk: &Ribbon, mut along: f64) {
    let (mut lift, mut roll, mut overlapping) = (0.0, 0.0, 0);
    for (step, &index) in outward.iter().enumerate() {
        let node = &mut branch.nodes[index];
        along = trunk.locate(node.centre, along);
        let under = trunk.at(along);
        let apart = (node.centre - under.centre).as_vec3().dot(under.right()).abs();
        if step == overlapping && apart < under.half_width + node.half_width {
            let trunk_height = |point: DVec3| {
                let level = trunk.at(trunk.locate(point.with_y(under.centre.y), along));
                let (up, from_middle) = (level.up().as_dvec3(), point - level.centre);
                level.centre.y - (from_middle.x * up.x + from_middle.z * up.z) / up.y.max(0.1)
            };
            let to_edge = (Look::new(node.heading, 0.0).right() * node.half_width).as_dvec3();
            let fall = trunk_height(node.centre - to_edge) - trunk_height(node.centre + to_edge);
            lift = trunk_height(node.centre) - node.centre.y;
            roll = atan2(fall as f32, 2.0 * node.half_width) - node.bank;
            overlapping += 1;
        }
        let clear_for = FADE.min(outward.len() - overlapping).max(1);
        let kept = smoothstep((overlapping + clear_for) as f32, overlapping as f32, step as f32);
        node.centre.y += lift * f64::from(kept);
        node.bank += roll * kept;
    }
    // Where it leaves the trunk's slope for its own, there is a crease to iron out.
    let crease = &outward[overlapping.saturating_sub(4)..outward.len().min(overlapping + FADE)];
    let mut heights: Vec<f32> = crease.iter().map(|it| branch.nodes[*it].centre.y as f32).collect();
    if heights.len() > 2 && !crease.iter().any(|index| branch.is_gap(*index)) {
        blur(&mut heights, 30, |_| false);
        crease.iter().zip(heights).for_each(|(it, y)| branch.nodes[*it].centre.y = y.into());
    }
    branch.aim();
}

/// Takes the rail and the edge line off wherever an edge lies on another deck.
pub(super) fn open_edges(track: &mut Track) {
    for way in 0..track.ways.len() {
        for index in 0..track.ways[way].sections.len() {
            if from_junction(&track.links, way, index) > MOUTH {
                continue;
            }
            let place = Place { way, along: index as f64 * f64::from(STEP) };
            let node = track.node(place);
            let is_open = [-1.0, 1.0].map(|side| {
                let edge = node.centre.as_vec3() + node.right() * side * node.half_width;
                let mut decks = track.decks_near(edge, 2.0);
                decks.any(|it| it.place.way != way && it.height.abs() < 1.2 && it.margin > 0.1)
            });
            track.ways[way].sections[index].is_open = is_open;
        }
    }
}
