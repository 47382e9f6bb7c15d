//! What twenty characters add to a frame. The benchmark runs itself as a game that has them.

use std::process::{Command, ExitCode};

use oddmoves_core::model::Rig;
use oddmoves_shell::prelude::*;
use oddmoves_tests::binary::{number, summary};
use oddmoves_tests::display::Display;

use crate::frames::FULL_SIZE;
use crate::row;

const RABBIT: &str = "rabbit.glb";

oddmoves_core::tuning! {
    "Crowd" {
        /// How many there are.
        count: f32 = 20.0, 0.0..=20.0, "";
    }
    switches {
        /// Each is at its own point in the clip.
        out_of_step in "crowd.rs", off "they march.";
    }
}

#[derive(Clone)]
struct Crowd(Tuning);

impl Game for Crowd {
    const NAME: &'static str = "crowd";
    const ASSETS: Assets = Assets(&[
        ("levels/01-field.toml", b""),
        (RABBIT, include_bytes!("../../fixtures/art/fine-rabbit.glb")),
    ]);
    type Tuning = Tuning;
    type Event = ();
    type Bot = Input;

    fn new(_: &LevelSource, _: u64, tuning: Tuning) -> Result<Self> {
        Ok(Self(tuning))
    }
    fn step(&mut self, _: Input, _: &mut Vec<()>) {}
    fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.0
    }
    fn status(&self) -> Status {
        Status::Playing
    }
    fn score(&self) -> Option<Score> {
        None
    }
    fn pose(&self) -> PlayerPose {
        PlayerPose::default()
    }
    fn checksum(&self) -> Checksum {
        Checksum::default()
    }
}

struct CrowdView(std::sync::Arc<Model>);

impl View for CrowdView {
    type Game = Crowd;
    const COVER: Cover = Cover {
        title: "Crowd",
        tagline: "",
        theme: Theme::DUSK,
        mouse: Mouse::Unused,
        moving: "",
        actions: &[],
    };

    fn new(_: &Crowd, _: &mut Stage) -> Self {
        Self(Model::from(Mesh::cuboid(Vec3::new(40.0, 1.0, 40.0)).moved(Vec3::NEG_Y * 0.5)).into())
    }
    fn tick(&mut self, _: &Crowd, _: &[()], _: &mut Stage) {}
    fn draw_ghost(&self, _: PlayerPose, _: &mut Frame) {}
    fn xray(&self, _: &Crowd, _: &mut Xray) {}

    /// Four rows of five, all in view, from 5 to 11 m away.
    fn draw(&mut self, Crowd(tuning): &Crowd, frame: &mut Frame) {
        let eye = Vec3::new(0.0, 3.0, 5.0);
        frame.camera = oddmoves_core::camera::Viewpoint::looking_at(eye, Vec3::NEG_Z * 2.0, 60.0);
        frame.draw_level(&self.0);
        for index in 0..tuning.count as u8 {
            let place = Vec3::new(f32::from(index % 5) - 2.0, 0.0, -f32::from(index / 5)) * 2.0;
            let seconds = frame.time + f32::from(index) * f32::from(tuning.out_of_step);
            frame.draw_character(
                RABBIT,
                &Animation::at("Run", seconds),
                Mat4::from_translation(place),
            );
        }
    }
}

pub fn play() -> ExitCode {
    oddmoves_shell::run::<CrowdView>()
}

pub fn measure() {
    let display = Display::start();
    let median = |count: u8| {
        let mut game = Command::new(std::env::current_exe().unwrap());
        let flags = format!(
            "--level field --pilot idle --ticks 300 --summary --set count={count} {FULL_SIZE}"
        );
        game.args(flags.split(' '))
            .envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|it| (it, display.file(""))));
        number(&summary(&display.spawn(&mut game).wait())["frame_ms"]["p50"])
    };
    let (empty, crowded) = (median(0), median(20));
    let skins = Rig::from_assets(Crowd::ASSETS, RABBIT).unwrap().skins;
    let triangles: usize = skins.iter().map(|skin| skin.surface.mesh.triangles.len()).sum();
    let (what, added) = (format!("twenty characters of {triangles} triangles"), crowded - empty);
    row(
        &what,
        &format!("{added:.1} ms more"),
        &format!("none, {empty:.1} ms"),
        "under 10",
        added < 10.0,
    );
}
