//! Walking, the lantern, wisps, the shop, the lab and level files, all through `Input`.

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::pilot::{Pilot, Random};
use oddmoves_core::procgen::Grid;
use oddmoves_core::{Button, Game, Input, Run, Status};
use paint_labyrinth_road::labyrinth::maze::{Item, SIDES, Stage, Tile};
use paint_labyrinth_road::labyrinth::{
    Bot, Control, Event, Lab, Labyrinth, Phase, RADIUS, Tuning, Ware, square,
};

use crate::{begin, build, tap};

const QUIET: &str = "wisps = 0\ngates = 0\nflasks = 0";

fn ample() -> Tuning {
    Tuning { oil: 1000.0, ..Tuning::default() }
}

/// The way to the nearest tile that passes a test.
fn way_to(game: &Labyrinth, is_goal: impl Fn(IVec2) -> bool) -> Vec<IVec2> {
    let mut visited = Grid::filled(game.tiles().size(), false);
    let mut ways = std::collections::VecDeque::from([vec![game.explorer().tile()]]);
    loop {
        let way = ways.pop_front().unwrap();
        let at = way[way.len() - 1];
        if is_goal(at) {
            return way;
        }
        for next in SIDES.map(|side| at + side).into_iter().filter(|next| game.is_open(*next)) {
            if !std::mem::replace(&mut visited[next], true) && next != game.maze().end {
                ways.push_back([way.as_slice(), &[next]].concat());
            }
        }
    }
}

/// Follows a way as a keyboard does, turning the moment that it enters each tile.
fn follow(run: &mut Run<Labyrinth>, way: &[IVec2]) -> bool {
    way.windows(2).all(|pair| {
        let key = Input::default().with_stick((pair[1] - pair[0]).as_vec2() * Vec2::new(1.0, -1.0));
        (0..40).any(|_| {
            run.step(key);
            run.game.explorer().tile() == pair[1]
        })
    })
}

fn go(run: &mut Run<Labyrinth>, is_goal: impl Fn(&Labyrinth, IVec2) -> bool) {
    let way = way_to(&run.game, |at| is_goal(&run.game, at));
    assert!(follow(run, &way));
}

fn choose(run: &mut Run<Labyrinth>, row: usize) {
    run.step(Input::default().with_choice(row as u8));
    run.step(Input::default());
}

fn lab(run: &Run<Labyrinth>) -> &Lab {
    let Phase::Lab(lab) = run.game.phase() else { panic!("not in the lab") };
    lab
}

#[test]
fn the_opening_shows_every_stage_in_order_and_costs_no_oil() {
    let (mut run, mut stages) = (build("", Tuning::default()).unwrap(), Vec::new());
    while let Phase::Growing(growth) = run.game.phase() {
        stages.push(growth.stage());
        run.step(Input::default());
    }
    stages.dedup();
    let generations = (0..=run.game.maze().generations).map(Stage::Generation);
    let later = [Stage::Polish, Stage::Shore, Stage::Flood, Stage::Seal, Stage::Furnish];
    assert_eq!(stages, generations.chain(later).collect::<Vec<_>>());
    assert_eq!(run.game.explorer().oil, 70.0);
}

#[test]
fn early_turns_never_snag() {
    for seed in 0..20 {
        let mut run = begin(&format!("{QUIET}\nseed = {seed}"), ample());
        let solution = run.game.maze().solution.clone();
        assert!(follow(&mut run, &solution), "seed {seed}");
        assert!(run.ticks < solution.len() as u32 * 20, "seed {seed}: {} ticks", run.ticks);
    }
}

#[test]
fn nothing_pushes_the_explorer_into_a_wall() {
    let (mut run, mut pilot) =
        (begin(QUIET, Tuning { run_speed: 12.0, ..ample() }), Random::new(2));
    for _ in 0..6000 {
        run.play(&mut pilot, 1);
        let explorer = run.game.explorer();
        for wall in square(explorer.tile(), 1).filter(|at| !run.game.is_open(*at)) {
            let nearest = explorer.at.clamp(wall.as_vec2() - 0.5, wall.as_vec2() + 0.5);
            assert!(nearest.distance(explorer.at) > RADIUS - 0.01);
        }
    }
}

#[test]
fn walls_block_the_lantern_but_not_a_flare() {
    let mut run = begin(QUIET, Tuning::default());
    let hidden = |game: &Labyrinth| {
        square(game.maze().start, 4).filter(|at| game.is_open(*at) && !game.has_seen(*at)).count()
    };
    assert!(hidden(&run.game) > 0);
    tap(&mut run, Button::Primary);
    run.play(&mut Input::default(), 58);
    assert_eq!(hidden(&run.game), 0);
    assert!((run.game.explorer().oil - 63.0).abs() < 0.1);
    assert_eq!(run.play(&mut Input::default(), 64 * 60), Status::Lost);
}

