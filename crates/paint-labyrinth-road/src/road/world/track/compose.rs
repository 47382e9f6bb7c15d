//! The generator of tracks: it strings set pieces together, with bends between them.
//!
//! Each set piece leaves the heading as it found it, and no bend turns the road far from -Z. So it
//! crosses itself only in a coil, which falls far enough to clear.

use oddmoves_core::procgen::Rng;
use oddmoves_core::{Error, Result};

use super::file::{Piece, Side};
use super::{Kind, TrackFile, WayFile};

/// Degrees from -Z that the road may head.
const WIDEST: f32 = 75.0;
/// Each world, with the landmark that its tunnel goes through.
const WORLDS: [(&str, &str); 6] = [
    ("dusk", "pyramid"),
    ("desert", "skull"),
    ("jungle", "snake"),
    ("reef", "whale"),
    ("works", "clock"),
    ("ice", "scissors"),
];

#[derive(Clone, Copy)]
enum SetPiece {
    Hill,
    Jump,
    Fork,
    Tunnel,
    Pipe,
    Rings,
    Coil,
}

fn run(metres: f32, rise: f32, kind: Kind) -> Piece {
    Piece { run: Some(metres), rise, kind, ..Piece::default() }
}

fn turn(degrees: f32, radius: f32, rise: f32, kind: Kind) -> Piece {
    Piece { turn: Some(degrees), radius: Some(radius), rise, kind, ..Piece::default() }
}

pub(super) fn fill(file: &mut TrackFile, stretches: u32, seed: u64) -> Result<()> {
    use SetPiece::*;
    if !file.way.is_empty() {
        return Err(Error::new("a track has `compose` or `way`, but not both"));
    }
    let mut rng = Rng::new(seed);
    let (world, landmark) = rng.pick(&WORLDS);
    file.world.get_or_insert(world.into());
    let (mut pieces, mut branches) = (vec![run(130.0, 0.0, Kind::Rails)], Vec::new());
    let (mut heading, mut bag) = (0.0_f32, Vec::new());
    for _ in 0..stretches {
        let toward_the_middle = if heading > 0.0 { -1.0 } else { 1.0 };
        let wanted = toward_the_middle * rng.range(0.5, 1.0) * WIDEST;
        let bend = wanted - std::mem::replace(&mut heading, wanted);
        pieces.push(turn(bend, rng.range(42.0, 62.0), -rng.range(2.0, 8.0), Kind::Open));
        // Drawn from a bag, so that none comes twice before all have come once.
        if bag.is_empty() {
            bag = vec![Hill, Jump, Fork, Tunnel, Pipe, Rings, Coil];
        }
        let set_piece = bag.swap_remove(rng.below(bag.len()));
        pieces.extend(lay(set_piece, -toward_the_middle, landmark, &mut rng, &mut branches));
    }
    pieces.push(run(60.0, 0.0, Kind::Rails));
    pieces.push(Piece { mark: Some("finish".into()), ..run(140.0, 0.0, Kind::Rails) });
    file.way = [WayFile { pieces, ..WayFile::default() }].into_iter().chain(branches).collect();
    Ok(())
}

/// `side` is the way to turn first: 1 for right.
fn lay(
    set_piece: SetPiece,
    side: f32,
    landmark: &str,
    rng: &mut Rng,
    branches: &mut Vec<WayFile>,
) -> Vec<Piece> {
    let weave = |degrees: f32, radius: f32, kind| {
        [1.0, -1.0].map(|way| turn(way * side * degrees, radius, -5.0, kind)).to_vec()
    };
    match set_piece {
        SetPiece::Hill => {
            let height = rng.range(12.0, 20.0);
            let climb = Piece { rings: vec![0.0], ..run(90.0, height, Kind::Open) };
            vec![climb, run(70.0, -height, Kind::Open)]
        }
        SetPiece::Jump => {
            let gap = Piece { slide: rng.signed() * 5.0, ..run(24.0, -7.0, Kind::Gap) };
            let (run_up, landing) = (run(50.0, 0.0, Kind::Open), run(100.0, -4.0, Kind::Open));
            vec![run_up, run(16.0, 0.0, Kind::Ramp), gap, landing]
        }
        SetPiece::Fork => {
            let [fork, join] = ["fork", "join"].map(|it| Some(format!("{it}-{}", branches.len())));
            // The short cut is narrow, and the long way round has rings.
            let cut = vec![Piece { join: join.clone(), ..Piece::default() }];
            let (from, width) = (fork.clone(), Some(8.0));
            branches.push(WayFile { from, width, pieces: cut, ..WayFile::default() });
            vec![
                run(30.0, 0.0, Kind::Open),
                Piece { mark: fork, ..turn(side * 55.0, 60.0, 0.0, Kind::Open) },
                Piece { rings: vec![0.0], ..turn(side * -110.0, 60.0, 0.0, Kind::Open) },
                turn(side * 55.0, 60.0, 0.0, Kind::Open),
                Piece { mark: join, ..run(30.0, 0.0, Kind::Open) },
            ]
        }
        SetPiece::Tunnel => {
            let through = Piece { landmark: Some(landmark.into()), ..run(210.0, 0.0, Kind::Rails) };
            [vec![through], weave(45.0, 70.0, Kind::Tunnel)].concat()
        }
        SetPiece::Pipe => weave(rng.range(85.0, 105.0), 48.0, Kind::Pipe),
        SetPiece::Rings => {
            let rings = vec![side * 0.4, side * -0.3, side * 0.3];
            vec![Piece { rings, ..run(190.0, -8.0, Kind::Open) }, run(40.0, 0.0, Kind::Open)]
        }
        SetPiece::Coil => {
            let outside = if side > 0.0 { Side::Left } else { Side::Right };
            let coil = Piece { widen: 26.0, ..turn(side * 410.0, 44.0, -33.0, Kind::Open) };
            let unwinding =
                [run(60.0, -6.0, Kind::Open), turn(side * -100.0, 50.0, -8.0, Kind::Open)];
            let lead_in = [run(130.0, 0.0, Kind::Open), turn(side * 50.0, 44.0, 0.0, Kind::Open)];
            let ledge = Piece { drop: Some(outside), ..coil };
            [&lead_in[..], &[ledge], &unwinding, &[run(120.0, -4.0, Kind::Open)]].concat()
        }
    }
}
