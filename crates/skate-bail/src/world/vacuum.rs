//! Gulp, the robot vacuum. It takes a bird for fluff, and gives fair warning. Its lid can be ridden.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::wrap_angle;
use oddmoves_core::{Button, DT, Input, Look};

use crate::board::RADIUS;
use crate::combo::Stunt;
use crate::news::News;
use crate::world::carrier::Carrier;
use crate::world::room::Room;
use crate::{Air, Cause, Event, Footing, SkateBail};

oddmoves_core::tuning! {
    "The vacuum" {
        /// How far away it notices a bird on its floor.
        vacuum_sight: f32 = 15.0, 0.0..=40.0, "m";
        /// How long it revs before it charges.
        vacuum_warning: f32 = 1.0, 0.2..=3.0, "s";
        /// How fast it charges. With a rider it goes a little slower.
        vacuum_speed: f32 = 13.0, 2.0..=20.0, "m/s";
    }
    switches {}
}

pub const VACUUM_RADIUS: f32 = 2.4;
/// Low enough to ollie onto with room to spare.
pub const VACUUM_HEIGHT: f32 = 1.1;
const PATROL_SPEED: f32 = 4.0;
const RIDDEN_SHARE: f32 = 0.8;
/// Radians a second.
const TURNING: f32 = 2.6;
/// It aims for where the bird will be in this many seconds, so a straight line is no escape.
const LEAD: f32 = 0.55;
/// A jump that comes down this many metres wide of the lid still lands on it.
const LID_MARGIN: f32 = 1.0;
const CHARGE_SECONDS: f32 = 1.2;
/// It stands harmless for this long after a charge, which is the time to jump on.
const DAZE_SECONDS: f32 = 2.2;
/// Jumping off the lid gives this many times an ollie's speed.
const LID_SPRING: f32 = 1.55;
/// A ball cannot ride, and bounces off the lid this fast, in m/s.
const LID_BOUNCE: f32 = 7.0;
/// What it throws a bird away with: outward and upward, in m/s.
const THROW: (f32, f32) = (9.0, 9.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Patrolling,
    Revving,
    Charging,
    Dazed,
    Ridden,
}

#[derive(Clone, Debug)]
pub struct Vacuum {
    /// The middle of its underside.
    pub at: Vec3,
    pub yaw: f32,
    pub mood: Mood,
    /// How long it has been in that mood.
    pub seconds: f32,
    pub speed: f32,
    /// How often it has caught the bird.
    pub hits: u32,
    next_corner: usize,
}

impl Vacuum {
    pub fn on(path: &[Vec3]) -> Option<Self> {
        let (at, next_corner) = (*path.first()?, 1 % path.len());
        let yaw = Look::towards(path[next_corner] - at).yaw;
        Some(Self {
            at,
            yaw,
            mood: Mood::Patrolling,
            seconds: 0.0,
            speed: 0.0,
            hits: 0,
            next_corner,
        })
    }

    pub fn forward(&self) -> Vec3 {
        Look::new(self.yaw, 0.0).level_forward()
    }

    fn feel(&mut self, mood: Mood) {
        (self.mood, self.seconds) = (mood, 0.0);
    }

    fn turn_to(&mut self, place: Vec3, rate: f32) {
        let wanted = wrap_angle(Look::towards(place - self.at).yaw - self.yaw);
        self.yaw = wrap_angle(self.yaw + wanted.clamp(-rate * DT, rate * DT));
    }

