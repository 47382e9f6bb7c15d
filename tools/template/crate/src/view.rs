//! How it looks and sounds. A view reads the game, and never changes it.

use new_game::{Event, Hop};

use oddmoves_shell::prelude::*;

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
        let ball = |radius, x, y, z| Mesh::ball(radius, 16).moved(Vec3::new(x, y, z));
        let eye = ball(0.07, 0.18, 0.12, -0.44).coloured(Colour::BLACK);
        let side = eye.and(Mesh::capsule(0.11, 0.45, 12).moved(Vec3::new(0.2, 0.68, 0.0)));
        let body = ball(0.5, 0.0, 0.0, 0.0).and(ball(0.16, 0.0, -0.15, 0.5)).and(side.clone());
        let bunny = GpuMesh::new(&body.and(side.scaled(Vec3::new(-1.0, 1.0, 1.0))));
        let (star, pose) = (GpuMesh::new(&Mesh::ball(0.4, 4).faceted()), Tween::new(game.pose()));
        Self { scenery: Scenery::from_model(&game.scenery, 50.0), bunny, star, pose }
    }

    fn tick(&mut self, game: &Hop, events: &[Event], stage: &mut Stage) {
        self.pose.push(game.pose());
        for event in events {
            let (pitch, count) = match event {
                Event::Hopped => (1.0, 8),
                Event::Gathered => (3.0, 40),
                Event::Fell => (0.4, 20),
            };
            let boing = || Tone::new(Wave::Sine, 260.0, 0.2).slide_to(520.0).into();
            stage.audio.play(boing, 1.0, pitch);
            stage.particles.emit(Burst { at: game.at(), count, scatter: 6.0, ..Burst::default() });
        }
    }

    fn draw(&mut self, game: &Hop, frame: &mut Frame) {
        let pose = self.pose.at(frame.blend);
        let (pivot, look) = (pose.position.as_vec3() + Vec3::Y, frame.look.unwrap_or(pose.look));
        frame.camera = Orbit::behind(pivot, look, game.camera.boom).viewpoint(60.0);
        let (air, night, haze) = (&mut frame.atmosphere, Theme::DUSK.panel, Colour::hex(0x6d4fa8));
        (air.zenith, air.ink, air.horizon, air.fog) = (night, night, haze, haze);
        frame.draw_scenery(&self.scenery, None);
        let stretch = Vec3::ONE + Vec3::new(-0.012, 0.03, -0.012) * pose.velocity.y.abs().min(9.0);
        frame.draw(&self.bunny, pose.transform() * Mat4::from_scale(stretch));
        for at in &game.level.stars {
            let place = Mat4::from_translation(*at) * Mat4::from_rotation_y(frame.time * 2.0);
            frame.draw(&self.star, place).tint(Theme::DUSK.accent).glow(0.6);
        }
    }

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        frame.draw_ghost(&self.bunny, pose.transform());
    }

    fn hud(&self, game: &Hop, ui: &Ui) {
        let (stars, lives) = (game.level.stars.len(), 3 - game.falls);
        ui.prompt(&format!("{{move}} run, {{jump}} hop. Stars left: {stars}. Lives: {lives}"));
    }

    fn xray(&self, game: &Hop, xray: &mut Xray) {
        xray.layer("The next quarter second", Theme::DUSK.accent);
        xray.arrow(game.at(), game.pose().velocity / 4.0);
    }
}
