//! Chalk arrows along one way round, with a big yellow one at each jump and a green one at each tuck.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::upright;
use oddmoves_core::procgen::Mesh;

use super::{CORAL, TEAL, YELLOW, guide};
use crate::SkateBail;
use crate::bot::{Act, Stop};
use crate::world::level::Move;

const SPACING: f32 = 4.0;
const MOST_LEGS: usize = 100;
/// An arrow is drawn only where there is ground this near its leg, in metres.
const NEAR_GROUND: f32 = 1.2;

fn arrow(size: f32, colour: Colour) -> Mesh {
    let mut half = Mesh::default();
    half.add_face(&[(0.0, -0.4), (-0.45, 0.35), (0.0, 0.1)].map(|(x, z)| Vec3::new(x, 0.0, z)));
    half.paired().scaled(Vec3::splat(size)).coloured(colour).glowing(0.4)
}

/// The ends of each leg, and what is done at its start.
fn legs(game: &SkateBail) -> Vec<([Vec3; 2], Act)> {
    let lap = game.level.line.windows(2).map(|ends| {
        let jumps = matches!(ends[0].then, Move::Ollie | Move::Flap);
        let places = [ends[0], ends[1]].map(|end| Vec3::new(end.at.x, 0.0, end.at.y));
        (places, if jumps { Act::Ollie } else { Act::Ride })
    });
    // A second lap would cross the first, so the arrows stop where the route comes round.
    let first = game.park.route.first().map_or(Vec3::ZERO, |stop| stop.at);
    let is_new = |(index, ends): &(usize, &[Stop])| *index < 4 || ends[0].at.distance(first) > 8.0;
    let route = game.park.route.windows(2).enumerate().take_while(is_new).map(|(_, ends)| ends);
    let route = route.filter(|_| guide::is_led(game));
    lap.chain(route.map(|ends| ([ends[0].at, ends[1].at], ends[0].then))).take(MOST_LEGS).collect()
}

pub fn build(game: &SkateBail) -> Mesh {
    let mut mesh = Mesh::default();
    for ([from, to], act) in legs(game) {
        let mut chalk = |mark: Mesh, at: Vec3| {
            let ground = game.room.sight(at + Vec3::Y * NEAR_GROUND, at - Vec3::Y * NEAR_GROUND);
            if let Some(hit) = ground
                .filter(|hit| hit.normal.y > 0.7 && !game.is_on_table(hit.point + Vec3::Y * 0.1))
            {
                mesh.add(
                    &mark
                        .turned(upright(hit.normal, to - from))
                        .moved(hit.point + hit.normal * 0.08),
                );
            }
        };
        if act.is_jump() {
            chalk(arrow(2.0, YELLOW), from);
            continue;
        }
        if act == Act::Tuck {
            chalk(arrow(2.2, TEAL), from);
        }
        let steps = (from.distance(to) / SPACING).clamp(1.0, 20.0) as u32;
        for step in 0..steps {
            chalk(arrow(1.0, CORAL), from.lerp(to, step as f32 / steps as f32));
        }
    }
    mesh
}
