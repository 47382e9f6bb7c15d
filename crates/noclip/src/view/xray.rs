//! The x-ray: what each trick sees.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_shell::ui::{Text, Ui, Xray};

use super::{CYAN, PINK, YELLOW};
use crate::skeleton::{BONE_COUNT, BONES};
use crate::{DragImage, Forecast, Noclip};

pub fn draw(game: &Noclip, xray: &mut Xray) {
    let here = game.centre();
    for (label, colour, free, size) in [
        ("probes inside", Colour::hex(0x6a5cff), false, 1.6),
        ("free probes", Colour::hex(0x4dffb5), true, 2.4),
    ] {
        let probes = || game.probes().answers().iter().filter(|probe| probe.1 == free);
        xray.layer(format!("{label}: {}", probes().count()), colour);
        probes().for_each(|(at, _)| xray.dot(*at, size));
    }

    let rays = game.world().six_rays(here);
    for (label, colour, back) in [
        ("rays to a back face", Colour::hex(0xff8a3d), true),
        ("other rays", Colour::hex(0xa8a8b8), false),
    ] {
        let rays =
            || rays.iter().filter(|(_, hit)| hit.is_some_and(|(_, is_back)| is_back) == back);
        xray.layer(format!("{label}: {}", rays().count()), colour);
        for (direction, hit) in rays() {
            let end = here + *direction * hit.map_or(100.0, |(distance, _)| distance);
            xray.line(here, end);
            xray.dot(end, if hit.is_some() { 6.0 } else { 0.0 });
        }
    }

    xray.layer(format!("things that move, and their speed: {}", game.cars.len()), YELLOW);
    game.cars.iter().for_each(|car| xray.arrow(car.pose.translation, car.velocity / 2.0));

    let forecast = game.forecast();
    xray.layer(
        forecast.impact.map_or("impact: none ahead".into(), |(seconds, _)| {
            format!("impact in {seconds:.1} s")
        }),
        CYAN,
    );
    for stride in forecast.path.windows(2) {
        xray.line(stride[0], stride[1]);
        xray.ball(stride[1], Forecast::RADIUS);
    }

    xray.layer("ragdoll", Colour::WHITE);
    draw_skeleton(xray, game.ragdoll_bones());
    xray.layer("driver pose", YELLOW);
    draw_skeleton(xray, game.driver_bones());

    let push =
        if game.probes().answers().is_empty() { Default::default() } else { game.exit_push() };
    xray.layer(format!("exit push: {:.0} m/s²", push.length()), PINK);
    xray.arrow(here, push / 20.0);
    draw_drag_image(game.drag_image(), xray.ui);
}

fn draw_skeleton(xray: &Xray, poses: [Pose; BONE_COUNT]) {
    for (pose, bone) in poses.iter().zip(&BONES).skip(1) {
        let joint = pose.transform_point(bone.joint - bone.centre);
        xray.line(poses[bone.parent].translation, joint);
        xray.line(joint, joint.lerp(pose.translation, 2.0));
        xray.dot(joint, 3.5);
    }
}

fn draw_drag_image(image: &DragImage, ui: &Ui) {
    const PIXEL: f32 = 4.0;
    let side = PIXEL * DragImage::SIDE as f32;
    let corner = Vec2::new(ui.size.x - side - 32.0, 162.0);
    ui.rounded(corner - 12.0, Vec2::new(side + 24.0, side + 56.0), 8.0, ui.theme.panel.faded(0.85));
    for (x, y) in (0..DragImage::SIDE).flat_map(|y| (0..DragImage::SIDE).map(move |x| (x, y))) {
        if let Some(bone) = image.bone_at(x, y) {
            let [r, g, b] =
                [0.0, 2.1, 4.2].map(|phase| 0.62 + 0.38 * (bone as f32 * 2.4 + phase).sin());
            ui.rectangle(
                corner + Vec2::new(x as f32 * PIXEL, side - (y + 1) as f32 * PIXEL),
                Vec2::splat(PIXEL),
                Colour::rgb(r, g, b),
            );
        }
    }
    ui.text(
        &format!("drag image: {:.2} m²", image.total_area()),
        corner + Vec2::new(side / 2.0, side + 22.0),
        Text::size(16.0).centred(),
    );
}
