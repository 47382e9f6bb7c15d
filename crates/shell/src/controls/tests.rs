//! Each device, from its raw events to the game's input.

use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};
use oddmoves_core::Button;

use super::pad::PadState;
use super::*;
use crate::cover::Layout;
use crate::keymap::Slot;
use crate::keys::{Device, Key, Pad};

const WINDOW: Vec2 = Vec2::new(1000.0, 500.0);

struct Desk {
    devices: Devices,
    controls: Controls,
}

impl Desk {
    fn new(mouse: Mouse, settings: &str) -> Self {
        let settings = Settings::parse("settings", settings).unwrap();
        let keymap = Keymap::new(&Layout::sample(mouse), &settings);
        Self { devices: Devices::default(), controls: Controls::new(keymap, &settings) }
    }

    fn frame(&mut self) -> Events {
        let events = self.devices.finish_frame(WINDOW, 0.1);
        self.controls.notice(&events);
        self.controls.look = self.controls.turned(self.controls.look, &events, events.moved);
        events
    }

    fn input(&mut self) -> Input {
        self.frame();
        self.controls.tick()
    }

    fn primary_for_five_ticks(&mut self) -> [bool; 5] {
        [(); 5].map(|()| self.input().held(Button::Primary))
    }

    fn press(&mut self, key: Key) {
        self.devices.key_down_event(key, KeyMods::default(), false);
    }

    fn tap(&mut self, key: Key) {
        self.press(key);
        self.devices.key_up_event(key, KeyMods::default());
    }

    fn pad(&mut self, held: &[Pad], sticks: [Vec2; 2]) {
        let buttons = Pad::ALL.map(|button| held.contains(&button));
        self.devices.pad_event(PadState { plugged_in: 1, buttons, sticks });
    }
}

#[test]
fn each_tap_within_a_frame_reaches_exactly_one_tick() {
    let mut desk = Desk::new(Mouse::Look, "");
    desk.tap(Key::Space);
    desk.tap(Key::Space);
    assert_eq!(desk.primary_for_five_ticks(), [true, false, true, false, false]);
}

#[test]
fn an_action_is_held_while_any_of_its_bindings_is() {
    let mut desk = Desk::new(Mouse::Look, "");
    desk.devices.mouse_button_down_event(MouseButton::Left, 0.0, 0.0);
    desk.tap(Key::Space);
    assert_eq!(desk.primary_for_five_ticks(), [true; 5]);
}

#[test]
fn toggling_holds_a_held_action_from_one_press_to_the_next_and_leaves_the_rest() {
    let mut desk = Desk::new(Mouse::Look, "toggle_held = true");
    desk.tap(Key::Space);
    desk.tap(Key::Q);
    assert_eq!(desk.primary_for_five_ticks(), [true; 5]);
    assert!(!desk.input().held(Button::Interact));
    desk.tap(Key::Space);
    assert_eq!(desk.primary_for_five_ticks(), [false; 5]);
}

#[test]
fn a_key_whose_release_went_elsewhere_is_let_go_and_works_again() {
    let mut desk = Desk::new(Mouse::Look, "");
    desk.press(Key::W);
    assert_eq!(desk.input().axes(), Vec2::Y);
    desk.devices.window_minimized_event();
    assert_eq!(desk.input().axes(), Vec2::ZERO);
    desk.devices.key_down_event(Key::W, KeyMods::default(), true);
    assert_eq!(desk.input().axes(), Vec2::Y);
}

#[test]
fn zqsd_moves_an_action_off_q_and_keeps_the_arrows() {
    let mut desk = Desk::new(Mouse::Look, "move_keys = 'zqsd'");
    [Key::Q, Key::Up].into_iter().for_each(|key| desk.press(key));
    let input = desk.input();
    assert_eq!((input.axes(), input.held(Button::Interact)), (Vec2::new(-1.0, 1.0), false));
    desk.press(Key::A);
    assert!(desk.input().held(Button::Interact));
}

