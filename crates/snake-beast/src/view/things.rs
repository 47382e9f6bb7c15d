//! Cubs, fruit, the den, thorns, stones and gates.

use std::f32::consts::TAU;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh};
use snake_beast::{CubState, Gate, PLATE_REACH, SnakeBeast, Species, Stone, THORN_RADIUS};

use super::face::{Coat, Face, blink};
use super::paint::{
    AQUA, CREAM, HONEY, LIGHT, LIT, NIGHT, Palette, Shapes, depth, fan, oval, pose, ribbon, round,
    stamp, vertex,
};

const VENOM: Colour = Colour::hex(0xff3d6e);

pub struct Things {
    palette: Palette,
    cubs: Tween<Vec<Vec2>>,
    stones: Tween<Vec<Vec2>>,
    bramble: GpuMesh,
    brittle: GpuMesh,
    boulder: GpuMesh,
    nest: GpuMesh,
    bar: GpuMesh,
}

fn places(game: &SnakeBeast) -> (Vec<Vec2>, Vec<Vec2>) {
    let cubs = game.course().cubs.iter().map(|cub| cub.at);
    (cubs.collect(), game.obstacles().stones.iter().map(|stone| stone.at).collect())
}

impl Things {
    pub fn new(game: &SnakeBeast, palette: Palette) -> Self {
        let (cubs, stones) = places(game);
        let bar = [(0.0, -0.5, 0.6), (1.0, -0.5, 0.6), (1.0, 0.5, 1.0), (0.0, 0.5, 1.0)];
        Self {
            palette,
            cubs: Tween::new(cubs),
            stones: Tween::new(stones),
            bramble: GpuMesh::new(&bramble()),
            brittle: GpuMesh::new(&brittle()),
            boulder: GpuMesh::new(&boulder(palette)),
            nest: GpuMesh::new(&nest()),
            bar: GpuMesh::new(&fan(
                bar.map(|(x, y, shade)| (Vec2::new(x, y), Colour::WHITE.shaded(shade)))
            )),
        }
    }

    pub fn tick(&mut self, game: &SnakeBeast) {
        let (cubs, stones) = places(game);
        self.cubs.push(cubs);
        self.stones.push(stones);
    }

    pub fn draw(&self, game: &SnakeBeast, shapes: &Shapes, frame: &mut Frame) {
        let (course, time) = (game.course(), frame.time);
        self.draw_cubs(game, shapes, frame);
        course.fruit.iter().for_each(|at| self.draw_fruit(*at, shapes, frame));
        course.den.into_iter().for_each(|at| self.draw_den(at, shapes, frame));
        game.obstacles().gates.iter().for_each(|gate| self.draw_gate(gate, shapes, frame));
        for (stone, at) in game.obstacles().stones.iter().zip(self.stones.at(frame.blend)) {
            self.draw_stone(stone, at, shapes, frame);
        }
        for &root in &course.thorns {
            let turn = Vec2::from_angle(root.x + (time + root.y).sin() * 0.04);
            stamp(
                frame,
                &self.bramble,
                pose(root, turn, Vec2::splat(THORN_RADIUS)),
                depth::THINGS,
                Colour::WHITE,
            );
            shapes.shine(frame, root, 2.8, depth::THINGS - 0.01, VENOM.faded(0.45));
        }
    }

    fn draw_cubs(&self, game: &SnakeBeast, shapes: &Shapes, frame: &mut Frame) {
        let (head, coat) = (game.beast().head, Coat::of(Species::Woolly));
        for (index, (cub, at)) in
            game.course().cubs.iter().zip(self.cubs.at(frame.blend)).enumerate()
        {
            let time = frame.time + index as f32 * 1.3;
            let (bob, tilt, eyes) = match cub.state {
                CubState::Lost => (0.2, (time * 2.0).sin() * 0.15, blink(time)),
                CubState::Sheltered => (0.04, (time * 3.0).sin() * 0.15, blink(time)),
                CubState::Trailing(_) => (0.15, (time * 12.0).sin() * 0.25, 1.0),
                CubState::Tumbling(_) => (0.0, time * 12.0, 0.1),
                CubState::Home => (0.03, 0.2, 0.0),
            };
            let (at, gaze) =
                (at + Vec2::Y * (time * 2.2).sin() * bob, (head.at - at).normalize_or_zero());
            if cub.state == CubState::Lost {
                let call = (time * 0.6).fract();
                shapes.shine(
                    frame,
                    at,
                    2.0 + call * 2.0,
                    depth::THINGS,
                    AQUA.faded(0.6 * (call * (1.0 - call) * 2.0 + 0.4)),
                );
            }
            let mut tail = at;
            for step in (0..4_u8).map(f32::from) {
                let wag = Vec2::from_angle((time * 5.0 - step).sin() * 0.4);
                let back = wag.rotate(Vec2::new(-gaze.x.signum(), -0.25).normalize());
                let (size, colour) =
                    (Vec2::new(0.7, 0.85 - step * 0.17), coat.flank.mix(coat.spots, step / 3.0));
                stamp(
                    frame,
                    &shapes.tuft,
                    pose(tail, back, size),
                    depth::BODY + 0.02 - step * depth::STEP,
                    colour,
                );
                tail += back * 0.35;
            }
            let place = pose(at, Vec2::from_angle(tilt), Vec2::splat(0.58));
            let breeze = game.air_at(at) * 0.06;
            Face {
                place,
                z: depth::BODY + 0.025,
                species: Species::Woolly,
                gaze,
                breeze,
                eyes,
                cheeks: 0.0,
                light: 1.0,
            }
            .draw(shapes, frame);
        }
    }

