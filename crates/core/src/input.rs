//! The one way in to a game. Players, bots and scripts all produce an [`Input`] per tick.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use crate::DT;
use crate::math::{atan2, cos, ease, lerp, sin, wrap_angle};

/// A button. What it does is up to each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Jump, or the game's nearest verb.
    Jump,
    /// The main action.
    Primary,
    /// The second action.
    Secondary,
    /// Use or pick up.
    Interact,
    /// Return to the last checkpoint.
    Reset,
}

impl Button {
    /// Every button.
    pub const ALL: [Self; 5] =
        [Self::Jump, Self::Primary, Self::Secondary, Self::Interact, Self::Reset];

    /// Its name in pilot files and prompts.
    pub const fn name(self) -> &'static str {
        ["jump", "primary", "secondary", "interact", "reset"][self as usize]
    }
}

/// A direction of view, in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    /// 0 faces -Z; grows to the right.
    pub yaw: f32,
    /// 0 is level; grows upward.
    pub pitch: f32,
}

impl Look {
    /// Just short of straight up or down, where yaw would lose its meaning.
    const MAX_PITCH: f32 = 89.0 * PI / 180.0;

    /// A look with its yaw wrapped and its pitch limited.
    pub fn new(yaw: f32, pitch: f32) -> Self {
        Self { yaw: wrap_angle(yaw), pitch: pitch.clamp(-Self::MAX_PITCH, Self::MAX_PITCH) }
    }

    /// A look from angles in degrees.
    pub fn degrees(yaw: f32, pitch: f32) -> Self {
        Self::new(yaw.to_radians(), pitch.to_radians())
    }

    /// The look along `direction`.
    pub fn towards(direction: Vec3) -> Self {
        Self::new(
            atan2(direction.x, -direction.z),
            atan2(direction.y, direction.with_y(0.0).length()),
        )
    }

    /// The unit vector looked along.
    pub fn forward(self) -> Vec3 {
        self.level_forward() * cos(self.pitch) + Vec3::Y * sin(self.pitch)
    }

    /// Forward, ignoring pitch.
    pub fn level_forward(self) -> Vec3 {
        Vec3::new(sin(self.yaw), 0.0, -cos(self.yaw))
    }

    /// The level unit vector to the right.
    pub fn right(self) -> Vec3 {
        Vec3::new(cos(self.yaw), 0.0, sin(self.yaw))
    }

    /// The level way in the world that a move stick points, seen with this look.
    pub fn way(self, stick: Vec2) -> Vec3 {
        self.right() * stick.x + self.level_forward() * stick.y
    }

    /// The move stick that points a level way in the world. It undoes [`way`](Self::way).
    pub fn stick_for(self, way: Vec3) -> Vec2 {
        Vec2::new(way.dot(self.right()), way.dot(self.level_forward()))
    }

    /// This look after a tick of turning toward `wanted` by the short way, with a half-life in seconds.
    pub fn eased_toward(self, wanted: Self, half_life: f32) -> Self {
        let share = ease(half_life, DT);
        let yaw = self.yaw + wrap_angle(wanted.yaw - self.yaw) * share;
        Self::new(yaw, lerp(self.pitch, wanted.pitch, share))
    }
}

/// Everything that a pilot does in one tick. The default does nothing.
///
/// It holds only small integers, so what a game sees is exactly what a recording keeps.
///
/// ```
/// use oddmoves_core::{Button, Input, Look, glam::Vec2};
///
/// let dive = Input::default()
///     .with_stick(Vec2::Y)
///     .with_look(Look::degrees(0.0, -60.0))
///     .with(Button::Primary, true);
/// assert!(dive.held(Button::Primary));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Input {
    // Replays store these fields as they stand: changing them makes a new format version.
    stick: [i8; 2],
    look: Option<[i16; 2]>,
    pointer: Option<[i16; 2]>,
    choice: Option<u8>,
    buttons: u8,
}

const STICK_STEPS: f32 = 127.0;
const STEPS_PER_DEGREE: f32 = 100.0;
const POINTER_STEPS: f32 = 4096.0;

impl Input {
    pub(crate) const COLUMNS: usize = 9;

    /// Sets the move stick: right and forward, each from -1 to 1.
    pub fn with_stick(self, stick: Vec2) -> Self {
        let steps =
            stick.to_array().map(|axis| (axis.clamp(-1.0, 1.0) * STICK_STEPS).round() as i8);
        Self { stick: steps, ..self }
    }

    /// Sets the look, to a hundredth of a degree.
    pub fn with_look(self, look: Look) -> Self {
        let look = Look::new(look.yaw, look.pitch);
        let steps = [look.yaw, look.pitch]
            .map(|angle| (angle.to_degrees() * STEPS_PER_DEGREE).round() as i16);
        Self { look: Some(steps), ..self }
    }

