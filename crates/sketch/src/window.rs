//! A sketch in a window of its own: the picture on the left, and its controls down the right.

use std::ops::RangeInclusive;

use macroquad::prelude::*;

use crate::canvas::Shape;
use crate::player::Player;
use crate::{BLUE, Canvas, Colour, FAINT, INK, PAPER, Panel, Pointer, Sketch};

/// In points.
const PICTURE: Vec2 = Vec2::new(900.0, 900.0 * Canvas::HEIGHT);
const COLUMN: f32 = 260.0;
const MARGIN: f32 = 20.0;
const FOOT: f32 = 44.0;
const LETTERS: u16 = 17;

/// Shows a sketch until its window is closed. Call it from `main`.
pub fn run<S: Sketch>() {
    let window = Conf {
        window_title: "Oddmoves".into(),
        window_width: (PICTURE.x + COLUMN + 2.0 * MARGIN) as i32,
        window_height: (PICTURE.y + FOOT) as i32,
        window_resizable: false,
        high_dpi: true,
        ..Conf::default()
    };
    macroquad::Window::from_config(window, play::<S>());
}

async fn play<S: Sketch>() {
    let font = load_ttf_font_from_bytes(notosans::REGULAR_TTF).ok();
    let (mut player, mut pressed_at) = (Player::<S>::default(), Vec2::NAN);
    // The controls go over the picture, which may spill out of its place, so it is a frame behind.
    let mut canvas = Canvas::new(S::CORNER, S::WIDTH);
    while !is_key_pressed(KeyCode::Escape) {
        clear_background(paint(PAPER));
        canvas.shapes.iter().for_each(|(shape, colour)| draw(shape, *colour, font.as_ref()));
        draw_rectangle(PICTURE.x, 0.0, screen_width(), screen_height(), WHITE);
        draw_rectangle(0.0, PICTURE.y, screen_width(), FOOT, WHITE);
        write(S::ABOUT, vec2(MARGIN, PICTURE.y + FOOT / 2.0), 0.0, INK, font.as_ref());

        let (mouse, is_pressed) =
            (mouse_position().into(), is_mouse_button_pressed(MouseButton::Left));
        pressed_at = if is_pressed { mouse } else { pressed_at };
        let is_down = is_pressed || is_mouse_button_down(MouseButton::Left);
        let is_on_picture = pressed_at.cmplt(PICTURE).all();
        let pointer = Pointer {
            at: (mouse / PICTURE.x).to_array().into(),
            is_down: is_down && is_on_picture,
            is_pressed: is_pressed && is_on_picture,
        };
        let grip = is_down.then_some(pressed_at);
        let mut column = Column { top: 8.0, mouse, grip, is_pressed, font: font.as_ref() };
        canvas = player.frame(get_frame_time(), pointer, &mut column);
        next_frame().await;
    }
}

fn paint(colour: Colour) -> Color {
    colour.0.into()
}

/// `anchor` is the share of the words that lies to the left of `at`.
fn write(words: &str, at: Vec2, anchor: f32, colour: Colour, font: Option<&Font>) {
    let left = at.x - measure_text(words, font, LETTERS, 1.0).width * anchor;
    let style = TextParams { font, font_size: LETTERS, color: paint(colour), ..Default::default() };
    draw_text_ex(words, left.round(), (at.y + 6.0).round(), style);
}

fn draw(shape: &Shape, colour: Colour, font: Option<&Font>) {
    let (point, ink) = (|at: &crate::Vec2| Vec2::from(at.to_array()) * PICTURE.x, paint(colour));
    match shape {
        Shape::Line([from, to]) => {
            draw_line(point(from).x, point(from).y, point(to).x, point(to).y, 2.0, ink);
        }
        Shape::Disc(at, radius) => {
            draw_poly(point(at).x, point(at).y, 48, radius * PICTURE.x, 0.0, ink)
        }
        Shape::Ring(at, radius) => {
            draw_poly_lines(point(at).x, point(at).y, 48, radius * PICTURE.x, 0.0, 2.0, ink);
        }
        Shape::Polygon(corners) => {
            let middle = corners.iter().map(point).sum::<Vec2>() / corners.len() as f32;
            for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                draw_triangle(middle, point(from), point(to), ink);
            }
        }
        Shape::Label(at, words) => write(words, point(at), 0.5, colour, font),
    }
}

struct Column<'a> {
    top: f32,
    mouse: Vec2,
    /// Where the button came down, while it is.
    grip: Option<Vec2>,
    is_pressed: bool,
    font: Option<&'a Font>,
}

impl Column<'_> {
    /// Makes room for a row. Gives where it is, and whether the mouse has hold of it.
    fn row(&mut self, height: f32) -> (Rect, bool) {
        let place = Rect::new(PICTURE.x + MARGIN, self.top, COLUMN, height);
        self.top += height + 4.0;
        (
            place,
            self.grip
                .is_some_and(|at| at.x > PICTURE.x && (place.y..place.bottom()).contains(&at.y)),
        )
    }

    fn pair(&self, place: Rect, name: &str, value: &str) {
        write(name, vec2(place.x, place.y + 12.0), 0.0, INK, self.font);
        write(value, vec2(place.right(), place.y + 12.0), 1.0, BLUE, self.font);
    }
}

impl Panel for Column<'_> {
    fn stepped(&mut self, name: &str, value: &mut f32, range: RangeInclusive<f32>, step: f32) {
        let ((place, is_held), (least, most)) = (self.row(44.0), range.into_inner());
        if is_held {
            let wanted = least + (most - least) * (self.mouse.x - place.x) / place.w;
            *value = ((wanted / step).round() * step).clamp(least, most);
        }
        self.pair(place, name, &((*value * 1000.0).round() / 1000.0).to_string());
        draw_rectangle(place.x, place.y + 31.0, place.w, 4.0, paint(FAINT));
        let knob = place.x + place.w * (*value - least) / (most - least);
        draw_circle(knob, place.y + 33.0, 8.0, paint(BLUE));
    }

    fn switch(&mut self, name: &str, is_on: &mut bool) {
        let (place, is_held) = self.row(26.0);
        *is_on ^= is_held && self.is_pressed;
        draw_rectangle(
            place.x,
            place.y + 3.0,
            20.0,
            20.0,
            paint(if *is_on { BLUE } else { FAINT }),
        );
        self.pair(
            Rect { x: place.x + 28.0, w: place.w - 28.0, ..place },
            name,
            if *is_on { "on" } else { "off" },
        );
    }

    fn button(&mut self, name: &str) -> bool {
        self.held(name) && self.is_pressed
    }

    fn held(&mut self, name: &str) -> bool {
        let (place, is_held) = self.row(32.0);
        let fill = FAINT.faded(if is_held { 1.0 } else { 0.5 });
        draw_rectangle(place.x, place.y, place.w, place.h, paint(fill));
        write(name, place.center(), 0.5, INK, self.font);
        is_held
    }

    fn reading(&mut self, name: &str, value: &str) {
        let (place, _) = self.row(24.0);
        self.pair(place, name, value);
    }
}
