//! The birds that stand about, ask for things, and cheer.

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::{smoothstep, upright};
use oddmoves_core::{DT, Game, Status};
use oddmoves_shell::render::{Frame, GpuMesh};

use super::birds::{self, Eyes};
use super::prize::Prize;
use crate::world::level::Species;
use crate::world::park::Errand;
use crate::{Cause, Event, SkateBail};

const SIZE: f32 = 1.7;
/// Further off than this, in metres, a bird is a speck, and is not drawn.
const IN_SIGHT: f32 = 70.0;
/// Seconds for which they cheer a combo, or hide their eyes from a crash.
const REACTION: f32 = 1.3;

struct Bystander {
    body: GpuMesh,
    wings: [GpuMesh; 2],
    hat: GpuMesh,
    hat_seat: Vec3,
    feet: Vec3,
    asks: Option<Errand>,
}

pub struct Flock {
    birds: Vec<Bystander>,
    eyes: Eyes,
    /// Seconds left of each reaction.
    cheering: f32,
    wincing: f32,
}

impl Flock {
    pub fn new(game: &SkateBail) -> Self {
        let stand = |(species, feet, asks): (Species, Vec3, Option<Errand>)| {
            let birds::Giver { body, coat, hat, hat_seat } = birds::giver(species);
            let [body, hat] = [body, hat].map(|mesh| GpuMesh::with_levels(&mesh));
            Bystander { body, wings: birds::wings(coat), hat, hat_seat, feet, asks }
        };
        let giver = game.level.giver.iter().map(|it| (it.species, game.level.giver_at(), None));
        let others = game.park.birds.iter().map(|bird| (bird.species, bird.at, bird.asks));
        let birds = others.chain(giver).map(stand).collect();
        Self { birds, eyes: Eyes::new(), cheering: 0.0, wincing: 0.0 }
    }

    pub fn tick(&mut self, events: &[Event]) {
        (self.cheering, self.wincing) = (self.cheering - DT, self.wincing - DT);
        for event in events {
            match event {
                Event::Banked(_) | Event::Collected(_) => self.cheering = REACTION,
                Event::Bailed { cause, .. } if *cause != Cause::Chosen => self.wincing = REACTION,
                _ => {}
            }
        }
    }

    pub fn draw(&self, game: &SkateBail, prize: &Prize, frame: &mut Frame) {
        for (index, bird) in self.birds.iter().enumerate() {
            let flown_to = prize.host(frame.blend).filter(|_| index == 0);
            let feet = flown_to.unwrap_or(bird.feet);
            if feet.distance(game.centre()) < IN_SIGHT {
                self.draw_bird(bird, feet, flown_to.is_some() && prize.is_given(), game, frame);
            }
        }
    }

    fn draw_bird(
        &self,
        bird: &Bystander,
        feet: Vec3,
        is_bare: bool,
        game: &SkateBail,
        frame: &mut Frame,
    ) {
        let (time, has_won) = (frame.time + bird.feet.x, game.status() == Status::Won);
        let is_pleased = bird.asks.map_or(game.mission.is_nest_open, |it| game.task(it).is_done());
        let cheer = smoothstep(0.0, 0.3, self.cheering).max(f32::from(has_won));
        let wince = smoothstep(0.0, 0.3, self.wincing) * (1.0 - cheer);
        let hop = (time * 5.0).sin().abs() * if is_pleased || cheer > 0.0 { 0.3 } else { 0.05 };
        // A skater coming close makes it lean away, and fluff up.
        let alarm = smoothstep(3.5, 1.0, feet.distance(game.centre())) * f32::from(!has_won);
        let at = feet + Vec3::Y * (SIZE * 0.55 + hop + alarm * 1.4);
        // Once it is all over it turns half way to the camera, as an actor would.
        let audience =
            if has_won { (frame.camera.eye - at).normalize_or_zero() } else { Vec3::ZERO };
        let facing = (game.centre() - at).normalize_or_zero() + audience;
        let turn = upright(Vec3::Y, facing) * Quat::from_rotation_x(alarm * 0.4 - wince * 0.3);
        let place = Mat4::from_scale_rotation_translation(Vec3::splat(SIZE), turn, at);
        frame.draw(&bird.body, place).outline();
        let head = place * Mat4::from_translation(bird.hat_seat - birds::CROWN);
        self.eyes.draw(head, wince > 0.5 || birds::is_blinking(time), frame);
        let raised = cheer.max(alarm) * (1.7 + (time * 20.0).sin() * 0.6);
        for (wing, side) in bird.wings.iter().zip([-1.0, 1.0]) {
            let swung = Quat::from_rotation_x(wince * 2.3) * Quat::from_rotation_z(side * raised);
            frame.draw(wing, place * Mat4::from_rotation_translation(swung, birds::shoulder(side)));
        }
        if !has_won {
            frame.contact_shadow(feet, Vec3::Y, SIZE * 0.45, hop);
        }
        if !is_bare {
            let wobble = Quat::from_rotation_z((time * 10.0).sin() * 0.06);
            frame.draw(&bird.hat, place * Mat4::from_rotation_translation(wobble, bird.hat_seat));
        }
    }
}
