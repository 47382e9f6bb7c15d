//! Labyrinth: hedges are a cellular automaton, and an explorer rides the gap that a cut sends
//! through them. The odd move is in `hedge.rs`, `hood.rs` and `shears.rs`.
//!
//! This is the simulation. [`Labyrinth::step`] lists what happens in a tick; TUTORIAL.md walks
//! through it. A tile is a metre across, and tile (x, y) is centred on the world's (x, 0, y).

mod bot;
mod camera;
mod event;
mod explorer;
mod forecast;
mod growth;
mod hedge;
mod hood;
mod lab;
mod lantern;
mod living;
pub mod maze;
mod menu;
mod nature;
mod queries;
mod search;
mod shears;
mod stats;
mod tuning;
#[cfg(feature = "window")]
#[allow(clippy::disallowed_methods, reason = "a view never feeds back into the simulation")]
mod view;
mod walk;
mod world;

use std::rc::Rc;
use std::sync::LazyLock;

use oddmoves_core::camera::TopDown;
use oddmoves_core::course::{Clock, Referee};
use oddmoves_core::glam::{IVec2, Quat, Vec2, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::math::atan2;
use oddmoves_core::procgen::{Grid, Rng};
use oddmoves_core::tuning::{Change, Spec, Tunable, joined};
use oddmoves_core::{
    Assets, Button, Checksum, DT, Game, Input, PlayerPose, Result, Score, Stats, Status,
};

pub use self::bot::Bot;
pub use self::event::Event;
pub use self::explorer::Explorer;
pub use self::forecast::Forecast;
pub use self::growth::Growth;
pub use self::hedge::Hedge;
pub use self::lab::{Control, Lab};
pub use self::lantern::square;
use self::living::Living;
use self::maze::{Item, Maze, Tile};
pub use self::menu::Menu;
use self::nature::Tuning as Nature;
pub use self::shears::Chore;
pub use self::tuning::Tuning;
#[cfg(feature = "window")]
pub use self::view::LabyrinthView;
pub use self::walk::RADIUS;
use self::world::isle::Land;
use self::world::level;
pub use self::world::market::Good;
pub use self::world::pickups::CHEST_COINS;
pub use self::world::shop::Ware;
pub use self::world::wisps::Wisp;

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
    nature: Nature,
    maze: Rc<Maze>,
    /// The living islands, as they began and as they are. In a still maze both are empty.
    land: Rc<Land>,
    living: Living,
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
        let (maze, opening, medals) = match &level.land {
            Some(land) => (land.as_maze(), Phase::Exploring, level.medals),
            None => {
                let (maze, growth) = Growth::film(level.plan, level.seed, &tuning);
                level::check_gates(source, level.plan, &maze)?;
                let medals = level.medals.unwrap_or_else(|| level::fair_medals(&maze, &tuning));
                (maze, Phase::Growing(growth), Some(medals))
            }
        };
        let land = level.land.unwrap_or_else(|| Land::empty(IVec2::ZERO));
        let (size, at) = (maze.tiles.size(), maze.start.as_vec2());
        let mut game = Self {
            tuning,
            nature: Nature::default(),
            living: Living::new(&land),
            land: Rc::new(land),
            coach: level.coach,
            phase: match level.lab {
                true => Phase::Lab(Box::new(Lab::new(size, level.seed, tuning.death_chance))),
                false => opening,
            },
            referee: Referee::new(Clock::running(), medals),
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
        let (is_living, is_waiting) = (self.is_living(), self.is_waiting(input));
        match &mut self.phase {
            _ if self.referee.status() == Status::Won => self.living.ticks_since_win += 1,
            _ if !self.referee.is_playing() => {}
            Phase::Growing(growth) => {
                let skips = [Button::Jump, Button::Interact].iter().any(|skip| input.held(*skip));
                if !growth.advance() || skips || input.stick() != Vec2::ZERO {
                    self.phase = Phase::Exploring;
                }
            }
            Phase::Exploring if is_waiting && is_living => self.see_by_lantern(),
            Phase::Exploring if is_waiting => self.look_around(events),
            Phase::Exploring if is_living => self.roam(input, events),
            Phase::Exploring => self.explore(input, events),
            &mut Phase::Shopping(menu) if is_living => self.haggle(menu, input, events),
            &mut Phase::Shopping(menu) => self.browse(menu, input, events),
            Phase::Lab(lab) => lab.step([input, self.previous_input], self.camera, events),
        }
        self.previous_input = input;
        self.camera.glide(self.wanted_camera(), 0.11);
    }

    fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.tuning
    }

    fn specs() -> &'static [Spec] {
        static ALL: LazyLock<Vec<Spec>> = LazyLock::new(|| joined(&[Tuning::SPECS, Nature::SPECS]));
        &ALL
    }

    fn retune(&mut self, change: Change) {
        self.tuning.apply(change);
        self.nature.apply(change);
    }

    fn collector(_finds: Vec<Vec3>) -> Bot {
        Bot::collector()
    }

    /// The shop's menu needs the room.
    fn can_speak(&self, _: Vec3) -> bool {
        !matches!(self.phase, Phase::Shopping(_))
    }

    fn status(&self) -> Status {
        self.referee.status()
    }

    fn score(&self) -> Option<Score> {
        let is_timed = matches!(self.phase, Phase::Exploring | Phase::Shopping(_));
        (is_timed && !self.land.is_voyage).then_some(self.referee.time(0.0))
    }

    fn clone_bytes(&self) -> usize {
        let grids = size_of_val(self.tiles.cells())
            + size_of_val(self.items.cells())
            + size_of_val(self.seen.cells())
            + size_of_val(self.living.plots.cells())
            + self.living.beds.iter().map(|beds| size_of_val(&beds[..])).sum::<usize>();
        let lab = if let Phase::Lab(lab) = &self.phase { lab.clone_bytes() } else { 0 };
        grids + lab + size_of_val(&self.thread[..]) + size_of_val(&self.wisps[..])
    }

    fn checkpoints(&self) -> usize {
        self.explorer.gates + self.living.tally.braziers as usize
    }

    fn forgive(&mut self) -> bool {
        !matches!(self.phase, Phase::Lab(_)) && self.referee.forgive()
    }

    fn stats(&self) -> Stats {
        self.figures()
    }

    fn pose(&self) -> PlayerPose {
        let Explorer { velocity, facing, .. } = self.explorer;
        PlayerPose {
            position: self.feet().as_dvec3(),
            velocity: on_ground(velocity),
            rotation: Quat::from_rotation_y(atan2(-facing.x, -facing.y)),
            look: self.camera.look(),
        }
    }

    fn checksum(&self) -> Checksum {
        let (mut sum, explorer) = (Checksum::default(), &self.explorer);
        sum.add_floats([explorer.at.x, explorer.at.y, explorer.oil, explorer.flare]);
        sum.add_floats(self.wisps.iter().flat_map(|wisp| wisp.at.to_array()));
        sum.add_floats(self.living.darters.iter().flat_map(|wisp| wisp.at.to_array()));
        sum.add_floats(self.living.gardeners.iter().flat_map(|mole| mole.at.to_array()));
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
    /// Whether the run has yet to begin. The press that skipped the opening does not begin it.
    fn is_waiting(&self, input: Input) -> bool {
        let is_pressed = |button| input.pressed(self.previous_input, button);
        let is_touched = input.axes() != Vec2::ZERO || Button::ALL.into_iter().any(is_pressed);
        self.nature.patient_clock && self.referee.clock().ticks() == 0 && !is_touched
    }

    /// One tick in a still maze.
    fn explore(&mut self, input: Input, events: &mut Vec<Event>) {
        let previous = self.previous_input;
        self.referee.tick();
        if input.pressed(previous, Button::Reset) {
            self.return_to_gate(events);
        }
        self.walk(input.stick(), input.held(Button::Jump), 1.0);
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
            (self.living.is_hooded, self.living.rush) = (false, 0.0);
            events.push(Event::Ended(status));
        }
    }
}
