//! All the karts: on the road, and at the end of a cup, on the podium.

use std::ops::Range;

use oddmoves_core::camera::Viewpoint;
use oddmoves_core::glam::{Mat4, Vec3, vec3};
use oddmoves_shell::render::Frame;

use super::banter::Lines;
use super::figures::Figure;
use super::kart::KartModel;
use super::landing::is_hidden;
use super::landscape::plumb_at;
use crate::road::world::tempers::Mood;
use crate::road::world::track::Place;
use crate::road::{Event, Road};

/// The tops of the podium's steps, from the winner's down.
const STEPS: [Vec3; 3] = [vec3(0.0, 2.4, 0.0), vec3(-4.0, 1.6, 0.0), vec3(4.0, 0.8, 0.0)];
/// Where the podium is seen from, and what is looked at.
const PODIUM_SHOT: [Vec3; 2] = [vec3(-3.0, 3.5, 13.0), vec3(-4.5, 3.0, 0.0)];
/// Metres within which a rival would fill the picture, and beyond which one is not drawn.
const SEEN_BETWEEN: Range<f32> = 2.6..320.0;
/// A kart's, in metres.
const LENGTH: f32 = 2.6;

pub struct Field {
    /// The player's first.
    pub karts: Vec<KartModel>,
    podium: Option<Figure>,
}

impl Field {
    pub fn new(game: &Road, cast: &[Lines]) -> Self {
        let rivals =
            game.rivals.iter().zip(cast).map(|(it, lines)| KartModel::new(&it.kart, Some(lines)));
        let karts = [KartModel::new(game, None)].into_iter().chain(rivals).collect();
        Self { karts, podium: game.meeting.is_cup().then(|| Figure::new("podium")) }
    }

    pub fn tick(&mut self, game: &Road, events: &[Event]) {
        self.karts[0].tick(game, Mood::default(), events);
        for (model, rival) in self.karts[1..].iter_mut().zip(&game.rivals) {
            model.tick(&rival.kart, rival.mood, &[]);
        }
        for event in events {
            if let Event::Bumped { rival, at, .. } = *event {
                self.karts[rival + 1].jolt(&game.rivals[rival].kart, at);
            }
        }
    }

    pub fn draw(&mut self, game: &Road, frame: &mut Frame) {
        if self.karts[0].is_outworn(game) {
            self.karts[0] = KartModel::new(game, None);
        }
        let mut placed = Vec::new();
        if let Some((podium, track)) =
            self.podium.as_ref().zip(game.track()).filter(|_| game.meeting.is_final())
        {
            let way = track.finish.way;
            let end = track.node(Place { way, along: track.ways[way].length() });
            let stand = plumb_at(end.centre.as_vec3() + end.forward() * 6.0, end.heading);
            podium.draw(stand, frame);
            // Once they have stopped, which is while the closing scene looks elsewhere.
            if game.has_finished() && game.speed() < 8.0 {
                placed = game.meeting.standings();
            }
            for (step, kart) in STEPS.iter().zip(&placed) {
                let hop = (frame.time * 5.0 + step.x).sin().max(0.0) * 0.2 * step.y;
                let facing_back = plumb_at(*step + Vec3::Y * hop, std::f32::consts::PI);
                self.karts[*kart]
                    .draw_parked(stand * facing_back * Mat4::from_scale(Vec3::splat(1.3)), frame);
            }
            placed.truncate(STEPS.len());
            if placed.contains(&0) {
                // To the right, since the totals and the results are on the left.
                let [eye, target] = PODIUM_SHOT.map(|it| stand.transform_point3(it));
                frame.camera = Viewpoint::looking_at(eye, target, 55.0);
            }
        }
        let mut drawn: Vec<&Road> = Vec::new();
        for (number, (model, kart)) in self.karts.iter().zip(game.karts()).enumerate() {
            let is_seen = number == 0 || is_in_the_clear(kart, &drawn, frame.camera.eye);
            if is_seen && !placed.contains(&number) {
                model.draw(kart, frame);
                drawn.push(kart);
            }
        }
        if is_hidden(game, frame.camera.eye, game.centre()) {
            self.karts[0].draw_through(frame);
        }
    }
}

/// Karts that are not solid pass through each other, and then only the first is drawn.
fn is_in_the_clear(rival: &Road, drawn: &[&Road], eye: Vec3) -> bool {
    let is_inside = |other: &&Road| {
        !(rival.is_solid() && other.is_solid()) && other.centre().distance(rival.centre()) < LENGTH
    };
    let from_eye = rival.centre().distance(eye);
    let hides_the_winner =
        drawn.first().is_some_and(|it| it.has_finished() && from_eye < it.centre().distance(eye));
    SEEN_BETWEEN.contains(&from_eye) && !hides_the_winner && !drawn.iter().any(is_inside)
}
