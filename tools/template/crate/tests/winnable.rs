//! That every level can be won.
use new_game::{Hop, bot::Bot};

use oddmoves_core::prelude::*;

#[test]
fn the_bot_wins_every_level_and_standing_still_does_not() -> Result<()> {
    for (level, seed) in LevelSource::built_in(Hop::ASSETS)?.iter().cycle().zip(1..=40) {
        let mut run = Run::new(Hop::new(level, seed, Default::default())?);
        assert_eq!(run.play(&mut Input::default(), 600), Status::Playing);
        assert_eq!(run.play(&mut Bot(vec![]), 7200), Status::Won, "{}, seed {seed}", level.name);
    }
    Ok(())
}
