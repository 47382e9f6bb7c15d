//! What a view, a bot or a test may ask of a run.

use oddmoves_core::DT;
use oddmoves_core::camera::SideOn;
use oddmoves_core::glam::Vec2;

use crate::cave::Cave;
use crate::{Beast, Course, Mood, Obstacles, Press, SnakeBeast, Tuning, WindZone, wind};

impl SnakeBeast {
    /// The wind's velocity at a place, now.
    pub fn air_at(&self, place: Vec2) -> Vec2 {
        wind::air_at(&self.winds, place, self.time(), &self.tuning) + self.wilds.jet_at(place)
    }

    /// Seconds since the level began. Unlike the score, it runs on after the end.
    pub fn time(&self) -> f32 {
        self.ticks as f32 * DT
    }

    /// The player.
    pub fn beast(&self) -> &Beast {
        &self.beast
    }

    /// The rock.
    pub fn cave(&self) -> &Cave {
        &self.cave
    }

    /// The level's goals, and how far along them the run is.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// What bars the way.
    pub fn obstacles(&self) -> &Obstacles {
        &self.obstacles
    }

    /// The wind zones.
    pub fn winds(&self) -> &[WindZone] {
        &self.winds
    }

    /// The level's colours.
    pub fn mood(&self) -> Mood {
        self.mood
    }

    /// The finger or mouse button, if it is down.
    pub fn press(&self) -> Option<Press> {
        self.joystick.press
    }

    /// The camera.
    pub fn camera(&self) -> SideOn {
        self.camera
    }

    /// The values in use.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }
}
