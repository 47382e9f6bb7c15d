//! Rain and snow, which fall only round the camera.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_shell::render::{Burst, Particles};

use crate::Noclip;
use crate::world::mood::Weather;

pub fn tick(game: &Noclip, particles: &mut Particles) {
    let (velocity, size, streak, colour) = match game.world.setting.mood.weather {
        _ if game.is_inside() => return,
        Weather::Clear => return,
        Weather::Rain => (Vec3::new(5.0, -28.0, 0.0), 0.022, 0.05, Colour::hex(0xcfe4ff)),
        Weather::Snow => (Vec3::new(1.0, -2.5, 0.0), 0.09, 0.0, Colour::WHITE),
    };
    let ahead = game.camera().look.forward() * 9.0 + (game.velocity() - velocity) * 0.3;
    particles.emit(Burst {
        at: game.centre() + ahead,
        radius: 13.0,
        count: 7,
        velocity,
        scatter: 0.6,
        slowing: 100.0,
        life: 0.7,
        size: (size, size),
        colour: (colour.faded(0.85), colour.faded(0.4)),
        streak,
        ..Burst::default()
    });
}
