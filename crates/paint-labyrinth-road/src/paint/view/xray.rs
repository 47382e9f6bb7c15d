//! The x-ray: the camera's tests, the hidden geometry, the mask and the arc.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::rapier3d::prelude::{Collider, QueryFilter};
use oddmoves_shell::ui::{Text, Ui, Xray};

use super::{GOLD, colour_of};
use crate::paint::{Camera, Object, Paint, Pigment};

const REACH: f32 = 26.0;
const MAX_EDGES: usize = 2500;
const INSET: f32 = 200.0;
const BALL: Colour = Colour::hex(0x4de0ff);
const RAY: Colour = Colour::hex(0xff6a5a);

pub fn draw(game: &Paint, last_painted: Option<usize>, xray: &mut Xray) {
    let feet = game.painter().feet;
    let distance = |object: &&Object| {
        let (low, high) = object.mesh.bounds();
        feet.clamp(low + object.offset, high + object.offset).distance(feet)
    };
    let mut near: Vec<&Object> =
        game.canvas().objects.iter().filter(|object| distance(object) < REACH).collect();
    near.sort_by_cached_key(|object| distance(object) as u32);
    for (label, colour, is_phantom) in
        [("geometry", INK_LINE, false), ("solid only where painted", Colour::hex(0xb04dff), true)]
    {
        xray.layer(label, colour);
        let edges = near
            .iter()
            .filter(|object| object.is_phantom == is_phantom)
            .flat_map(|object| outline(object));
        edges.take(MAX_EDGES).for_each(|(from, to)| xray.line(from, to));
    }

    xray.layer("the camera passes through", Colour::hex(0x30c070));
    let passed = game.passed.iter().map(|index| &game.canvas().objects[*index]);
    let is_by_the_boom =
        |object: &&Object| object.is_near(game.camera().orbit.eye().midpoint(feet), 2.5);
    let edges = passed.filter(is_by_the_boom).flat_map(outline);
    edges.take(MAX_EDGES).for_each(|(from, to)| xray.line(from, to));

    xray.layer("hidden stars", Colour::hex(0x4dffb5));
    game.progress()
        .tokens
        .iter()
        .filter(|token| !token.is_uncovered)
        .for_each(|token| xray.ball(token.at, 0.5));

    xray.layer("sleepers", Colour::hex(0xff7fb0));
    let asleep = game.sleepers().filter(|(_, life)| life.awake.is_none());
    asleep.map(|(it, _)| it.body()).for_each(|(centre, radius)| xray.ball(centre, radius));
    draw_flight(game, xray);

    let (ball, seconds) = game.aimed_ball();
    xray.layer(format!("arc: {seconds:.2} s"), GOLD);
    (0..=16).for_each(|step| xray.dot(ball.after(seconds * step as f32 / 16.0), 4.0));
    xray.ball(game.target(), game.tuning().splat_radius);

    xray.layer(format!("camera ball: boom {:.1} m", game.camera().orbit.boom), BALL);
    xray.layer(format!("camera ray, snaps: {}", game.camera().snaps), RAY);
    let corner = Vec2::new(xray.ui.size.x - INSET - 30.0, 128.0);
    draw_camera_plan(game, xray.ui, corner);
    if let Some(index) = last_painted {
        draw_mask(&game.canvas().objects[index], xray.ui, corner + Vec2::Y * (INSET + 60.0));
    }
}

/// What the next bounce and the camera have to go on.
fn draw_flight(game: &Paint, xray: &mut Xray) {
    let feet = game.painter().feet;
    xray.layer(format!("landing: links {}", game.combo.links), colour_of(Pigment::Bounce));
    game.landing().inspect(|landing| xray.line(feet, landing.at));
    game.combo.fresh.inspect(|splat| xray.ball(*splat, 0.4));
    game.combo.off_wall.inspect(|outward| xray.line(feet, feet + *outward * 2.0));
}

const INK_LINE: Colour = Colour::hex(0x6f7fe8);

