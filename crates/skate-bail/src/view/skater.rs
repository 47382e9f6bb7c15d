//! Posing the player's bird and board. The hat and scarf are on springs.

use std::f32::consts::{PI, TAU};

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::{ease, lerp, smoothstep};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{DT, PlayerPose};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix};

use super::birds::{self, BLUE, CROWN};
use super::{CREAM, YELLOW};
use crate::combo::Trick;
use crate::{Event, Footing, SkateBail};

const SCARF_LINKS: usize = 6;
const SCARF_LINK: f32 = 0.1;

pub struct Skater {
    body: GpuMesh,
    head: GpuMesh,
    legs: GpuMesh,
    /// Left, then right.
    wings: [GpuMesh; 2],
    board: GpuMesh,
    knit: GpuMesh,
    hats: [GpuMesh; crate::HATS.len()],
    bird_at: Tween<Vec3>,
    bird_turn: Tween<Quat>,
    board_at: Tween<Vec3>,
    board_turn: Tween<Quat>,
    scarf: Vec<Tween<Vec3>>,
    /// The hat's sway, and how fast that changes.
    jiggle: (Vec3, Vec3),
    was_moving: Vec3,
    stance: Quat,
    squash: f32,
    spread: f32,
    glance: f32,
}

impl Skater {
    pub fn new(game: &SkateBail) -> Self {
        let head = birds::head(BLUE, CREAM, (0.06, 0.15), oddmoves_core::Colour::hex(0xff9a2e));
        let wing =
            |side| GpuMesh::with_levels(&birds::wing(BLUE).scaled(Vec3::new(side, 1.0, 1.0)));
        let knit = Mesh::rounded_cuboid(Vec3::new(0.12, 0.035, 0.14), 0.015);
        Self {
            body: GpuMesh::with_levels(&birds::body(BLUE, CREAM).and(birds::collar(YELLOW))),
            head: GpuMesh::with_levels(&head),
            legs: GpuMesh::with_levels(&birds::legs()),
            wings: [-1.0, 1.0].map(wing),
            board: GpuMesh::with_levels(&birds::board()),
            knit: GpuMesh::with_levels(&knit),
            hats: birds::hats().map(|hat| GpuMesh::with_levels(&hat)),
            bird_at: Tween::new(game.centre()),
            bird_turn: Tween::new(game.rotation() * Quat::from_rotation_y(-1.1)),
            board_at: Tween::new(game.board.centre - Vec3::Y * 0.12),
            board_turn: Tween::new(game.rotation()),
            scarf: (0..SCARF_LINKS).map(|_| Tween::new(game.centre())).collect(),
            jiggle: (Vec3::ZERO, Vec3::ZERO),
            was_moving: Vec3::ZERO,
            stance: game.rotation(),
            squash: 0.0,
            spread: 0.0,
            glance: -1.4,
        }
    }

    pub fn tick(&mut self, game: &SkateBail, events: &[Event]) {
        self.squash *= 0.86;
        for event in events {
            match event {
                Event::Landed(speed) | Event::Bumped(speed) => {
                    self.squash = (speed * 0.035).min(0.35)
                }
                Event::Ollied | Event::Remounted { .. } | Event::Dressed => self.squash = -0.25,
                Event::Flapped => self.spread = 3.0,
                _ => {}
            }
        }
        let is_busy = game.is_bailed() || game.board.footing != Footing::Rolling;
        self.spread = lerp(self.spread, if is_busy { 1.5 } else { 0.15 }, ease(0.07, DT));
        // At rest it looks round at the player.
        let glance = if game.is_still() { -1.4 } else { -0.4 * f32::from(!game.is_bailed()) };
        self.glance = lerp(self.glance, glance, ease(0.15, DT));
        match game.loose_board() {
            Some(board) => {
                self.bird_at.push(game.centre());
                self.bird_turn.push(game.rotation());
                self.board_at.push(board.translation);
                self.board_turn.push(board.rotation);
            }
            None => self.pose_on_board(game),
        }
        self.swing_clothes(game);
    }

