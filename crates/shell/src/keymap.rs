//! What each key and button does in one game: the game's defaults, under the player's changes.

use std::collections::BTreeMap;

use oddmoves_core::Button;

use crate::cover::{Cover, Layout};
use crate::keys::{Binding, Control, Key, Pad};
use crate::platform::NAMES_KEYS_BY_PLACE;
use crate::settings::{MoveKeys, Settings};

/// One cell of the controls page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub control: Control,
    pub on_pad: bool,
    /// The first or the second.
    pub index: usize,
}

#[derive(Clone)]
pub(crate) struct Keymap {
    pub cover: Cover,
    held_actions: &'static [Button],
    bound: BTreeMap<Control, Vec<Binding>>,
    /// How the keyboard is lettered, where the system does not allow for that itself.
    lettering: MoveKeys,
}

impl Keymap {
    pub fn new(game: &Layout, settings: &Settings) -> Self {
        Self::naming_keys(NAMES_KEYS_BY_PLACE, game, settings)
    }

    /// Where keys are named `by_place`, another keyboard needs other labels. Elsewhere, other keys.
    pub fn naming_keys(by_place: bool, game: &Layout, settings: &Settings) -> Self {
        let (layout, lettering) = match by_place {
            true => (MoveKeys::Wasd, settings.move_keys),
            false => (settings.move_keys, MoveKeys::Wasd),
        };
        let mut keymap =
            Self { cover: game.cover, held_actions: game.held, bound: [].into(), lettering };
        let chosen = settings.controls.get(game.name).cloned().unwrap_or_default();
        for control in keymap.controls() {
            let bindings = chosen.get(&control).cloned().unwrap_or_else(|| {
                let usual = defaults(game, control).into_iter();
                let usual = usual.map(|binding| in_layout(binding, layout));
                usual.filter(|binding| !chosen.values().flatten().any(|it| it == binding)).collect()
            });
            keymap.bound.insert(control, bindings);
        }
        keymap
    }

    /// Those that this game has, in the order to list them.
    pub fn controls(&self) -> Vec<Control> {
        let actions = self.cover.actions.iter().map(|action| action.button.into());
        Control::MOVES.into_iter().chain(actions).chain(Control::SHELL).collect()
    }

    pub fn bindings(&self, control: Control) -> impl Iterator<Item = Binding> {
        self.bound.get(&control).into_iter().flatten().copied()
    }

    /// What is printed on a key or button.
    pub fn label(&self, binding: Binding) -> String {
        match (binding, self.lettering) {
            (Binding::Key(Key::Semicolon), MoveKeys::Zqsd) => Binding::Key(Key::M).label(),
            (Binding::Key(Key::M), MoveKeys::Zqsd) => Binding::Key(Key::Comma).label(),
            (Binding::Key(Key::Comma), MoveKeys::Zqsd) => Binding::Key(Key::Semicolon).label(),
            _ => in_layout(binding, self.lettering).label(),
        }
    }

    pub fn is_held_action(&self, control: Control) -> bool {
        self.held_actions.iter().any(|button| control == (*button).into())
    }

    /// What is written on a control's button on a touch screen, and so in prompts.
    pub fn touch_label(&self, control: Control) -> Option<&'static str> {
        match control {
            Control::Lab => Some("Lab"),
            Control::Xray => Some("X-ray"),
            Control::Pause => Some("Pause"),
            Control::Reset => Some("Reset"),
            _ => self.lettered().find(|(it, _)| *it == control).map(|(_, letter)| letter),
        }
    }

    /// The actions that get a lettered button on a touch screen.
    pub fn lettered(&self) -> impl Iterator<Item = (Control, &'static str)> + use<> {
        let actions = self.cover.actions.iter().filter(|action| action.button != Button::Reset);
        actions.map(|action| action.button.into()).zip(["A", "B", "C", "D"])
    }

    pub fn get(&self, slot: Slot) -> Option<Binding> {
        self.bindings(slot.control).filter(|it| it.is_on_pad() == slot.on_pad).nth(slot.index)
    }

    /// The new bindings of each control that changes when `slot` is filled or emptied.
    /// A control that had the binding gets the slot's old one in exchange.
    pub fn rebound(&self, slot: Slot, new: Option<Binding>) -> Vec<(Control, Vec<Binding>)> {
        let old = self.get(slot);
        let changed = self.bound.iter().filter_map(|(control, before)| {
            let is_target = *control == slot.control;
            let swap = |binding: &Binding| match Some(*binding) {
                this if this == new => old,
                this if this == old && is_target => new,
                this => this,
            };
            let mut after: Vec<Binding> = before.iter().filter_map(swap).collect();
            after.extend(new.filter(|_| is_target && old.is_none()));
            (after != *before).then_some((*control, after))
        });
        changed.collect()
    }
}

fn defaults(game: &Layout, control: Control) -> Vec<Binding> {
    let (keys, pad): (&[Key], &[Pad]) = match (control, game.has_pedals) {
        (Control::Forward, true) => (&[Key::W, Key::Up], &[Pad::RT, Pad::Up]),
        (Control::Forward, false) => (&[Key::W, Key::Up], &[Pad::Up]),
        (Control::Back, true) => (&[Key::S, Key::Down], &[Pad::LT, Pad::Down]),
        (Control::Back, false) => (&[Key::S, Key::Down], &[Pad::Down]),
        (Control::Left, _) => (&[Key::A, Key::Left], &[Pad::Left]),
        (Control::Right, _) => (&[Key::D, Key::Right], &[Pad::Right]),
        (Control::Jump, _) => (&[], &[Pad::A]),
        (Control::Primary, true) => (&[], &[Pad::X, Pad::RB]),
        (Control::Primary, false) => (&[], &[Pad::RT, Pad::X]),
        (Control::Secondary, true) => (&[], &[Pad::B]),
        (Control::Secondary, false) => (&[], &[Pad::LT, Pad::B]),
        (Control::Interact, _) => (&[], &[Pad::Y]),
        (Control::Reset, _) => (&[], &[Pad::LB]),
        (Control::Retry, _) => (&[Key::R], &[Pad::Select]),
        (Control::Pause, _) => (&[Key::P], &[Pad::Start]),
        (Control::Xray, _) => (&[Key::F2], &[Pad::R3]),
        (Control::Lab, _) => (&[Key::F1], &[]),
    };
    let actions = game.cover.actions.iter().filter(|action| control == action.button.into());
    let own = actions.flat_map(|action| action.bindings).copied();
    let keys = keys.iter().map(|key| Binding::Key(*key));
    own.chain(keys).chain(pad.iter().map(|button| Binding::Pad(*button))).collect()
}

/// The key that lies where a QWERTY keyboard has this one.
fn in_layout(binding: Binding, layout: MoveKeys) -> Binding {
    match (binding, layout) {
        (Binding::Key(Key::W), MoveKeys::Zqsd) => Binding::Key(Key::Z),
        (Binding::Key(Key::Z), MoveKeys::Zqsd) => Binding::Key(Key::W),
        (Binding::Key(Key::A), MoveKeys::Zqsd) => Binding::Key(Key::Q),
        (Binding::Key(Key::Q), MoveKeys::Zqsd) => Binding::Key(Key::A),
        _ => binding,
    }
}
