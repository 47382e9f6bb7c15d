//! A chain of islands from a seed. Each gap takes one of the game's ideas to cross.

use oddmoves_core::Medals;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::level::{Count, Positive, Start};
use oddmoves_core::procgen::Rng;

use super::floor::{Floor, Form};
use super::furnish::Decor;
use super::level::{Finish, LevelFile};
use super::props::{Kind, Prop};
use super::route::{Move, Stop};
use crate::paint::Pigment;

#[derive(Clone, Copy, PartialEq)]
enum Crossing {
    Bridge,
    Stones,
    Ferry,
    Cliff,
    Leap,
}

fn stop(at: Vec3, by: Move) -> Stop {
    Stop::new(at, by)
}

pub(super) fn lay_out(file: &mut LevelFile, start: Start, islands: u32, rng: &mut Rng) {
    use Crossing::*;
    // The middle of the near edge of the next island. The chain runs toward -Z.
    let mut edge = start.at + Vec3::Z * 6.0;
    let (mut par, mut previous) = (0.0, Leap);
    for index in 0..islands {
        let size = Vec2::new(rng.range(17.0, 23.0), rng.range(17.0, 22.0)).round();
        let centre =
            edge + Vec3::new(if index == 0 { 0.0 } else { rng.signed() * 3.0 }, 0.0, -size.y / 2.0);
        let (decor, finish) = rng.pick(&[
            (Decor::Garden, Finish::Grass),
            (Decor::Court, Finish::Tile),
            (Decor::Town, Finish::Stone),
        ]);
        file.floor.push(Floor {
            decor: Some(decor),
            height: Positive(if previous == Cliff { 6.5 } else { 2.5 }),
            ..Floor::new(centre, size, Form::Island, finish)
        });
        if index + 1 == islands {
            file.prop.push(Prop::new(Kind::Gazebo, centre));
            file.route.push(stop(centre + Vec3::Z * 5.0, Move::Walk));
            file.goal = Some(centre);
            break;
        }

        // The first gap always takes paint, and no two running are alike.
        let choices: &[Crossing] =
            if index == 0 { &[Bridge, Stones] } else { &[Bridge, Stones, Ferry, Cliff, Leap] };
        let crossing = rng.pick(
            &choices.iter().copied().filter(|choice| *choice != previous).collect::<Vec<_>>(),
        );
        let pigment = match crossing {
            Cliff => Pigment::Bounce,
            Leap => Pigment::Speed,
            _ => Pigment::Plain,
        };
        let side = rng.pick(&[-1.0, 1.0]);
        if index % 2 == 0 {
            file.route.push(Stop {
                token: true,
                ..stop(centre + Vec3::new(side * (size.x / 2.0 - 5.5), 0.0, -1.0), Move::Walk)
            });
        }
        let landmark = rng.pick(&[Kind::Fountain, Kind::Tree, Kind::Fountain, Kind::Tower]);
        file.prop.push(Prop::new(landmark, centre + Vec3::new(-side * 6.0, 0.0, -2.0)));
        let exit = centre + Vec3::new(side * rng.range(0.0, 2.5), 0.0, -size.y / 2.0);
        file.route.push(Stop { pot: Some(pigment), ..stop(exit + Vec3::Z * 7.0, Move::Walk) });
        edge = cross(file, crossing, exit, rng);
        par += if crossing == Ferry { 19.0 } else { 13.0 };
        previous = crossing;
    }
    file.medals =
        file.medals.or(Some(Medals { gold: par + 4.0, silver: par * 1.6, bronze: par * 3.0 }));
    file.thrift = file.thrift.or(Some(Count(islands * 9)));
}

/// Lays a crossing from the edge of one island, and gives the edge of the next.
fn cross(file: &mut LevelFile, crossing: Crossing, from: Vec3, rng: &mut Rng) -> Vec3 {
    let ahead = |metres: f32| from + Vec3::NEG_Z * metres;
    let deck = |at, width, depth| Floor::new(at, Vec2::new(width, depth), Form::Deck, Finish::Wood);
    let (to, arrive_by) = match crossing {
        Crossing::Bridge => {
            let length = rng.range(10.0, 14.0);
            file.floor.push(Floor { phantom: true, ..deck(ahead(length / 2.0), 3.0, length) });
            (ahead(length), Move::Walk)
        }
        Crossing::Stones => {
            file.route.push(stop(ahead(-1.5), Move::Walk));
            let mut stone = ahead(-1.6);
            for _ in 0..3 {
                stone += Vec3::new(rng.signed() * 1.5, 0.0, -4.9);
                file.floor.push(Floor {
                    phantom: true,
                    form: Form::Round,
                    height: Positive(1.0),
                    finish: Finish::Tile,
                    ..deck(stone, 3.6, 3.6)
                });
                file.route.push(stop(stone, Move::Walk));
            }
            (stone + Vec3::NEG_Z * 3.2, Move::Walk)
        }
        Crossing::Ferry => {
            let trip = rng.range(7.0, 10.0);
            file.floor.push(Floor {
                travel: Some(Vec3::NEG_Z * trip),
                period: Positive(7.0),
                ..deck(ahead(2.2), 4.0, 4.0)
            });
            file.route.extend([stop(ahead(-1.5), Move::Walk), stop(ahead(2.2), Move::Ride)]);
            (ahead(trip + 4.4), Move::Walk)
        }
        Crossing::Cliff => {
            file.route.push(stop(ahead(-1.6), Move::Bounce));
            (from + Vec3::Y * 4.2, Move::Walk)
        }
        Crossing::Leap => (ahead(7.6), Move::Dash),
    };
    file.route.push(stop(to + Vec3::NEG_Z * 1.8, arrive_by));
    to
}
