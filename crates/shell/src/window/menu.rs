//! Choices laid out in any way, and worked by keyboard, mouse, gamepad or touch.
//!
//! A page makes its widgets afresh each frame. The [`Menu`] remembers where they lay, so that a
//! step in any direction finds the nearest one.

use std::collections::VecDeque;
use std::ops::Range;

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;

use super::place::Place;
use crate::audio::{Clip, Sound, Tone, Wave};
use crate::controls::{Events, Nav};
use crate::ui::{Text, Ui};

/// Canvas units to a click of the wheel.
const SCROLL_STEP: f32 = 48.0;
/// Canvas units beside a list in which its scrollbar can be caught.
const BAR_REACH: f32 = 18.0;

#[derive(Clone, Copy)]
struct Laid {
    /// Before scrolling.
    place: Place,
    /// Whether left and right change it, rather than leave it.
    adjusts: bool,
}

#[derive(Default)]
pub(super) struct Menu {
    pub selected: usize,
    /// Steps not yet taken. A page takes none until it has been laid out once.
    steps: VecDeque<Nav>,
    laid: Vec<Laid>,
    scroll: f32,
    /// Whether the selection has moved by a step, and so must be scrolled into view.
    follows: bool,
    /// The widget that the button or finger came down on.
    gripped: Option<usize>,
    /// Whether it came down on the scrollbar instead.
    grips_bar: bool,
    pub sound: Option<Sound>,
    /// Each widget in sight, with its label and its place in points.
    pub shown: Vec<(String, Place)>,
}

/// How one widget stands in this frame.
pub(super) struct Widget {
    pub place: Place,
    pub is_selected: bool,
    pub is_chosen: bool,
    /// Where it is being dragged to, as a share of its width.
    pub dragged: Option<f32>,
    /// The step that left or right asks of it: -1, 0 or 1.
    pub adjusted: i32,
}

/// One frame of a menu.
pub(super) struct Widgets<'a> {
    pub ui: &'a Ui<'a>,
    pub events: &'a Events,
    pub went_back: bool,
    menu: &'a mut Menu,
    confirmed: bool,
    adjusted: i32,
    /// While in a list: the heights between which its rows show.
    window: Option<Range<f32>>,
}

impl Menu {
    /// Starts on another page. Steps already asked for carry over, so quick fingers lose none.
    pub fn turn_to(&mut self, selected: usize) {
        let (steps, sound) = (std::mem::take(&mut self.steps), self.sound);
        *self = Self { selected, steps, sound, follows: true, ..Self::default() };
    }

    pub fn forget_steps(&mut self) {
        self.steps.clear();
    }

    pub fn begin<'a>(&'a mut self, ui: &'a Ui<'a>, events: &'a Events) -> Widgets<'a> {
        self.steps.extend(&events.nav);
        self.gripped = self.gripped.filter(|_| events.is_pointing);
        self.selected %= if self.laid.is_empty() { usize::MAX } else { self.laid.len() };
        let press = self.move_to_next_press();
        self.laid.clear();
        self.shown.clear();
        let (confirmed, went_back) = (press == Some(Nav::Confirm), press == Some(Nav::Back));
        let adjusted = i32::from(press == Some(Nav::Right)) - i32::from(press == Some(Nav::Left));
        Widgets { ui, events, went_back, menu: self, confirmed, adjusted, window: None }
    }

    /// Takes the steps that move the selection, or else gives one that acts on it. That one waits
    /// a frame after a move, since a row that has yet to scroll into sight would miss it.
    fn move_to_next_press(&mut self) -> Option<Nav> {
        let mut has_moved = false;
        loop {
            let adjusts = self.laid.get(self.selected)?.adjusts;
            let way = match self.steps.front()? {
                Nav::Up => Vec2::NEG_Y,
                Nav::Down => Vec2::Y,
                Nav::Left if !adjusts => Vec2::NEG_X,
                Nav::Right if !adjusts => Vec2::X,
                _ if has_moved => return None,
                _ => return self.steps.pop_front(),
            };
            self.steps.pop_front();
            self.step(way);
            has_moved = true;
        }
    }

    /// To the nearest widget that way, or from the end round to the furthest the other way.
    fn step(&mut self, way: Vec2) {
        let from = self.laid[self.selected].place;
        let cost = |index: &usize| {
            let to = self.laid[*index].place;
            let apart = to.point(0.5, 0.5) - from.point(0.5, 0.5);
            let gap = (apart.abs() - (to.size + from.size) / 2.0).max(Vec2::ZERO);
            let (along, aside) = (apart.dot(way), gap.dot(way.perp().abs()));
            let cost = if along > 0.0 { along } else { 1e5 + along } + 2.0 * aside;
            (gap.dot(way.abs()) > 0.0 && (way.y != 0.0 || aside == 0.0 || along > 0.0))
                .then_some(cost as u32)
        };
        let nearest = (0..self.laid.len()).filter_map(|index| Some((cost(&index)?, index))).min();
        if let Some((_, index)) = nearest {
            (self.selected, self.follows, self.sound) = (index, true, Some(tick as Sound));
        }
    }
}

