//! The x-ray: the points, and everything that acts on them.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_shell::ui::Xray;

use crate::body::{POINTS, REST};
use crate::bounce::stored_energy;
use crate::{Hull, Ratformer};

/// Metres of arrow for each m/s² of force.
const ARROW_SCALE: f32 = 1.0 / 450.0;
/// For each metre of the camera's boom.
const ENLARGEMENT: f32 = 0.24;

pub fn draw(game: &Ratformer, xray: &mut Xray) {
    let (rat, hex) = (game.rat(), Colour::hex);
    let (points, centre) = (&rat.body.points, rat.body.centre());
    // The rat is too small on screen for 120 springs, so they go on a larger copy beside it.
    let camera = game.camera();
    let beside = camera.pivot + camera.look.right() * camera.boom * 0.42;
    let zoom = ENLARGEMENT * camera.boom / rat.rail.radius.max(0.5).sqrt();
    let enlarged = |at: Vec3| beside + (at - centre) * zoom;
    if let Some(middle) = xray.ui.project(beside) {
        xray.ui.disc(middle, 190.0, xray.ui.theme.panel.shaded(0.5).faded(0.85));
    }
    let copy = points.map(enlarged);
    let pairs = || (0..POINTS).flat_map(|a| (0..a).map(move |b| (a, b)));
    for (label, colour, stretched) in
        [("springs stretched", hex(0x4da3ff), true), ("springs squeezed", hex(0xff7a45), false)]
    {
        let springs = || {
            pairs().filter(|&(a, b)| {
                (points[a].distance(points[b]) >= REST[a].distance(REST[b])) == stretched
            })
        };
        xray.layer(format!("{label}: {}", springs().count()), colour.faded(0.6));
        springs().for_each(|(a, b)| xray.line(copy[a], copy[b]));
    }

    let hull = Hull::of(points);
    xray.layer(
        format!("hull: {} faces, {:.2} m³", hull.faces.len(), hull.volume(points)),
        Colour::WHITE,
    );
    for [a, b, c] in hull.faces {
        let edges = [(a, b), (b, c), (c, a)].into_iter().filter(|(from, to)| from < to);
        for (from, to) in edges {
            xray.line(points[from], points[to]);
        }
    }

    xray.layer("rest shape", hex(0x4dffb5));
    rat.rest.iter().for_each(|rest| xray.dot(enlarged(centre + *rest), 4.0));
    for (label, colour, forces) in [
        ("spring force", hex(0x2ee6ff), rat.forces.springs),
        ("shape force", hex(0x9dff3d), rat.forces.shape),
        ("pressure", hex(0xff3d9a), rat.forces.pressure),
    ] {
        xray.layer(label, colour);
        let visible = (0..POINTS).filter(|i| forces[*i].length() > 15.0);
        visible.for_each(|i| xray.arrow(copy[i], (forces[i] * ARROW_SCALE).clamp_length_max(1.0)));
    }
    xray.layer(format!("gravity: {:.0} m/s²", -rat.forces.gravity.y), hex(0xb48cff));
    xray.arrow(beside, rat.forces.gravity * POINTS as f32 * ARROW_SCALE);

    let climb = rat.body.velocity().y - rat.floor_velocity.y;
    xray.layer(
        format!("climb: {climb:.1} m/s; least hop: {}", game.skills.least_hop),
        hex(0xc0ffee),
    );
    xray.arrow(centre, Vec3::Y * climb / 5.0);
    let stored = stored_energy(&rat.body, game.tuning());
    let to_catch = rat.splat.map_or(0.0, |splat| splat.energy(&game.skills));
    xray.layer(format!("stored: {stored:.0} J/kg; to bounce with: {to_catch:.0}"), hex(0xffb020));
    xray.arrow(centre, rat.splat.map_or(Vec3::Y, |splat| splat.normal) * to_catch / 12.0);
    xray.layer(format!("raspberry: {:.0} m/s", rat.raspberry.top_speed), hex(0xff8ad8));
    xray.arrow(centre, rat.raspberry.way * rat.raspberry.top_speed / 5.0);

    xray.layer(format!("contacts: {}", rat.contacts.len()), hex(0xff4040));
    rat.contacts.iter().for_each(|contact| {
        xray.arrow(contact.blend(points) - contact.normal * 0.3, contact.normal * 0.3)
    });

    xray.layer("rail, head and tail", hex(0xffa8d0));
    let on_rail = |step: u8| {
        centre + Quat::from_rotation_y(f32::from(step) * 0.262) * Vec3::X * rat.rail.radius
    };
    (0..24).for_each(|step| xray.line(on_rail(step), on_rail(step + 1)));
    xray.dot(rat.rail.head(), 8.0);
    rat.tail().iter().for_each(|joint| xray.dot(*joint, 3.0));

    xray.layer(format!("points: {POINTS}"), hex(0xffe03d));
    points.iter().chain(&copy).for_each(|point| xray.dot(*point, 4.5));
}
