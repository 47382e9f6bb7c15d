//! A track's rocks, as crags with snow on top and holes for its tunnels.

use std::f32::consts::TAU;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3, vec3};
use oddmoves_core::math::ramp;
use oddmoves_core::procgen::{Mesh, Rng, Vertex};

use crate::road::STEP;
use crate::road::world::track::{Kind, Rock, Track};

/// About how many metres a facet is across, and the most that there are round a rock or up it.
const FACET: (f32, usize) = (15.0, 56);
/// Metres from a tunnel's middle within which a facet is left out.
const MOUTH: f32 = 10.5;

/// `colours` are at the foot and the top.
pub fn mesh(rock: &Rock, track: &Track, colours: [Colour; 2]) -> Mesh {
    let [foot, top] = rock.radius.map(|radius| radius.0);
    let count = |metres: f32, least| ((metres / FACET.0) as usize).clamp(least, FACET.1);
    let (columns, slopes) = (count(foot.max(top) * TAU, 7), count(rock.height.0 * 1.3, 2));
    let up_the_side = (0..=slopes).map(|row| {
        let y = rock.height.0 * row as f32 / slopes as f32;
        Vec2::new(rock.radius_at(rock.at.y + y), y)
    });
    let bore = rock.bore.clamp(0.0, top);
    let down_the_shaft = (0..=slopes).map(|row| Vec2::new(bore, rock.height.0 - row as f32 * 6.0));
    let shaft_floor = Vec2::new(0.0, rock.height.0 - slopes as f32 * 6.0);
    let inside: Vec<Vec2> = match bore > 0.0 {
        true => down_the_shaft.chain([shaft_floor]).collect(),
        false => vec![Vec2::new(0.0, rock.height.0)],
    };
    let outline: Vec<Vec2> = up_the_side.chain(inside).collect();
    let mut crag = Mesh::grid(columns, outline.len() - 1, |column, row| {
        let mut rng = Rng::new((column % columns * 100 + row) as u64);
        let angle = TAU * (column as f32 + rng.signed() * 0.3) / columns as f32;
        // Only inward, so that it is never larger than the stone that a kart can strike.
        let inward = if row > slopes || row == 0 { 0.0 } else { rng.unit() * 0.08 };
        let radius = outline[row].x * (1.0 - inward);
        let at = rock.at + vec3(radius * angle.cos(), outline[row].y, -radius * angle.sin());
        Vertex::new(at, Vec3::Y, Vec2::ZERO)
    })
    .faceted();

    let tunnels: Vec<Vec3> = (track.ways.iter())
        .flat_map(|way| way.sections.iter().enumerate().step_by(2).map(move |it| (way, it)))
        .filter(|(_, (_, section))| section.kind == Kind::Tunnel)
        .map(|(way, (index, _))| way.ribbon.at(index as f64 * f64::from(STEP)))
        .map(|node| node.centre.as_vec3() + Vec3::Y * 4.0)
        .collect();
    let mut rng = Rng::new(1);
    let Mesh { vertices, triangles } = &mut crag;
    triangles.retain(|corners| {
        let middle = corners.iter().map(|it| vertices[*it as usize].position).sum::<Vec3>() / 3.0;
        let height = (middle.y - rock.at.y) / rock.height.0 + rng.signed() * 0.1;
        let snow = if top < foot { ramp(0.5, 0.85, height) } else { 0.0 };
        let colour = colours[0].mix(colours[1], snow).shaded(rng.range(0.85, 1.0));
        corners.iter().for_each(|it| vertices[*it as usize].colour = colour.to_bytes());
        tunnels.iter().all(|tunnel| tunnel.distance(middle) > MOUTH)
    });
    crag
}
