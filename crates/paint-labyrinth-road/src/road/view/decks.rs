//! The meshes of a track's roads: deck, rails, tunnels, and the marks that are painted on them.

use std::ops::Range;

use oddmoves_core::Colour;
use oddmoves_core::glam::{DVec3, Mat4, Vec2, Vec3, vec3};
use oddmoves_core::math::{ramp, upright};
use oddmoves_core::procgen::{Mesh, Vertex};

use super::track::frame_at;
use super::{AMBER, GREEN, props};
use crate::road::STEP;
use crate::road::world::track::{Kind, Link, Passage, Place, TUNNEL_HEIGHT, Track, Way};

/// Nodes in one mesh. Longer ones are fewer draws, but more is drawn that is out of sight.
const STRETCH: usize = 48;
/// The deck's shader draws its edge line beyond this share of the way out.
const INSIDE_THE_LINE: f32 = 0.7;

/// The nodes of each stretch of a way that has a deck.
pub fn stretches(way: &Way) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    let has_deck =
        |index: &usize| (*index..=index + 1).all(|it| way.sections[it].kind != Kind::Gap);
    for index in (0..way.sections.len() - 1).filter(has_deck) {
        match stretches.last_mut() {
            Some(last) if last.end == index && last.len() < STRETCH => last.end += 1,
            _ => stretches.push(index..index + 1),
        }
    }
    stretches
}

fn along(index: usize) -> f64 {
    index as f64 * f64::from(STEP)
}

/// Every other node, and the last.
fn rows(nodes: &Range<usize>) -> Vec<usize> {
    nodes.clone().step_by(2).chain([nodes.end]).collect()
}

/// Metres that a branch is drawn below its deck near a fork or join, so that its trunk covers it.
fn sunk(track: &Track, place: Place) -> f32 {
    let branch_ends = track.links.iter().filter_map(|link| match link.by {
        Passage::Fork => Some(link.to),
        Passage::Join if link.from.way != link.to.way => Some(link.from),
        _ => None,
    });
    let depth = |end: Place| 0.16 * ramp(140.0, 100.0, (end.along - place.along).abs() as f32);
    branch_ends.filter(|end| end.way == place.way).map(depth).fold(0.0, f32::max)
}

pub fn deck(track: &Track, number: usize, nodes: &Range<usize>) -> Mesh {
    let (way, rows) = (&track.ways[number], rows(nodes));
    let is_curled = rows.iter().any(|row| way.sections[*row].curl > 0.02);
    let strips = if is_curled { 8 } else { 4 };
    let mut deck = Mesh::grid(strips, rows.len() - 1, |column, row| {
        let (share, along) = (2.0 * column as f32 / strips as f32 - 1.0, along(rows[row]));
        let (at, normal) = way.surface(along, share * way.ribbon.at(along).half_width);
        let is_open = way.sections[rows[row]].is_open[usize::from(share > 0.0)];
        let most = if is_open { INSIDE_THE_LINE } else { 1.0 };
        let at = at - normal * sunk(track, Place { way: number, along });
        Vertex::new(at, normal, Vec2::new(share.clamp(-most, most), along as f32))
    });
    deck.add(&edging(way, &rows, [Vec2::ZERO, Vec2::new(0.0, -0.45)], [1.0; 2], |_| true));
    deck.add(&edging(way, &rows, [Vec2::new(0.0, 0.85), Vec2::Y], [1.0; 2], is_railed));
    deck
}

pub fn halo(way: &Way, nodes: &Range<usize>) -> Mesh {
    let rows = rows(nodes);
    edging(way, &rows, [Vec2::new(0.0, -0.45), Vec2::new(0.0, -3.5)], [0.001, 1.0], |_| true)
        .and(edging(way, &rows, [Vec2::new(0.0, 0.85), Vec2::ZERO], [0.15, 0.6], is_railed))
}

fn is_railed(kind: Kind) -> bool {
    kind == Kind::Rails
}

