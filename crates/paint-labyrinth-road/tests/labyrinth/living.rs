//! The living hedges, the lantern's hood, and what lives among them, all through `Input`.

use oddmoves_core::glam::{IVec2, Vec2, ivec2};
use oddmoves_core::level::LevelSource;
use oddmoves_core::tuning::Change;
use oddmoves_core::{Button, Game, Input, Run, Status};
use paint_labyrinth_road::labyrinth::{Bot, Chore, Forecast, Hedge, Labyrinth};

use crate::{stat, tap};

const BRIDGE: &str = "S*##############################.E";

fn tuned(map: &str, changes: &[&str]) -> Run<Labyrinth> {
    let source = LevelSource::from_text("test.toml", &format!("map = '''\n{map}'''")).unwrap();
    let parse = |change: &&str| Change::parse(Labyrinth::specs(), change).unwrap();
    Run::new(Labyrinth::tuned(&source, 1, &Vec::from_iter(changes.iter().map(parse))).unwrap())
}

fn island(map: &str) -> Run<Labyrinth> {
    tuned(map, &[])
}

fn lit(way: Vec2) -> Input {
    Input::default().with_stick(way)
}

fn hooded(way: Vec2) -> Input {
    lit(way).with(Button::Jump, true)
}

fn hold(run: &mut Run<Labyrinth>, mut input: Input, ticks: u32) {
    run.play(&mut input, ticks);
}

fn row(run: &Run<Labyrinth>, y: i32) -> Vec<Hedge> {
    (0..run.game.tiles().size().x).map(|x| run.game.hedge(ivec2(x, y))).collect()
}

#[test]
fn a_cut_travels_as_the_preview_says_and_heals_behind_itself() {
    let mut run = island("S*#######\n   #   #\n   #####  E");
    let before = [0, 1, 2].map(|y| row(&run, y));
    assert_eq!(run.game.chore(), Some(Chore::Cut(IVec2::X)));
    let preview = Forecast::of(&run.game, [IVec2::X]);
    assert_eq!(preview.wilts_in(ivec2(7, 2)), Some(8));
    run.step(hooded(Vec2::ZERO).with(Button::Interact, true));
    for generation in 1..=8 {
        hold(&mut run, hooded(Vec2::ZERO), 12);
        for at in run.game.tiles().places() {
            let Some(wilts) = preview.wilts_in(at) else { continue };
            assert_eq!(run.game.hedge(at) == Hedge::Green, generation < wilts, "{at}");
        }
    }
    hold(&mut run, hooded(Vec2::ZERO), 300);
    assert_eq!([0, 1, 2].map(|y| row(&run, y)), before, "two fronts end where they meet");
}

#[test]
fn light_holds_a_wave_up_unless_its_switch_is_off() {
    for holds in [true, false] {
        let mut run = tuned(BRIDGE, &[&format!("light_holds={holds}")]);
        tap(&mut run, Button::Interact);
        hold(&mut run, lit(Vec2::ZERO), 120);
        assert_eq!(run.game.hedge(IVec2::X) == Hedge::Wilting, holds);
    }
}

#[test]
fn a_gap_bears_her_over_water_and_a_rush_does_it_faster() {
    let ticks = |change| {
        let mut run = tuned(BRIDGE, &[change]);
        tap(&mut run, Button::Interact);
        assert_eq!(run.play(&mut hooded(Vec2::X), 900), Status::Won);
        run.ticks as f32
    };
    assert!(ticks("rush=true") < 0.8 * ticks("rush=false"));
}

#[test]
fn a_gap_that_closes_puts_her_back_and_asking_to_go_back_costs_as_much() {
    let oil_after = |asks| {
        let mut run = island(BRIDGE);
        tap(&mut run, Button::Interact);
        hold(&mut run, hooded(Vec2::X), 90);
        assert!(run.game.explorer().at.x > 4.0);
        run.step(hooded(Vec2::ZERO).with(Button::Reset, asks));
        hold(&mut run, hooded(Vec2::ZERO), 300);
        assert_eq!(run.game.explorer().tile(), IVec2::ZERO);
        run.game.explorer().oil
    };
    assert!(oil_after(false) < 66.0 && (oil_after(true) - oil_after(false)).abs() < 0.01);
}