#[test]
fn wisps_find_their_way_to_the_explorer_unless_a_flare_drives_them_off() {
    for flares in [false, true] {
        let mut run = begin("wisps = 12\ngates = 0", ample());
        let mut bot = Bot::default();
        while !run.events.iter().any(|event| matches!(event, Event::Heard(_))) {
            assert_eq!(run.game.status(), Status::Playing);
            run.step(bot.input(&run.game));
        }
        let mut banished = false;
        for _ in 0..330 {
            let at = run.game.explorer().at;
            let is_near =
                run.game.wisps().iter().any(|it| it.gone == 0.0 && it.at.distance(at) < 3.0);
            run.step(
                Input::default()
                    .with(Button::Primary, flares && is_near && run.ticks.is_multiple_of(2)),
            );
            banished |= run.events.iter().any(|event| matches!(event, Event::Banished(_)));
        }
        assert_eq!((run.game.explorer().stings == 0, banished), (flares, flares));
    }
}

#[test]
fn coins_buy_a_thread_and_a_bomb_that_opens_a_treasure_room() {
    let mut run = begin(&format!("{QUIET}\nwidth = 61\nheight = 41"), ample());
    while run.game.explorer().coins < 11 {
        go(&mut run, |game, at| game.item(at) == Some(Item::Coin));
    }
    go(&mut run, |game, at| Some(at) == game.maze().shop);
    tap(&mut run, Button::Interact);
    let (coins, time) = (run.game.explorer().coins, run.game.score());
    (0..Ware::ALL.len()).chain([1]).for_each(|row| choose(&mut run, row));
    let explorer = *run.game.explorer();
    assert_eq!((explorer.coins, explorer.oil, explorer.bombs), (coins - 11, 1000.0, 1));
    assert!(explorer.has_compass && run.game.score() == time);
    assert_eq!(run.game.thread().last(), Some(&run.game.maze().end));
    choose(&mut run, Ware::ALL.len());

    go(&mut run, |game, at| SIDES.iter().any(|side| game.tiles()[at + *side] == Tile::Cracked));
    tap(&mut run, Button::Interact);
    run.play(&mut Input::default(), 60);
    go(&mut run, |game, at| game.item(at) == Some(Item::Chest));
    assert!(run.game.explorer().coins >= coins - 5 && run.game.explorer().bombs == 0);
}

#[test]
fn a_gate_stays_shut_without_its_key() {
    let mut run = begin("wisps = 0\ngates = 1", ample());
    let (solution, gate) = (run.game.maze().solution.clone(), run.game.maze().gates[0]);
    assert!(!follow(&mut run, &solution));
    assert_eq!(run.game.explorer().tile().manhattan_distance(gate), 1);
    go(&mut run, |game, at| game.item(at) == Some(Item::Key));
    go(&mut run, |_, at| at.manhattan_distance(gate) == 1);
    assert_eq!(run.play(&mut Bot::default(), 9000), Status::Won);
}

#[test]
fn the_lab_steps_rewinds_draws_and_plays_life() {
    let mut run = build("lab = true", Tuning::default()).unwrap();
    let noise = lab(&run).cells.clone();
    choose(&mut run, Control::Step as usize);
    let first = lab(&run).cells.clone();
    choose(&mut run, Control::Rewind as usize);
    assert!(first != noise && lab(&run).cells == noise);
    choose(&mut run, Control::Step as usize);
    assert_eq!(lab(&run).cells, first);

    [Control::Clear, Control::Life].into_iter().for_each(|row| choose(&mut run, row as usize));
    for x in [-0.6, 0.2] {
        run.step(Input::default().with_pointer(Vec2::X * x).with(Button::Primary, true));
    }
    let alive = |run: &Run<Labyrinth>| lab(run).cells.cells().iter().filter(|it| **it).count();
    let stroke = alive(&run);
    choose(&mut run, Control::Step as usize);
    // In Life a line loses its ends and grows a line on each side.
    assert!(stroke > 10 && alive(&run) == 3 * (stroke - 2), "{stroke} became {}", alive(&run));
}

#[test]
fn a_bad_level_is_refused_with_its_cause() {
    for (level, cause) in [
        ("width = 4", "9 to 2001"),
        ("flasks = 2", "`flasks`"),
        ("lab = true\nwidth = 999", "`lab`"),
        ("wips = 3", "wisps"),
    ] {
        let error = build(level, Tuning::default()).err().unwrap().to_string();
        assert!(error.contains("test.toml") && error.contains(cause), "{error}");
    }
}
