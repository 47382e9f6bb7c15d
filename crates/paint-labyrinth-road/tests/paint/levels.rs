//! That the levels need paint, shown from their geometry and not from one bot's failure.

use oddmoves_core::Status;
use oddmoves_core::pilot::Script;
use paint_labyrinth_road::paint::Bot;

use super::*;

/// How far a jump can carry, with time to spare past the ledge, to a surface `rise` higher.
fn longest_jump(rise: f32) -> Option<f32> {
    let tuning = usual();
    // The body's lower ball can catch a ledge this far above the feet.
    let spare = tuning.jump_height + 0.8 - rise;
    let seconds = (2.0 * tuning.jump_height / tuning.gravity).sqrt()
        + (2.0 * spare / (tuning.gravity * tuning.fall_weight)).sqrt();
    (spare >= 0.0).then_some((seconds + tuning.coyote_time) * (tuning.run_speed + 1.0) + 0.6)
}

/// Whether running and jumping between standable triangles gets from the start to the goal.
fn can_walk_to_goal(game: &Paint) -> bool {
    let mut ledges: Vec<(Vec3, Vec3)> = Vec::new();
    for object in game.canvas().objects.iter().filter(|object| !object.is_phantom) {
        let (back, out) = (object.journey().min(Vec3::ZERO), object.journey().max(Vec3::ZERO));
        for [a, b, c] in
            object.mesh.corners().filter(|[a, b, c]| (*b - *a).cross(*c - *a).normalize().y > 0.6)
        {
            let ledge = (a.min(b).min(c) + back, a.max(b).max(c) + out);
            ledges.extend((ledge.1.y > game.course().abyss).then_some(ledge));
        }
    }
    let (start, goal) = (game.painter().feet, game.course().goal.unwrap());
    let mut frontier = vec![(start, start)];
    while let Some((low, high)) = frontier.pop() {
        let is_in_reach = |&mut (other_low, other_high): &mut (Vec3, Vec3)| {
            let gap = (other_low - high).max(low - other_high).max(Vec3::ZERO).with_y(0.0).length();
            longest_jump(other_low.y - high.y).is_some_and(|reach| gap <= reach)
        };
        if is_in_reach(&mut (goal, goal)) {
            return true;
        }
        frontier.extend(ledges.extract_if(.., |ledge| is_in_reach(ledge)));
    }
    false
}

#[test]
fn only_the_first_level_and_the_town_can_be_crossed_without_paint() {
    let walkable =
        |name: &str, seed| can_walk_to_goal(&Run::<Paint>::open(name, seed, usual()).unwrap().game);
    assert!(walkable("garden", 1) && walkable("foolscap", 1));
    let later =
        LevelSource::built_in(Paint::ASSETS).unwrap().into_iter().map(|level| level.name).skip(1);
    let later =
        later.filter(|name| !name.starts_with("free-") && name != "foolscap").map(|name| (name, 1));
    let all = later.chain((2..=20).map(|seed| ("generated".into(), seed)));
    assert_eq!(all.filter(|(name, seed)| walkable(name, *seed)).collect::<Vec<_>>(), []);
}

#[test]
fn a_level_that_cannot_work_is_refused_with_the_cause() {
    let heavy = "[[prop]]\nkind = 'tree'\nat = [0, 0, 0]\n".repeat(1000);
    let list =
        |key: &str, entry: &str, count| format!("{key} = [{}]", format!("{entry},").repeat(count));
    let crowd = list("sleeper", "{ kind = 'folk', at = [0, 0, 0] }", 101);
    let storm = list("cloud", "{ at = [0, 9, 0] }", 21);
    let trek =
        format!("[[sleeper]]\nkind = 'cat'\nat = [0, 0, 0]\n{}", list("trail", "[1, 0, 0]", 101));
    for (text, cause) in [
        (crowd.as_str(), "limit of 100 sleepers"),
        (storm.as_str(), "limit of 20 clouds"),
        (trek.as_str(), "limit of 100 places"),
        ("audience = 1", "more than the 0 folk"),
        ("untimed = true\nmedals = { gold = 1, silver = 2, bronze = 3 }", "has no `medals`"),
        ("paints = ['speed', 'speed']", "once each"),
        ("setting = 'foolscrap'", "did you mean `foolscap`"),
        ("abyss = 1\nfloor = [{ at = [0, 0, 0], size = [9, 9] }]", "`start` is under the `abyss`"),
        ("", "at least one `floor`"),
        (heavy.as_str(), "limit of 300000 triangles"),
        (
            "floor = [{ at = [0, 0, 0], size = [9, 1, 9] }]",
            "line 2: a floor's `size` is two numbers",
        ),
        ("floor = [{ at = [30, 0, 0], size = [9, 9] }]", "nothing to stand on under `start`"),
        ("goal = [0, 0, 30]\nfloor = [{ at = [0, 0, 0], size = [9, 9] }]", "under `goal`"),
        ("goal = [0, 0, 0]\nrandom_islands = 3", "sets its own `goal`"),
    ] {
        let source =
            LevelSource::from_text("test", &format!("start.at = [0, 0, 0]\n{text}")).unwrap();
        let error = Paint::new(&source, 1, usual()).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn no_pot_or_easel_is_reached_through_a_wall() {
    let keys = "goal = [0, 0, -3]\nroute = [{ at = [0, 0, -2.9], pot = 'plain' }]";
    for (wall, is_reached) in
        [(solid([0.0, 7.0, -2.0], [20.0, 14.0, 0.3]), false), ("".into(), true)]
    {
        let mut run = level(&format!("{keys}\n{GROUND}{wall}"), usual());
        run.play(&mut forward(), 90);
        assert_eq!(run.game.progress().pot.is_some(), is_reached);
        assert_eq!(run.game.status() == Status::Won, is_reached);
    }
}

#[test]
fn going_back_counts_as_a_fall_only_with_nothing_below() {
    for (ticks, falls) in [(5, 0), (45, 1)] {
        let mut run = level("floor = [{ at = [0, 0, 0], size = [4, 4] }]", usual());
        run.play(&mut forward().with(Button::Jump, true), ticks);
        assert!(run.game.painter().ground.is_none() && run.game.progress().falls == 0);
        run.step(idle().with(Button::Reset, true));
        assert_eq!(run.game.progress().falls, falls);
    }
}

#[test]
fn random_islands_need_no_start() {
    let source = LevelSource::from_text("test", "random_islands = 2").unwrap();
    let mut run = Run::new(Paint::new(&source, 1, usual()).unwrap());
    assert_eq!(run.play(&mut Bot::default(), 3600), Status::Won);
}

#[test]
fn a_straight_line_of_paint_and_jumps_does_not_win_the_aqueduct() {
    let lines = "55 move 0 1 look 0 -28\n72 move 0 1 look 0 -22 primary\n".to_owned()
        + &"45 move 0 1 jump primary\n55 move 0 1 look 0 -22 primary\n".repeat(12);
    let mut run = Run::<Paint>::open("aqueduct", 1, usual()).unwrap();
    assert_eq!(run.play(&mut Script::parse("straight", &lines).unwrap(), 1400), Status::Playing);
}