#[test]
fn thorn_is_cut_by_way_of_a_seed_and_a_seed_grows_a_bridge() {
    for map in ["ST.####.E", "ST;;;;;.E"] {
        let mut run = island(map);
        hold(&mut run, lit(Vec2::X), 18);
        hold(&mut run, lit(Vec2::ZERO), 10);
        assert_eq!(run.game.chore(), Some(Chore::Sow(ivec2(2, 0))));
        assert_ne!(run.clone().play(&mut hooded(Vec2::X), 300), Status::Won);
        tap(&mut run, Button::Interact);
        hold(&mut run, hooded(Vec2::ZERO), 30);
        tap(&mut run, Button::Interact);
        assert_eq!(run.play(&mut hooded(Vec2::X), 300), Status::Won, "{map}");
        assert_eq!(run.game.seeds(), 1, "the teasel has another");
    }
}

#[test]
fn a_press_just_short_of_the_blossom_still_cuts() {
    for (ticks_run, cuts) in [(5, 0.0), (22, 1.0)] {
        let mut run = island("S...*.E");
        hold(&mut run, hooded(Vec2::X), ticks_run);
        assert_eq!(run.game.chore(), None);
        run.step(hooded(Vec2::X).with(Button::Interact, true));
        hold(&mut run, hooded(Vec2::X), 30);
        assert_eq!(stat(&run, "cuts"), cuts);
    }
}

#[test]
fn ivy_carries_a_wave_and_never_opens() {
    let mut run = island("S*#%##.E");
    tap(&mut run, Button::Interact);
    hold(&mut run, hooded(Vec2::X), 120);
    assert!(run.game.is_open(ivec2(5, 0)));
    assert_eq!(run.game.explorer().tile(), ivec2(2, 0));
}

#[test]
fn a_brazier_clears_its_ring_for_good_and_saves_her_oil() {
    let mut run = island("BS#.E\n.\n#\n#");
    hold(&mut run, hooded(Vec2::ZERO), 900);
    assert!(run.game.is_open(ivec2(2, 0)) && run.game.is_open(ivec2(0, 2)));
    assert!(run.game.can_cut(ivec2(0, 3)), "what is left of the hedge flowers");
    assert_eq!(run.game.explorer().oil, 70.0);
}

#[test]
fn a_wisp_sees_only_a_light_warns_and_wilts_what_she_dodges_it_into() {
    let outcome = |first: Input, then: Input| {
        let mut run = island("W...S.#.E\n.......");
        hold(&mut run, first.with(Button::Secondary, true), 50);
        hold(&mut run, then, 70);
        (run.game.explorer().stings, run.game.hedge(ivec2(6, 0)) != Hedge::Green)
    };
    assert_eq!(outcome(hooded(Vec2::ZERO), hooded(Vec2::ZERO)), (0, false));
    assert_eq!(outcome(lit(Vec2::ZERO), lit(Vec2::ZERO)), (1, false));
    assert_eq!(outcome(lit(Vec2::ZERO), lit(Vec2::NEG_Y)), (0, true));
}

#[test]
fn the_gardener_shuts_a_gap_that_light_would_hold_open() {
    for (map, stays_open) in [("S*.E\n.", true), ("S*.E\nG", false)] {
        let mut run = island(map);
        tap(&mut run, Button::Interact);
        hold(&mut run, hooded(Vec2::ZERO), 30);
        hold(&mut run, lit(Vec2::ZERO), 60);
        assert!(run.game.is_open(IVec2::X), "he warns first");
        hold(&mut run, lit(Vec2::ZERO), 120);
        assert_eq!(run.game.is_open(IVec2::X), stays_open);
    }
}

#[test]
fn the_flood_puts_her_ashore_and_wilts_a_salty_hedge() {
    let mut run = island("S,,,w#.E");
    hold(&mut run, hooded(Vec2::X), 400);
    assert!(run.game.is_tide_in() && run.game.explorer().tile() == IVec2::ZERO);
    assert_eq!(stat(&run, "mishaps"), 1.0);
    hold(&mut run, hooded(Vec2::ZERO), 40);
    assert!(run.game.is_open(ivec2(5, 0)));
}

#[test]
fn on_ice_she_cannot_turn_until_something_stops_her() {
    let mut run = island("S______X\n  ... .\n      E");
    hold(&mut run, lit(Vec2::X), 15);
    hold(&mut run, lit(Vec2::NEG_Y), 35);
    assert_eq!(run.game.explorer().at.y, 0.0);
    assert_eq!(run.play(&mut lit(Vec2::NEG_Y), 120), Status::Won);
}

