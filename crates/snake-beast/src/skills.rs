//! The feel values of the pop and of the fox dragon's fire, and two mends that can be switched off.

oddmoves_core::tuning! {
    "Popping" {
        /// How much faster than a dash a pop is.
        pop_speed: f32 = 3.5, 0.0..=12.0, "m/s";
        /// How long after leaving a crack a dash is still a pop.
        pop_window: f32 = 0.25, 0.02..=1.0, "s";
        /// What each pop in a chain adds to swimming, up to four.
        chain_speed: f32 = 1.3, 0.0..=4.0, "m/s";
    }
    "The fox dragon" {
        /// How much faster it swims than the woolly beast.
        fox_speed: f32 = 1.5, 0.0..=6.0, "m/s";
        /// How far its fire reaches.
        fire_reach: f32 = 5.0, 1.0..=10.0, "m";
    }
    switches {
        /// A dash at the mouth of a crack pops the beast out like a cork.
        cork in "src/cork.rs", off "a crack is only slow, and mashing the dash is as good as timing it.";
        /// The fox dragon is quick and breathes fire, and cannot puff.
        fox_fire in "src/fire.rs", off "the two beasts differ only in their looks.";
        /// A head that is pushed back backs its body up, and one that turns round swings wide.
        unfolding in "src/unfold.rs", off "a headwind or a wall folds the beast into a lump.";
        /// Any part of the body gathers a cub that it brushes, though never through rock.
        fur_gathers in "src/world/cubs.rs", off "only the head gathers a cub, and can do so through a wall.";
    }
}
