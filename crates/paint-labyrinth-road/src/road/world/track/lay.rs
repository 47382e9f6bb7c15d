//! From pieces to nodes. A pen draws each piece from the end of the last, and the line is smoothed.

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::Range;

use oddmoves_core::glam::{Vec3, Vec3Swizzles};
use oddmoves_core::math::{cos, lerp, smoothstep, wrap_angle};
use oddmoves_core::{Error, Look, Result};

use super::file::{FURTHEST, Piece, within};
use super::ledge::Ledge;
use super::{Hint, Kind, Link, Passage, Place, RING_RADIUS, Section, Sight, Track, Way, WayFile};
use crate::road::{Node, Ribbon, STEP};

/// 20 km, in all of a track's ways.
const MOST_NODES: usize = 10_000;
const USUAL_WIDTH: f32 = 20.0;
const USUAL_RADIUS: f32 = 60.0;
/// Metres that a ramp's lip stands above the road.
const RAMP_HEIGHT: f32 = 2.2;
/// The most that a piece may rise or fall in a metre.
const STEEPEST: f32 = 0.6;
/// Nodes from one arch to the next.
const ARCH_SPACING: usize = 7;

/// A way while it is being made.
#[derive(Default)]
pub(super) struct Draft {
    pub nodes: Vec<Node>,
    pub sections: Vec<Section>,
    /// The nodes of each piece.
    spans: Vec<Range<usize>>,
}

/// A track while it is being made.
#[derive(Default)]
pub(super) struct Plan {
    pub drafts: Vec<Draft>,
    pub links: Vec<Link>,
    marks: BTreeMap<String, (Place, Pen)>,
}

/// Where the line has got to, and its heading.
#[derive(Clone, Copy, Default)]
struct Pen {
    at: Vec3,
    yaw: f32,
}

impl Pen {
    fn forward(self) -> Vec3 {
        Look::new(self.yaw, 0.0).level_forward()
    }

    fn right(self) -> Vec3 {
        Look::new(self.yaw, 0.0).right()
    }
}

fn place(way: usize, node: usize) -> Place {
    Place { way, along: node as f64 * f64::from(STEP) }
}

impl Plan {
    pub fn draw(ways: &[WayFile]) -> Result<Self> {
        let mut plan = Self::default();
        for (number, way) in (1..).zip(ways) {
            plan.draw_way(way).map_err(|error| error.at(format_args!("way {number}")))?;
        }
        Ok(plan)
    }

    fn mark(&self, name: &str) -> Result<(Place, Pen)> {
        let unknown =
            || Error::unknown("earlier mark", name, self.marks.keys().map(String::as_str));
        self.marks.get(name).copied().ok_or_else(unknown)
    }

    fn draw_way(&mut self, file: &WayFile) -> Result<()> {
        let (way, mut draft) = (self.drafts.len(), Draft::default());
        let from = file.from.as_deref().map(|name| self.mark(name)).transpose()?;
        let (base, offset) = (from.unwrap_or_default().1, file.at.unwrap_or_default());
        let at = base.at + base.right() * offset.x + Vec3::Y * offset.y - base.forward() * offset.z;
        let mut pen = Pen { at, yaw: base.yaw + file.yaw.to_radians() };
        if let (Some((from, _)), None) = (from, file.at) {
            self.links.push(Link { from, to: place(way, 0), by: Passage::Fork });
        }
        let mut width = within("width", file.width.unwrap_or(USUAL_WIDTH), 4.0, 40.0)?;
        let first_kind = file.pieces.first().ok_or(Error::new("it has no `pieces`"))?.kind;
        draft.add(pen.at, width, first_kind);
        for (number, piece) in (1..).zip(&file.pieces) {
            let is_last = number == file.pieces.len();
            self.draw_piece(piece, is_last, &mut draft, &mut pen, &mut width)
                .map_err(|error| error.at(format_args!("piece {number}")))?;
        }
        draft.smooth();
        self.drafts.push(draft);
        Ok(())
    }

