//! The customers on their roofs, and the portrait of whoever is speaking.

use std::rc::Rc;

use oddmoves_core::glam::{Mat4, Vec2, Vec3};
use oddmoves_core::journey::{Character, Journey};
use oddmoves_core::math::{ramp, upright};
use oddmoves_core::procgen::parts::{blob_of, drum};
use oddmoves_core::{Colour, DT, Game};
use oddmoves_shell::render::{Frame, GpuMesh, kept};
use oddmoves_shell::ui::{Text, Ui};

use super::figure::noodle_bowl;
use super::portrait::Portrait;
use super::{INK, YELLOW};
use crate::world::course::{Mode, Waypoint};
use crate::{Event, Noclip};

/// Whoever waits for a delivery that names nobody.
const STRANGER: &str = "regular";
/// On a roof they are drawn this many times life size, to be seen from a throw away.
const LOOMING: f32 = 2.6;
/// In metres: how far off a customer is drawn, and how near they notice the courier.
const SEEN_FROM: f32 = 220.0;
const NOTICE: f32 = 70.0;
const CHATTER_SECONDS: f32 = 1.6;
const TOSS_SECONDS: f32 = 0.5;
/// A customer who has no line still shows their face for this long.
const THANKS_SECONDS: f32 = 2.0;

pub struct People {
    journey: Rc<Option<Journey>>,
    bowl: GpuMesh,
    raft: GpuMesh,
    /// Where the latest bowl was thrown from, and how many seconds ago.
    toss: (Vec3, f32),
    /// The seconds since the latest line began.
    spoken: f32,
    portrait: Portrait,
}

impl People {
    pub fn new(game: &Noclip) -> Self {
        let raft = drum(2.4, -0.5, 0.0, 0x9a6238).and(blob_of(
            10,
            [0.0, -2.4, 0.0],
            [3.4, 2.0, 3.4],
            0xfff4de,
        ));
        let mut people = Self {
            journey: kept(&game.world, || Journey::of(Noclip::ASSETS).ok()),
            bowl: GpuMesh::new(&noodle_bowl()),
            raft: GpuMesh::new(&raft),
            toss: (Vec3::ZERO, f32::INFINITY),
            spoken: f32::INFINITY,
            portrait: Portrait::default(),
        };
        people.paint_portrait(game);
        people
    }

    pub fn tick(&mut self, game: &Noclip, events: &[Event]) {
        self.spoken = if events.contains(&Event::Spoke) { 0.0 } else { self.spoken + DT };
        self.toss.1 += DT;
        if events.iter().any(|event| matches!(event, Event::Scored(_))) && !stops(game).0.is_empty()
        {
            self.toss = (game.centre(), 0.0);
        }
        if self.spoken.min(self.toss.1) == 0.0 {
            self.paint_portrait(game);
        }
    }

    fn paint_portrait(&mut self, game: &Noclip) {
        let figure = self.speaker(game).and_then(|(character, _)| character.figure.as_ref());
        self.portrait = figure.map(Portrait::of).unwrap_or_default();
    }

    fn character(&self, who: Option<&str>) -> Option<&Character> {
        let cast = &self.journey.as_ref().as_ref()?.cast;
        who.and_then(|who| cast.get(who)).or(cast.get(STRANGER))
    }

    pub fn title(&self, stop: &Waypoint) -> &str {
        self.character(stop.who.as_deref()).map_or("", |character| &character.title)
    }