    fn draw_fruit(&self, at: Vec2, shapes: &Shapes, frame: &mut Frame) {
        let sway = (frame.time * 1.7 + at.x).sin();
        let (at, z) = (at + Vec2::Y * sway * 0.15, depth::THINGS);
        shapes.shine(frame, at, 2.0, z - 0.01, HONEY.faded(0.6));
        for side in [-1.0, 1.0] {
            let leaf = Vec2::from_angle(1.57 + side * (0.9 + sway * 0.25));
            stamp(
                frame,
                &shapes.leaf,
                pose(at + Vec2::Y * 0.4, leaf, Vec2::new(0.7, 0.35)),
                z - 0.004,
                Colour::hex(0x7fe08f),
            );
        }
        shapes.dot(frame, at, 0.48, z, Colour::hex(0xff9a33)).glow(0.8);
        shapes.dot(frame, at + Vec2::new(-0.05, 0.07), 0.37, z + 0.002, HONEY).glow(1.0);
        shapes.dot(frame, at + Vec2::new(-0.14, 0.17), 0.13, z + 0.004, CREAM).glow(1.0);
    }

    fn draw_den(&self, at: Vec2, shapes: &Shapes, frame: &mut Frame) {
        stamp(frame, &self.nest, pose(at, Vec2::X, Vec2::ONE), depth::THINGS - 0.05, Colour::WHITE);
        shapes.shine(frame, at, 7.0, depth::THINGS - 0.08, HONEY.faded(0.6));
        for firefly in (0..9_u8).map(f32::from) {
            let angle = firefly * TAU / 9.0 + frame.time * 0.3;
            let place =
                at + Vec2::from_angle(angle) * (3.9 + (frame.time + firefly * 2.0).sin() * 0.4);
            shapes.dot(frame, place, 0.08, depth::THINGS, CREAM).glow(1.0);
            shapes.shine(frame, place, 0.6, depth::THINGS, HONEY.faded(0.7));
        }
    }

    fn draw_stone(&self, stone: &Stone, at: Vec2, shapes: &Shapes, frame: &mut Frame) {
        let size = Vec2::splat(stone.radius);
        if !stone.is_brittle {
            let rolled = Vec2::from_angle(-at.x / stone.radius);
            stamp(frame, &self.boulder, pose(at, rolled, size), depth::FACE + 0.04, Colour::WHITE)
                .material(&LIT);
        } else if !stone.is_broken {
            stamp(frame, &self.brittle, pose(at, Vec2::X, size), depth::FACE + 0.04, Colour::WHITE);
            let pulse = 0.25 + 0.1 * (frame.time * 3.0).sin();
            shapes.shine(frame, at, stone.radius * 1.7, depth::LIGHT, HONEY.faded(pulse));
        }
    }

    fn draw_gate(&self, gate: &Gate, shapes: &Shapes, frame: &mut Frame) {
        let (middle, z) = (gate.ends[0].midpoint(gate.ends[1]), depth::FACE + 0.04);
        for end in gate.ends {
            let (inward, half) = (middle - end).normalize_and_length();
            let length = half * (1.0 - gate.openness * 0.85);
            stamp(
                frame,
                &self.bar,
                pose(end, inward, Vec2::new(length, 0.9)),
                z,
                Colour::hex(0x8f9cc9),
            );
            stamp(frame, &self.bar, pose(end, inward, Vec2::new(length, 0.2)), z + 0.002, AQUA)
                .glow(1.0);
            shapes.dot(frame, end, 0.6, depth::LIGHT - 0.02, Colour::hex(0x6b76a3));
            shapes.dot(frame, end, 0.25, depth::LIGHT - 0.01, AQUA).glow(1.0);
        }
        for &(at, is_held) in &gate.plates {
            let is_lit = is_held || gate.is_latched;
            let colour = if is_lit { AQUA } else { self.palette.rock.mix(AQUA, 0.35) };
            let z = depth::THINGS - 0.03;
            let face = if is_lit { 0.95 } else { 1.15 };
            shapes.dot(frame, at, PLATE_REACH * 0.85, z, Colour::hex(0x6b76a3));
            shapes.dot(frame, at, face + 0.12, z + 0.002, NIGHT);
            shapes.dot(frame, at, face, z + 0.004, colour).glow(f32::from(is_lit));
            // A paw print, to say what goes here.
            for (x, y, radius) in
                [(0.0, -0.22, 0.36), (-0.48, 0.2, 0.16), (0.0, 0.44, 0.17), (0.48, 0.2, 0.16)]
            {
                shapes.dot(frame, at + Vec2::new(x, y), radius, z + 0.006, NIGHT);
            }
            if is_lit {
                shapes.shine(frame, at, 2.6, depth::LIGHT, AQUA.faded(0.4));
            }
            // Beads lead from the plate to its gate, and run along while it is held.
            let beads = (at.distance(gate.ends[0]) / 0.8).clamp(1.0, 80.0);
            let flow = if is_held { (frame.time * 3.0).fract() } else { 0.0 };
            for bead in 0..beads as u8 {
                let share = (f32::from(bead) + flow) / beads;
                let place = at.lerp(gate.ends[0], share) - Vec2::Y * (share * (1.0 - share) * 7.0);
                shapes
                    .dot(frame, place, if is_lit { 0.13 } else { 0.08 }, depth::LIGHT, colour)
                    .material(&LIGHT);
            }
        }
    }
}