/// Each triangle's two shorter sides, which leaves out the diagonals of flat faces.
fn outline(object: &Object) -> impl Iterator<Item = (Vec3, Vec3)> {
    object.mesh.corners().flat_map(|corners| {
        let [a, b, c] = corners.map(|corner| corner + object.offset);
        let mut sides = [(a, b), (b, c), (c, a)];
        sides.sort_by(|one, other| {
            one.0.distance_squared(one.1).total_cmp(&other.0.distance_squared(other.1))
        });
        // A neighbour has the same side the other way round.
        [sides[0], sides[1]].into_iter().filter(|(from, to)| from.to_array() < to.to_array())
    })
}

fn draw_inset(ui: &Ui, corner: Vec2, caption: &str) {
    ui.rounded(
        corner - 10.0,
        Vec2::new(INSET + 20.0, INSET + 48.0),
        8.0,
        ui.theme.panel.faded(0.92),
    );
    ui.text(caption, corner + Vec2::new(INSET / 2.0, INSET + 20.0), Text::size(15.0).centred());
}

/// The camera cannot show its own boom, so this is a slice along it, seen from above.
fn draw_camera_plan(game: &Paint, ui: &Ui, corner: Vec2) {
    draw_inset(ui, corner, "the boom, from above");
    let (orbit, full, physics) =
        (game.camera().orbit, game.framed_boom(game.camera().orbit.look), &game.canvas().physics);
    let blocks = |_, collider: &Collider| game.blocks_view(collider);
    let walls = QueryFilter::default().predicate(&blocks);
    let scale = INSET * 0.72 / game.tuning().relaxed_distance.max(full);
    let (back, pivot) = (-orbit.look.forward(), corner + Vec2::new(INSET / 2.0, INSET * 0.16));
    for step in 0..120 {
        let around = Vec2::from_angle(step as f32 * std::f32::consts::TAU / 120.0);
        let end = orbit.pivot + (orbit.look.right() * around.x + back * around.y) * full * 1.5;
        let wall =
            physics.ray(orbit.pivot, end, walls).map(|hit| pivot + around * hit.distance * scale);
        if let Some(at) = wall.filter(|at| at.cmpge(corner).all() && at.cmple(corner + INSET).all())
        {
            ui.disc(at, 2.0, Colour::WHITE);
        }
    }
    let stop = physics
        .ball_cast(orbit.pivot, orbit.pivot + back * full, Camera::BALL, walls)
        .map_or(full, |hit| hit.distance);
    (0..=6).for_each(|step| {
        ui.ring(pivot + Vec2::Y * stop * scale * step as f32 / 6.0, Camera::BALL * scale, 1.5, BALL)
    });
    let eye = pivot + Vec2::Y * orbit.boom * scale;
    ui.line(pivot, eye, 2.5, RAY);
    ui.arrowhead(eye, Vec2::Y, 14.0, Colour::WHITE);
    ui.disc(pivot, 5.0, GOLD);
}

/// The islands of a mask in grey, and the paint on them.
fn draw_mask(object: &Object, ui: &Ui, corner: Vec2) {
    const CELLS: u32 = 80;
    let mask = &object.mask;
    draw_inset(ui, corner, &format!("mask last hit: {} by {}", mask.width, mask.height));
    let (side, cell) = (mask.width.max(mask.height), INSET / CELLS as f32);
    for (column, row) in (0..CELLS).flat_map(|row| (0..CELLS).map(move |column| (column, row))) {
        let (x, y) = (column * side / CELLS, row * side / CELLS);
        let texel = mask.rgba.get(4 * (y * mask.width + x) as usize..).filter(|_| x < mask.width);
        let colour = match texel.and_then(<[u8]>::first_chunk) {
            Some([_, (128..), _, _]) => colour_of(Pigment::Bounce),
            Some([_, _, (128..), _]) => colour_of(Pigment::Speed),
            Some([(128..), ..]) => colour_of(Pigment::Plain),
            Some([.., (1..)]) => Colour::hex(0x8a8db0),
            _ => continue,
        };
        ui.rectangle(
            corner + Vec2::new(column as f32, row as f32) * cell,
            Vec2::splat(cell),
            colour,
        );
    }
}
