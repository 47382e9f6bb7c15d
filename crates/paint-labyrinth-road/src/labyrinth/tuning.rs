//! Every feel value and trick switch.

oddmoves_core::tuning! {
    "Maze" {
        /// Cells across the generated level. An even number is rounded up.
        width: u32 = 45, 9..=2001, "cells", restart;
        /// Cells down the generated level. An even number is rounded up.
        height: u32 = 31, 9..=2001, "cells", restart;
        /// The odds, each generation, that a cell with more live corners than edges dies.
        death_chance: f32 = 0.5, 0.0..=1.0, "", restart;
        /// The odds that a pillar sprouts one more wall after the automaton.
        wall_chance: f32 = 0.1, 0.0..=1.0, "", restart;
    }
    "Moving" {
        /// The speed of a walk.
        walk_speed: f32 = 3.6, 1.0..=8.0, "m/s";
        /// The speed of a run.
        run_speed: f32 = 6.0, 1.0..=12.0, "m/s";
        /// Half-life of starting, stopping and turning.
        response: f32 = 0.03, 0.0..=0.3, "s";
        /// How far from the middle of an opening a turn still slides into it.
        corner_reach: f32 = 0.95, 0.0..=1.0, "m";
        /// How far the camera is from the explorer.
        camera_distance: f32 = 18.0, 8.0..=60.0, "m";
    }
    "Lantern" {
        /// How far a well-filled lantern shines.
        light_reach: f32 = 6.5, 2.0..=12.0, "m";
        /// What the lantern holds, in seconds of walking.
        oil: f32 = 70.0, 10.0..=1000.0, "s";
        /// What a flask adds.
        flask: f32 = 15.0, 0.0..=200.0, "s";
        /// How many times as fast a run burns oil.
        run_burn: f32 = 2.0, 1.0..=5.0, "";
        /// What a flare costs.
        flare_cost: f32 = 6.0, 0.0..=50.0, "s";
        /// How far a flare shines over the hedges.
        flare_reach: f32 = 8.0, 2.0..=20.0, "m";
    }
    "Wisps" {
        /// The speed of a hunting wisp.
        wisp_speed: f32 = 3.9, 0.5..=10.0, "m/s";
        /// How far along the paths a wisp hears a run. It hears a walk a third as far.
        wisp_hearing: u32 = 15, 0..=30, "cells";
        /// The oil that a wisp drinks.
        wisp_thirst: f32 = 15.0, 0.0..=100.0, "s";
    }
    switches {
        /// Walls are added between pillars after the automaton.
        extra_walls in "src/labyrinth/maze/polish.rs", off "pillars stand alone, and junctions are few.", restart;
        /// A stuck flood breaks a wall and goes on.
        break_walls in "src/labyrinth/maze/flood.rs", off "most seeds cannot be solved.", restart;
        /// Sealed regions become rooms, and a shop is cleared.
        rooms in "src/labyrinth/maze/rooms.rs", off "sealed regions are wasted, and there is no shop.", restart;
        /// A second automaton shapes an island.
        shoreline in "src/labyrinth/maze/shore.rs", off "the maze is a plain rectangle.", restart;
    }
}
