//! Seeded damage to the formats whose readers are our own. Whatever still opens is then used.
//!
//! Replays and links are damaged inside their packing too, or its checksum would stop nearly all.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use oddmoves_core::pilot::{Random, Script};
use oddmoves_core::prelude::*;
use oddmoves_core::replay::{Link, Moves, Replay};
use oddmoves_core::tuning::{Change, Tunable};
use paint_labyrinth_road::road::{Road, Tuning};

const REPLAY_HEAD: &[u8] = b"oddmoves replay 1\n";
const PILOT: &str = "version 1\n# all of it\n5 move 0.5 -1 look 20 -60 jump primary\n\
    3 pointer 0.25 -0.5 secondary interact\n1 choice 2 reset\n9";
/// Long numbers as postcard writes them, odd floats, and words that a parser may trip on.
const AWKWARD: [&[u8]; 12] = [
    b"\xff\xff\xff\xff\x0f",
    b"\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01",
    b"\xff\xff\x7f",
    b"\0\0\xc0\x7f",
    b"\0\0\0\0\0\0\xf8\x7f",
    b"\0\0\x80\xff",
    b"nan",
    b"1e39",
    b"4294967295",
    b"-0",
    b"../",
    "\u{feff}猫\r".as_bytes(),
];

/// One format.
pub struct Target {
    /// `replay`, `link` or `pilot`.
    pub name: &'static str,
    /// A whole file, unpacked.
    sample: Vec<u8>,
    pack: fn(&[u8]) -> Vec<u8>,
    /// Gives whether it opened.
    open: fn(&[u8]) -> bool,
}

impl Target {
    /// The three.
    pub fn all() -> [Self; 3] {
        let replay = sample_run();
        let unpacked = |packed: &[u8]| decompress_to_vec_zlib(packed).unwrap();
        let address = Link::to(&replay, Tuning::SPECS).address("").unwrap();
        [
            Self {
                name: "replay",
                sample: unpacked(&replay.to_bytes()[REPLAY_HEAD.len()..]),
                pack: |fields| [REPLAY_HEAD, &compress_to_vec_zlib(fields, 1)].concat(),
                open: |bytes| Replay::from_bytes(bytes).map(use_replay).is_ok(),
            },
            Self {
                name: "link",
                sample: unpacked(&BASE64.decode(&address["#v1.".len()..]).unwrap()),
                pack: |it| format!("#v1.{}", BASE64.encode(compress_to_vec_zlib(it, 1))).into(),
                open: |bytes| Link::parse(&String::from_utf8_lossy(bytes)).map(use_link).is_ok(),
            },
            Self {
                name: "pilot",
                sample: PILOT.into(),
                pack: <[u8]>::to_vec,
                open: |bytes| {
                    Script::parse("pilot", &oddmoves_core::decode_text(bytes))
                        .map(use_script)
                        .is_ok()
                },
            },
        ]
    }

    /// Tries the damaged file of this seed, and gives whether it opened. It must not panic.
    pub fn attempt(&self, seed: u64) -> bool {
        let mut rng = Rng::new(seed).fork();
        let file = match rng.chance(0.9) {
            true => (self.pack)(&damaged(&self.sample, &mut rng)),
            false => damaged(&(self.pack)(&self.sample), &mut rng),
        };
        (self.open)(&file)
    }
}

fn damaged(whole: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    let most_blows = rng.pick(&[1, 1, 3, 12]);
    for _ in 0..=rng.below(most_blows) {
        let at = rng.below(bytes.len().max(1)).min(bytes.len());
        let (word, elsewhere) = (rng.pick(&AWKWARD), rng.below(whole.len()));
        let (length, new): (usize, Vec<u8>) = match rng.below(8) {
            0..=2 => (1, vec![rng.below(256) as u8]),
            3 => (word.len(), word.into()),
            4 => (rng.below(2), word.into()),
            5 => (1 + rng.below(16), Vec::new()),
            6 => (0, whole[elsewhere..].iter().copied().take(1 + rng.below(40)).collect()),
            _ => (bytes.len(), Vec::new()),
        };
        bytes.splice(at..(at + length).min(bytes.len()), new);
    }
    bytes
}

/// A short run that has something in every field.
fn sample_run() -> Replay {
    let level = LevelSource::from_text("a.toml", "length = 100\nroad.width = 12").unwrap();
    let changes = ["grip=9", "top_speed=40"].map(|it| Change::parse(Tuning::SPECS, it).unwrap());
    let mut run = Run::new(Road::new(&level, 7, Tuning::with(&changes[..1])).unwrap());
    let (mut replay, mut pilot) =
        (Replay::begin(&level, 7, &changes[..1], &run.game), Random::new(1));
    for tick in 0..31 {
        if tick == 2 {
            replay.retune(changes[1]);
        }
        let input = pilot.input(&run.game);
        run.step(input);
        replay.record(input, &run.game);
    }
    replay.finish(&run.game);
    replay.into_challenge([("a.obj".into(), b"v 0 0 0".into())].into())
}

fn use_replay(replay: Replay) {
    for ticks in [0.0, 7.5, replay.ticks() as f32, 1e9] {
        assert!(replay.pose(ticks).transform().is_finite());
    }
    assert!(Replay::from_bytes(&replay.to_bytes()).is_ok());
    let tuning = replay.tuning(Tuning::SPECS);
    play(replay.level(Road::ASSETS), replay.seed(), &tuning, Some(&replay.moves()));
}

fn use_link(link: Link) {
    play(link.level(Road::ASSETS), link.seed(), &link.tuning(Tuning::SPECS), link.run());
}

fn play(level: Result<LevelSource>, seed: u64, tuning: &[Change], moves: Option<&Moves>) {
    let Ok(game) = level.and_then(|level| Road::new(&level, seed, Tuning::with(tuning))) else {
        return;
    };
    let mut run = Run::new(game);
    for (changes, input) in
        moves.iter().flat_map(|it| (0..8).map(|tick| it.cue(Tuning::SPECS, tick)))
    {
        changes.into_iter().for_each(|change| run.game.tuning_mut().apply(change));
        run.step(input);
    }
    assert!(run.game.pose().position.is_finite());
}

fn use_script(mut script: Script) {
    for _ in 0..30 {
        let input = script.input(&());
        assert!(
            input.stick().length() < 1.001
                && input.look().is_none_or(|it| it.forward().is_finite())
        );
    }
}