impl Widgets<'_> {
    /// A widget for the page to draw as it likes. `None` if it is scrolled out of sight.
    pub fn custom(&mut self, place: Place, adjusts: bool) -> Option<Widget> {
        let index = self.menu.laid.len();
        self.menu.laid.push(Laid { place, adjusts });
        let place = self.scrolled(place)?;
        let is_on = |pixel: Option<Vec2>| pixel.is_some_and(|at| place.holds(self.on_canvas(at)));
        let (is_clicked, is_pressed) =
            (is_on(self.events.clicked_at), is_on(self.events.pressed_at));
        let is_hovered = self.events.moved != Vec2::ZERO && is_on(Some(self.events.at));
        if is_pressed {
            self.menu.gripped = Some(index);
        }
        // The keyboard's choice stands, wherever the mouse strays in the same frame.
        if (is_clicked || is_pressed || (is_hovered && self.menu.gripped.is_none()))
            && !self.confirmed
            && self.menu.selected != index
        {
            (self.menu.selected, self.menu.sound) = (index, Some(tick as Sound));
        }
        let is_selected = self.menu.selected == index;
        let is_chosen = is_clicked || (is_selected && self.confirmed);
        if is_chosen || (is_selected && self.adjusted != 0) {
            self.menu.sound = Some(if adjusts { tick } else { confirm });
        }
        let across = (self.on_canvas(self.events.at).x - place.corner.x) / place.size.x;
        let dragged = (self.menu.gripped == Some(index) && self.events.is_sliding)
            .then_some(across.clamp(0.0, 1.0));
        let adjusted = self.adjusted * i32::from(is_selected);
        Some(Widget { place, is_selected, is_chosen, dragged, adjusted })
    }

    /// Counts a widget that is not drawn, so that a step can still reach it.
    pub fn keep_place(&mut self, place: Place) {
        self.menu.laid.push(Laid { place, adjusts: false });
    }

    /// A row with its label on the left.
    pub fn row(&mut self, place: Place, label: &str) -> Option<Widget> {
        let widget = self.custom(place, false)?;
        let style = self.style(place.size.y * 0.55).loud().colour(self.fill(&widget, label));
        let at = widget.place.point(0.0, 0.5) + Vec2::X * self.indent();
        self.ui.text_within(label, at, place.size.x - 2.0 * self.indent(), style);
        Some(widget)
    }

    /// Whether such a row is chosen.
    pub fn item(&mut self, place: Place, label: &str) -> bool {
        self.row(place, label).is_some_and(|widget| widget.is_chosen)
    }

    /// Whether a button, with its label in the middle, is chosen.
    pub fn button(&mut self, place: Place, label: &str) -> bool {
        let Some(widget) = self.custom(place, false) else { return false };
        let style =
            self.style((place.size.y * 0.5).round()).centred().colour(self.fill(&widget, label));
        self.ui.text_within(
            label,
            widget.place.point(0.5, 0.5),
            place.size.x - if self.ui.is_compact { 4.0 } else { 14.0 },
            style,
        );
        widget.is_chosen
    }

    /// A row with a value between arrows. Gives the step asked for: -1, 0 or 1.
    pub fn stepper(&mut self, place: Place, label: &str, value: &str) -> i32 {
        let Some(widget) = self.custom(place, true) else { return 0 };
        let (ui, ink) = (self.ui, self.fill(&widget, label));
        let style = self.style((place.size.y * 0.52).round()).colour(ink);
        let reach = if ui.is_compact { 60.0 } else { 76.0 };
        let middle = widget.place.point(1.0, 0.5) - Vec2::X * (reach + self.indent());
        ui.text(label, widget.place.point(0.0, 0.5) + Vec2::X * self.indent(), style.loud());
        ui.text(value, middle, style.centred());
        for way in [Vec2::NEG_X, Vec2::X] {
            ui.arrowhead(middle + way * reach, way, 15.0, ink);
        }
        match self.events.clicked_at.map(|at| self.on_canvas(at).x - middle.x) {
            _ if !widget.is_chosen => widget.adjusted,
            // A finger cannot hover, so a tap on the name only asks what the row is for.
            Some(across) if across < -reach - 24.0 => 0,
            Some(..0.0) => -1,
            _ => 1,
        }
    }

    /// Scrolls the rows that `fill` makes, so that they show within `place`.
    pub fn list(&mut self, place: Place, fill: impl FnOnce(&mut Self)) {
        let (top, first) = (place.corner.y, self.menu.laid.len());
        self.window = Some(top..top + place.size.y);
        fill(self);
        self.window = None;

        let bar = Place { corner: place.point(1.0, 0.0), size: place.size.with_x(BAR_REACH) };
        let is_caught = self.events.pressed_at.is_some_and(|at| bar.holds(self.on_canvas(at)));
        let along_bar = (self.on_canvas(self.events.at).y - top) / place.size.y;
        let menu = &mut *self.menu;
        menu.grips_bar = is_caught || menu.grips_bar && self.events.is_pointing;
        let depth = |laid: &Laid| laid.place.point(0.0, 1.0).y - top;
        let length = menu.laid[first..].iter().map(depth).fold(place.size.y, f32::max);
        menu.scroll += self.events.scrolled * SCROLL_STEP;
        menu.scroll += self.events.swiped / self.events.window.y * self.ui.size.y;
        if menu.grips_bar {
            menu.scroll = along_bar * length - place.size.y / 2.0;
        }
        if std::mem::take(&mut menu.follows)
            && let Some(laid) = menu.laid.get(menu.selected).filter(|_| menu.selected >= first)
        {
            // A button shows only once the whole of its row does.
            let is_in_row = |other: &&Laid| other.place.corner.y == laid.place.corner.y;
            let least =
                menu.laid.iter().filter(is_in_row).map(depth).fold(0.0, f32::max) - place.size.y;
            menu.scroll = menu.scroll.min(laid.place.corner.y - top).max(least);
        }
        menu.scroll = menu.scroll.clamp(0.0, length - place.size.y);
        if length > place.size.y {
            let (ui, share) = (self.ui, place.size.y / length);
            let corner = place.point(1.0, 0.0) + Vec2::X * 6.0;
            ui.rounded(corner, Vec2::new(5.0, place.size.y), 2.5, ui.theme.text.faded(0.2));
            let thumb = Vec2::new(5.0, place.size.y * share);
            ui.rounded(corner + Vec2::Y * menu.scroll * share, thumb, 2.5, ui.theme.text);
        }
    }

    /// Where something in a list shows, unless it is out of sight.
    pub fn scrolled(&self, place: Place) -> Option<Place> {
        let Some(window) = &self.window else { return Some(place) };
        let corner = place.corner - Vec2::Y * self.menu.scroll;
        let is_inside = corner.y > window.start - 0.5 && corner.y + place.size.y < window.end + 0.5;
        is_inside.then_some(Place { corner, ..place })
    }

    /// Lists a widget among those that [`Menu::shown`] holds.
    pub fn name(&mut self, widget: &Widget, label: &str) {
        let Place { corner, size } = widget.place;
        let place = Place { corner: corner * self.ui.scale, size: size * self.ui.scale };
        self.menu.shown.push((label.into(), place));
    }

    pub fn selected(&self) -> usize {
        self.menu.selected
    }

    /// By shares of the window, which holds however the screen is scaled.
    pub fn on_canvas(&self, pixel: Vec2) -> Vec2 {
        pixel / self.events.window * self.ui.size
    }

    /// On a phone rows are tall for the finger's sake, and their words need not grow with them.
    fn style(&self, size: f32) -> Text {
        Text::size(if self.ui.is_compact { 17.0 } else { size })
    }

    fn indent(&self) -> f32 {
        if self.ui.is_compact { 14.0 } else { 24.0 }
    }

    /// Draws a widget's panel, and gives the colour to write on it in.
    fn fill(&mut self, widget: &Widget, label: &str) -> Colour {
        self.name(widget, label);
        let theme = self.ui.theme;
        let (fill, ink) = match widget.is_selected {
            true => (theme.accent, theme.panel),
            false => (theme.panel.mix(theme.text, 0.1).faded(0.88), theme.text),
        };
        self.ui.panel(widget.place.corner, widget.place.size, fill);
        ink
    }
}

