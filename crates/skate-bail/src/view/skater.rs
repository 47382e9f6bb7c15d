//! Posing the player's bird and board. The hat and scarf are on springs.

use std::f32::consts::{PI, TAU};

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::{ease, lerp, smoothstep, upright};
use oddmoves_core::physics::Hit;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::turned;
use oddmoves_core::{Colour, DT, Game, PlayerPose, Status};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh, Light, Material, Mix};

use super::birds::{self, CROWN, Eyes};
use super::{CREAM, TEAL, YELLOW, placed};
use crate::combo::Trick;
use crate::news::News;
use crate::world::carrier::Carrier;
use crate::{Event, Footing, SkateBail};

const SCARF_LINKS: usize = 6;
const SCARF_LINK: f32 = 0.1;

pub struct Skater {
    body: GpuMesh,
    head: GpuMesh,
    eyes: Eyes,
    legs: GpuMesh,
    /// Left, then right.
    wings: [GpuMesh; 2],
    board: GpuMesh,
    knit: GpuMesh,
    /// Three circle its head after a crash.
    star: GpuMesh,
    hats: Vec<GpuMesh>,
    /// Marks where it will land, and the moment to pop.
    ring: GpuMesh,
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
    /// How far the head is pulled in, from 0 to 1.
    tucked: f32,
    /// On a pinball table, which is seen from afar, it fluffs itself up.
    size: f32,
    /// How bright the light on a winner is, from 0 to 1.
    limelight: f32,
}

/// Whether a bailed bird has come to rest, and may sit up and look at the player.
fn is_settled(game: &SkateBail) -> bool {
    let is_resting = game.tuck().is_some() || game.status() == Status::Won;
    is_resting && game.carrier.is_none() && game.velocity().length() < 1.0
}

/// Where a bird that is high in the air will come down.
fn landing(game: &SkateBail) -> Option<Hit> {
    /// Seconds. Any shorter a flight, and its shadow is guide enough.
    const STEP: f32 = 0.12;
    let is_flying =
        game.tuck().map_or(game.board.footing == Footing::Air, |it| it.ground.is_none());
    let is_high = game.room.ray(game.base(), game.base() - Vec3::Y * 2.5).is_none();
    if !is_flying || !is_high || game.carrier.is_some() {
        return None;
    }
    let at = |step: u32| {
        let seconds = step as f32 * STEP;
        game.base() + game.velocity() * seconds
            - Vec3::Y * game.tuning.gravity * seconds * seconds / 2.0
    };
    (0..30).find_map(|step| game.room.ray(at(step), at(step + 1))).filter(|hit| hit.normal.y > 0.4)
}

impl Skater {
    pub fn new(game: &SkateBail, coat: Colour) -> Self {
        let head = birds::head(coat, CREAM, (0.06, 0.15), Colour::hex(0xff9a2e));
        let knit = Mesh::rounded_cuboid(Vec3::new(0.12, 0.035, 0.14), 0.015);
        Self {
            body: GpuMesh::with_levels(&birds::body(coat, CREAM).and(birds::collar(YELLOW))),
            head: GpuMesh::with_levels(&head),
            legs: GpuMesh::with_levels(&birds::legs()),
            eyes: Eyes::new(),
            wings: birds::wings(coat),
            star: GpuMesh::new(&Mesh::ball(0.09, 4).faceted().coloured(YELLOW).glowing(1.0)),
            board: GpuMesh::with_levels(&birds::board()),
            knit: GpuMesh::with_levels(&knit),
            hats: birds::wardrobe().map(|hat| GpuMesh::new(&hat)).collect(),
            ring: GpuMesh::new(&turned(&[(1.0, 0.0), (0.78, 0.0)], Colour::WHITE)),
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
            tucked: 0.0,
            size: 1.0,
            limelight: 0.0,
        }
    }

    pub fn tick(&mut self, game: &SkateBail, events: &[Event]) {
        self.squash *= 0.86;
        if game.is_plunging() && game.velocity().y < -4.0 {
            self.squash = self.squash.min(-0.2);
        }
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
        let is_tucked = game.tuck().is_some() && !is_settled(game);
        self.tucked = lerp(self.tucked, f32::from(is_tucked), ease(0.03, DT));
        self.size = lerp(self.size, if game.is_under_glass() { 1.9 } else { 1.0 }, ease(0.1, DT));
        let is_cheering = game.status() == Status::Won;
        self.limelight =
            lerp(self.limelight, f32::from(is_cheering && is_settled(game)), ease(0.1, DT));
        let spread = if is_cheering || (is_busy && game.tuck().is_none()) { 1.5 } else { 0.15 };
        self.spread = lerp(self.spread, spread, ease(0.07, DT));
        if game.news.iter().any(|news| matches!(news, News::Popped(_))) {
            self.spread = 3.0;
        }
        if let Some(Carrier::Launcher { seconds, .. }) = game.carrier {
            self.crouch(seconds * 2.0);
        }
        // At rest it looks round at the player.
        let glance = if game.is_still() { -1.4 } else { -0.4 * f32::from(!game.is_bailed()) };
        self.glance = lerp(self.glance, glance, ease(0.15, DT));
        match game.loose_board() {
            Some(board) => {
                self.bird_at.push(game.centre());
                let sat_up = upright(Vec3::Y, -game.camera.look.level_forward());
                let (goal, half_life) =
                    if is_settled(game) { (sat_up, 0.1) } else { (game.rotation(), 0.01) };
                self.bird_turn
                    .push(self.bird_turn.latest().slerp(goal, ease(half_life, DT)).normalize());
                self.board_at.push(board.translation);
                self.board_turn.push(board.rotation);
            }
            None => self.pose_on_board(game),
        }
        self.swing_clothes(game);
    }

