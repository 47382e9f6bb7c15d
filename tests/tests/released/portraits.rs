//! What a level was built into, as far as a game's released face shows it.

use noclip::Noclip;
use noclip::course::{Mode, Waypoint};
use oddmoves_core::prelude::*;
use paint_labyrinth_road::labyrinth::{Labyrinth, Phase, maze};
use paint_labyrinth_road::paint::Paint;
use paint_labyrinth_road::road::Road;
use ratformer::Ratformer;
use ratformer::house::Zone;
use ratformer::prop::Prop;
use serde_json::{Value, json};
use skate_bail::SkateBail;
use snake_beast::SnakeBeast;

pub trait Portrait: Game {
    fn portrait(&self) -> Value;
}

/// Fields as text, which keeps every bit of a float and is short enough to read.
macro_rules! text {
    ($($field:expr),*) => {
        [$(format!("{:?}", $field)),*].join(" ")
    };
}

fn each<T>(things: impl IntoIterator<Item = T>, show: impl FnMut(T) -> String) -> Vec<String> {
    things.into_iter().map(show).collect()
}

/// For what is too long to list.
fn fingerprint(numbers: impl IntoIterator<Item = f32>) -> String {
    let mut sum = Checksum::default();
    sum.add_floats(numbers);
    sum.to_string()
}

fn shape(mesh: &Mesh) -> String {
    let corners = fingerprint(mesh.positions().flat_map(|at| at.to_array()));
    let looks = mesh.vertices.iter().flat_map(|at| at.colour.map(|part| f32::from(part) + at.glow));
    format!("{} triangles at {corners} in {}", mesh.triangles.len(), fingerprint(looks))
}

impl Portrait for Noclip {
    fn portrait(&self) -> Value {
        let (world, course) = (self.world(), self.course());
        let stop = |stop: &Waypoint| text!(stop.at, stop.radius.0, stop.hint);
        let goals = match &course.mode {
            Mode::Free => Value::Null,
            Mode::Race(race) => json!({ "rings": each(&race.rings, stop) }),
            Mode::Courier(courier) => json!({ "deliveries": each(&courier.stops, stop) }),
            Mode::Combat(_) => {
                // Only a patrol shows a drone's path and speed.
                let mut later = Run::new(self.clone());
                later.play(&mut Input::default(), 30);
                let Mode::Combat(combat) = &later.game.course().mode else { unreachable!() };
                json!({ "drones": each(&combat.drones, |drone| text!(drone.at, drone.attack())) })
            }
        };
        json!({
            "goals": goals,
            "rules": text!(course.time_limit, course.coach),
            "city": [shape(&world.facades), shape(&world.decor), text!(world.city_reach)],
            "solids": shape(&world.solids.merged()),
        })
    }
}

impl Portrait for Ratformer {
    fn portrait(&self) -> Value {
        let (house, course, room) = (self.house(), self.course(), self.house().room);
        let prop = |it: &Prop| text!(it.kind, it.at, it.size(), it.pose().rotation, it.colour);
        let zone = |zone: &Zone| text!(zone.at, zone.size());
        let mut later = Run::new(self.clone());
        later.play(&mut Input::default(), 30);
        json!({
            "room": text!(room.decor, room.from, room.to, room.cat),
            "hole": course.hole.map(|hole| text!(hole.at, hole.yaw, hole.pitch)),
            "time_limit": course.time_limit,
            "cheeses": each(&course.cheeses, |(at, _)| text!(at)),
            "checkpoints": each(&course.checkpoints, |(at, _)| text!(at)),
            "hints": each(&course.hints, |hint| text!(hint.at, hint.say)),
            "props": each(&house.props, prop),
            "solids": each(&house.solids, |solid| shape(&solid.merged())),
            "fans": each(&house.draughts, |fan| text!(fan.at, fan.reach, fan.radius.0, fan.speed.0)),
            "water": each(&house.pools, zone),
            "pins": each(&house.pins, zone),
            "hobs": each(&house.hobs, zone),
            "movers": each(later.game.movers(), |it| text!(it.motion, it.travel, it.cycle())),
            "moving props": each(self.movers().iter().flat_map(|mover| &mover.props), prop),
        })
    }
}

