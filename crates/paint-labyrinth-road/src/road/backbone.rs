//! The line down the middle of the road, stepped out by turning noise into a heading.

use std::f32::consts::TAU;

use oddmoves_core::Look;
use oddmoves_core::glam::{DVec3, Vec3};
use oddmoves_core::level::Start;
use oddmoves_core::math::{asin, cos, lerp, ramp, sin, smoothstep, tanh};
use oddmoves_core::procgen::Noise;

use super::Tuning;

/// Metres from one node to the next.
pub const STEP: f32 = 2.0;
/// The least height between two decks where the road crosses itself, in metres.
pub const CLEARANCE: f32 = 7.0;
/// Covers a road whose width changes between one deck and the next.
const SAFETY: f32 = 1.1;
/// No bend's radius is under this many widths, so the inner edge never folds over.
const LEAST_RADIUS_IN_WIDTHS: f32 = 1.5;
/// Metres over which the heading closes on the noise's. It rounds off what the cap cuts short.
const CATCH_UP: f32 = 16.0;
/// Hills have nothing to do with bends, so they read the noise this far away.
const HILL_ROW: f64 = 37.3;

/// What a level asks of its road.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub width: f32,
    pub tightest: f32,
    pub frequency: f32,
    pub amplitude: f32,
    pub camber: f32,
    pub hills: f32,
}

/// A road whose shape changes from `first` to `last` over some metres.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub first: Shape,
    pub last: Shape,
    pub over: f32,
}

impl Plan {
    fn at(&self, metres: f32) -> Shape {
        let (a, b, t) = (self.first, self.last, ramp(0.0, self.over, metres));
        Shape {
            width: lerp(a.width, b.width, t),
            tightest: lerp(a.tightest, b.tightest, t),
            frequency: lerp(a.frequency, b.frequency, t),
            ..a
        }
    }
}

/// One cross-section of the road.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    /// Its middle, in world metres.
    pub centre: DVec3,
    /// Radians to the right of -Z. It is not wrapped.
    pub heading: f32,
    /// The heading that the noise asked for, less the start's.
    pub noise: f32,
    /// Radians turned in a metre; positive to the right.
    pub curvature: f32,
    /// Radians above level.
    pub pitch: f32,
    /// Radians that the right edge is lowered.
    pub bank: f32,
    /// Metres from the middle to either edge.
    pub half_width: f32,
}

impl Node {
    /// The tangent.
    pub fn forward(&self) -> Vec3 {
        Look { yaw: self.heading, pitch: self.pitch }.forward()
    }

    /// Toward the right edge: the tangent crossed with up, then rolled by the bank.
    pub fn right(&self) -> Vec3 {
        let forward = self.forward();
        let level = forward.cross(Vec3::Y).normalize();
        level * cos(self.bank) - level.cross(forward) * sin(self.bank)
    }

    /// The surface's normal.
    pub fn up(&self) -> Vec3 {
        self.right().cross(self.forward())
    }

    pub(super) fn lerp(&self, next: &Self, t: f32) -> Self {
        Self {
            centre: self.centre.lerp(next.centre, t.into()),
            heading: lerp(self.heading, next.heading, t),
            noise: lerp(self.noise, next.noise, t),
            curvature: lerp(self.curvature, next.curvature, t),
            pitch: lerp(self.pitch, next.pitch, t),
            bank: lerp(self.bank, next.bank, t),
            half_width: lerp(self.half_width, next.half_width, t),
        }
    }
}

/// Makes the road's nodes one after another, for ever.
#[derive(Clone, Debug)]
pub struct Backbone {
    noise: Noise,
    plan: Plan,
    tuning: Tuning,
    start_heading: f32,
    node: Node,
    metres: f64,
    /// Where the noise is being read. It is summed, so the frequency may change on the way.
    phase: f64,
}

impl Backbone {
    pub(super) fn new(plan: Plan, start: Start, seed: u64, tuning: Tuning) -> Self {
        let heading = start.look().yaw;
        let node = Node { centre: start.at.as_dvec3(), heading, ..Node::default() };
        let noise = Noise::new(seed);
        Self { noise, plan, tuning, start_heading: heading, node, metres: 0.0, phase: 0.0 }
    }

    /// The next node.
    pub fn step(&mut self) -> Node {
        let (shape, tuning) = (self.plan.at(self.metres as f32), &self.tuning);
        let node = &mut self.node;
        node.centre += (node.forward() * STEP).as_dvec3();
        self.metres += f64::from(STEP);
        self.phase += f64::from(STEP * tuning.frequency * shape.frequency / 1000.0);
        let past_the_grid = smoothstep(90.0, 330.0, self.metres as f32);

        // Perlin noise seldom leaves ±0.5; tanh spreads it over the whole amplitude.
        let swing = (tuning.amplitude * shape.amplitude).to_radians() * past_the_grid;
        node.noise = swing * tanh(2.0 * self.noise.line(self.phase));
        let radius = shape.tightest.max(shape.width * LEAST_RADIUS_IN_WIDTHS);
        let wanted = (self.start_heading + node.noise - node.heading) / CATCH_UP;
        node.curvature = lerp(node.curvature, wanted.clamp(-1.0 / radius, 1.0 / radius), 0.25);
        node.heading += node.curvature * STEP;

        let camber = if tuning.banking { tuning.camber * shape.camber } else { 0.0 };
        node.bank = lerp(node.bank, camber * tanh(node.curvature * 55.0), 0.12);
        node.half_width = shape.width / 2.0;

        let hill = self.noise.plane([self.metres / 130.0, HILL_ROW].into());
        let plunge = shape.hills * smoothstep(-0.2, 0.5, hill) * past_the_grid;
        node.pitch = -asin(least_descent(radius, shape.width, tuning.camber) + plunge);
        *node
    }
}

/// The fall in each metre that keeps the road clear of itself.
///
/// To come back over itself it must go most of the way round a circle of its tightest radius. It
/// never climbs, so dropping by the clearance and the banks' height in that length is enough.
fn least_descent(radius: f32, width: f32, camber: f32) -> f32 {
    SAFETY * (CLEARANCE + width * sin(camber)) / (TAU * radius - 2.0 * width)
}
