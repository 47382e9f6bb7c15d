//! From keys and mouse to one `Input` a tick.

use std::collections::VecDeque;

use macroquad::miniquad::{EventHandler, KeyMods, MouseButton};
use oddmoves_core::glam::Vec2;
use oddmoves_core::{Input, Look};

use crate::{Binding, Cover, Key, Mouse};

const RADIANS_PER_PIXEL: f32 = 0.0025;

/// What happened to the window since the last frame, in order.
#[derive(Default)]
pub(super) struct Events {
    /// Each press or release.
    pub changes: Vec<(Binding, bool)>,
    /// Fresh presses and the repeats of held keys, for moving through menus.
    pub typed: Vec<Key>,
    pub lost_focus: bool,
}

impl Events {
    pub fn pressed(&self, binding: Binding) -> bool {
        self.changes.contains(&(binding, true))
    }

    pub fn pressed_any(&self, keys: &[Key]) -> bool {
        keys.iter().any(|key| self.pressed(Binding::Key(*key)))
    }

    fn click(&mut self, button: MouseButton, down: bool) {
        match button {
            MouseButton::Left => self.changes.push((Binding::LeftMouse, down)),
            MouseButton::Right => self.changes.push((Binding::RightMouse, down)),
            _ => {}
        }
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: Key, _: KeyMods, repeat: bool) {
        self.typed.push(key);
        if !repeat {
            self.changes.push((Binding::Key(key), true));
        }
    }

    fn key_up_event(&mut self, key: Key, _: KeyMods) {
        self.changes.push((Binding::Key(key), false));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.click(button, true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.click(button, false);
    }

    /// miniquad reports lost focus this way too.
    fn window_minimized_event(&mut self) {
        self.lost_focus = true;
    }
}

/// One thing that can be held, by any of several bindings.
struct Latch {
    bindings: Vec<Binding>,
    /// Changes that no tick has seen yet. Each tick takes one, so no tap is ever missed.
    unseen: VecDeque<bool>,
    held: bool,
}

impl Latch {
    fn new(bindings: impl Into<Vec<Binding>>) -> Self {
        Self { bindings: bindings.into(), unseen: VecDeque::new(), held: false }
    }

    fn notice(&mut self, down: &[Binding]) {
        let held = self.bindings.iter().any(|binding| down.contains(binding));
        if held != *self.unseen.back().unwrap_or(&self.held) {
            self.unseen.push_back(held);
        }
    }

    fn tick(&mut self) -> bool {
        self.held = self.unseen.pop_front().unwrap_or(self.held);
        self.held
    }
}

pub(super) struct Controls {
    cover: Cover,
    down: Vec<Binding>,
    /// Right, left, forward and back, then the game's actions.
    latches: Vec<Latch>,
    pub look: Look,
    pub pointer: Vec2,
}

impl Controls {
    pub fn new(cover: Cover) -> Self {
        let moves =
            [[Key::D, Key::Right], [Key::A, Key::Left], [Key::W, Key::Up], [Key::S, Key::Down]];
        let moves = moves.map(|keys| Latch::new(keys.map(Binding::Key)));
        let latches =
            moves.into_iter().chain(cover.actions.iter().map(|action| Latch::new(action.bindings)));
        let latches = latches.chain([Latch::new([Binding::LeftMouse])]);
        Self {
            cover,
            down: Vec::new(),
            latches: latches.collect(),
            look: Look::default(),
            pointer: Vec2::ZERO,
        }
    }

    pub fn notice(&mut self, events: &Events) {
        for &(binding, down) in &events.changes {
            self.down.retain(|held| *held != binding);
            self.down.extend(down.then_some(binding));
            self.latches.iter_mut().for_each(|latch| latch.notice(&self.down));
        }
    }

    /// Lets go of everything, so that neither a menu's click nor a lost release reaches the game.
    pub fn release_all(&mut self) {
        *self = Self { look: self.look, ..Self::new(self.cover) };
    }

    /// Whether a press is waiting for a tick.
    pub fn is_touched(&self) -> bool {
        self.latches.iter().any(|latch| !latch.unseen.is_empty())
    }

    /// Turns the look by a movement of the mouse.
    pub fn turn(&mut self, pixels: Vec2) {
        let by = pixels * RADIANS_PER_PIXEL;
        self.look = Look::new(self.look.yaw + by.x, self.look.pitch - by.y);
    }

    /// The input for one tick.
    pub fn tick(&mut self) -> Input {
        let held: Vec<bool> = self.latches.iter_mut().map(Latch::tick).collect();
        let axis = |more: usize| f32::from(held[more]) - f32::from(held[more + 1]);
        let input = Input::default().with_stick(Vec2::new(axis(0), axis(2)));
        let input = match self.cover.mouse {
            Mouse::Look => input.with_look(self.look),
            Mouse::Pointer => input.with_pointer(self.pointer),
            Mouse::Drag if held.last() == Some(&true) => input.with_pointer(self.pointer),
            Mouse::Drag => input,
        };
        self.cover
            .actions
            .iter()
            .zip(&held[4..])
            .fold(input, |input, (action, held)| input.with(action.button, *held))
    }
}

#[cfg(test)]
mod tests {
    use oddmoves_core::{Button, Colour};

    use super::*;
    use crate::Action;
    use crate::ui::Theme;

    const SPACE: Binding = Binding::Key(Key::Space);

    /// Whether `primary` is held in each of five ticks, after a frame with these changes.
    fn held_after(changes: &[(Binding, bool)]) -> [bool; 5] {
        let plain = Colour::WHITE;
        let mut controls = Controls::new(Cover {
            title: "",
            tagline: "",
            theme: Theme { panel: plain, text: plain, accent: plain, second: plain, slant: 0.0 },
            mouse: Mouse::Look,
            moving: "",
            actions: &[Action {
                button: Button::Primary,
                bindings: &[SPACE, Binding::LeftMouse],
                does: "",
            }],
        });
        controls.notice(&Events { changes: changes.into(), ..Events::default() });
        [(); 5].map(|()| controls.tick().held(Button::Primary))
    }

    #[test]
    fn each_tap_within_a_frame_reaches_exactly_one_tick() {
        let tap = [(SPACE, true), (SPACE, false)];
        assert_eq!(held_after(&tap), [true, false, false, false, false]);
        assert_eq!(held_after(&[tap, tap].concat()), [true, false, true, false, false]);
    }

    #[test]
    fn an_action_is_held_while_any_of_its_bindings_is() {
        assert_eq!(
            held_after(&[(SPACE, true), (Binding::LeftMouse, true), (SPACE, false)]),
            [true; 5]
        );
    }
}
