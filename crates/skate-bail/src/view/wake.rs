//! What shows the bird's speed: a ribbon behind it, and a ring where it pops or thumps down.

use std::collections::VecDeque;

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::{nearest_on_segment, ramp, smoothstep};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::turned;
use oddmoves_core::{Colour, DT};
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix};

use super::{CORAL, CREAM, TEAL, YELLOW, placed};
use crate::news::News;
use crate::{Event, SkateBail};

/// Ticks for which the ribbon lasts.
const LINKS: usize = 22;
/// Each link is this share of the width of the one before.
const TAPER: f32 = 0.9;
/// Seconds that a ring takes to spread.
const RIPPLE: f32 = 0.35;

struct Link {
    at: Vec3,
    width: f32,
    colour: Colour,
}

pub struct Wake {
    strip: GpuMesh,
    ring: GpuMesh,
    /// The newest first.
    links: VecDeque<Link>,
    /// Where the latest ring began, how wide it grows, and its age.
    ripple: Option<(Vec3, f32, f32)>,
}

fn link_for(game: &SkateBail) -> Link {
    let (speed, pushing) = (game.velocity().length(), game.tuning.push_speed);
    let (width, colour) = match game.tuck() {
        Some(_) if game.is_under_glass() => (0.9, CREAM),
        Some(_) if game.is_plunging() => (0.7, CORAL),
        Some(_) => (ramp(5.0, 11.0, speed) * 0.6, TEAL.mix(CREAM, 0.3)),
        None => (ramp(pushing + 0.8, pushing + 5.0, speed) * 0.4, YELLOW),
    };
    Link { at: game.base() - Vec3::Y * 0.08, width, colour }
}

impl Wake {
    pub fn new() -> Self {
        let mut strip = Mesh::default();
        let corners = [(-TAPER, 0.0), (TAPER, 0.0), (1.0, 1.0), (-1.0, 1.0)];
        strip.add_face(&corners.map(|(x, y)| Vec3::new(x / 2.0, y, 0.0)));
        Self {
            strip: GpuMesh::new(&strip),
            ring: GpuMesh::new(&turned(&[(1.0, 0.0), (0.8, 0.0)], Colour::WHITE)),
            links: VecDeque::new(),
            ripple: None,
        }
    }

    pub fn tick(&mut self, game: &SkateBail, events: &[Event]) {
        self.links.truncate(if events.contains(&Event::Reset) { 0 } else { LINKS });
        self.links.push_front(link_for(game));
        self.ripple = self.ripple.map(|(at, reach, age)| (at, reach, age + DT));
        let ground = game.base() - Vec3::Y * 0.2;
        let has_thumped =
            game.is_plunging() && events.iter().any(|it| matches!(it, Event::Bumped(_)));
        if has_thumped {
            self.ripple = Some((ground, 3.0, 0.0));
        } else if game.news.iter().any(|it| matches!(it, News::Popped(_))) {
            self.ripple.get_or_insert((ground, 1.8, 0.0));
        }
        self.ripple = self.ripple.filter(|(.., age)| *age < RIPPLE);
    }

    pub fn draw(&self, bird: Vec3, frame: &mut Frame) {
        let (eye, see_through) = (frame.camera.eye, Material::plain(Mix::Translucent));
        let pairs = self.links.iter().zip(self.links.iter().skip(1));
        for (index, (newer, older)) in pairs.enumerate() {
            // The newest ends at the bird, which is drawn part of the way through its tick.
            let along = (newer.at - older.at) * if index == 0 { frame.blend } else { 1.0 };
            let left = TAPER.powi(index as i32);
            // It thins wherever it would hide the bird, or be a wall across the picture.
            let from_sight = nearest_on_segment(eye, bird, older.at).distance(older.at);
            let clear =
                smoothstep(0.1, 0.6, from_sight) * smoothstep(1.5, 4.0, eye.distance(older.at));
            let width = newer.width * left * clear;
            let Some(across) = along.cross(eye - older.at).try_normalize().filter(|_| width > 0.02)
            else {
                continue;
            };
            let out = across.cross(along).normalize_or(Vec3::Y);
            let [x, y, z] = [across * width, along, out].map(|axis| axis.extend(0.0));
            let draw = frame.draw(&self.strip, Mat4::from_cols(x, y, z, older.at.extend(1.0)));
            draw.material(&see_through).tint(newer.colour.faded(0.75)).glow(1.0).no_shadow();
        }
        if let Some((at, reach, age)) = self.ripple {
            let spread = (age / RIPPLE).sqrt();
            let draw = frame.draw(&self.ring, placed(at, 0.4 + reach * spread, Quat::IDENTITY));
            draw.material(&see_through)
                .tint(YELLOW.faded(1.0 - age / RIPPLE))
                .glow(1.0)
                .no_shadow();
        }
    }
}
