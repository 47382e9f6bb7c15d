//! How it looks and sounds. A view reads the game, and never changes it.

use oddmoves_shell::{Coach, prelude::*};

use crate::{Event, Hop, LIVES, RADIUS, hop::clip_for};

const HERO: &str = "models/rabbit.glb";

pub struct HopView {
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
        Self { star: GpuMesh::new(&Mesh::ball(0.4, 4).faceted()), pose: Tween::new(game.pose()) }
    }

    fn tick(&mut self, game: &Hop, events: &[Event], stage: &mut Stage) {
        self.pose.push(game.pose());
        for event in events {
            let (pitch, count) = match event {
                Event::Hopped => (1.0, 8),
                Event::Gathered => (3.0, 40),
                Event::Fell => (0.4, 20),
            };
            stage.audio.play_file("sounds/boing.wav", 1.0, pitch);
            stage.particles.emit(Burst { at: game.player.at, count, ..Burst::default() });
        }
    }

    fn draw(&mut self, game: &Hop, frame: &mut Frame) {
        let pose = self.pose.at(frame.blend);
        let centre = pose.position.as_vec3();
        frame.camera = game.camera.moved_to(centre + Vec3::Y, frame.look).viewpoint(60.0);
        frame.atmosphere.paint(Theme::DUSK.panel, Colour::hex(0x6d4fa8));
        frame.draw_level(&game.scenery);
        frame.draw_platforms(&game.platforms);
        frame.draw_character(HERO, &game.animation, pose.transform_under(RADIUS));
        frame.shadow_under(centre, RADIUS, &game.physics);
        for at in game.stars.left() {
            let place = Mat4::from_translation(at) * Mat4::from_rotation_y(frame.time * 2.0);
            frame.draw(&self.star, place).tint(Theme::DUSK.accent).glow(0.6);
        }
    }

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        let clip = clip_for(pose.velocity, pose.velocity.y.abs() < 1.0);
        frame.draw_ghost_of(HERO, clip, pose.transform_under(RADIUS));
    }

    fn advice(game: &Hop, _: &Coach) -> Option<String> {
        let (stars, falls) = (game.stars.left().count(), game.checkpoint.respawns());
        Some(format!("{{move}} run, {{jump}} hop. Stars left: {stars}. Falls: {falls} of {LIVES}"))
    }

    fn xray(&self, game: &Hop, xray: &mut Xray) {
        xray.layer("The next quarter second", Theme::DUSK.accent);
        xray.arrow(game.player.at, game.player.velocity / 4.0);
    }
}