#[test]
fn fog_shortens_the_lantern() {
    let reach =
        |level| Run::<Labyrinth>::open(level, 1, Default::default()).unwrap().game.hold_reach();
    assert_eq!(reach("dry-wick"), reach("landfall") / 2.0);
}

#[test]
fn a_wave_that_ivy_sends_ahead_stops_a_rider_who_lights_no_brazier() {
    let level = include_str!("../../../../assets/labyrinth/levels/11-dry-wick.toml");
    let (without_route, _) = level.split_once("route = [").unwrap();
    let outcomes = [level, without_route].map(|text| {
        let source = LevelSource::from_text("fog", text).unwrap();
        let mut run = Run::new(Labyrinth::new(&source, 1, Default::default()).unwrap());
        run.play(&mut Bot::default(), 6000)
    });
    assert_eq!(outcomes, [Status::Won, Status::Lost]);
}

#[test]
fn the_clock_and_the_oil_wait_for_the_first_input_unless_their_switch_is_off() {
    for level in ["generated", "landfall"] {
        for waits in [true, false] {
            let mut run = Run::<Labyrinth>::open(level, 1, Default::default()).unwrap();
            run.game.retune(
                Change::parse(Labyrinth::specs(), &format!("patient_clock={waits}")).unwrap(),
            );
            // The opening is skipped by a press that lingers.
            hold(&mut run, Input::default().with(Button::Interact, level == "generated"), 8);
            hold(&mut run, Input::default(), 300);
            let is_fresh =
                (run.game.score().unwrap().value, run.game.explorer().oil) == (0.0, 70.0);
            assert_eq!(is_fresh, waits, "{level}");
            hold(&mut run, lit(Vec2::X), 2);
            assert!(run.game.score().unwrap().value > 0.0 && run.game.explorer().oil < 70.0);
        }
    }
}

#[test]
fn the_bot_needs_no_route_where_there_is_only_blossom_to_cut() {
    let mut run = island("S.*###\n     #\nE.*###");
    assert_eq!(run.play(&mut Bot::default(), 600), Status::Won);
}

#[test]
fn a_bad_map_is_refused_with_its_cause() {
    for (level, cause) in [
        ("map = 'S.?E'".into(), "'?' at [2, 0]"),
        ("map = 'S..'".into(), "one `E`"),
        ("map = 'SS.E'".into(), "one `S`, for its start, and has 2"),
        ("map = 'SE'\nwisps = 3".into(), "for a still maze"),
        ("map = 'SE'\nvoyage = true".into(), "one or the other"),
        ("dawn = true".into(), "need a `map`"),
        ("map = 'SE'\nroute = [{ at = [9, 9] }]".into(), "off the `map`"),
        ("map = 'SE'\nisle = [{ kind = 'forst' }]".into(), "frost"),
        (format!("map = 'SE{}'", "W".repeat(101)), "at most 100 wisps"),
        (format!("map = 'SE{}'", ".".repeat(200)), "at most 160 by 80"),
    ] {
        let error = crate::build(&level, Default::default()).err().unwrap().to_string();
        assert!(error.contains("test.toml") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_seed_goes_in_beside_her_when_she_is_against_the_thorn() {
    let mut run = island("...#...\nST.#..E\n...#...");
    hold(&mut run, lit(Vec2::X), 90);
    assert!(matches!(run.game.chore(), Some(Chore::Sow(at)) if at.x == 2 && at.y != 1));
}

#[test]
fn going_back_costs_nothing_from_the_place_that_it_goes_to() {
    let [asked, idle] = [true, false].map(|asks| {
        let mut run = island(BRIDGE);
        run.step(hooded(Vec2::ZERO).with(Button::Reset, asks));
        run.game.explorer().oil
    });
    assert_eq!(asked, idle);
}

#[test]
fn the_beacon_counts_from_beside_its_ring_but_not_across_a_hedge() {
    for (map, status) in
        [("   X\n   E\nS....", Status::Won), ("   X\n   E\n   #\nS....", Status::Playing)]
    {
        let mut run = island(map);
        hold(&mut run, lit(Vec2::X), 120);
        assert_eq!(run.game.status(), status, "{map}");
    }
}

#[test]
fn blossom_at_a_corner_can_be_cut_unless_it_is_walled_off() {
    for (map, chore) in [(".*\nS#E", Some(Chore::Cut(IVec2::X))), ("X*\nS#E", None)] {
        assert_eq!(island(map).game.chore(), chore, "{map}");
    }
}
