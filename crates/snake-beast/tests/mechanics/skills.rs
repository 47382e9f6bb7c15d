//! The pop, the fox dragon's fire, and a body that keeps its shape.

use oddmoves_core::glam::Vec2;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Game, Input, Status};
use snake_beast::{Bot, Event, Tuning};

use crate::{
    Play, built_in, cave, corridor, hall, head, hold, right, right_with, spine, stat, swim,
    switched,
};

const CRACK: &str =
    "chamber = [{ at = [-6, 0], size = [24, 14] }, { at = [50, 0], size = [64, 24] }]
    tunnel = [{ width = 1.3, through = [[0, 0], [24, 0]] }]";

#[test]
fn a_dash_is_a_pop_only_at_the_mouth_of_a_crack() {
    let dash_at = |x: f32, cork| {
        let mut run = switched(cave(CRACK, Tuning::default()), "cork", cork);
        while head(&run).x < x {
            run.step(right());
        }
        let pops = hold(&mut run, right_with(Button::Primary), 12).contains(&Event::Popped(1));
        (pops, run.game.beast().head.velocity.length())
    };
    let [inside, mouth, outside, off] =
        [(11.0, true), (18.5, true), (26.0, true), (18.5, false)].map(|(x, cork)| dash_at(x, cork));
    assert_eq!([inside.0, mouth.0, outside.0, off.0], [false, true, false, false]);
    assert!(mouth.1 > off.1 + 2.5, "{mouth:?} against {off:?}");
}

/// The seconds that the bot's steering takes, with its dashes or with one every so many ticks.
fn seconds(level: &str, mashing: Option<u32>) -> f64 {
    let (mut run, mut bot) = (built_in(level), Bot::default());
    while run.game.status() == Status::Playing {
        let input = bot.input(&run.game);
        let is_down = mashing.map(|period| run.ticks % period == 0);
        run.step(input.with(Button::Primary, is_down.unwrap_or(input.held(Button::Primary))));
    }
    assert_eq!(run.game.status(), Status::Won);
    f64::from(run.ticks) / 60.0
}

#[test]
fn mashing_the_dash_is_slower_than_timing_it_and_misses_gold() {
    for (level, gold) in [("first-light", 19.0), ("corkscrew", 21.0)] {
        let timed = seconds(level, None);
        let mashed = [2, 10, 25].map(|period| seconds(level, Some(period)));
        println!("{level}: timed {timed:.1} s, mashed {mashed:.1?}");
        assert!(timed < gold && mashed.iter().all(|it| *it > gold), "{timed}, {mashed:?}");
    }
}

#[test]
fn in_open_water_a_masher_is_winded_and_falls_behind() {
    let metres = |period: u32| {
        let mut run = hall("", Tuning::default());
        (0..400).for_each(|tick| run.step(right().with(Button::Primary, tick % period == 0)));
        head(&run).x
    };
    assert!(metres(10) < metres(80) - 3.0, "{} against {}", metres(10), metres(80));
}

/// The share of the bones that lie on top of a far part of the body.
fn folded(run: &Play) -> f32 {
    let spine = spine(run);
    let is_buried = |(index, at): &(usize, &Vec2)| {
        let mut far = spine.iter().enumerate().filter(|(other, _)| other.abs_diff(*index) > 5);
        far.any(|(_, other)| other.distance(**at) < 2.0)
    };
    spine.iter().enumerate().filter(is_buried).count() as f32 / spine.len() as f32
}

fn most_folded(mut run: Play, inputs: &[(Input, u32)]) -> f32 {
    let each =
        inputs.iter().flat_map(|(input, ticks)| std::iter::repeat_n(*input, *ticks as usize));
    each.fold(0.0, |most: f32, input| {
        run.step(input);
        most.max(folded(&run))
    })
}