    fn draw_piece(
        &mut self,
        piece: &Piece,
        is_last: bool,
        draft: &mut Draft,
        pen: &mut Pen,
        width: &mut f32,
    ) -> Result<()> {
        let (way, first) = (self.drafts.len(), draft.nodes.len() - 1);
        if let Some(name) = &piece.mark
            && self.marks.insert(name.clone(), (place(way, first), *pen)).is_some()
        {
            return Err(Error::new(format!("another piece has the mark `{name}`")));
        }
        *width = within("width", piece.width.unwrap_or(*width), 4.0, 40.0)?;
        let joined = piece.join.as_deref().map(|name| self.mark(name)).transpose()?;
        if piece.around.is_some() && piece.turn.is_none() {
            return Err(Error::new("only a `turn` goes `around` something"));
        }
        let start = *pen;
        let points = match (piece.run, piece.turn, piece.to, joined) {
            (Some(metres), None, None, None) => run(pen, metres, piece)?,
            (None, Some(degrees), None, None) => turn(pen, degrees, *width, piece)?,
            (None, None, Some(at), None) => curve(pen, Pen { at, yaw: piece.yaw.to_radians() })?,
            (None, None, None, Some((_, end))) if is_last => curve(pen, end)?,
            (None, None, None, Some(_)) => {
                return Err(Error::new("only the last piece may `join`"));
            }
            _ => return Err(Error::new("give it one of `run`, `turn`, `to` and `join`")),
        };
        let steepness = (pen.at.y - start.at.y).abs() / (points.len() as f32 * STEP);
        if steepness > STEEPEST && piece.kind != Kind::Gap {
            return Err(Error::new(format!("it rises or falls by over {STEEPEST} m in a metre")));
        }
        let drawn: usize = self.drafts.iter().map(|draft| draft.nodes.len()).sum();
        if drawn + first + points.len() > MOST_NODES {
            return Err(Error::new("the track passes the limit of 20 km"));
        }
        within("its distance from the origin", pen.at.abs().max_element(), 0.0, FURTHEST)?;
        points.into_iter().for_each(|point| draft.add(point, *width, piece.kind));
        let last = draft.nodes.len() - 1;
        draft.spans.push(first..last);
        let join = |(to, _)| Link { from: place(way, last), to, by: Passage::Join };
        self.links.extend(joined.map(join));
        Ok(())
    }

    /// Moves the ways to a track, with all that stands on them. Gives the drops that were marked.
    pub fn furnish(self, files: &[WayFile], track: &mut Track) -> Result<Vec<Ledge>> {
        let no_finish = || Error::new("no piece has `mark = \"finish\"`");
        track.finish = self.marks.get("finish").ok_or_else(no_finish)?.0;
        track.links = self.links;
        let mut ledges = Vec::new();
        for (way, (draft, file)) in self.drafts.into_iter().zip(files).enumerate() {
            for (piece, span) in file.pieces.iter().zip(&draft.spans) {
                let from = place(way, span.start);
                let metres = place(way, span.end).along - from.along;
                track.hints.extend(piece.hint.clone().map(|say| Hint { from, metres, say }));
                let onto = piece.onto.clone();
                ledges.extend(piece.drop.map(|side| Ledge {
                    from,
                    side: side as i32 as f32,
                    onto,
                }));
                draft.furnish(piece, way, span, track);
            }
            let name = if file.name.is_empty() { (way + 1).to_string() } else { file.name.clone() };
            let (ribbon, sections) = (Ribbon::laid(draft.nodes), draft.sections);
            track.ways.push(Way { name, colour: file.colour, ribbon, sections });
        }
        Ok(ledges)
    }
}

/// The shares of the way along a piece at which its nodes stand.
fn shares(metres: f32) -> impl ExactSizeIterator<Item = f32> {
    let count = (metres / STEP).round().max(2.0) as usize;
    (1..count + 1).map(move |node| node as f32 / count as f32)
}

