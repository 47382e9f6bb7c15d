//! A level, and perhaps a run of it, small enough for the fragment of an address.
//!
//! It holds no poses. Whoever opens it plays the inputs again, which gives the ghost, and shows
//! whether the run is as good as it claims.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::columns::{self, Column};
use super::notes::change;
use super::{MAX_TICKS, Moves, Notes, Replay};
use crate::level::{CarriedLevel, LevelSource};
use crate::model::{Files, Folder};
use crate::tuning::{self, Change, Spec};
use crate::{Assets, Checksum, Error, Result};

const VERSION: u32 = 1;
/// Deflate cannot unpack a link's few kilobytes to more.
const MAX_UNPACKED: usize = 8 << 20;

type StoredRun = (Notes, Vec<(u32, String, f64)>, Option<Checksum>, Vec<Column>);
type Stored = (String, CarriedLevel, Files, u64, Vec<(String, f64)>, Option<StoredRun>);

/// What a link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    game: String,
    level: CarriedLevel,
    files: Files,
    seed: u64,
    /// Only what differs from the usual.
    tuning: Vec<(String, f64)>,
    run: Option<Moves>,
}

impl Link {
    /// The longest address that is made. Chat programs and mail cut longer ones.
    pub const MAX_CHARACTERS: usize = 8000;

    /// To a replay's level, seed and tuning, with its models, and its run unless that is empty.
    pub fn to(replay: &Replay, specs: &[Spec]) -> Self {
        let unusual = tuning::unusual(specs, &replay.tuning(specs));
        Self {
            game: replay.game.clone(),
            level: replay.level.clone().anywhere(),
            files: replay.files.clone(),
            seed: replay.seed,
            tuning: unusual.iter().map(|it| (it.name().into(), it.value())).collect(),
            run: (replay.ticks() > 0).then(|| replay.moves()),
        }
    }

    /// The link as an address of `page`, unless it would pass [`MAX_CHARACTERS`](Self::MAX_CHARACTERS).
    pub fn address(&self, page: &str) -> Option<String> {
        let run = self
            .run
            .as_ref()
            .map(|run| (run.notes, &run.changes, run.ending, columns::split(&run.inputs)));
        let fields = (&self.game, &self.level, &self.files, self.seed, &self.tuning, run);
        let fields = postcard::to_stdvec(&fields).ok().filter(|it| it.len() <= MAX_UNPACKED)?;
        let mut packed = compress_to_vec_zlib(&fields, 9);
        // So that it ends in a letter: a message's last `-` or `_` is often taken for punctuation.
        packed.push(0);
        let address = format!("{page}#v{VERSION}.{}", BASE64.encode(packed));
        (address.len() <= Self::MAX_CHARACTERS).then_some(address)
    }

    /// Whether some text has a fragment that is meant as one, whole or not.
    pub fn is_in(address: &str) -> bool {
        version_and_data(address).is_some()
    }

    /// Reads an address, or only its fragment. It may have been wrapped, or end a sentence.
    pub fn parse(address: &str) -> Result<Self> {
        let (version, data) =
            version_and_data(address).ok_or(Error::new("this is not an Oddmoves link"))?;
        if version != VERSION {
            let cause =
                format!("the link is of version {version}; this build reads up to {VERSION}");
            return Err(Error::new(cause));
        }
        let is_data = |letter: &char| letter.is_ascii_alphanumeric() || "-_".contains(*letter);
        let letters = data.chars().filter(|letter| !letter.is_whitespace()).take_while(is_data);
        let data: String = letters.take(Self::MAX_CHARACTERS + 1).collect();
        if data.len() > Self::MAX_CHARACTERS {
            let cause = format!("the link passes the limit of {} characters", Self::MAX_CHARACTERS);
            return Err(Error::new(cause));
        }
        Self::unpack(&data).ok_or(Error::new(
            "the link is damaged or cut short; copy all of it, or ask for it again",
        ))
    }

    fn unpack(data: &str) -> Option<Self> {
        let packed = BASE64.decode(data).ok()?;
        let fields = decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED).ok()?;
        let (game, level, files, seed, tuning, run): Stored = postcard::from_bytes(&fields).ok()?;
        let moves = |(notes, changes, ending, columns): StoredRun| {
            let inputs = columns::join(columns).filter(|it| it.len() <= MAX_TICKS as usize)?;
            let is_in_order = changes.is_sorted_by_key(|(tick, ..)| tick);
            is_in_order.then_some(Moves { notes, inputs, changes, ending })
        };
        let run = match run {
            Some(run) => Some(moves(run)?),
            None => None,
        };
        Some(Self { game, level, files, seed, tuning, run })
    }

    /// The game's [name](crate::Game::NAME).
    pub fn game(&self) -> &str {
        &self.game
    }

    /// The level. It can read no file but those that came in the link.
    pub fn level(&self, assets: Assets) -> Result<LevelSource> {
        self.level.open(assets, &self.files, Folder::Memory(Arc::default()))
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The changes to the usual tuning.
    pub fn tuning(&self, specs: &[Spec]) -> Vec<Change> {
        self.tuning.iter().filter_map(|(name, value)| change(specs, name, *value)).collect()
    }

    /// The run to race, if there is one.
    pub fn run(&self) -> Option<&Moves> {
        self.run.as_ref()
    }
}

fn version_and_data(address: &str) -> Option<(u32, &str)> {
    let (version, data) = address.split_once("#v")?.1.split_once('.')?;
    Some((version.parse().ok()?, data))
}
