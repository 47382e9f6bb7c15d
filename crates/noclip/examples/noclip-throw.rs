//! Hold to pass through everything. Let go inside something, and it throws you out.

#![allow(clippy::disallowed_methods, reason = "a sketch has no replays to keep exact")]

use std::f32::consts::TAU;

use oddmoves_sketch::*;

const PROBES: usize = 2048;
/// The distance to the furthest probes, in metres.
const REACH: f32 = 96.0;
/// A tower's top right corner, in metres. It stands on the origin, and has no end in z.
const TOWER: Vec2 = vec2(20.0, 60.0);
/// In m/s²: gravity, the scale of the probes' average, the least push, and swimming.
const GRAVITY: f32 = 9.81;
const EJECT_PUSH: f32 = 220.0;
const LEAST_PUSH: f32 = 30.0;
const SWIM: f32 = 12.0;
/// How much the nearest free probe counts: only enough to break a tie.
const TIE_BREAK: f32 = 0.004;
/// Half of the drag coefficient, times the area in m², over the mass in kg.
const BLUNTNESS: f32 = 0.5 * 0.7 * 0.23 / 62.0;
/// In kg/m³.
const AIR_DENSITY: f32 = 1.204;
/// The body is kept between these corners, in metres.
const LIMITS: [Vec2; 2] = [vec2(-130.0, -70.0), vec2(130.0, 500.0)];

fn is_solid(at: Vec2) -> bool {
    at.y < 0.0 || (at.x.abs() < TOWER.x && at.y < TOWER.y)
}

/// Each probe's direction, and its rank in distance from 0 to 1.
fn pattern() -> Vec<(Vec3, f32)> {
    let pair = |index: usize| {
        let [height, turn, rank] = [0.819_172_5, 0.671_043_6, 0.549_700_5]
            .map(|step: f64| (0.5 + step * index as f64).fract() as f32);
        let level = Vec2::from_angle(turn * TAU) * (1.0 - height * height).sqrt();
        let direction = vec3(level.x, height, level.y);
        [(direction, rank), (-direction, rank)]
    };
    (0..PROBES / 2).flat_map(pair).collect()
}

struct Body {
    at: Vec2,
    velocity: Vec2,
    is_ghost: bool,
    pattern: Vec<(Vec3, f32)>,
    solid_density: f32,
    is_solid_at_once: bool,
    track: Vec<Vec2>,
}

impl Default for Body {
    fn default() -> Self {
        Self {
            at: vec2(-60.0, -22.0),
            velocity: Vec2::ZERO,
            is_ghost: true,
            pattern: pattern(),
            solid_density: 8.5,
            is_solid_at_once: false,
            track: Vec::new(),
        }
    }
}

impl Body {
    // region: throw
    fn exit_push(&self) -> Vec2 {
        let flat = self.pattern.iter().map(|(direction, rank)| (direction.truncate(), *rank));
        let free = flat.filter(|(way, rank)| !is_solid(self.at + *way * REACH.powf(*rank)));
        let average = free.clone().map(|(way, _)| way).sum::<Vec2>() / PROBES as f32;
        let nearest = free.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Vec2::Y, |(way, _)| way);
        let direction = (average + nearest * TIE_BREAK).normalize_or(Vec2::Y);
        direction * (average.length() * EJECT_PUSH).max(LEAST_PUSH)
    }

    fn advance(&mut self, is_held: bool) {
        let is_inside = is_solid(self.at);
        self.is_ghost = is_held || (self.is_ghost && is_inside && !self.is_solid_at_once);
        if self.is_ghost && !is_held {
            self.velocity += self.exit_push() * DT;
        }
        let density = if is_inside { self.solid_density } else { AIR_DENSITY };
        self.velocity /= 1.0 + BLUNTNESS * density * self.velocity.length() * DT;
        if !is_inside {
            self.velocity.y -= GRAVITY * DT;
        }
        if !self.is_ghost && is_solid(self.at + self.velocity * DT) {
            self.velocity = Vec2::ZERO;
        }
        self.at += self.velocity * DT;
    }
    // endregion
}

impl Sketch for Body {
    const ABOUT: &str = "Hold to pass through things, toward your finger. Let go inside one.";
    const WIDTH: f32 = 270.0;
    const CORNER: Vec2 = vec2(-135.0, -75.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Solid at once", &mut self.is_solid_at_once);
        panel.slider("Solid density", &mut self.solid_density, 0.0..=40.0);
        panel.reading("Height", &format!("{:.0} m", self.at.y));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.velocity += (pointer.at - self.at).normalize_or_zero() * SWIM * DT;
        }
        self.advance(pointer.is_down);
        let kept = self.at.clamp(LIMITS[0], LIMITS[1]);
        self.velocity = Vec2::select(kept.cmpeq(self.at), self.velocity, Vec2::ZERO);
        self.at = kept;
        self.track.insert(0, self.at);
        self.track.truncate(600);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(Self::CORNER, vec2(135.0, 0.0), FAINT);
        canvas.rectangle(vec2(-TOWER.x, 0.0), TOWER, FAINT);
        canvas.path(&self.track, BLUE);
        canvas.arrow(self.at, self.exit_push() * f32::from(is_solid(self.at)) * 0.7, RED);
        canvas.disc(self.at, 3.0, if self.is_ghost { BLUE } else { GOLD });
    }
}

fn main() {
    run::<Body>();
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The greatest height in ten seconds, from rest, far from the tower.
    fn peak(depth: f32, body: Body) -> f32 {
        let mut body = Body { at: vec2(500.0, -depth), ..body };
        let tick = |_| {
            body.advance(false);
            body.at.y
        };
        (0..600).map(tick).fold(f32::MIN, f32::max)
    }

    #[test]
    fn deeper_throws_higher() {
        for (depth, height) in [(7.0, 24.0), (22.0, 54.0), (35.0, 71.0), (70.0, 97.0)] {
            let found = peak(depth, Body::default());
            assert!((found - height).abs() < 0.5, "{found}");
        }
    }

    #[test]
    fn a_body_that_is_solid_at_once_is_buried() {
        assert_eq!(peak(7.0, Body { is_solid_at_once: true, ..Body::default() }), -7.0);
    }
}
