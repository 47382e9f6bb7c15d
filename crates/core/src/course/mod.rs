//! What a level asks of a player, in parts that every game shares.
//!
//! | part | answers |
//! |---|---|
//! | [`Clock`] | how long has the run lasted? |
//! | [`Referee`] | is it over, and what is the score? |
//! | [`Pickups`], [`gather`] | what has been taken? |
//! | [`Checkpoint`] | where does a fall lead back to? |
//! | [`Hint`], [`nearest`] | what is worth saying here? |
//! | [`Follower`] | which stop of its route is a pilot heading for? |
//!
//! ```
//! use oddmoves_core::course::{Clock, Pickups, Referee};
//! use oddmoves_core::prelude::*;
//!
//! let mut coins = Pickups::new([Vec3::X]);
//! let mut referee = Referee::new(Clock::waiting(), None);
//!
//! // One tick of a game.
//! let (input, player) = (Input::default().with_stick(Vec2::X), Vec3::X * 0.8);
//! referee.start_on(input);
//! referee.tick();
//! assert_eq!(coins.gather(|coin| coin.distance(player) < 0.5), [Vec3::X]);
//! assert_eq!(referee.judge(coins.are_all_taken(), false), Some(Status::Won));
//! ```

mod checkpoint;
mod clock;
mod hint;
mod pickups;
mod referee;
mod route;

pub use checkpoint::Checkpoint;
pub use clock::Clock;
pub use hint::{Hint, nearest};
pub use pickups::{Pickups, gather};
pub use referee::Referee;
pub use route::Follower;