#[test]
fn taking_another_controls_key_gives_it_the_old_one() {
    let desk = Desk::new(Mouse::Look, "");
    let slot = Slot { control: Control::Forward, on_pad: false, index: 0 };
    let changed = desk.controls.keymap.rebound(slot, Some(Binding::Key(Key::R)));
    let firsts: Vec<_> = changed.iter().map(|(control, keys)| (*control, keys[0])).collect();
    assert_eq!(
        firsts,
        [(Control::Forward, Binding::Key(Key::R)), (Control::Retry, Binding::Key(Key::W))]
    );
}

#[test]
fn sensitivity_and_inverting_change_the_turn() {
    let turn = |settings| {
        let mut desk = Desk::new(Mouse::Look, settings);
        desk.devices.mouse_motion_event(0.0, 0.0);
        desk.devices.mouse_motion_event(40.0, 40.0);
        desk.frame();
        Vec2::new(desk.controls.look.yaw, desk.controls.look.pitch)
    };
    assert!(turn("").abs_diff_eq(Vec2::new(0.1, -0.1), 1e-5));
    assert!(turn("sensitivity = 200\ninvert_y = true").abs_diff_eq(Vec2::splat(0.2), 1e-5));
}

#[test]
fn a_resting_stick_does_nothing_and_a_pushed_one_is_analogue() {
    let mut desk = Desk::new(Mouse::Look, "");
    desk.pad(&[], [Vec2::splat(0.12); 2]);
    assert_eq!(desk.input(), Input::default().with_look(Look::default()));
    assert_eq!(desk.devices.last_used, Device::Desk);
    desk.pad(&[Pad::RT], [Vec2::Y * 0.575, Vec2::X]);
    let input = desk.input();
    assert!((input.axes().y - 0.5).abs() < 0.01 && input.held(Button::Primary));
    assert!(input.look().unwrap().yaw > 0.3);
    assert_eq!(desk.devices.last_used, Device::Pad);
}

#[test]
fn unplugging_the_gamepad_in_use_lets_go_and_interrupts() {
    let mut desk = Desk::new(Mouse::Look, "");
    desk.pad(&[Pad::RT], [Vec2::Y, Vec2::ZERO]);
    desk.input();
    desk.devices.pad_event(PadState::default());
    assert!(desk.frame().interrupted);
    assert_eq!(desk.input(), Input::default().with_look(Look::default()));
}

#[test]
fn a_held_stick_steps_a_menu_once_and_then_repeats_until_the_page_turns() {
    let mut desk = Desk::new(Mouse::Look, "");
    desk.pad(&[], [Vec2::NEG_Y, Vec2::ZERO]);
    let steps = [(); 12].map(|()| desk.frame().nav.len());
    assert!(steps[..4] == [1, 0, 0, 0] && steps.iter().sum::<usize>() > 3, "{steps:?}");
    desk.devices.turn_page();
    assert!((0..12).all(|_| desk.frame().nav.is_empty()));
}

#[test]
fn two_fingers_move_and_press_at_once() {
    let mut desk = Desk::new(Mouse::Look, "");
    desk.devices.touch_event(TouchPhase::Started, 1, 100.0, 400.0);
    desk.devices.touch_event(TouchPhase::Moved, 1, 100.0, 300.0);
    desk.devices.touch_event(TouchPhase::Started, 2, 935.0, 365.0);
    let input = desk.input();
    assert_eq!((input.axes(), input.held(Button::Primary)), (Vec2::Y, true));
}

#[test]
fn a_dragged_game_has_a_pointer_only_under_a_finger_even_for_the_quickest_tap() {
    let mut desk = Desk::new(Mouse::Drag, "");
    desk.devices.touch_event(TouchPhase::Started, 7, 750.0, 250.0);
    desk.devices.touch_event(TouchPhase::Ended, 7, 750.0, 250.0);
    assert_eq!([(); 2].map(|()| desk.input().pointer()), [Some(Vec2::X), None]);
}