fn bramble() -> Mesh {
    let mut rng = Rng::new(3);
    let spike = |index: u8| {
        let out = Vec2::from_angle(f32::from(index) * 2.4);
        let (length, side) = (1.2 - f32::from(index) * 0.02, out.perp() * 0.13);
        let (hook, dark) = (side * rng.signed() * 1.5, Colour::hex(0x1c0a24));
        let rows = [
            (0.0, 1.3, dark),
            (0.55, 0.6, dark.mix(VENOM, 0.4)),
            (1.0, 0.0, VENOM.mix(CREAM, 0.45)),
        ];
        ribbon(rows.map(|(along, width, colour): (f32, f32, Colour)| {
            let middle = out * length * along + hook * along * along;
            [-width, width]
                .map(|width| vertex(middle + side * width, f32::from(index) * 0.0005, colour))
        }))
    };
    (0..30).map(spike).collect::<Mesh>().glowing(0.3)
}

/// Loose slabs, with light leaking between them.
fn brittle() -> Mesh {
    let mut rng = Rng::new(4);
    let [inner, outer] = [0.5, 1.05].map(|radius| {
        let corner = |index: u8| {
            Vec2::from_angle((f32::from(index) + rng.signed() * 0.25) * TAU / 7.0)
                * radius
                * rng.range(0.85, 1.1)
        };
        (0..7).map(corner).collect::<Vec<_>>()
    });
    let ring = (0..7).map(|i| vec![inner[i], outer[i], outer[(i + 1) % 7], inner[(i + 1) % 7]]);
    let core =
        [[0, 1, 2, 3].map(|i| inner[i]).to_vec(), [3, 4, 5, 6, 0].map(|i| inner[i]).to_vec()];
    let slabs = ring.chain(core).map(|corners| {
        let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
        let colour = Colour::hex(0x8a6558).shaded(rng.range(0.6, 1.0));
        fan(corners.iter().map(|at| {
            (at.move_towards(middle, 0.04), colour.shaded(1.0 + (at.y - middle.y) * 0.6))
        }))
    });
    let embers = fan(outer.iter().map(|at| (*at * 0.93, HONEY))).glowing(1.0);
    slabs.collect::<Mesh>().moved(Vec3::Z * 0.003).and(embers)
}

fn boulder(palette: Palette) -> Mesh {
    let stone = Colour::hex(0x8d8aa6);
    let ball = round(18, stone, |side, out| {
        (out * (1.02 + 0.03 * (f32::from(side) * 2.3).sin()), stone.shaded(0.5))
    });
    let spiral = (0..40_u8).map(f32::from).map(|step| {
        [0.0, 0.07].map(|width| {
            vertex(
                Vec2::from_angle(step * 0.33) * (0.04 + step * 0.016 + width),
                0.003,
                palette.blossom,
            )
        })
    });
    ball.and(ribbon(spiral).glowing(0.7))
}

/// A hanging ball of woven reeds, with a lamplit doorway.
fn nest() -> Mesh {
    let (mut rng, reed) = (Rng::new(5), Colour::hex(0xc98a45));
    let rope = [0.0, 14.0]
        .map(|y| [-0.09, 0.09].map(|x| vertex(Vec2::new(x, y), -0.02, reed.shaded(0.6))));
    let hollow = round(24, HONEY, |_, out| (out * 2.5, Colour::hex(0x8a3c22))).glowing(0.4);
    let strands = (0..70_u8).map(|index| {
        let (start, radius, slant) = (rng.unit() * TAU, rng.range(2.3, 3.0), rng.signed() * 0.07);
        let colour = reed.shaded(0.45 + f32::from(index) * 0.008);
        ribbon((0..=6_u8).map(f32::from).map(|step| {
            let (out, half) =
                (Vec2::from_angle(start + step * 0.17), 0.02 + step * (6.0 - step) * 0.012);
            [-half, half].map(|side| {
                vertex(
                    out * (radius + (step - 3.0) * slant + side),
                    0.004 + f32::from(index) * 0.0004,
                    colour,
                )
            })
        }))
    });
    let bed = oval(Vec3::new(0.0, -1.55, 0.002), Vec2::new(1.9, 0.75), 14, Colour::hex(0xf0b36a));
    strands.collect::<Mesh>().and(bed).and(hollow).and(ribbon(rope))
}