    /// Sets the pointer: right and up from the window's middle, in half window heights.
    pub fn with_pointer(self, pointer: Vec2) -> Self {
        let steps = pointer.to_array().map(|axis| (axis * POINTER_STEPS).round() as i16);
        Self { pointer: Some(steps), ..self }
    }

    /// Picks an item from one of the game's own menus.
    pub fn with_choice(self, choice: u8) -> Self {
        Self { choice: Some(choice), ..self }
    }

    /// Holds a button down, or lets it up.
    pub fn with(self, button: Button, held: bool) -> Self {
        let bit = 1 << button as u8;
        Self { buttons: if held { self.buttons | bit } else { self.buttons & !bit }, ..self }
    }

    /// The move stick, no longer than 1, so that diagonals are no faster.
    pub fn stick(self) -> Vec2 {
        self.axes().clamp_length_max(1.0)
    }

    /// The move stick as two separate axes, for steering and throttle.
    pub fn axes(self) -> Vec2 {
        Vec2::from(self.stick.map(f32::from)) / STICK_STEPS
    }

    /// The look, or `None` to keep looking the same way.
    pub fn look(self) -> Option<Look> {
        let [yaw, pitch] = self.look?.map(|steps| f32::from(steps) / STEPS_PER_DEGREE);
        Some(Look::degrees(yaw, pitch))
    }

    /// The pointer, if there is one.
    pub fn pointer(self) -> Option<Vec2> {
        Some(Vec2::from(self.pointer?.map(f32::from)) / POINTER_STEPS)
    }

    /// The menu item picked in this tick.
    pub fn choice(self) -> Option<u8> {
        self.choice
    }

    /// Whether a button is down.
    pub fn held(self, button: Button) -> bool {
        self.buttons & (1 << button as u8) != 0
    }

    /// Its fields as plain numbers, which pack better apart than together.
    pub(crate) fn to_columns(self) -> [i16; Self::COLUMNS] {
        let present = [self.look.is_some(), self.pointer.is_some(), self.choice.is_some()];
        let present = present.iter().rfold(0, |bits, is_there| bits << 1 | i16::from(*is_there));
        let [right, forward] = self.stick.map(i16::from);
        let ([yaw, pitch], [x, y]) =
            (self.look.unwrap_or_default(), self.pointer.unwrap_or_default());
        let choice = self.choice.unwrap_or_default().into();
        [present, self.buttons.into(), choice, right, forward, yaw, pitch, x, y]
    }

    pub(crate) fn from_columns(columns: [i16; Self::COLUMNS]) -> Self {
        let [present, buttons, choice, right, forward, yaw, pitch, x, y] = columns;
        let has = |bit: u8| present >> bit & 1 == 1;
        Self {
            stick: [right as i8, forward as i8],
            look: has(0).then_some([yaw, pitch]),
            pointer: has(1).then_some([x, y]),
            choice: has(2).then_some(choice as u8),
            buttons: buttons as u8,
        }
    }

    /// Whether a button is down now and was up in `previous`.
    pub fn pressed(self, previous: Self, button: Button) -> bool {
        self.held(button) && !previous.held(button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yaw_starts_at_negative_z_and_grows_to_the_right() {
        assert!(Look::default().forward().abs_diff_eq(Vec3::NEG_Z, 1e-6));
        assert!(Look::degrees(90.0, 0.0).forward().abs_diff_eq(Vec3::X, 1e-6));
        let direction = Vec3::new(-1.0, 2.0, 3.0).normalize();
        assert!(Look::towards(direction).forward().abs_diff_eq(direction, 1e-5));
    }

    #[test]
    fn a_stick_and_its_way_in_the_world_convert_both_ways() {
        let (east, stick) = (Look::degrees(90.0, -30.0), Vec2::new(0.5, 1.0));
        assert!(east.way(stick).abs_diff_eq(Vec3::new(1.0, 0.0, 0.5), 1e-6));
        assert!(east.stick_for(east.way(stick)).abs_diff_eq(stick, 1e-6));
    }

    #[test]
    fn easing_goes_half_way_in_a_half_life_by_the_short_way() {
        let look = Look::degrees(160.0, 0.0).eased_toward(Look::degrees(-140.0, 20.0), DT);
        assert!(look.forward().abs_diff_eq(Look::degrees(-170.0, 10.0).forward(), 1e-5));
    }

    #[test]
    fn quantising_twice_changes_nothing() {
        let once =
            Input::default().with_stick(Vec2::new(0.33, -4.0)).with_look(Look::new(7.0, 3.0));
        assert_eq!(once.with_stick(once.axes()).with_look(once.look().unwrap()), once);
    }

    #[test]
    fn not_a_number_becomes_no_input() {
        assert_eq!(Input::default().with_stick(Vec2::NAN), Input::default());
    }
}