/// A sheet along each edge that is not open, between two points given as metres outward and upward.
fn edging(way: &Way, rows: &[usize], ends: [Vec2; 2], u: [f32; 2], on: fn(Kind) -> bool) -> Mesh {
    let sheet = |side: f32| {
        let is_wanted = move |row: &usize| {
            on(way.sections[*row].kind) && !way.sections[*row].is_open[usize::from(side > 0.0)]
        };
        let runs = rows.split(move |row| !is_wanted(row)).filter(|run| run.len() > 1);
        runs.map(move |run| {
            Mesh::grid(1, run.len() - 1, |column, row| {
                let (along, point) = (along(run[row]), ends[column]);
                let node = way.ribbon.at(along);
                let (edge, up) = (way.surface(along, side * node.half_width).0, node.up());
                let at = edge + node.right() * side * point.x + up * point.y;
                Vertex::new(at, up, Vec2::new(u[column] * side, along as f32))
            })
        })
    };
    sheet(-1.0).chain(sheet(1.0)).collect()
}

/// Tunnels, the arrows outside bends, and a bar across each lip. It is tinted with the neon.
pub fn furniture(track: &Track, number: usize, nodes: &Range<usize>) -> Mesh {
    let (way, mut mesh) = (&track.ways[number], Mesh::default());
    // An arrow there would say to stay on the road, and would be flown through.
    let is_by_a_ledge = |index: usize| {
        let mut drops = track.links.iter().filter(|link| link.is_drop() && link.from.way == number);
        drops.any(|link| (-30.0..70.0).contains(&(along(index) - link.from.along)))
    };
    for index in nodes.clone().chain([nodes.end]) {
        let (node, section) = (way.ribbon.at(along(index)), way.sections[index]);
        let is_gap = |it: Option<usize>| way.sections.get(it?).map(|it| it.kind == Kind::Gap);
        let is_lip =
            [index.checked_sub(1), Some(index + 1)].map(is_gap).map(|it| it != Some(false));
        if is_lip.contains(&true) && section.is_open == [false; 2] && section.curl < 0.3 {
            let bar = Mesh::cuboid(vec3(2.0 * node.half_width, 0.5, 0.7)).moved(Vec3::Y * -0.18);
            mesh.add(&bar.glowing(1.0).transformed(frame_at(&node, DVec3::ZERO)));
        }
        let is_plain = matches!(section.kind, Kind::Open | Kind::Rails) && section.curl < 0.1;
        if index % 12 == 6
            && is_plain
            && section.is_open == [false; 2]
            && node.bank.abs() > 0.1
            && !is_by_a_ledge(index)
        {
            mesh.add(&props::bend_sign(&node).transformed(frame_at(&node, DVec3::ZERO)));
        }
        if section.kind == Kind::Tunnel && index % 2 == 0 && index + 2 < way.sections.len() {
            mesh.add(&tunnel_hoop(way, index));
        }
    }
    mesh
}

/// Two nodes' length of a tunnel, inside and out, with a lit band at every third.
fn tunnel_hoop(way: &Way, index: usize) -> Mesh {
    const OUTLINE: [(f32, f32); 6] =
        [(-1.0, 0.0), (-1.1, 0.5), (-0.6, 1.0), (0.6, 1.0), (1.1, 0.5), (1.0, 0.0)];
    let band = |from: f64, to: f64| {
        let point = |metres: f64, (x, y): (f32, f32)| {
            let node = way.ribbon.at(along(index) + metres);
            node.centre.as_vec3()
                + node.right() * x * node.half_width
                + node.up() * y * TUNNEL_HEIGHT
        };
        let mut band = Mesh::default();
        for ends in OUTLINE.windows(2) {
            let corners = [(from, 0), (to, 0), (to, 1), (from, 1)];
            let [a, b, c, d] = corners.map(|(metres, end)| point(metres, ends[end]));
            band.add_face(&[a, b, c, d]);
            band.add_face(&[d, c, b, a]);
        }
        band
    };
    let (length, wall) = (2.0 * f64::from(STEP), Colour::hex(0x39344f));
    match index % 6 {
        0 => band(0.0, 0.6).glowing(1.0).and(band(0.6, length).coloured(wall)),
        _ => band(0.0, length).coloured(wall),
    }
}

