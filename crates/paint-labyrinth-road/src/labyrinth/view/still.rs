//! How a still maze looks: its opening, the lab, and the lantern's shadows down its paths.

use oddmoves_core::glam::Vec3Swizzles;
use oddmoves_core::math::{ease, lerp, ramp};
use oddmoves_core::{DT, Game, Status};
use oddmoves_shell::render::Frame;

use super::chart::Chart;
use super::figure::Figure;
use super::island::Island;
use super::light::{Night, Shadows};
use super::things::Things;
use crate::labyrinth::{Event, Labyrinth, Phase};

pub struct Scene {
    chart: Chart,
    shadows: Shadows,
    island: Island,
    things: Things,
    /// How thickly the unknown is hidden, from 0 to 1.
    mist: f32,
}

impl Scene {
    pub fn new(game: &Labyrinth) -> Self {
        let (chart, island) = (Chart::new(game), Island::new(game));
        Self { chart, shadows: Shadows::new(), island, things: Things::new(), mist: 0.0 }
    }

    pub fn tick(&mut self, game: &Labyrinth, events: &[Event]) {
        let is_filmed = matches!(game.phase(), Phase::Growing(_) | Phase::Lab(_));
        let is_hidden = !is_filmed && game.status() != Status::Won;
        self.mist = lerp(self.mist, f32::from(is_hidden), ease(0.08, DT));
        self.chart.tick(events);
        self.island.tick(game);
        self.things.tick(events);
    }

    pub fn draw(&mut self, game: &Labyrinth, figure: &Figure, frame: &mut Frame) {
        let is_afoot = matches!(game.phase(), Phase::Exploring | Phase::Shopping(_));
        let (lamp, flare) = (figure.at.at(frame.blend).xz(), game.explorer().flare);
        let flicker = 1.0 + 0.02 * (frame.time * 11.0).sin() + 0.015 * (frame.time * 23.0).sin();
        let is_lit = is_afoot && game.status() != Status::Lost;
        let reach = if is_lit { game.light_reach() * flicker * 1.15 } else { 0.01 };
        let spread =
            ramp(1.0, 0.7, flare) * ramp(0.0, 0.4, flare) * (game.tuning().flare_reach + 1.5);
        frame.custom = [lamp.x, lamp.y, reach, spread];
        self.chart.upload(game);
        self.shadows.cast(game, lamp);

        let scale = self.chart.size().as_vec2().recip();
        // The night closes in as the oil runs low.
        let moon = if game.is_surveying() {
            1.2
        } else {
            lerp(0.05, 0.5, ramp(3.0, 30.0, game.explorer().oil))
        };
        let data = [scale.x, scale.y, self.mist, moon];
        let mut night = Night {
            frame,
            chart: &self.chart.texture,
            shadows: &self.shadows.texture,
            data,
            is_living: false,
        };
        night.set_atmosphere(game.camera().distance);
        self.island.draw(game, &self.chart, &mut night);
        self.things.draw(game, &mut night);
        if is_afoot {
            figure.draw(game, &mut night);
        }
    }
}
