//! One arm, three times over: the pose that is wanted, the limb that chases it, and what is shown.

use std::f32::consts::{PI, TAU};

use oddmoves_sketch::*;

/// A rod of 3 kg and 0.6 m, hinged at one end: its inertia in kg m², and its sag in N m when level.
const LENGTH: f32 = 0.6;
const INERTIA: f32 = 0.36;
const WEIGHT_TORQUE: f32 = 3.0 * 9.81 * 0.3;
/// Damping is this many seconds of the stiffness, and a little that even a limp joint has.
const MOTOR_LAG: f32 = 0.06;
const LIMP_DAMPING: f32 = 0.3;
/// A shelf stops the arm from rising past this, in radians.
const SHELF: f32 = 0.8;
const TICKS_PER_SECOND: u32 = 60;

struct Arm {
    /// All three are in radians, anticlockwise from level.
    target: f32,
    angle: f32,
    shown: f32,
    spin: f32,
    stiffness: f32,
    copies_the_pose: bool,
    pose_rate: u32,
    /// In sixtieths of a shown frame, which keeps the sum exact.
    owed: u32,
}

impl Default for Arm {
    fn default() -> Self {
        Self {
            target: 0.0,
            angle: -PI / 2.0,
            shown: -PI / 2.0,
            spin: 0.0,
            stiffness: 60.0,
            copies_the_pose: false,
            pose_rate: 24,
            owed: 0,
        }
    }
}

impl Arm {
    // region: advance
    fn advance(&mut self) {
        let error = (self.target - self.angle + PI).rem_euclid(TAU) - PI;
        let damping = self.stiffness * MOTOR_LAG + LIMP_DAMPING;
        let motor = self.stiffness * error - damping * self.spin;
        let sag = WEIGHT_TORQUE * Vec2::from_angle(self.angle).x;
        self.spin += (motor - sag) / INERTIA * DT;
        self.angle += self.spin * DT;
        // The arm can meet the shelf from either side.
        let allowed = self.angle.clamp(SHELF - TAU, SHELF);
        if allowed != self.angle {
            (self.angle, self.spin) = (allowed, 0.0);
        }

        self.owed += self.pose_rate;
        if self.owed >= TICKS_PER_SECOND {
            self.owed -= TICKS_PER_SECOND;
            self.shown = if self.copies_the_pose { self.target } else { self.angle };
        }
    }
    // endregion
}

impl Sketch for Arm {
    const ABOUT: &str = "Drag the gold pose round. The black line is the limb, and blue is shown.";
    const WIDTH: f32 = 2.7;
    const CORNER: Vec2 = vec2(-1.35, -0.9);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Copy the pose", &mut self.copies_the_pose);
        panel.slider("Stiffness", &mut self.stiffness, 0.0..=200.0);
        panel.count("Poses a second", &mut self.pose_rate, 2..=60);
        panel.reading("Angle", &format!("{:.3} rad", self.angle));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.target = pointer.at.to_angle();
        }
        self.advance();
    }

    fn draw(&self, canvas: &mut Canvas) {
        let hand = |angle: f32| Vec2::from_angle(angle) * LENGTH;
        let (shelf, edge) = (hand(SHELF), hand(SHELF).perp() * 0.02);
        canvas.polygon(
            &[shelf * 0.4 - edge, shelf * 1.4 - edge, shelf * 1.4 + edge, shelf * 0.4 + edge],
            INK.faded(0.5),
        );
        canvas.label(shelf * 1.55, "shelf", INK);
        let (tip, side) = (hand(self.shown), hand(self.shown).perp() * 0.07);
        canvas.polygon(&[side, -side, tip - side, tip + side], BLUE.faded(0.6));
        canvas.line(Vec2::ZERO, hand(self.angle), INK);
        canvas.line(Vec2::ZERO, hand(self.target) * 1.25, GOLD);
        canvas.disc(hand(self.target) * 1.25, 0.05, GOLD);
        canvas.disc(Vec2::ZERO, 0.06, INK);
    }
}

fn main() {
    run::<Arm>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arm_sags_a_little_and_stops_at_the_shelf() {
        for (target, ticks, angle) in [(0.0, 1, -1.498), (0.0, 180, -0.146), (1.2, 180, SHELF)] {
            let mut arm = Arm { target, ..Arm::default() };
            (0..ticks).for_each(|_| arm.advance());
            assert!((arm.angle - angle).abs() < 0.001, "{}", arm.angle);
        }
    }

    #[test]
    fn two_ticks_in_five_are_shown() {
        let mut arm = Arm::default();
        let is_shown = |_: &u32| {
            arm.advance();
            arm.shown == arm.angle
        };
        assert_eq!((1..=10).filter(is_shown).collect::<Vec<_>>(), [3, 5, 8, 10]);
    }
}
