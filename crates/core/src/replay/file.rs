//! The replay file: a line of text that gives the version, then postcard fields, deflated.

use std::path::Path;

use glam::{DVec3, Quat, Vec3};
use serde::de::DeserializeOwned;

use super::{MAX_TICKS, Notes, Replay, TICKS_PER_CHECK, TICKS_PER_POSE};
use crate::model::Files;
use crate::{Checksum, Error, Look, PlayerPose, Result, text_file};

const MAGIC: &str = "oddmoves replay ";
const VERSION: u32 = 1;
/// Packed or unpacked. The longest run on the largest level takes 20.
const MAX_MEGABYTES: u64 = 24;
const MAX_TUNING_VALUES: u32 = 1000;
const MAX_FILES: u32 = 10_000;

type StoredPose = (DVec3, Vec3, Quat, [f32; 2]);

impl Replay {
    /// Reads a replay file.
    pub fn open(path: &Path) -> Result<Self> {
        Self::from_bytes(&text_file::read_bytes(path, MAX_MEGABYTES)?)
            .map_err(|error| error.at(path.display()))
    }

    /// What a replay file holds.
    pub fn to_bytes(&self) -> Vec<u8> {
        pack(&self.fields())
    }

    /// Whether it is small enough to be read again. Only its models can make it too large.
    pub fn is_within_limit(&self) -> bool {
        self.files.len() <= MAX_FILES as usize
            && self.fields().len() as u64 <= (MAX_MEGABYTES - 1) << 20
    }

    /// Whether a file begins as a replay does.
    pub fn is_in(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC.as_bytes())
    }

    /// Reads what a replay file holds.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let rest = bytes.strip_prefix(MAGIC.as_bytes());
        let rest = rest.ok_or(Error::new("this is not an Oddmoves replay"))?;
        let end = rest.iter().take(10).position(|byte| *byte == b'\n').ok_or_else(damaged)?;
        let version = str::from_utf8(&rest[..end]).ok().and_then(|text| text.parse::<u32>().ok());
        match version.ok_or_else(damaged)? {
            VERSION => Self::from_fields(&unpack(&rest[end + 1..])?),
            other => Err(Error::new(format!(
                "its format is version {other}; this build reads up to {VERSION}"
            ))),
        }
    }

    fn fields(&self) -> Vec<u8> {
        let store = |pose: &PlayerPose| -> StoredPose {
            (pose.position, pose.velocity, pose.rotation, [pose.look.yaw, pose.look.pitch])
        };
        let poses: Vec<StoredPose> = self.poses.iter().map(store).collect();
        let ending = self.ending.map(|(checksum, pose)| (checksum, store(&pose)));
        let lists = (&self.tuning, &self.changes, &self.inputs, &self.checks, poses);
        // Release 0.1.0 stops reading at the ending, so it still opens a replay that has more.
        let more = (self.notes, &self.files);
        let fields = (&self.game, &self.level, self.seed, self.timed_from, lists, ending, more);
        postcard::to_stdvec(&fields).expect("plain data always encodes")
    }

    fn from_fields(bytes: &[u8]) -> Result<Self> {
        let mut fields = Fields(bytes);
        let replay = Self {
            game: fields.next()?,
            level: fields.next()?,
            seed: fields.next()?,
            timed_from: fields.next()?,
            tuning: fields.list(MAX_TUNING_VALUES)?,
            changes: fields.list(MAX_TICKS)?,
            inputs: fields.list(MAX_TICKS)?,
            checks: fields.list(MAX_TICKS)?,
            poses: fields.list(MAX_TICKS)?.into_iter().map(pose).collect::<Result<_>>()?,
            ending: match fields.next::<Option<(Checksum, StoredPose)>>()? {
                Some((checksum, last)) => Some((checksum, pose(last)?)),
                None => None,
            },
            notes: if fields.0.is_empty() { Notes::default() } else { fields.next()? },
            files: if fields.0.is_empty() {
                Files::new()
            } else {
                fields.list::<(String, Vec<u8>)>(MAX_FILES)?.into_iter().collect()
            },
        };
        let is_whole = replay.checks.len() as u32 == 1 + replay.ticks() / TICKS_PER_CHECK
            && replay.poses.len() as u32 == 1 + replay.ticks() / TICKS_PER_POSE
            && replay.changes.is_sorted_by_key(|(tick, ..)| tick);
        if is_whole { Ok(replay) } else { Err(damaged()) }
    }
}

struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn next<T: DeserializeOwned>(&mut self) -> Result<T> {
        let (value, rest) = postcard::take_from_bytes(self.0).map_err(|_| damaged())?;
        self.0 = rest;
        Ok(value)
    }

    /// Refuses a long list by its length, before making room for it.
    fn list<T: DeserializeOwned>(&mut self, limit: u32) -> Result<Vec<T>> {
        match Fields(self.0).next::<u32>()? <= limit {
            true => self.next(),
            false => Err(too_long()),
        }
    }
}

