//! A level from a seed: a wandering chain of wild chambers, with a trial in each passage.

use oddmoves_core::Medals;
use oddmoves_core::glam::Vec2;
use oddmoves_core::level::{Positive, Start};
use oddmoves_core::procgen::{Noise, Rng};

use crate::wind::WindZone;
use crate::world::cave::carve::{Oval, Tunnel};
use crate::world::level::{LevelFile, Mood, Round};

#[derive(Clone, Copy)]
enum Passage {
    Crack,
    Brittle,
    Gale,
    Boulder,
    Thorny,
}

pub(crate) fn level(chambers: u32, seed: u64) -> LevelFile {
    use Passage::{Boulder, Brittle, Crack, Gale, Thorny};
    let (mut rng, slope) = (Rng::new(seed), Noise::new(seed));
    let mut file = LevelFile {
        seed,
        mood: rng.pick(&[Mood::Lagoon, Mood::Amethyst, Mood::Ember, Mood::Frost]),
        start: Some(Start { at: Vec2::X.extend(0.0) * 3.0, yaw: 90.0, pitch: 0.0 }),
        glow_seconds: Some(Positive(50.0)),
        chamber: vec![Oval { at: Vec2::ZERO, size: Vec2::new(24.0, 14.0), wild: false }],
        ..LevelFile::default()
    };
    // Every cave has a crack and brittle rock. The rest is drawn by lot.
    let mut passages = vec![Crack, Brittle];
    while passages.len() + 1 < chambers as usize {
        let passage = rng.pick(&[Crack, Crack, Gale, Boulder, Thorny]);
        passages.insert(rng.below(passages.len() + 1), passage);
    }

    let (mut here, mut distance) = (Vec2::ZERO, 0.0);
    for (index, passage) in passages.iter().enumerate() {
        let rise = (slope.line(index as f64 * 0.7) * 30.0).clamp(-13.0, 13.0);
        let next = here + Vec2::new(rng.range(34.0, 38.0), rise);
        let size = Vec2::new(rng.range(20.0, 24.0), rng.range(16.0, 22.0));
        file.chamber.push(Oval { at: next, size, wild: true });
        dig(&mut file, *passage, [here, next], &mut rng);
        if index + 1 < passages.len() {
            let side = size.y * rng.pick(&[-0.2, 0.2]);
            file.fruit.push(next + Vec2::new(-3.0, -side * 0.4));
            if index % 2 == 0 {
                file.cubs.push(next + Vec2::new(1.0, side));
            }
        }
        (distance, here) = (distance + here.distance(next), next);
    }
    file.den = Some(here);
    let gold = (distance / 5.6).round();
    file.medals = Some(Medals { gold, silver: (gold * 1.4).round(), bronze: gold * 2.5 });
    file
}

fn dig(file: &mut LevelFile, passage: Passage, [from, to]: [Vec2; 2], rng: &mut Rng) {
    let middle = from.midpoint(to);
    let (width, bend) = match passage {
        Passage::Crack => (rng.range(1.15, 1.4), rng.range(2.0, 4.0) * rng.pick(&[-1.0, 1.0])),
        Passage::Brittle => {
            file.brittle.push(Round { at: middle, radius: Positive(1.9) });
            (2.6, 0.0)
        }
        Passage::Boulder => {
            file.boulder.push(Round { at: middle, radius: Positive(1.5) });
            (3.2, 0.0)
        }
        Passage::Gale => {
            let (size, blow) = (Vec2::splat(16.0), (from - to).normalize() * 11.0);
            file.wind.push(WindZone { at: middle, size, blow, gust: Some(Positive(3.5)) });
            (4.5, 0.0)
        }
        Passage::Thorny => {
            file.thorns.extend([-1.0, 1.0].map(|side| middle + Vec2::new(3.0, 2.5) * side));
            (5.5, 0.0)
        }
    };
    // It is level at the middle, so that a boulder there stays put.
    let kink = Vec2::new(3.5, bend);
    file.tunnel.push(Tunnel {
        width: Positive(width),
        through: vec![from, middle - kink, middle + kink, to],
        hidden: false,
    });
}