fn run(pen: &mut Pen, metres: f32, piece: &Piece) -> Result<Vec<Vec3>> {
    let (start, metres) = (*pen, within("run", metres, 4.0, 2000.0)?);
    let slide = within("slide", piece.slide, -metres, metres)?;
    let point = |share: f32| {
        let aside = start.right() * slide * smoothstep(0.0, 1.0, share);
        start.at + (start.forward() * metres + Vec3::Y * piece.rise) * share + aside
    };
    let points: Vec<Vec3> = shares(metres).map(point).collect();
    pen.at = points[points.len() - 1];
    Ok(points)
}

fn turn(pen: &mut Pen, degrees: f32, width: f32, piece: &Piece) -> Result<Vec<Vec3>> {
    let angle = within("turn", degrees, -1800.0, 1800.0)?.to_radians();
    // Any tighter than its width, and the inner edge nearly folds over.
    let first = within("radius", piece.radius.unwrap_or(USUAL_RADIUS), width, 1000.0)?;
    let last = first + within("widen", piece.widen, width - first, 1000.0)?;
    let shares = shares(angle.abs() * (first + last) / 2.0);
    let step = 1.0 / shares.len() as f32;
    let point = |share: f32| {
        let midway = Pen { yaw: pen.yaw + angle * step / 2.0, ..*pen };
        let stride = lerp(first, last, share) * angle.abs() * step;
        pen.at += midway.forward() * stride + Vec3::Y * piece.rise * step;
        pen.yaw += angle * step;
        pen.at
    };
    Ok(shares.map(point).collect())
}

/// A cubic from one place and heading to another. Its handles are those that make a circle's arc.
fn curve(pen: &mut Pen, end: Pen) -> Result<Vec<Vec3>> {
    let start = std::mem::replace(pen, end);
    let chord = within("its length", start.at.xz().distance(end.at.xz()), 4.0, 2000.0)?;
    let quarter = cos(wrap_angle(end.yaw - start.yaw) / 4.0);
    let handle = chord / (3.0 * quarter * quarter);
    let (second, third) = (start.at + start.forward() * handle, end.at - end.forward() * handle);
    let point = |t: f32| {
        let middle = second.lerp(third, t);
        let (early, late) = (start.at.lerp(second, t), third.lerp(end.at, t));
        let on_plan = early.lerp(middle, t).lerp(middle.lerp(late, t), t);
        on_plan.with_y(lerp(start.at.y, end.at.y, t))
    };
    let length = shares(chord).scan(start.at, |last, share| {
        Some(std::mem::replace(last, point(share)).distance(point(share)))
    });
    Ok(shares(length.sum()).map(point).collect())
}

/// Averages each value with its neighbours, so many times. The ends stay, and so do the `fixed`.
pub(super) fn blur(values: &mut [f32], passes: usize, fixed: impl Fn(usize) -> bool) {
    for _ in 0..passes {
        let mut before = values[0];
        for index in 1..values.len() - 1 {
            let mean = (before + 2.0 * values[index] + values[index + 1]) / 4.0;
            before = values[index];
            values[index] = if fixed(index) { before } else { mean };
        }
    }
}

impl Draft {
    fn add(&mut self, at: Vec3, width: f32, kind: Kind) {
        self.nodes.push(Node { centre: at.as_dvec3(), half_width: width / 2.0, ..Node::default() });
        let curl = f32::from(kind == Kind::Pipe);
        self.sections.push(Section { kind, curl, ..Section::default() });
    }

    pub fn is_gap(&self, index: usize) -> bool {
        self.sections[index].kind == Kind::Gap
    }

