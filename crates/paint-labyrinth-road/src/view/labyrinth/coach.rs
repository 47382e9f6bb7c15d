//! Advice that follows what the player is doing.

use oddmoves_core::DT;
use paint_labyrinth_road::labyrinth::maze::Item;
use paint_labyrinth_road::labyrinth::{Event, Labyrinth, Phase};

use super::LOW_OIL;

#[derive(Default)]
pub struct Coach {
    pub seconds_running: f32,
    seconds_moving: f32,
    flares: u32,
    has_seen_map: bool,
    /// Something that has just happened, and its seconds left on show.
    news: Option<(&'static str, f32)>,
}

impl Coach {
    pub fn tick(&mut self, game: &Labyrinth, events: &[Event]) {
        let explorer = game.explorer();
        self.seconds_running += f32::from(explorer.is_running) * DT;
        self.seconds_moving += f32::from(explorer.velocity.length() > 1.0) * DT;
        self.has_seen_map |= matches!(game.phase(), Phase::Exploring) && game.is_surveying();
        self.news = self.news.map(|(news, left)| (news, left - DT)).filter(|(_, left)| *left > 0.0);
        for event in events {
            self.flares += u32::from(*event == Event::Flared);
            let news = match event {
                Event::Took(Item::Key, _) => "You have the key. Find its gate",
                Event::Took(Item::Coin, _) if game.is_coached() => {
                    "Coins buy help from the owl, on larger islands"
                }
                Event::Unlocked(_) => {
                    "The gate's lamp shares its oil. {reset} brings you back here"
                }
                Event::Stung(_) => "It drank your oil! Wisps hear a run from further off",
                _ => continue,
            };
            self.news = Some((news, 3.0));
        }
    }

    pub fn advice(&self, game: &Labyrinth) -> Option<&'static str> {
        let explorer = game.explorer();
        let gate = game.maze().gates.get(explorer.gates);
        match game.phase() {
            Phase::Growing(_) => Some("{interact} skips"),
            Phase::Lab(_) => Some("{primary} plants, {secondary} clears"),
            Phase::Shopping(_) => {
                Some("{forward} {back} choose, {interact} buys, {left} {right} leave")
            }
            Phase::Exploring if game.crack_nearby().is_some() && explorer.bombs > 0 => {
                Some("Press {interact} to set a bomb")
            }
            _ if game.is_at_shop() => Some("Press {interact} to trade with the owl"),
            _ if self.flares < 2 && game.wisps().iter().any(|wisp| wisp.hunting > 0.0) => {
                Some("A wisp hunts you! Flare with {primary}, or outrun it")
            }
            _ if self.news.is_some() => self.news.map(|(news, _)| news),
            _ if game.crack_nearby().is_some() && game.fuse().is_none() => {
                Some("A bomb from the owl would open this wall")
            }
            _ if gate.is_some_and(|at| at.as_vec2().distance(explorer.at) < 2.0)
                && !explorer.has_key =>
            {
                Some("Locked. Its key lies on this side, in a dead end")
            }
            _ if explorer.oil < LOW_OIL => {
                Some("The oil is low. Walk, and look for a flask in a dead end")
            }
            _ => game.is_coached().then(|| self.lesson()).flatten(),
        }
    }

    /// Each lesson has its turn, and gives way whether or not it was tried.
    fn lesson(&self) -> Option<&'static str> {
        match self.seconds_moving {
            ..1.5 => Some("Walk with {move}. Reach the lighthouse in the east"),
            ..5.5 if self.seconds_running < 1.5 => Some("Hold {jump} to run. It burns oil faster"),
            ..9.5 if self.flares == 0 => Some("Press {primary} to flare, and see over the hedges"),
            ..13.5 if !self.has_seen_map => Some("Hold {secondary} for the map"),
            _ => None,
        }
    }
}