fn pose((position, velocity, rotation, [yaw, pitch]): StoredPose) -> Result<PlayerPose> {
    let is_sane = position.length() < 1e9
        && velocity.length() < 1e9
        && (rotation.length() - 1.0).abs() < 0.5
        && yaw.abs() + pitch.abs() < 1e6;
    let pose = PlayerPose { position, velocity, rotation, look: Look { yaw, pitch } };
    if is_sane { Ok(pose) } else { Err(damaged()) }
}

fn pack(fields: &[u8]) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(fields, 6);
    [format!("{MAGIC}{VERSION}\n").as_bytes(), &packed].concat()
}

fn unpack(packed: &[u8]) -> Result<Vec<u8>> {
    use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
    decompress_to_vec_zlib_with_limit(packed, (MAX_MEGABYTES << 20) as usize).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { too_long() } else { damaged() }
    })
}

fn damaged() -> Error {
    Error::new("the replay is damaged or cut short")
}

fn too_long() -> Error {
    Error::new(format!("the replay is past the limit of two hours, or {MAX_MEGABYTES} MB unpacked"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Input;
    use crate::level::LevelSource;
    use crate::pilot::{Pilot, Random};
    use crate::procgen::Rng;

    /// A new input at every tick and a new pose at every chance, which packs worst.
    fn restless(ticks: u32) -> Replay {
        let mut rng = Rng::new(1);
        let mut pose = |_| PlayerPose {
            position: (rng.direction() * 900.0).as_dvec3() / 7.0,
            velocity: rng.direction(),
            rotation: Quat::from_scaled_axis(rng.direction()),
            look: Look::new(rng.signed(), rng.signed()),
        };
        Replay {
            game: "any".into(),
            level: LevelSource::from_text("a.toml", "title = 'A'").unwrap().carried(),
            seed: u64::MAX,
            timed_from: 2,
            tuning: vec![("speed".into(), 4.0)],
            changes: vec![(3, "speed".into(), 5.0)],
            inputs: (0..ticks).map(|tick| Random::new(tick.into()).input(&())).collect(),
            checks: vec![Checksum::default(); 1 + (ticks / TICKS_PER_CHECK) as usize],
            poses: (0..=ticks / TICKS_PER_POSE).map(&mut pose).collect(),
            ending: Some((Checksum::default(), pose(0))),
            notes: Notes { is_by_pilot: true, ..Notes::default() },
            files: [("a.obj".into(), b"v 0 0 0".into())].into(),
        }
    }

    #[test]
    fn the_busiest_minute_is_under_100_kb_and_reads_back_whole() {
        let replay = restless(3600);
        let bytes = replay.to_bytes();
        assert!(bytes.len() < 100_000, "{}", bytes.len());
        assert_eq!(Replay::from_bytes(&bytes), Ok(replay));
    }

    #[test]
    fn a_ghost_moves_between_its_poses_and_stops_at_its_last() {
        let replay = restless(15);
        let (poses, last) = (&replay.poses, replay.ending.unwrap().1);
        let is_at = |ticks, place: DVec3| replay.pose(ticks).position.distance(place) < 1e-4;
        assert!(is_at(9.0, poses[1].position.midpoint(poses[2].position)));
        assert!(is_at(15.0, last.position) && is_at(1e9, last.position));
    }

    #[test]
    fn any_flipped_bit_or_lost_tail_is_refused_or_harmless() {
        let (replay, mut rng) = (restless(100), Rng::new(2));
        let bytes = replay.to_bytes();
        for at in 0..bytes.len() {
            assert!(Replay::from_bytes(&bytes[..at]).is_err());
            let mut flipped = bytes.clone();
            flipped[at] ^= 1 << rng.below(8);
            assert!(Replay::from_bytes(&flipped).ok().is_none_or(|read| read == replay));
        }
    }

    #[test]
    fn damage_under_a_true_checksum_never_gives_an_unusable_replay() {
        let (fields, mut rng, mut opened) = (restless(40).fields(), Rng::new(3), 0);
        for _ in 0..5000 {
            let mut damaged = fields.clone();
            (0..=rng.below(4))
                .for_each(|_| damaged[rng.below(fields.len())] = rng.below(256) as u8);
            if let Ok(replay) = Replay::from_fields(&damaged) {
                assert!((0..50).all(|tick| replay.pose(tick as f32).position.is_finite()));
                opened += 1;
            }
        }
        assert!((100..4900).contains(&opened), "{opened}");
    }

    #[test]
    fn too_long_and_too_new_are_named() {
        let error = |bytes: &[u8]| Replay::from_bytes(bytes).unwrap_err().to_string();
        let long = Replay { inputs: vec![Input::default(); MAX_TICKS as usize + 1], ..restless(0) };
        assert!(error(&long.to_bytes()).contains("two hours"));
        assert!(error(&pack(&vec![0; 25 << 20])).contains("24 MB"));
        assert!(error(b"oddmoves replay 2\n").contains("version 2"));
    }
}
