//! A sketch in a page. tools/web/learn/sketch.js is the other end.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ops::RangeInclusive;

use glam::Vec2;

use crate::canvas::Shape;
use crate::player::Player;
use crate::{Canvas, Panel, Pointer, Sketch};

// Text and corners cross as a pointer and a count.
#[link(wasm_import_module = "sketch")]
unsafe extern "C" {
    safe fn about(words: *const u8, length: usize);
    safe fn colour(rgba: u32);
    safe fn line(x: f32, y: f32, to_x: f32, to_y: f32);
    safe fn circle(x: f32, y: f32, radius: f32, is_filled: bool);
    safe fn polygon(corners: *const Vec2, count: usize);
    safe fn label(words: *const u8, length: usize, x: f32, y: f32);
    safe fn slider(
        name: *const u8,
        length: usize,
        value: f32,
        min: f32,
        max: f32,
        step: f32,
    ) -> f32;
    safe fn tick_box(name: *const u8, length: usize, is_on: bool) -> bool;
    safe fn button(name: *const u8, length: usize) -> bool;
    safe fn held(name: *const u8, length: usize) -> bool;
    safe fn reading(name: *const u8, length: usize, value: *const u8, count: usize);
}

type Frame = Box<dyn FnMut(f32, Pointer) -> Canvas>;

thread_local! {
    static FRAME: RefCell<Option<Frame>> = const { RefCell::new(None) };
}

/// Shows a sketch. Call it from `main`.
pub fn run<S: Sketch>() {
    about(S::ABOUT.as_ptr(), S::ABOUT.len());
    let mut player = Player::<S>::default();
    FRAME.set(Some(Box::new(move |seconds, pointer| player.frame(seconds, pointer, &mut Form))));
}

#[unsafe(no_mangle)]
extern "C" fn sketch_frame(seconds: f32, x: f32, y: f32, is_down: bool, is_pressed: bool) {
    let pointer = Pointer { at: Vec2::new(x, y), is_down, is_pressed };
    let canvas = FRAME.with_borrow_mut(|frame| Some(frame.as_mut()?(seconds, pointer)));
    for (shape, paint) in canvas.into_iter().flat_map(|canvas| canvas.shapes) {
        colour(u32::from_be_bytes(paint.0));
        match shape {
            Shape::Line([from, to]) => line(from.x, from.y, to.x, to.y),
            Shape::Disc(at, radius) => circle(at.x, at.y, radius, true),
            Shape::Ring(at, radius) => circle(at.x, at.y, radius, false),
            Shape::Polygon(corners) => polygon(corners.as_ptr(), corners.len()),
            Shape::Label(at, words) => label(words.as_ptr(), words.len(), at.x, at.y),
        }
    }
}

/// The page's own sliders and buttons, which a keyboard and a screen reader can work.
struct Form;

impl Panel for Form {
    fn stepped(&mut self, name: &str, value: &mut f32, range: RangeInclusive<f32>, step: f32) {
        *value = slider(name.as_ptr(), name.len(), *value, *range.start(), *range.end(), step);
    }

    fn switch(&mut self, name: &str, is_on: &mut bool) {
        *is_on = tick_box(name.as_ptr(), name.len(), *is_on);
    }

    fn button(&mut self, name: &str) -> bool {
        button(name.as_ptr(), name.len())
    }

    fn held(&mut self, name: &str) -> bool {
        held(name.as_ptr(), name.len())
    }

    fn reading(&mut self, name: &str, value: &str) {
        reading(name.as_ptr(), name.len(), value.as_ptr(), value.len());
    }
}
