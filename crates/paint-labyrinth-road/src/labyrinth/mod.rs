//! Labyrinth: a cellular automaton grows a hedge maze, and an explorer crosses it by lantern.
//!
//! This is the simulation. [`Labyrinth::step`] lists what happens in a tick; README.md walks
//! through it. A tile is a metre across, and tile (x, y) is centred on the world's (x, 0, y).

mod bot;
mod camera;
mod explorer;
mod growth;
mod lab;
mod lantern;
pub mod maze;
mod menu;
mod search;
mod tuning;
#[cfg(feature = "window")]
#[allow(clippy::disallowed_methods, reason = "a view never feeds back into the simulation")]
mod view;
mod walk;
mod world;

use std::rc::Rc;

use oddmoves_core::camera::TopDown;
use oddmoves_core::course::{Clock, Referee};
use oddmoves_core::glam::{IVec2, Quat, Vec2, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::math::atan2;
use oddmoves_core::procgen::{Grid, Rng};
use oddmoves_core::{
    Assets, Button, Checksum, DT, Game, Input, PlayerPose, Result, Score, Stats, Status,
};

pub use self::bot::Bot;
pub use self::explorer::Explorer;
pub use self::growth::Growth;
pub use self::lab::{Control, Lab};
pub use self::lantern::square;
use self::maze::{Item, Maze, Tile};
pub use self::menu::Menu;
pub use self::tuning::Tuning;
#[cfg(feature = "window")]
pub use self::view::LabyrinthView;
pub use self::walk::RADIUS;
use self::world::level;
pub use self::world::pickups::CHEST_COINS;
pub use self::world::shop::Ware;
pub use self::world::wisps::Wisp;

/// Something for the view to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A tile was lit for the first time.
    Saw(IVec2),
    /// Something was picked up.
    Took(Item, IVec2),
    /// A gate opened.
    Unlocked(IVec2),
    /// The lantern flared.
    Flared,
    /// A wisp began to hunt.
    Heard(Vec2),
    /// A wisp drank oil.
    Stung(Vec2),
    /// A flare drove a wisp away.
    Banished(Vec2),
    /// The shop opened, or a control of the lab was used.
    Chose,
    /// A ware was bought.
    Bought(Ware),
    /// A ware could not be bought.
    Refused,
    /// A bomb was set.
    FuseLit,
    /// A bomb opened a wall.
    Blasted(IVec2),
    /// The explorer went back to the last gate.
    Returned,
    /// The run was won or lost.
    Ended(Status),
}

/// What the input is working.
#[derive(Clone)]
pub enum Phase {
    /// The opening film.
    Growing(Growth),
    /// The explorer.
    Exploring,
    /// The shop's menu.
    Shopping(Menu),
    /// The lab.
    Lab(Box<Lab>),
}

/// The tile that holds a point.
pub fn tile_at(point: Vec2) -> IVec2 {
    point.round().as_ivec2()
}

/// A point of the maze, as a point on the ground of the world.
pub fn on_ground(point: Vec2) -> Vec3 {
    Vec3::new(point.x, 0.0, point.y)
}

/// The game.
#[derive(Clone)]
pub struct Labyrinth {
    tuning: Tuning,
    maze: Rc<Maze>,

    coach: bool,
    phase: Phase,
    referee: Referee,
    tiles: Grid<Tile>,
    items: Grid<Option<Item>>,
    seen: Grid<bool>,
    explored: u32,
    explorer: Explorer,
    wisps: Vec<Wisp>,
    thread: Vec<IVec2>,
    /// The wall that a bomb is set against, and its ticks to go.
    fuse: Option<(IVec2, u32)>,
    camera: TopDown,
    seconds_running: f32,
    rng: Rng,
    previous_input: Input,
}

impl Game for Labyrinth {
    const NAME: &'static str = "labyrinth";
    const ASSETS: Assets = oddmoves_core::assets!("labyrinth");
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Bot;

    fn new(source: &LevelSource, seed: u64, tuning: Tuning) -> Result<Self> {
        let level = level::read(source, seed, &tuning)?;
        let (maze, growth) = Growth::film(level.plan, level.seed, &tuning);
        level::check_gates(source, level.plan, &maze)?;
        let (size, at) = (maze.tiles.size(), maze.start.as_vec2());
        let medals = level.medals.unwrap_or_else(|| level::fair_medals(&maze, &tuning));
        let mut game = Self {
            tuning,

            coach: level.coach,
            phase: match level.lab {
                true => Phase::Lab(Box::new(Lab::new(size, level.seed, tuning.death_chance))),
                false => Phase::Growing(growth),
            },
            referee: Referee::new(Clock::running(), Some(medals)),
            tiles: maze.tiles.clone(),
            items: maze.items.clone(),
            seen: Grid::filled(size, false),
            explored: 0,
            explorer: Explorer { at, facing: Vec2::Y, oil: tuning.oil, ..Explorer::default() },
            wisps: maze.lairs.iter().copied().map(Wisp::asleep).collect(),
            thread: Vec::new(),
            fuse: None,
            camera: TopDown { pivot: Vec3::ZERO, distance: 1.0, tilt: 1.0 },
            seconds_running: 0.0,
            rng: Rng::new(level.seed),
            previous_input: Input::default(),
            maze: Rc::new(maze),
        };
        game.camera = game.wanted_camera();
        Ok(game)
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        match &mut self.phase {
            _ if !self.referee.is_playing() => {}
            Phase::Growing(growth) => {
                let skips = [Button::Jump, Button::Interact].iter().any(|skip| input.held(*skip));
                if !growth.advance() || skips || input.stick() != Vec2::ZERO {
                    self.phase = Phase::Exploring;
                }
            }
            Phase::Exploring => self.explore(input, events),
            &mut Phase::Shopping(menu) => self.browse(menu, input, events),
            Phase::Lab(lab) => lab.step([input, self.previous_input], self.camera, events),
        }
        self.previous_input = input;
        self.camera.glide(self.wanted_camera(), 0.11);
    }

    fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.tuning
    }

    fn status(&self) -> Status {
        self.referee.status()
    }

    fn score(&self) -> Option<Score> {
        let is_timed = matches!(self.phase, Phase::Exploring | Phase::Shopping(_));
        is_timed.then_some(self.referee.time(0.0))
    }

    fn clone_bytes(&self) -> usize {
        let grids = size_of_val(self.tiles.cells())
            + size_of_val(self.items.cells())
            + size_of_val(self.seen.cells());
        let lab = if let Phase::Lab(lab) = &self.phase { lab.clone_bytes() } else { 0 };
        grids + lab + size_of_val(&self.thread[..]) + size_of_val(&self.wisps[..])
    }

    fn checkpoints(&self) -> usize {
        self.explorer.gates
    }

    fn forgive(&mut self) -> bool {
        !matches!(self.phase, Phase::Lab(_)) && self.referee.forgive()
    }

    fn stats(&self) -> Stats {
        if let Phase::Lab(lab) = &self.phase {
            let alive = lab.cells.cells().iter().filter(|alive| **alive).count();
            return vec![("generation", lab.generation.into()), ("alive", alive.into())];
        }
        vec![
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
        ]
    }

    fn pose(&self) -> PlayerPose {
        let Explorer { at, velocity, facing, .. } = self.explorer;
        PlayerPose {
            position: on_ground(at).as_dvec3(),
            velocity: on_ground(velocity),
            rotation: Quat::from_rotation_y(atan2(-facing.x, -facing.y)),
            look: self.camera.look(),
        }
    }

    fn checksum(&self) -> Checksum {
        let (mut sum, explorer) = (Checksum::default(), &self.explorer);
        sum.add_floats([explorer.at.x, explorer.at.y, explorer.oil, explorer.flare]);
        sum.add_floats(self.wisps.iter().flat_map(|wisp| wisp.at.to_array()));
        for count in [self.referee.clock().ticks(), self.explored, explorer.coins, explorer.bombs] {
            sum.add(count.into());
        }
        match &self.phase {
            Phase::Lab(lab) => lab.cells.cells().iter().for_each(|alive| sum.add((*alive).into())),
            _ => self.tiles.cells().iter().for_each(|tile| sum.add(*tile as u64)),
        }
        sum
    }
}

impl Labyrinth {
    fn explore(&mut self, input: Input, events: &mut Vec<Event>) {
        let previous = self.previous_input;
        self.referee.tick();
        if input.pressed(previous, Button::Reset) {
            self.return_to_gate(events);
        }
        self.walk(input.stick(), input.held(Button::Jump));
        self.seconds_running += f32::from(self.explorer.is_running) * DT;
        self.pick_up(events);
        self.arrive(events);
        self.haunt(events);
        self.burn(input.pressed(previous, Button::Primary), events);
        self.burn_fuse(events);
        self.look_around(events);
        if input.pressed(previous, Button::Interact) {
            self.interact(events);
        }
    }

    fn finish(&mut self, status: Status, events: &mut Vec<Event>) {
        if self.referee.judge(status == Status::Won, status == Status::Lost).is_some() {
            (self.explorer.velocity, self.explorer.is_running) = (Vec2::ZERO, false);
            (self.explorer.facing, self.explorer.flare) = (Vec2::Y, 0.0);
            events.push(Event::Ended(status));
        }
    }

    /// Whether a place can be walked on now.
    pub fn is_open(&self, at: IVec2) -> bool {
        self.tiles.get(at).is_some_and(Tile::is_open)
    }

    /// Whether the lantern has ever lit a place.
    pub fn has_seen(&self, at: IVec2) -> bool {
        self.seen.get(at) == Some(true)
    }

    /// What still lies at a place.
    pub fn item(&self, at: IVec2) -> Option<Item> {
        self.items.get(at).flatten()
    }

    /// The tiles, less the gates and walls that have been opened.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// The maze as it was grown.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// What the input is working.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The player.
    pub fn explorer(&self) -> &Explorer {
        &self.explorer
    }

    /// Every wisp, even those that are gone for now.
    pub fn wisps(&self) -> &[Wisp] {
        &self.wisps
    }

    /// The tiles that a bought thread lies along.
    pub fn thread(&self) -> &[IVec2] {
        &self.thread
    }

    /// The wall that a bomb is about to open.
    pub fn fuse(&self) -> Option<IVec2> {
        self.fuse.map(|(wall, _)| wall)
    }

    /// Whether the level teaches the basics.
    pub fn is_coached(&self) -> bool {
        self.coach
    }

    /// The camera.
    pub fn camera(&self) -> TopDown {
        self.camera
    }

    /// The values that the run was started with.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }
}