fn tick() -> Clip {
    Tone::note(Wave::Triangle, 7, 0.06).volume(0.2).into()
}

fn confirm() -> Clip {
    Clip::from(Tone::note(Wave::Triangle, 7, 0.08)).and(0.06, Tone::note(Wave::Triangle, 14, 0.18))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_cross_a_grid_reach_the_row_below_it_and_come_round() {
        let cell = Place::new(300.0, 0.0, 100.0, 40.0);
        let grid = [cell, cell.cell(1, 0), cell.cell(0, 1), cell.cell(1, 1)];
        let places = grid.into_iter().chain([Place::new(0.0, 200.0, 200.0, 40.0)]);
        let laid = places.map(|place| Laid { place, adjusts: false }).collect();
        let mut menu = Menu { laid, ..Menu::default() };
        let path = [Vec2::X, Vec2::Y, Vec2::X, Vec2::Y, Vec2::Y].map(|way| {
            menu.step(way);
            menu.selected
        });
        assert_eq!(path, [1, 3, 2, 4, 0]);
    }

    #[test]
    fn a_press_in_the_same_frame_as_a_move_is_kept_for_the_next() {
        let first = Place::new(0.0, 0.0, 100.0, 40.0);
        let laid = (0..3).map(|row| Laid { place: first.cell(0, row), adjusts: true }).collect();
        let steps = [Nav::Down, Nav::Down, Nav::Right, Nav::Confirm].into();
        let mut menu = Menu { laid, steps, ..Menu::default() };
        let frames = [(); 4].map(|()| menu.move_to_next_press());
        assert!(frames == [None, Some(Nav::Right), Some(Nav::Confirm), None]);
        assert_eq!(menu.selected, 2);
    }
}
