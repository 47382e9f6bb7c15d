//! The figures that summaries show and awards ask about. README.md lists them.

use oddmoves_core::Stats;

use super::{Labyrinth, Phase};

impl Labyrinth {
    pub(super) fn figures(&self) -> Stats {
        if let Phase::Lab(lab) = &self.phase {
            let alive = lab.cells.cells().iter().filter(|alive| **alive).count();
            return vec![("generation", lab.generation.into()), ("alive", alive.into())];
        }
        let mut stats = vec![
            ("growing", matches!(self.phase, Phase::Growing(_)).into()),
            ("oil", self.explorer.oil.into()),
            ("running", self.explorer.is_running.into()),
            ("flaring", (self.explorer.flare > 0.0).into()),
            ("coins", self.explorer.coins.into()),
            ("key", self.explorer.has_key.into()),
            ("gates_opened", self.explorer.gates.into()),
            ("gates", self.maze.gates.len().into()),
            ("stings", self.explorer.stings.into()),
            ("explored", self.explored.into()),
            ("generations", self.maze.generations.into()),
            ("broken_walls", self.maze.broken.len().into()),
            ("solution", self.maze.solution.len().into()),
        ];
        // A still maze has these too, since a released replay is judged by today's chapter.
        stats.extend(self.living_stats());
        stats
    }

    fn living_stats(&self) -> Stats {
        let (living, tally) = (&self.living, self.living.tally);
        vec![
            ("hooded", living.is_hooded.into()),
            ("seeds", living.seeds.into()),
            ("cuts", tally.cuts.into()),
            ("sown", tally.sown.into()),
            ("mishaps", tally.mishaps.into()),
            ("rush_seconds", tally.rush_seconds.into()),
            ("braziers", tally.braziers.into()),
            ("kindled", tally.kindled.into()),
            ("chests", tally.chests.into()),
            ("relics", living.relics.len().into()),
            ("islands", living.crossed.len().into()),
        ]
    }
}
