//! Terraces: down anywhere, and up only by steps or a fallen hedge.

use oddmoves_core::glam::Vec2;
use oddmoves_core::{Button, Game, Input, Run, Status};
use paint_labyrinth_road::labyrinth::{Labyrinth, Tuning};

use crate::{build, stat, tap};

fn hillside(map: &str, heights: &str) -> Run<Labyrinth> {
    build(&format!("map = '{map}'\nheights = '{heights}'"), Tuning::default()).unwrap()
}

fn run_east(run: &mut Run<Labyrinth>, ticks: u32) -> Status {
    run.play(&mut Input::default().with_stick(Vec2::X).with(Button::Jump, true), ticks)
}

#[test]
fn she_hops_down_any_ledge_and_climbs_one_at_a_time_by_steps() {
    for (map, heights, status) in [
        ("S....E", "55", Status::Won),
        ("S....E", "   111", Status::Playing),
        ("S.=..E", "   111", Status::Won),
        ("S.=..E", "   222", Status::Playing),
        ("S.__.E", "   111", Status::Playing),
        ("S....E", "     1", Status::Playing),
    ] {
        assert_eq!(run_east(&mut hillside(map, heights), 180), status, "{map} on {heights:?}");
    }
}

#[test]
fn a_fallen_hedge_is_a_ladder_and_her_feet_follow_it_up() {
    let mut run = hillside("S*###..E", " 1234444");
    run_east(&mut run, 20);
    tap(&mut run, Button::Interact);
    assert_eq!(run_east(&mut run, 240), Status::Won);
    assert!((run.game.pose().position.y - 2.4).abs() < 0.01);
}

#[test]
fn a_seed_sown_on_a_ledge_and_cut_lets_her_up() {
    let mut run = hillside("ST....E", "   1111");
    run_east(&mut run, 60);
    for _sow_and_then_cut in 0..2 {
        tap(&mut run, Button::Interact);
    }
    assert_eq!(run_east(&mut run, 180), Status::Won);
}

#[test]
fn nothing_is_cut_sown_or_lit_at_the_top_of_a_cliff() {
    for map in ["ST*..E", "ST...E", "STB..E"] {
        let mut run = hillside(map, "  2222");
        run_east(&mut run, 60);
        assert_eq!((run.game.chore(), stat(&run, "braziers")), (None, 0.0), "{map}");
    }
}

#[test]
fn a_wrong_height_is_named_with_its_place() {
    for (level, cause) in [
        ("map = 'S.E'\nheights = ' x'", "'x' at [1, 0], which is not a digit"),
        ("map = 'S E'\nheights = ' 1'", "'1' at [1, 0], which is sea"),
        ("map = 'S.E'\nheights = '0001'", "'1' at [3, 0], which is sea"),
        ("heights = '1'", "need a `map`"),
    ] {
        let error = build(level, Tuning::default()).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