#[test]
fn a_headwind_and_a_turn_at_a_wall_fold_the_body_only_with_unfolding_off() {
    let gale = "length = 16\nwind = [{ at = [20, 0], size = [80, 40], blow = [-9, 0] }]";
    let gusts =
        "length = 20\nwind = [{ at = [20, 0], size = [40, 60], blow = [-13, 0], gust = 4 }]";
    let room = "length = 16\nhollow = [{ outline = [[-40, -9], [9, -9], [9, 9], [-40, 9]] }]";
    let turn_back = |way: Vec2| vec![(swim(Vec2::NEG_ONE), 260), (swim(way), 150)];
    for (name, run, inputs) in [
        ("headwind", hall(gale, Tuning::default()), vec![(right(), 240)]),
        ("gusts", hall(gusts, Tuning::default()), vec![(swim(Vec2::Y), 100), (right(), 700)]),
        (
            "gusts, after a turn",
            hall(gusts, Tuning::default()),
            vec![
                (right().with(Button::Secondary, true), 300),
                (swim(Vec2::NEG_X), 60),
                (right(), 700),
            ],
        ),
        ("along a wall", cave(room, Tuning::default()), turn_back(Vec2::X)),
        ("grazing it", cave(room, Tuning::default()), turn_back(Vec2::new(1.0, -0.3))),
        ("pushing at it", cave(room, Tuning::default()), turn_back(Vec2::new(1.0, -1.0))),
    ] {
        let [on, off] =
            [true, false].map(|it| most_folded(switched(run.clone(), "unfolding", it), &inputs));
        println!("folded, {name}: {on:.2} on, {off:.2} off");
        assert!(on < 0.15 && off > 0.5, "{name}: {on} on, {off} off");
    }
}

#[test]
fn fur_gathers_a_cub_that_it_brushes_and_nothing_reaches_one_through_rock() {
    let is_gathered = |run: Play, fur_gathers, ticks| {
        let mut run = switched(run, "fur_gathers", fur_gathers);
        hold(&mut run, right(), ticks);
        run.game.course().cubs_safe() == 1
    };
    let by_the_flank = || hall("cubs = [[-4, -1.8]]", Tuning::default());
    assert!(is_gathered(by_the_flank(), true, 60) && !is_gathered(by_the_flank(), false, 60));

    let two_cracks = "cubs = [[10, 2.2]]
        tunnel = [{ width = 1.2, through = [[-20, 0], [30, 0]] }, { width = 1.2, through = [[5, 2.2], [15, 2.2]] }]";
    let next_door = || cave(two_cracks, Tuning::default());
    assert!(!is_gathered(next_door(), true, 400) && is_gathered(next_door(), false, 400));
}

#[test]
fn the_fox_dragon_burns_what_the_woolly_beast_cannot_and_cannot_shove_what_it_can() {
    let gets_past = |beast: &str, stone: &str, fox_fire| {
        let room = "chamber = [{ at = [19, -3], size = [16, 18] }]";
        let keys =
            format!("{room}\nbeast = '{beast}'\n{stone} = [{{ at = [8, 0], radius = 1.45 }}]");
        let mut run = switched(corridor(&keys), "fox_fire", fox_fire);
        hold(&mut run, right_with(Button::Secondary), 450);
        head(&run).x > 14.0
    };
    assert!(gets_past("fox-dragon", "bramble", true) && !gets_past("fox-dragon", "boulder", true));
    assert!(gets_past("woolly", "boulder", true) && !gets_past("woolly", "bramble", true));
    assert!(
        gets_past("fox-dragon", "boulder", false) && !gets_past("fox-dragon", "bramble", false)
    );
}

#[test]
fn an_ember_makes_a_fox_dragon_and_only_water_puts_it_out() {
    let mut run = corridor("embers = [[6, 0]]\npool = [{ at = [34, 0], size = [10, 10] }]");
    hold(&mut run, right(), 90);
    hold(&mut run, right_with(Button::Interact), 30);
    assert_eq!(stat(&run, "fox"), 1.0);
    hold(&mut run, right(), 200);
    assert_eq!(stat(&run, "fox"), 0.0);
}