/// Lies on the deck, pointing `turn` radians right of the road.
fn on_deck(track: &Track, place: Place, across: f32, turn: f32) -> Mat4 {
    let (at, normal) = track.ways[place.way].surface(place.along, across);
    let lying = upright(normal, track.node(place).forward());
    Mat4::from_rotation_translation(lying, at + normal * 0.12) * Mat4::from_rotation_y(-turn)
}

/// The arrows at a fork; or at a drop, green ones that lead over the edge and show where it lands.
pub fn link_marks(track: &Track, link: &Link) -> Mesh {
    let side = match link.by {
        Passage::Ledge(side) => side,
        Passage::Brink => 0.0,
        Passage::Fork => return fork_marks(track, link.to),
        Passage::Join => return Mesh::default(),
    };
    let arrow = |step: i32| {
        let place = link.from.plus(f64::from(step) * -6.0 - if side == 0.0 { 4.0 } else { 0.0 });
        let across = side * (track.node(place).half_width - 1.8 - 0.9 * step as f32);
        props::chevron(1.7).transformed(on_deck(track, place, across, side * 0.4))
    };
    let landing = |step: i32| {
        let place = link.to.plus(f64::from(step) * 7.0);
        props::chevron(3.2).transformed(on_deck(track, track.onward(place), 0.0, 0.0))
    };
    (0..6).map(arrow).chain((-1..3).map(landing)).collect::<Mesh>().coloured(GREEN).glowing(1.0)
}

/// A branch may fall away out of sight, so arrows in its colour lead into it.
fn fork_marks(track: &Track, branch: Place) -> Mesh {
    let arrow = |step: i32| {
        let place = branch.plus(f64::from(step) * 8.0);
        props::chevron(2.2).transformed(on_deck(track, place, 0.0, 0.0))
    };
    let colour = track.ways[branch.way].colour.unwrap_or(Colour::WHITE);
    (0..7).map(arrow).collect::<Mesh>().coloured(colour).glowing(1.0)
}

/// A shaft of light from each drop's landing to well above its ledge, where the landing is hidden.
pub fn beacon(track: &Track, link: &Link) -> Mesh {
    let (foot, ledge) = (track.node(link.to).centre.as_vec3(), track.node(link.from).centre.y);
    let height = ledge as f32 + 16.0 - foot.y;
    Mesh::grid(6, 2, |column, row| {
        let out = Vec2::from_angle(column as f32 * std::f32::consts::TAU / 6.0) * 1.1;
        let at = foot + vec3(out.x, height * [0.1, 0.7, 1.0][row], out.y);
        let colour = GREEN.faded([0.0, 0.85, 0.0][row]).to_bytes();
        Vertex { colour, glow: 1.0, ..Vertex::new(at, Vec3::Y, Vec2::ZERO) }
    })
}

/// Amber arrows up each ramp.
pub fn ramp_marks(track: &Track, way: usize) -> Mesh {
    let sections = track.ways[way].sections.iter().enumerate();
    let ramps = sections.filter(|(index, section)| section.kind == Kind::Ramp && index % 2 == 0);
    let arrow = |(index, _)| {
        let place = Place { way, along: along(index - 1) };
        let stretch = Mat4::from_scale(vec3(track.node(place).half_width * 0.45, 1.0, 1.0));
        props::chevron(1.7).transformed(on_deck(track, place, 0.0, 0.0) * stretch)
    };
    ramps.filter(|(index, _)| *index > 0).map(arrow).collect::<Mesh>().coloured(AMBER).glowing(1.0)
}
