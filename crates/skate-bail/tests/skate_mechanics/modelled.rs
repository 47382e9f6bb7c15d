//! Rails and ramps from a modelling program.

use oddmoves_core::Button::Jump;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::{cos, sin};
use oddmoves_core::procgen::parts::{block, rod};
use oddmoves_core::procgen::{Mesh, Vertex};
use oddmoves_core::{Colour, Input};
use skate_bail::combo::Trick;
use skate_bail::{Event, Tuning};

use crate::{HALL, Skate, hold, press, stick};

/// Plays a scene of one mesh, with this name, in the hall.
fn scene(name: &str, mesh: &Mesh) -> Skate {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("skate-{name}"));
    let numbers = mesh.corners().flatten().flat_map(|corner| corner.to_array());
    let bytes: Vec<u8> = numbers.flat_map(f32::to_le_bytes).collect();
    let (size, count, (low, high)) = (bytes.len(), mesh.triangles.len() * 3, mesh.bounds());
    let gltf = format!(
        r#"{{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}],
        "nodes": [{{"name": "{name}", "mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}],
        "buffers": [{{"uri": "it.bin", "byteLength": {size}}}],
        "bufferViews": [{{"buffer": 0, "byteLength": {size}}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": {count},
            "min": {low}, "max": {high}}}]}}"#
    );
    std::fs::create_dir_all(&folder).unwrap();
    let level = format!("scene = 'it.gltf'\n{HALL}");
    for (file, content) in [("it.bin", bytes), ("it.gltf", gltf.into()), ("it.toml", level.into())]
    {
        std::fs::write(folder.join(file), content).unwrap();
    }
    let steady = Tuning { wobble: 0.0, ..Tuning::default() };
    Skate::open(folder.join("it.toml").to_str().unwrap(), 1, steady).unwrap()
}

#[test]
fn a_mesh_called_rail_is_ground_round_its_bends_and_no_other_is() {
    let bends =
        [(0.0, 0.6, 68.0), (0.0, 0.6, 56.0), (4.0, 1.2, 48.0), (14.0, 1.6, 44.0)].map(Vec3::from);
    let bar: Mesh =
        bends.windows(2).map(|ends| rod(ends[0], ends[1], 0.12, Colour::WHITE)).collect();
    let posts = bends.map(|at| block(at.with_y(0.0), [0.15, at.y - 0.1, 0.15], Colour::WHITE));
    let rail = bar.and(posts.into_iter().collect());
    for (name, is_ground) in [("Rail.001", true), ("Fence", false)] {
        let mut run = scene(name, &rail);
        hold(&mut run, stick(0.0, 1.0), 70);
        run.step(press(Jump));
        hold(&mut run, Input::default(), 240);
        let metres = run.game.mission.longest_grind;
        assert_eq!((metres > 24.0, run.game.centre().x > 13.0), (is_ground, is_ground), "{metres}");
    }
}

#[test]
fn a_modelled_quarter_pipe_gives_air_and_takes_the_board_back() {
    // One sheet with no back, as a modeller would leave it.
    let pipe = Mesh::grid(1, 12, |column, row| {
        let angle = row as f32 / 12.0 * std::f32::consts::FRAC_PI_2;
        let at =
            Vec3::new(column as f32 * 12.0 - 6.0, 3.0 - 3.0 * cos(angle), 66.0 - 3.0 * sin(angle));
        Vertex::new(at, Vec3::Y, Vec2::ZERO)
    });
    let mut run = scene("Pipe", &pipe);
    let events = hold(&mut run, stick(0.0, 1.0), 260);
    assert!(events.contains(&Event::Tricked(Trick::PipeAir)), "{events:?}");
    assert!(!run.game.is_bailed() && run.game.velocity().z > 9.0);
}