    fn pose_on_board(&mut self, game: &SkateBail) {
        let (board, tilt) = (&game.board, game.board.tilt().unwrap_or(0.0));
        let carve = -board.steering[0] * smoothstep(0.0, 10.0, board.speed()) * 0.3;
        let (pitch, roll, slide) = match (board.footing, board.air.grab) {
            (Footing::Manual, _) => (0.4 - tilt * 0.25, 0.0, 0.0),
            (Footing::Grinding, _) => (0.0, -tilt * 0.6, 1.1),
            (_, Some(Trick::WingGrab)) => (0.2, 0.9, 0.0),
            (_, Some(Trick::Melon)) => (0.2, -0.9, 0.0),
            (_, Some(Trick::TailGrab)) => (-0.8, 0.0, 0.0),
            (_, Some(_)) => (0.9, 0.0, 0.0),
            (Footing::Air, _) => (board.velocity.y.clamp(-5.0, 8.0) * 0.05, 0.0, 0.0),
            _ => (0.0, carve, 0.0),
        };
        let tipped = Quat::from_rotation_z(roll) * Quat::from_rotation_x(pitch);
        let goal = board.rotation() * tipped * Quat::from_rotation_y(-slide);
        self.stance = self.stance.slerp(goal, ease(0.04, DT)).normalize();
        let (trick, turned) = board.air.flip.unwrap_or((Trick::Kickflip, 0.0));
        let flip = match trick {
            Trick::Heelflip => Quat::from_rotation_z(-turned * TAU),
            Trick::ShoveIt => Quat::from_rotation_y(turned * TAU),
            Trick::Impossible => Quat::from_rotation_x(turned * TAU),
            _ => Quat::from_rotation_z(turned * TAU),
        };
        let is_pushing = board.footing == Footing::Rolling && board.steering[1] > 0.0;
        let bob = f32::from(is_pushing) * (game.mission.seconds * 13.0).sin() * 0.03;
        let hop = (turned * PI).sin() * 0.3;
        let lift = if board.footing == Footing::Manual { 0.0 } else { -0.12 - slide * 0.14 };
        let deck = board.centre + board.up * lift;
        let leaned = Quat::from_rotation_arc(board.up, (board.up * 0.6 + board.lean).normalize());
        let height = 0.57 + hop + bob - self.squash * 0.4;
        self.board_at.push(deck);
        self.board_turn.push(self.stance * flip);
        self.bird_at.push(deck + self.stance * Vec3::Y * height + board.lean);
        self.bird_turn.push(leaned * self.stance * Quat::from_rotation_y(self.glance * 0.8));
    }

    fn swing_clothes(&mut self, game: &SkateBail) {
        let (turn, at) = (*self.bird_turn.latest(), *self.bird_at.latest());
        let shove = turn.inverse() * (self.was_moving - game.velocity()).clamp_length_max(5.0);
        let (sway, speed) = &mut self.jiggle;
        *speed += shove * 1.4 - (*sway * 220.0 + *speed * 7.0) * DT;
        *sway = (*sway + *speed * DT).clamp_length_max(0.6);
        self.was_moving = game.velocity();
        let mut ahead = at + turn * Vec3::new(-0.1, 0.12, 0.22);
        for (index, link) in self.scarf.iter_mut().enumerate() {
            let flutter = (game.mission.seconds * 24.0 - index as f32 * 1.3).sin() * 0.004;
            let blown = *link.latest() + Vec3::Y * (flutter * game.velocity().length() - 0.015);
            let clear = at + (blown - at).clamp_length_min(0.4);
            ahead +=
                (clear - ahead).normalize_or(Vec3::Z) * if index == 0 { 0.0 } else { SCARF_LINK };
            link.push(ahead);
        }
    }

    pub fn draw(&self, game: &SkateBail, hat: usize, frame: &mut Frame) {
        let blend = frame.blend;
        let board =
            Mat4::from_rotation_translation(self.board_turn.at(blend), self.board_at.at(blend));
        frame.draw(&self.board, board);
        let squash = Vec3::new(1.0 + self.squash * 0.6, 1.0 - self.squash, 1.0 + self.squash * 0.6);
        let (turn, at) = (self.bird_turn.at(blend), self.bird_at.at(blend));
        let bird = Mat4::from_scale_rotation_translation(squash, turn, at);
        frame.draw(&self.body, bird);
        if let Some(hit) = game.room.ray(at, at.with_y(-1.0)) {
            frame.contact_shadow(hit.point, hit.normal, 0.55, hit.distance - 0.7);
        }
        frame.draw(
            &self.legs,
            bird * Mat4::from_scale(Vec3::splat(if game.is_bailed() { 0.75 } else { 1.0 })),
        );
        let head = bird * Mat4::from_rotation_y(self.glance);
        frame.draw(&self.head, head);
        let sway = Mat4::from_rotation_y(-self.glance).transform_vector3(self.jiggle.0);
        let tipped = Quat::from_scaled_axis(Vec3::Y.cross(sway));
        let seat = CROWN + Vec3::Y * sway.y.max(0.0) * 0.4;
        frame.draw(&self.hats[hat], head * Mat4::from_rotation_translation(tipped, seat));
        let beat = self.spread * (1.0 + 0.3 * (frame.time * 26.0).sin());
        for (wing, side) in self.wings.iter().zip([-1.0, 1.0]) {
            let shoulder = Vec3::new(side * 0.31, 0.05, 0.0);
            let raised = Quat::from_rotation_z(side * beat.min(2.7));
            frame.draw(wing, bird * Mat4::from_rotation_translation(raised, shoulder));
        }
        for (index, ends) in self.scarf.windows(2).enumerate() {
            let (from, to) = (ends[0].at(blend), ends[1].at(blend));
            let along = Quat::from_rotation_arc(Vec3::Z, (to - from).normalize_or(Vec3::Z));
            let link = Mat4::from_rotation_translation(along, from.midpoint(to));
            frame.draw(&self.knit, link).tint(if index % 2 == 0 { YELLOW } else { super::CORAL });
        }
    }

    pub fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        let at = Mat4::from_rotation_translation(pose.rotation, pose.position.as_vec3());
        for part in [&self.body, &self.head] {
            frame
                .draw(part, at)
                .material(&Material::plain(Mix::Translucent))
                .tint(CREAM.faded(0.3));
        }
    }
}