    /// From 0, standing, to 1, ready to spring.
    pub fn crouch(&mut self, share: f32) {
        self.squash = share.min(1.0) * 0.3;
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

    pub fn draw(&self, game: &SkateBail, hat: Option<usize>, frame: &mut Frame) {
        let blend = frame.blend;
        let board =
            Mat4::from_rotation_translation(self.board_turn.at(blend), self.board_at.at(blend));
        frame.draw(&self.board, board);
        let squash = Vec3::new(1.0 + self.squash * 0.6, 1.0 - self.squash, 1.0 + self.squash * 0.6);
        let (turn, at) = (self.bird_turn.at(blend), self.bird_at.at(blend));
        let bird = Mat4::from_scale_rotation_translation(squash * self.size, turn, at);
        frame.draw(&self.body, bird);
        if let Some(hit) = game.room.ray(at, at.with_y(-1.0)) {
            frame.contact_shadow(hit.point, hit.normal, 0.55, hit.distance - 0.7);
        }
        self.draw_cues(game, at, frame);
        let legs = if game.is_bailed() { 0.75 - self.tucked * 0.1 } else { 1.0 };
        frame.draw(&self.legs, bird * Mat4::from_scale(Vec3::splat(legs)));
        let pulled_in = Vec3::new(0.0, -0.17, -0.04) * self.tucked;
        let head = bird * placed(pulled_in, 1.0, Quat::from_rotation_y(self.glance));
        frame.draw(&self.head, head);
        let is_dazed = game.is_bailed() && game.tuck().is_none() && game.status() != Status::Won;
        let is_shut = is_dazed || self.tucked > 0.5 || birds::is_blinking(frame.time);
        self.eyes.draw(head, is_shut, frame);
        for star in (0..3).filter(|_| is_dazed) {
            let round = Quat::from_rotation_y(frame.time * 6.0 + star as f32 * TAU / 3.0);
            frame.draw(&self.star, placed(at + round * Vec3::new(0.42, 0.6, 0.0), 1.0, round));
        }
        let sway = Mat4::from_rotation_y(-self.glance).transform_vector3(self.jiggle.0);
        let tipped = Quat::from_scaled_axis(Vec3::Y.cross(sway));
        let seat = CROWN + Vec3::Y * sway.y.max(0.0) * 0.4;
        hat.inspect(|hat| {
            self.draw_hat(*hat, head * Mat4::from_rotation_translation(tipped, seat), frame)
        });
        let beat = self.spread * (1.0 + 0.3 * (frame.time * 26.0).sin());
        for (wing, side) in self.wings.iter().zip([-1.0, 1.0]) {
            let raised = Quat::from_rotation_z(side * beat.min(2.7));
            frame.draw(wing, bird * Mat4::from_rotation_translation(raised, birds::shoulder(side)));
        }
        for (index, ends) in self.scarf.windows(2).enumerate() {
            let (from, to) = (ends[0].at(blend), ends[1].at(blend));
            let along = Quat::from_rotation_arc(Vec3::Z, (to - from).normalize_or(Vec3::Z));
            let link = Mat4::from_rotation_translation(along, from.midpoint(to));
            frame.draw(&self.knit, link).tint(if index % 2 == 0 { YELLOW } else { super::CORAL });
        }
    }

    pub fn draw_hat(&self, hat: usize, place: Mat4, frame: &mut Frame) {
        frame.draw(&self.hats[hat % self.hats.len()], place).outline();
    }

    fn draw_cues(&self, game: &SkateBail, at: Vec3, frame: &mut Frame) {
        // Under furniture the baked light is all but gone.
        if game.room.sight(at, at + Vec3::Y * 1.2).is_some() {
            frame.light(Light::new(at, Colour::rgb(0.75, 0.6, 0.35), 9.0));
        }
        if self.limelight > 0.01 {
            let footlight = at.move_towards(frame.camera.eye, 2.0) + Vec3::Y * 1.5;
            frame.light(Light::new(
                footlight,
                Colour::rgb(0.5, 0.42, 0.28).shaded(self.limelight),
                8.0,
            ));
        }
        if let Some(hit) = landing(game) {
            let place = placed(hit.point + hit.normal * 0.08, 0.8, upright(hit.normal, Vec3::X));
            frame
                .draw(&self.ring, place)
                .tint(if game.is_bailed() { TEAL } else { CREAM })
                .glow(1.0);
        }
        if let Some(tuck) = game.tuck().filter(|_| game.bounce_to_catch().is_some()) {
            let left = 1.0 - tuck.landing.1 / game.skills.pop_window;
            let facing = upright((frame.camera.eye - at).normalize_or(Vec3::Y), Vec3::Y);
            frame.draw(&self.ring, placed(at, 0.55 + left * 0.7, facing)).tint(YELLOW).glow(1.0);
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
