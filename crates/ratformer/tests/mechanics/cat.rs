//! The cat, and the loose things whose noise draws it.

use oddmoves_core::Input;
use oddmoves_core::glam::{Vec2, Vec3};
use ratformer::body::Body;
use ratformer::{Event, Mishap};

use crate::{Play, forward, furnished, hold, stat};

/// It walks up and down, out of sight of the start.
const PROWLER: &str = "cat.beat = [[30, 0, -30], [30, 0, -20]]\n";
const NAPPER: &str = "cat = { habit = 'naps', beat = [[30, 0, -30], [5, 0, -10]] }\n";
const NEAR_THE_CAT: Vec3 = Vec3::new(25.0, 0.6, -26.0);

/// Holds an input for up to 15 s, and gives how many ticks it took for such an event to come.
fn until(run: &mut Play, input: Input, is_it: impl Fn(&Event) -> bool) -> Option<usize> {
    (1..=900).find(|_| {
        run.step(input);
        run.events.iter().any(&is_it)
    })
}

fn marked() -> Play {
    let (mut run, idle) = (furnished(PROWLER), Input::default());
    run.game.place(Body::new(NEAR_THE_CAT, Vec3::ZERO));
    until(&mut run, idle, |event| matches!(event, Event::CatNoticed(_))).unwrap();
    assert!(until(&mut run, idle, |event| matches!(event, Event::CatMarked(_))).unwrap() > 30);
    run
}

#[test]
fn it_stares_and_marks_a_place_before_it_catches_a_rat_that_stays_there() {
    let mut run = marked();
    let warning = until(&mut run, Input::default(), |event| matches!(event, Event::CatSwiped(_)));
    assert!(warning.unwrap() >= 50);
    assert_eq!(run.game.mishap(), Some(Mishap::Fell));
}

#[test]
fn a_rat_that_takes_a_third_of_a_second_to_heed_the_mark_gets_away() {
    for escape in [forward(), Input::default().with_stick(Vec2::NEG_X), crate::jump()] {
        let mut run = marked();
        hold(&mut run, Input::default(), 20);
        until(&mut run, escape, |event| matches!(event, Event::CatSwiped(_))).unwrap();
        assert_eq!(run.game.mishap(), None, "{escape:?}");
    }
}

#[test]
fn it_leaves_alone_a_rat_that_is_behind_a_wall_or_at_its_flag() {
    for refuge in [
        "prop = [{ kind = 'tiles', at = [26.5, 0, -25], size = [0.5, 20, 29] }]",
        "checkpoint = [[25, 0, -26]]",
    ] {
        let mut run = furnished(&format!("{PROWLER}{refuge}"));
        run.game.place(Body::new(NEAR_THE_CAT, Vec3::ZERO));
        let marked = until(&mut run, Input::default(), |it| matches!(it, Event::CatMarked(_)));
        assert_eq!(marked, None, "{refuge}");
    }
}

#[test]
fn a_mug_that_is_pushed_off_a_table_smashes_and_wakes_it_and_an_apple_only_thuds() {
    for (kind, smashed) in [("mug", 1.0), ("apple", 0.0)] {
        let mut run = furnished(&format!(
            "{NAPPER}prop = [{{ kind = 'table', at = [0, 0, -8], size = [8, 6, 8] }}]
            loose = [{{ kind = '{kind}', at = [0, 6, -10.6], size = [1.6, 1.6, 1.6] }}]"
        ));
        assert_eq!(stat(&run, "smashed"), 0.0);
        run.game.place(Body::new(Vec3::new(0.0, 6.6, -7.0), Vec3::ZERO));
        let heard = until(&mut run, forward(), |event| matches!(event, Event::CatHeard(_)));
        assert!(heard.is_some() && stat(&run, "smashed") == smashed, "{kind}");
        run.game.place(Body::new(Vec3::new(9.0, 0.6, -7.0), Vec3::ZERO));
        let came = until(&mut run, Input::default(), |event| matches!(event, Event::CatNoticed(_)));
        assert!(came.is_some(), "it comes over, sniffs, and then looks up");
    }
}

#[test]
fn asleep_it_notices_nothing_and_is_a_trampoline() {
    let mut run = furnished(NAPPER);
    run.game.place(Body::new(Vec3::new(30.0, 6.0, -30.0), Vec3::ZERO));
    until(&mut run, Input::default(), |event| matches!(event, Event::Landed(_))).unwrap();
    hold(&mut run, crate::jump(), 200);
    assert_eq!([stat(&run, "cat_bounces"), stat(&run, "noticed")], [1.0, 0.0]);
    assert!(run.game.mishap().is_none());
}
