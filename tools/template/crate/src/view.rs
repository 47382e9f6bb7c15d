//! How it looks and sounds. A view reads the game, and never changes it.

use oddmoves_core::procgen::parts::bead;
use oddmoves_shell::{Coach, prelude::*};

use crate::{Event, Hop, LIVES};

pub struct HopView {
    scenery: Scenery,
    bunny: GpuMesh,
    star: GpuMesh,
    pose: Tween<PlayerPose>,
}

impl View for HopView {
    type Game = Hop;
    const COVER: Cover = Cover {
        title: "New Game",
        tagline: "Hop between little moons, and gather every star.",
        theme: Theme::DUSK,
        mouse: Mouse::Look,
        moving: "Run",
        actions: &[Action::new(Button::Jump, &[Binding::Key(Key::Space)], "Hop")],
    };

    fn new(game: &Hop, _: &mut Stage) -> Self {
        let body = bead([0.0; 3], 0.5, 0xffffff).and(bead([0.0, -0.15, 0.5], 0.16, 0xffffff));
        let ear = Mesh::capsule(0.11, 0.45, 12).moved(Vec3::new(0.2, 0.68, 0.0));
        let eye = bead([0.18, 0.12, -0.44], 0.07, 0x000000);
        Self {
            scenery: Scenery::from_model(&game.scenery, 50.0),
            bunny: GpuMesh::new(&body.and(ear.and(eye).paired())),
            star: GpuMesh::new(&Mesh::ball(0.4, 4).faceted()),
            pose: Tween::new(game.pose()),
        }
    }

    fn tick(&mut self, game: &Hop, events: &[Event], stage: &mut Stage) {
        self.pose.push(game.pose());
        let at = game.player.at;
        for event in events {
            let (pitch, count) = match event {
                Event::Hopped => (1.0, 8),
                Event::Gathered => (3.0, 40),
                Event::Fell => (0.4, 20),
            };
            let boing = || Tone::new(Wave::Sine, 260.0, 0.2).slide_to(520.0).into();
            stage.audio.play(boing, 1.0, pitch);
            stage.particles.emit(Burst { at, count, scatter: 6.0, ..Burst::default() });
        }
    }

    fn draw(&mut self, game: &Hop, frame: &mut Frame) {
        let pose = self.pose.at(frame.blend);
        let head = pose.position.as_vec3() + Vec3::Y;
        frame.camera = game.camera.moved_to(head, frame.look).viewpoint(60.0);
        frame.atmosphere.paint(Theme::DUSK.panel, Colour::hex(0x6d4fa8));
        frame.draw_scenery(&self.scenery, None);
        let stretch = Vec3::ONE + Vec3::new(-0.012, 0.03, -0.012) * pose.velocity.y.abs().min(9.0);
        frame.draw(&self.bunny, pose.transform() * Mat4::from_scale(stretch));
        for at in game.stars.left() {
            let place = Mat4::from_translation(at) * Mat4::from_rotation_y(frame.time * 2.0);
            frame.draw(&self.star, place).tint(Theme::DUSK.accent).glow(0.6);
        }
    }

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        frame.draw_ghost(&self.bunny, pose.transform());
    }

    fn advice(game: &Hop, _: &Coach) -> Option<String> {
        let (stars, lives) = (game.stars.left().count(), LIVES - game.checkpoint.respawns());
        Some(format!("{{move}} run, {{jump}} hop. Stars left: {stars}. Lives: {lives}"))
    }

    fn xray(&self, game: &Hop, xray: &mut Xray) {
        xray.layer("The next quarter second", Theme::DUSK.accent);
        xray.arrow(game.player.at, game.player.velocity / 4.0);
    }
}
