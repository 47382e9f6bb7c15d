//! One finger steers, dashes and puffs. Lengths are in half heights of the picture.

use oddmoves_sketch::*;

/// How far a drag goes for full speed.
const JOYSTICK_RADIUS: f32 = 0.2;
/// Swimming speed, a second, and the length of a dash.
const SWIM_SPEED: f32 = 0.6;
const DASH: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gesture {
    Undecided,
    Drag,
    LongPress,
}

struct Press {
    origin: Vec2,
    seconds: f32,
    gesture: Gesture,
}

#[derive(Clone, Copy, Default)]
struct Wish {
    steer: Vec2,
    dash: bool,
    puff: bool,
}

struct Joystick {
    press: Option<Press>,
    slop: f32,
    long_press: f32,
    dashes_at_once: bool,
    wish: Wish,
    head: Vec2,
    forward: Vec2,
    dashes: u32,
}

impl Default for Joystick {
    fn default() -> Self {
        Self {
            press: None,
            slop: 0.04,
            long_press: 0.3,
            dashes_at_once: false,
            wish: Wish::default(),
            head: Vec2::ZERO,
            forward: Vec2::X,
            dashes: 0,
        }
    }
}

impl Joystick {
    // region: follow
    fn follow(&mut self, pointer: Option<Vec2>) -> Wish {
        let Some(finger) = pointer else {
            let tapped = self.press.take().is_some_and(|press| press.gesture == Gesture::Undecided);
            return Wish { dash: tapped, ..Wish::default() };
        };
        let fresh = Press { origin: finger, seconds: 0.0, gesture: Gesture::Undecided };
        let press = self.press.get_or_insert(fresh);
        press.seconds += DT;

        let has_moved = finger.distance(press.origin) > self.slop;
        let offset = (finger - press.origin).clamp_length_max(JOYSTICK_RADIUS);
        press.origin = finger - offset;
        press.gesture = match press.gesture {
            Gesture::Undecided if has_moved => Gesture::Drag,
            Gesture::Undecided if press.seconds >= self.long_press => Gesture::LongPress,
            decided => decided,
        };
        let steer = if has_moved { offset / JOYSTICK_RADIUS } else { Vec2::ZERO };
        Wish { steer, dash: false, puff: press.gesture == Gesture::LongPress }
    }
    // endregion
}

impl Sketch for Joystick {
    const ABOUT: &str = "Anywhere on the picture: drag to swim, tap to dash, or wait to puff up.";
    const WIDTH: f32 = 3.0;
    const CORNER: Vec2 = vec2(-1.5, -1.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Dash at once", &mut self.dashes_at_once);
        panel.slider("Slop", &mut self.slop, 0.0..=0.19);
        panel.slider("Long press", &mut self.long_press, 0.1..=2.0);
        panel.reading("Dashes", &self.dashes.to_string());
    }

    fn step(&mut self, pointer: Pointer) {
        self.wish = self.follow((pointer.is_down || pointer.is_pressed).then_some(pointer.at));
        if self.dashes_at_once {
            self.wish.dash = pointer.is_pressed;
        }
        self.dashes += u32::from(self.wish.dash);
        self.forward = self.wish.steer.normalize_or(self.forward);
        self.head += self.wish.steer * SWIM_SPEED * DT;
        self.head += self.forward * DASH * f32::from(self.wish.dash);
        self.head = self.head.clamp(Self::CORNER * 0.9, Self::CORNER * -0.9);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.disc(self.head, if self.wish.puff { 0.14 } else { 0.08 }, BLUE);
        canvas.arrow(self.head, self.forward * 0.22, BLUE);
        let Some(press) = &self.press else { return };
        canvas.disc(press.origin, self.slop, FAINT);
        canvas.ring(press.origin, JOYSTICK_RADIUS, INK);
        canvas.disc(press.origin + self.wish.steer * JOYSTICK_RADIUS, 0.03, GOLD);
        canvas.label(press.origin + Vec2::Y * 0.28, &format!("{:?}", press.gesture), INK);
    }
}

fn main() {
    run::<Joystick>();
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The wishes from holding each x for some ticks, and then lifting.
    fn touch(holds: &[(f32, usize)]) -> Vec<Wish> {
        let mut joystick = Joystick::default();
        let places = holds.iter().flat_map(|&(x, ticks)| vec![Some(Vec2::X * x); ticks]);
        places.chain([None]).map(|at| joystick.follow(at)).collect()
    }

    #[test]
    fn a_shaky_tap_dashes_as_it_lifts_and_a_wait_puffs() {
        let tap = touch(&[(0.0, 3), (0.02, 3)]);
        assert_eq!(tap.iter().position(|wish| wish.dash), Some(6));
        let wait = touch(&[(0.0, 20)]);
        assert!(!wait[15].puff && wait[19].puff && !wait[20].dash);
    }

    #[test]
    fn the_middle_is_towed_behind_a_long_drag() {
        let wishes = touch(&[(0.0, 1), (0.5, 1), (0.2, 1)]);
        assert!(wishes[1].steer.abs_diff_eq(Vec2::X, 1e-5));
        assert!(wishes[2].steer.abs_diff_eq(Vec2::X * -0.5, 1e-5));
        assert!(!wishes[3].dash);
    }
}
