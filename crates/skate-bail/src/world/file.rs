//! A level file's keys, shared out between a [`Level`] and a [`Park`].

use oddmoves_core::course::Hint;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::{LevelSource, Positive, Start};
use oddmoves_core::solid::Solid;
use oddmoves_core::{Medals, Result};
use serde::Deserialize;

use crate::bot::Stop;
use crate::world::launcher::Launcher;
use crate::world::level::{Gap, Giver, Level, Place, Waypoint};
use crate::world::park::{Bird, Hour, Line, Mural, NamedGap, Park, Walls};
use crate::world::pinball::Table;
use crate::world::room::{Fitting, Furniture, Rail, Run, Thing};
use crate::world::wreck::Stack;

/// One struct reads every key, so that a misspelt one is answered with the nearest of them all.
macro_rules! keys {
    (Level { $($own:ident: $Own:ty,)* } Park { $($more:ident: $More:ty,)* }) => {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct File {
            $($own: $Own,)*
            park: Option<String>,
            $($more: $More,)*
        }

        /// A file's two halves, and the name of the shared park that it stands in.
        pub(super) fn read(source: &LevelSource) -> Result<(Level, Park, Option<String>)> {
            let file: File = source.parse()?;
            Ok((Level { $($own: file.$own,)* }, Park { name: source.name.clone(), $($more: file.$more,)* }, file.park))
        }
    };
}

keys! {
    Level {
        room: Place,
        bare: bool,
        generate: bool,
        coach: bool,
        start: Option<Start>,
        scene: Option<String>,
        nest: Option<Vec3>,
        hat_stand: Option<Vec3>,
        giver: Option<Giver>,
        time_limit: Option<Positive>,
        medals: Option<Medals>,
        score: u32,
        grind: u32,
        word: String,
        letters: Vec<Vec3>,
        crumbs: Vec<Vec3>,
        dominoes: Vec<Start>,
        gaps: Vec<Gap>,
        line: Vec<Waypoint>,
        thing: Vec<Thing>,
        rail: Vec<Rail>,
        furniture: Vec<Furniture>,
        solid: Vec<Solid>,
    }
    Park {
        walls: Option<Walls>,
        mural: Vec<Mural>,
        light: Hour,
        wet_floor: bool,
        fitting: Vec<Fitting>,
        run: Vec<Run>,
        launcher: Vec<Launcher>,
        stack: Vec<Stack>,
        pinball: Option<Table>,
        named_gaps: Vec<NamedGap>,
        clear: Vec<String>,
        checkpoints: Vec<Start>,
        switches: Vec<Start>,
        vacuum: Vec<Vec3>,
        dust: Vec<Vec3>,
        rival: Vec<Line>,
        birds: Vec<Bird>,
        crash: u32,
        enough: Option<usize>,
        hint: Vec<Hint>,
        route: Vec<Stop>,
        sprint: Vec<Stop>,
        tour: Vec<Stop>,
    }
}