    /// Drives on, sliding along what it bumps. False if it was stopped.
    fn drive(&mut self, speed: f32, room: &Room) -> bool {
        let before = self.at;
        self.at += self.forward() * speed * DT;
        // With a rider it also minds her head.
        let heights: &[f32] =
            if self.mood == Mood::Ridden { &[0.3, 1.0, 2.2] } else { &[0.3, 1.0] };
        for step in 0..16 {
            let way = Look::new(step as f32 * std::f32::consts::FRAC_PI_8, 0.0).level_forward();
            for height in heights {
                let middle = self.at + Vec3::Y * *height;
                let Some(hit) = room.ray(middle, middle + way * VACUUM_RADIUS) else { continue };
                self.at -= way * (VACUUM_RADIUS - hit.distance).min(speed * DT);
            }
        }
        // It never passes through a surface, or over an edge.
        let [from, to] = [before, self.at].map(|at| at + Vec3::Y * 0.5);
        let has_no_headroom = self.mood == Mood::Ridden && !room.is_clear(to + Vec3::Y * 1.3, 0.7);
        if room.ray(from, to).is_some() || room.ray(to, to - Vec3::Y).is_none() || has_no_headroom {
            self.at = before;
        }
        self.speed = self.at.distance(before) / DT;
        self.speed > speed * 0.4
    }
}

impl SkateBail {
    pub(crate) fn move_vacuum(&mut self, events: &mut Vec<Event>) {
        // It waits with the clock, so that the start is the same however long it is looked at.
        let is_on = self.mission.seconds > 0.0 && self.mission.referee.is_playing();
        let Some(mut vacuum) = self.vacuum.take_if(|_| is_on) else { return };
        vacuum.seconds += DT;
        if let ([dock], true) = (&self.park.vacuum[..], events.contains(&Event::Reset)) {
            // It is a ferry, and a bird sent back without it would be stranded.
            vacuum.at = *dock;
        }
        self.think(&mut vacuum);
        if self.carrier.is_none() {
            self.meet(&mut vacuum, events);
        }
        self.vacuum = Some(vacuum);
    }

    fn think(&mut self, vacuum: &mut Vacuum) {
        let (bird, tuning) = (self.centre(), self.vacuum_tuning);
        match vacuum.mood {
            Mood::Patrolling if vacuum.seconds > 1.0 && self.is_seen_by(vacuum) => {
                vacuum.feel(Mood::Revving);
                self.news.push(News::VacuumNoticed);
            }
            Mood::Patrolling => self.patrol(vacuum),
            Mood::Revving if vacuum.seconds > tuning.vacuum_warning => {
                vacuum.feel(Mood::Charging);
                self.news.push(News::VacuumCharged);
            }
            Mood::Revving => {
                vacuum.speed = 0.0;
                vacuum.turn_to(bird + self.velocity() * LEAD, TURNING * 2.0);
            }
            Mood::Charging => {
                let is_moving = vacuum.drive(tuning.vacuum_speed, &self.room);
                if !is_moving || vacuum.seconds > CHARGE_SECONDS {
                    vacuum.feel(Mood::Dazed);
                }
            }
            Mood::Dazed if vacuum.seconds > DAZE_SECONDS => vacuum.feel(Mood::Patrolling),
            Mood::Dazed => vacuum.speed = 0.0,
            Mood::Ridden if self.carrier != Some(Carrier::Vacuum) => vacuum.feel(Mood::Dazed),
            Mood::Ridden => {}
        }
    }

    fn patrol(&self, vacuum: &mut Vacuum) {
        let corner = self.park.vacuum[vacuum.next_corner];
        if self.park.vacuum.len() == 1 && corner.distance(vacuum.at) < 1.0 {
            // With one place to go, that is its dock.
            vacuum.speed = 0.0;
            return;
        }
        vacuum.turn_to(corner, TURNING);
        let is_moving = vacuum.drive(PATROL_SPEED, &self.room);
        // Stopped by a leg, it tries for another corner every so often.
        let gives_up = !is_moving && vacuum.seconds % 1.5 < DT;
        if gives_up || corner.distance(vacuum.at) < VACUUM_RADIUS {
            vacuum.next_corner = (vacuum.next_corner + 1) % self.park.vacuum.len();
        }
    }

    fn is_seen_by(&self, vacuum: &Vacuum) -> bool {
        let (bird, eye) = (self.centre(), vacuum.at + Vec3::Y * VACUUM_HEIGHT);
        let is_near = bird.distance(eye) < self.vacuum_tuning.vacuum_sight;
        // A bird at its reset point is left alone, so that no return lands in harm.
        let is_safe = bird.distance(self.reset_point.centre) < 4.0;
        is_near && !is_safe && (bird.y - eye.y).abs() < 2.0 && self.room.ray(eye, bird).is_none()
    }