impl Portrait for Paint {
    fn portrait(&self) -> Value {
        let (course, objects) = (self.course(), &self.canvas().objects);
        let mut later = Run::new(self.clone());
        later.play(&mut Input::default(), 30);
        let ferries = later.game.canvas().objects.iter().filter(|it| it.journey() != Vec3::ZERO);
        json!({
            "rules": text!(course.goal, course.thrift),
            "pots": each(&course.pots, |pot| text!(pot.at, pot.paint)),
            "stars": each(&self.progress().tokens, |token| text!(token.at)),
            "hints": each(&course.hints, |hint| text!(hint)),
            "objects": objects.len(),
            "phantoms": objects.iter().filter(|object| object.is_phantom).count(),
            "shape": shape(&objects.iter().map(|object| Mesh::clone(&object.mesh)).collect()),
            "ferries": each(ferries, |ferry| text!(ferry.journey(), ferry.offset)),
        })
    }
}

impl Portrait for Labyrinth {
    fn portrait(&self) -> Value {
        let maze = self.maze();
        json!({
            "rules": text!(self.is_coached(), matches!(self.phase(), Phase::Lab(_))),
            "maze": each(maze::to_text(&maze.symbols()).lines(), String::from),
            "places": text!(maze.gates, maze.keys, maze.lairs, maze.shop),
            "items": fingerprint(maze.items.cells().iter().map(|it| it.map_or(-1.0, |it| f32::from(it as u8)))),
        })
    }
}

impl Portrait for Road {
    fn portrait(&self) -> Value {
        let (course, mut ahead) = (self.course(), self.ribbon().beyond());
        let nodes = std::iter::repeat_with(|| ahead.step()).step_by(200).take(8);
        json!({
            "rules": text!(course.mode, course.has_rails, course.coach, course.palette, course.clock),
            "pads": each(course.pads_from(0.0).take(3), |pad| text!(pad)),
            "road": each(nodes, |node| text!(node.centre, node.bank, node.half_width)),
        })
    }
}

impl Portrait for SkateBail {
    fn portrait(&self) -> Value {
        let (level, room) = (&self.level, &self.room);
        let limit = level.time_limit.map(|limit| limit.0);
        json!({
            "rules": text!(level.room, level.bare, level.coach, limit, level.score, level.grind),
            "places": text!(level.nest, level.hat_stand),
            "giver": level.giver.as_ref().map(|giver| text!(giver.species, giver.says)),
            "letters": text!(level.word, level.letters),
            "crumbs": text!(level.crumbs),
            "dominoes": each(&level.dominoes, |domino| text!(domino.at, domino.yaw)),
            "gaps": each(&level.gaps, |gap| text!(gap.from, gap.to)),
            "line": each(&level.line, |stop| text!(stop.at, stop.then)),
            "things": each(&level.thing, |it| text!(it.kind, it.at, it.size.map(|side| side.0), it.yaw)),
            "rails": each(&room.rails, |rail| text!(rail.points)),
            "furniture": each(&level.furniture, |it| text!(it.at, it.yaw, it.legs, it.slots)),
            "solid": shape(&room.solids.iter().map(|(mesh, _)| mesh.clone()).collect()),
            "looks": shape(&room.looks),
        })
    }
}

impl Portrait for SnakeBeast {
    fn portrait(&self) -> Value {
        let (course, obstacles, beast) = (self.course(), self.obstacles(), self.beast());
        let walls = self.cave().walls().iter().flatten().flat_map(|end| end.to_array());
        let mut later = Run::new(self.clone());
        later.step(Input::default());
        json!({
            "rules": text!(self.mood(), beast.species(), beast.length, course.den),
            "glow after a tick": text!(later.game.course().glow),
            "cave": [text!(self.cave().bounds()), fingerprint(walls)],
            "cubs": each(&course.cubs, |cub| text!(cub.at)),
            "fruit": text!(course.fruit),
            "thorns": text!(course.thorns),
            "hints": each(&course.hints, |hint| text!(hint.at, hint.say)),
            "stones": each(&obstacles.stones, |it| text!(it.at, it.radius, it.is_brittle)),
            "gates": each(&obstacles.gates, |gate| text!(gate.ends, gate.plates)),
            "winds": each(self.winds(), |it| text!(it.at, it.size, it.blow, it.gust.map(|gust| gust.0))),
        })
    }
}
