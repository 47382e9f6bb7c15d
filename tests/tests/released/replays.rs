//! A won run of each game, and a pilot file with every word.

use oddmoves_core::pilot::Script;
use oddmoves_core::prelude::*;
use oddmoves_core::replay::Replay;
use oddmoves_core::tuning::Tunable;
use oddmoves_tests::binary::{call, command, number, summary};

use crate::{assert_keeps, pinned, pinned_json};

crate::for_each_game!(a_replay_holds_its_run, a_replay_plays_to_the_same_summary);

/// All that a ghost and a record need, whatever today's game would make of the inputs.
fn a_replay_holds_its_run<G: Game>() {
    let replay = Replay::open(&pinned(&format!("replays/{}.replay", G::NAME))).unwrap();
    let summary = pinned_json(&format!("replays/{}.json", G::NAME));
    assert_eq!(summary["game"], replay.game());
    assert_eq!(summary["level"], replay.level(G::ASSETS).unwrap().name);
    assert_eq!(summary["seed"], replay.seed());
    assert_eq!(summary["ticks"], replay.ticks());

    let finish = replay.pose(replay.ticks() as f32).position;
    for axis in 0..3 {
        assert!((finish[axis] - number(&summary["position"][axis])).abs() < 0.01, "{finish}");
    }
    let tuning = replay.tuning(G::Tuning::SPECS);
    let listed = crate::tuning::listed::<G>();
    assert_eq!(tuning.len(), listed.len());
    let changed = tuning.iter().filter(|change| !listed.contains(change));
    assert_eq!(changed.count(), 1, "each was recorded with one --set");
}

fn a_replay_plays_to_the_same_summary<G: Game>() {
    let line = format!("{} --headless --replay {}.replay", call(G::NAME).unwrap(), G::NAME);
    let today = summary(&command(&pinned("replays"), &line).output().unwrap());
    let mut released = pinned_json(&format!("replays/{}.json", G::NAME));
    released.as_object_mut().unwrap().remove("tick_us");
    assert_keeps(&today, &released, G::NAME);
    assert!(today["diverged_at"].is_null());
}

#[test]
fn a_pilot_file_gives_the_same_inputs() {
    let idle = Input::default().with_look(Look::degrees(20.0, -60.0));
    let holding = |input: Input, [one, other]: [Button; 2]| input.with(one, true).with(other, true);
    let moving = idle.with_stick(Vec2::new(0.5, -1.0));
    let pointing = idle.with_pointer(Vec2::new(0.25, -0.5));
    let expected = [
        vec![holding(moving, [Button::Jump, Button::Primary]); 5],
        vec![holding(pointing, [Button::Secondary, Button::Interact]); 5],
        vec![idle.with_choice(2).with(Button::Reset, true)],
        vec![idle; 12],
    ]
    .concat();
    let mut script = Script::open(&pinned("pilot.txt")).unwrap();
    let played: Vec<Input> = expected.iter().map(|_| script.input(&())).collect();
    assert_eq!(played, expected);
}