    fn meet(&mut self, vacuum: &mut Vacuum, events: &mut Vec<Event>) {
        let off = self.base() - vacuum.at;
        let is_jumping = !self.is_bailed() && self.board.footing == Footing::Air;
        let reach =
            VACUUM_RADIUS + if is_jumping && off.y > VACUUM_HEIGHT { LID_MARGIN } else { RADIUS };
        let is_over = off.with_y(0.0).length() < reach;
        let is_level = (0.0..VACUUM_HEIGHT + RADIUS).contains(&off.y);
        let middle = vacuum.at + Vec3::Y * 0.5;
        if !is_over || !is_level || self.room.ray(self.base(), middle).is_some() {
            return;
        }
        if is_jumping && self.has_room_on_lid(vacuum) {
            // On the way up it is let past, so that a late ollie still lands on top.
            if self.board.velocity.y <= 0.0 {
                self.board_vacuum(vacuum);
            }
            return;
        }
        let velocity = self.velocity();
        if self.is_bailed() && off.y > VACUUM_HEIGHT && velocity.y < 0.0 {
            return self.move_ball(self.centre(), velocity.with_y(LID_BOUNCE));
        }
        let away = off.with_y(0.0).normalize_or(vacuum.forward());
        if vacuum.mood != Mood::Charging {
            // It only ever changes the bird's velocity, so it cannot push her through anything.
            let closing = (vacuum.speed + 2.0 - self.velocity().dot(away)).max(0.0);
            return self.carry_to(self.base(), self.velocity() + away * closing);
        }
        self.news.push(if self.is_bailed() { News::VacuumSpat } else { News::VacuumHit });
        if !self.is_bailed() {
            self.bail(Cause::Wall, events);
        }
        self.combo.clear();
        self.move_ball(self.centre(), (away * THROW.0).with_y(THROW.1));
        vacuum.hits += 1;
        vacuum.feel(Mood::Dazed);
    }

    fn has_room_on_lid(&self, vacuum: &Vacuum) -> bool {
        self.room.is_clear(vacuum.at + Vec3::Y * (VACUUM_HEIGHT + 0.7), 0.7)
    }

    fn board_vacuum(&mut self, vacuum: &mut Vacuum) {
        vacuum.feel(Mood::Ridden);
        vacuum.yaw = Look::towards(self.board.forward).yaw;
        (self.board.footing, self.board.air) = (Footing::Rolling, Air::default());
        self.carrier = Some(Carrier::Vacuum);
        self.add_stunt(Stunt::Rodeo);
        self.news.push(News::VacuumBoarded);
    }

    /// The move keys drive it, and a jump springs off its lid.
    pub(super) fn ride_vacuum(&mut self, input: Input, events: &mut Vec<Event>) {
        let Some(vacuum) = &mut self.vacuum else { return };
        let keys = input.axes();
        vacuum.yaw = wrap_angle(vacuum.yaw + keys.x * TURNING * DT);
        // It never quite stops: it has a floor to clean.
        let pedal = 0.65 + keys.y * 0.35;
        vacuum.drive(self.vacuum_tuning.vacuum_speed * RIDDEN_SHARE * pedal, &self.room);
        let (board, lid) = (&mut self.board, vacuum.at + Vec3::Y * (VACUUM_HEIGHT + RADIUS));
        board.centre = lid + (board.centre - lid) * 0.6;
        (board.forward, board.up, board.steering) = (vacuum.forward(), Vec3::Y, keys.to_array());
        board.velocity = board.forward * vacuum.speed;
        self.combo.roll_on(self.tuning.combo_grace * 4.0, events);
        if self.pressed(input, Button::Jump) {
            self.carrier = None;
            self.take_off();
            self.ollie(events);
            self.board.velocity.y *= LID_SPRING;
        }
    }
}