    /// Rounds off the corners between pieces, but not the lips of a gap. Then raises the ramps.
    fn smooth(&mut self) {
        /// For X, Y, Z and the width. Forty passes spread a corner over about 35 m.
        const PASSES: [usize; 4] = [12, 40, 12, 30];
        let is_near_gap = |index: usize| (index - 1..=index + 1).any(|it| self.is_gap(it));
        let [x, y, z, half_widths] = [0, 1, 2, 3].map(|part| {
            let value = |node: &Node| node.centre.as_vec3().extend(node.half_width)[part];
            let mut values: Vec<f32> = self.nodes.iter().map(value).collect();
            blur(&mut values, PASSES[part], is_near_gap);
            values
        });
        let mut curls: Vec<f32> = self.sections.iter().map(|section| section.curl).collect();
        blur(&mut curls, 60, is_near_gap);
        for (index, node) in self.nodes.iter_mut().enumerate() {
            node.centre = Vec3::new(x[index], y[index], z[index]).as_dvec3();
            node.half_width = half_widths[index];
            self.sections[index].curl = curls[index];
        }
        for span in self.spans.iter().filter(|span| self.sections[span.end].kind == Kind::Ramp) {
            for index in span.start..=span.end {
                let share = (index - span.start) as f32 / span.len() as f32;
                self.nodes[index].centre.y += f64::from(RAMP_HEIGHT * share * share);
            }
        }
        self.aim();
    }

    /// Works out each node's heading, pitch and curvature from where its neighbours are.
    pub fn aim(&mut self) {
        let last = self.nodes.len() - 1;
        // A deck's last node must not be bent toward the gap beyond it.
        let neighbours = |draft: &Self, index: usize| {
            let near = [index.saturating_sub(1), (index + 1).min(last)];
            let [behind, ahead] = near.map(|it| if draft.is_gap(it) { index } else { it });
            let [behind, ahead] = if behind == ahead { near } else { [behind, ahead] };
            (draft.nodes[behind], draft.nodes[ahead])
        };
        let mut heading = 0.0;
        for index in 0..=last {
            let (behind, ahead) = neighbours(self, index);
            let look = Look::towards((ahead.centre - behind.centre).as_vec3());
            heading += wrap_angle(look.yaw - heading);
            let steepest = FRAC_PI_2 * 0.9;
            self.nodes[index].heading = heading;
            self.nodes[index].pitch = look.pitch.clamp(-steepest, steepest);
        }
        for index in 0..=last {
            let (behind, ahead) = neighbours(self, index);
            let metres = (behind.centre.distance(ahead.centre) as f32).max(0.1);
            let turned = if self.is_gap(index) { 0.0 } else { ahead.heading - behind.heading };
            self.nodes[index].curvature = turned.clamp(-PI, PI) / metres;
        }
    }

    fn furnish(&self, piece: &Piece, way: usize, span: &Range<usize>, track: &mut Track) {
        for (number, across) in piece.rings.iter().enumerate() {
            let index = span.start + span.len() * (2 * number + 1) / (2 * piece.rings.len());
            let node = &self.nodes[index];
            let across = across.clamp(-1.0, 1.0) * node.half_width;
            let (floor, _) = super::trough(self.sections[index].curl, across, node.half_width);
            let from_middle = node.right() * across + node.up() * (floor + RING_RADIUS * 0.4);
            track.rings.push((place(way, index), node.centre.as_vec3() + from_middle));
        }
        let node = self.nodes[span.start + span.len() / 2];
        let to_the_right = |degrees: f32| {
            degrees.signum() * (piece.radius.unwrap_or(USUAL_RADIUS) + piece.widen / 2.0)
        };
        let to_hub = Look::new(node.heading, 0.0).right() * piece.turn.map_or(0.0, to_the_right);
        let hub = Node { centre: node.centre + to_hub.as_dvec3(), ..node };
        for (figure, node) in [(&piece.landmark, node), (&piece.around, hub)] {
            let stand = |figure| Sight { figure, node, is_leaning: false };
            track.sights.extend(figure.clone().map(stand));
        }
        if let Some(figure) = &piece.arches {
            let nodes = self.nodes[span.clone()].iter().step_by(ARCH_SPACING);
            let arch =
                |node: &Node| Sight { figure: figure.clone(), node: *node, is_leaning: true };
            track.sights.extend(nodes.map(arch));
        }
    }
}