    /// Who is speaking and what they say. A handover always has someone, since it is often out of view.
    fn speaker<'a>(&'a self, game: &'a Noclip) -> Option<(&'a Character, &'a str)> {
        let thanks = stops(game).0.last().filter(|_| self.toss.1 < THANKS_SECONDS);
        match &game.talk.line {
            Some(line) => Some((self.character(Some(&line.who))?, &line.words)),
            None => Some((self.character(thanks?.who.as_deref())?, "Noodles! Thank you!")),
        }
    }

    pub fn draw(&self, game: &Noclip, frame: &mut Frame) {
        let (served, waiting) = stops(game);
        let is_near = |(_, stop): &(usize, &Waypoint)| stop.at.distance(game.centre()) < SEEN_FROM;
        for (index, stop) in served.iter().chain(waiting).enumerate().filter(is_near) {
            let roof = stop.at.with_y(game.world().roof_height(stop.at));
            let has_floor = roof.distance(stop.at) < stop.radius.0;
            let feet = if has_floor { roof } else { stop.at - Vec3::Y * 2.0 };
            if !has_floor {
                frame.draw(&self.raft, Mat4::from_translation(feet)).glow(0.3);
            }
            // They crouch between jumps, and jump higher as the noodles come nearer.
            let eagerness = if index < served.len() {
                0.2
            } else {
                ramp(NOTICE, 15.0, stop.at.distance(game.centre()))
            };
            let beat = (frame.time * 7.0).sin();
            let stretch = 1.0 + 0.18 * eagerness * beat;
            let size = Vec3::new(1.0 / stretch, stretch, 1.0 / stretch) * LOOMING;
            let facing = upright(Vec3::Y, game.centre() - feet);
            let place = Mat4::from_scale_rotation_translation(
                size,
                facing,
                feet + Vec3::Y * 1.8 * eagerness * beat.max(0.0),
            );
            self.character(stop.who.as_deref())
                .inspect(|character| draw_figure(character, place, frame));
            if index < served.len() {
                let flown = if index + 1 == served.len() {
                    ramp(0.0, TOSS_SECONDS, self.toss.1)
                } else {
                    1.0
                };
                let arc = Vec3::Y * 12.0 * flown * (1.0 - flown);
                let at =
                    self.toss.0.lerp(place.transform_point3(Vec3::new(0.0, 0.8, -0.55)), flown)
                        + arc;
                frame
                    .draw(
                        &self.bowl,
                        Mat4::from_translation(at) * Mat4::from_scale(Vec3::splat(4.0)),
                    )
                    .glow(0.4);
            }
        }
    }

    /// At the left, clear of the body, the level's name, and the prompts above and below.
    pub fn draw_caption(&self, game: &Noclip, ui: &Ui) {
        let Some((character, words)) = self.speaker(game) else { return };
        let (style, width, face) = (Text::size(20.0).colour(INK), 262.0, 92.0);
        let rows = (ui.text_width(words, style) * 1.15 / width).ceil().max(2.0);
        let size = Vec2::new(face + width + 30.0, 44.0 + 27.0 * rows);
        let corner = Vec2::new(18.0, ui.size.y * 0.45);
        ui.rounded(corner - 3.0, size + 6.0, 14.0, INK);
        ui.rounded(corner, size, 11.0, character.colour.unwrap_or(YELLOW).mix(Colour::WHITE, 0.7));
        let age = self.spoken.min(self.toss.1);
        let chatter = 1.0 + 0.04 * (age.min(CHATTER_SECONDS) * 22.0).sin();
        self.portrait.draw(
            ui,
            corner + size.with_x(10.0 + face / 2.0),
            Vec2::new(1.0, chatter) * face,
        );
        let margin = corner + Vec2::X * (face + 20.0);
        ui.text(&character.title, margin + Vec2::Y * 19.0, Text::size(16.0).loud().colour(INK));
        ui.paragraph(words, margin + Vec2::Y * 45.0, width, style);
    }
}

/// Those who have been served, and the rest.
fn stops(game: &Noclip) -> (&[Waypoint], &[Waypoint]) {
    match &game.course().mode {
        Mode::Courier(courier) => courier.stops.split_at(courier.delivered),
        _ => (&[], &[]),
    }
}

fn draw_figure(character: &Character, place: Mat4, frame: &mut Frame) {
    let Some(solids) = character.figure.as_ref().and_then(|it| it.solids.as_ref()) else { return };
    frame.draw_shared(solids, place).iter_mut().for_each(|draw| _ = draw.glow(0.45).no_shadow());
}