#[test]
fn a_drag_begins_where_the_finger_landed_though_frames_pass_with_no_tick() {
    let mut desk = Desk::new(Mouse::Drag, "");
    desk.devices.touch_event(TouchPhase::Started, 7, 750.0, 250.0);
    desk.frame();
    desk.devices.touch_event(TouchPhase::Moved, 7, 500.0, 0.0);
    assert_eq!([(); 2].map(|()| desk.input().pointer()), [Some(Vec2::X), Some(Vec2::Y)]);
}

#[test]
fn a_thumb_on_the_stick_leaves_the_pointer_where_it_was_put() {
    let mut desk = Desk::new(Mouse::Pointer, "");
    desk.devices.touch_event(TouchPhase::Started, 1, 750.0, 250.0);
    desk.devices.touch_event(TouchPhase::Ended, 1, 750.0, 250.0);
    desk.frame();
    desk.devices.touch_event(TouchPhase::Started, 2, 100.0, 400.0);
    desk.devices.touch_event(TouchPhase::Moved, 2, 100.0, 300.0);
    let input = desk.input();
    assert_eq!((input.axes(), input.pointer()), (Vec2::Y, Some(Vec2::X)));
}

#[test]
fn where_keys_go_by_place_zqsd_changes_only_what_they_are_called() {
    let settings = Settings::parse("settings", "move_keys = 'zqsd'").unwrap();
    let keymap = Keymap::naming_keys(true, &Layout::sample(Mouse::Look), &settings);
    let first = |control| keymap.bindings(control).next().unwrap();
    let keys = [Control::Forward, Control::Left, Control::Interact].map(first);
    assert_eq!(keys, [Key::W, Key::A, Key::Q].map(Binding::Key));
    assert_eq!(keys.map(|key| keymap.label(key)), ["Z", "Q", "A"]);
}

#[test]
fn a_menu_passes_on_what_is_held_but_not_what_closed_it() {
    let mut desk = Desk::new(Mouse::Look, "");
    desk.press(Key::W);
    desk.devices.touch_event(TouchPhase::Started, 1, 935.0, 355.0);
    assert!(desk.input().held(Button::Primary));
    desk.press(Key::D);
    desk.press(Key::Space);
    desk.devices.touch_event(TouchPhase::Ended, 1, 935.0, 355.0);
    desk.controls.overhear(&desk.devices.finish_frame(WINDOW, 0.1));
    let input = desk.input();
    assert_eq!((input.axes(), input.held(Button::Primary)), (Vec2::ONE, false));
}

#[test]
fn a_toggle_lasts_through_a_menu_but_not_into_a_fresh_run() {
    let mut desk = Desk::new(Mouse::Look, "toggle_held = true");
    desk.tap(Key::Space);
    desk.input();
    desk.controls.overhear(&Events::default());
    assert!(desk.input().held(Button::Primary));
    desk.controls.unlatch();
    assert!(!desk.input().held(Button::Primary));
}

#[test]
fn a_trackpads_many_small_steps_scroll_as_far_as_they_add_up_to() {
    let mut desk = Desk::new(Mouse::Look, "");
    (0..30).for_each(|_| desk.devices.mouse_wheel_event(0.0, -crate::platform::WHEEL_NOTCH / 20.0));
    assert!((desk.frame().scrolled - 1.5).abs() < 1e-3);
}

#[test]
fn a_finger_that_sets_off_up_a_list_scrolls_it_and_moves_no_slider() {
    let drag = |to: Vec2| {
        let mut desk = Desk::new(Mouse::Look, "");
        desk.frame();
        desk.devices.touch_event(TouchPhase::Started, 1, 500.0, 300.0);
        assert!(!desk.frame().is_sliding);
        desk.devices.touch_event(TouchPhase::Moved, 1, 500.0 + to.x, 300.0 + to.y);
        let events = desk.frame();
        (events.swiped, events.is_sliding)
    };
    assert_eq!(
        [Vec2::new(9.0, -80.0), Vec2::new(80.0, 9.0)].map(drag),
        [(80.0, false), (0.0, true)]
    );
}
