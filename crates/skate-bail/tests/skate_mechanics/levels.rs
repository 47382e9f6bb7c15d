//! Level files, and what their numbers make.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::LevelSource;
use oddmoves_core::{Game, Run, Status};
use skate_bail::{Bot, SkateBail, Tuning};

use crate::judge::Judge;
use crate::park;

#[test]
fn furniture_follows_its_numbers() {
    let slots = r#"[{ drawer = 0.75 }, { drawer = 0 }, "shelf"]"#;
    let keys =
        format!("furniture = [{{ at = [0, 0, -10], size = [6, 6.25, 4], slots = {slots} }}]");
    let judge = Judge::new(&park(&keys, Tuning::default()).game);
    let is_solid = |y, z| judge.is_inside(Vec3::new(0.1, y, z));
    assert!(is_solid(1.0, -5.2) && !is_solid(1.0, -4.7), "the first drawer is 3 m out");
    assert!(is_solid(3.0, -8.2) && !is_solid(3.0, -7.7), "the second is shut");
    assert!(!is_solid(5.0, -8.2) && is_solid(6.1, -8.2), "the third is open, under the top");
}

#[test]
fn bad_levels_are_refused_with_the_cause() {
    let chest = |rest| format!("furniture = [{{ at = [0, 0, -9], size = [4, 4, 4], {rest} }}]");
    for (text, cause) in [
        ("word = 'AB'".into(), "2 letters"),
        ("start = { at = [99, 0, 0] }".into(), "outside the room"),
        ("bare = true\nsolid = [{ at = [0, 0, 0], size = [9, 9, 9] }]".into(), "no room"),
        ("bare = true\nscore = 5".into(), "needs a `nest`"),
        ("rail = [{ kind = 'cable', points = [[0, 1, 0]] }]".into(), "a rail needs"),
        (chest("slots = []"), "1 to 12"),
        (chest("slots = [{ drawer = 2 }]"), "from 0 to 1"),
        (chest("slots = ['shelf'], legs = 5"), "0.5 m a slot"),
    ] {
        let source = LevelSource::from_text("bad", &text).unwrap();
        let error = SkateBail::new(&source, 1, Tuning::default()).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_bot_wins_the_level_in_the_readme() {
    let text = include_str!("../../README.md").split("```toml\n").nth(1).unwrap();
    let source = LevelSource::from_text("readme", text.split("```").next().unwrap()).unwrap();
    let mut run = Run::new(SkateBail::new(&source, 1, Tuning::default()).unwrap());
    assert_eq!(run.game.tasks().len(), 2);
    assert_eq!(run.play(&mut Bot::default(), 3600), Status::Won, "{:?}", run.game.tasks());
}
