//! The rules of the three modes.

use noclip::Event;
use noclip::course::{Combat, Mode};
use oddmoves_core::Status;

use super::*;

fn fight(run: &Run<Noclip>) -> &Combat {
    let Mode::Combat(combat) = &run.game.course().mode else { panic!("not a fight") };
    combat
}

#[test]
fn rings_count_only_in_order_and_reset_returns_to_the_last() {
    let mut run =
        level("start.at = [0, 90, 0]\nring = [{ at = [0, 40, 0] }, { at = [0, 70, 0] }]", usual());
    run.play(&mut idle(), 400);
    assert_eq!((run.game.course().progress(), run.game.status()), ((1, 2), Status::Playing));
    run.step(idle().with(Button::Reset, true));
    assert!(run.game.centre().distance(Vec3::Y * 40.0) < 0.1);
}

#[test]
fn a_crash_spills_the_parcel_where_a_dive_does_not() {
    let spilled = |height: u32, input| {
        let mut run = level(
            &format!("start.at = [0, {height}, 0]\ndelivery = [{{ at = [500, 9, 0] }}]"),
            usual(),
        );
        run.play(&mut { input }, 900);
        let Mode::Courier(courier) = &run.game.course().mode else { panic!("not a delivery") };
        assert_eq!(run.game.score().unwrap().value, run.game.seconds() + courier.penalty());
        courier.jostle
    };
    assert!(spilled(40, clip()) == 0.0 && spilled(40, idle()) > 0.3);
    assert!(spilled(40, idle()) > spilled(10, idle()) * 1.5);
}

#[test]
fn on_the_rounds_anybody_can_be_served_first_but_home_comes_last() {
    let text = "start.at = [0, 30, 0]\nrounds = true
        delivery = [{ at = [0, 5, 0] }, { at = [90, 5, 0] }, { at = [200, 5, 0] }]";
    let mut run = level(text, usual());
    for (x, done) in [(200.0, 0), (90.0, 1), (200.0, 1), (0.0, 2), (200.0, 3)] {
        run.game.restart_at(Vec3::new(x, 5.0, 0.0), Vec3::ZERO);
        run.step(idle());
        assert_eq!(run.game.course().progress().0, done);
    }
    assert_eq!((run.game.status(), run.game.score()), (Status::Won, None));
}

#[test]
fn a_parcel_is_not_handed_through_a_wall() {
    for (height, delivered) in [(20, 0), (1, 1)] {
        let text = format!(
            "start.at = [0, 0.4, 0]\ndelivery = [{{ at = [7, 4, 0] }}]
            solid = [{{ at = [3, 0, 0], size = [1, {height}, 30] }}]"
        );
        let mut run = level(&text, usual());
        run.play(&mut idle(), 30);
        assert_eq!(run.game.course().progress().0, delivered);
    }
}

#[test]
fn everyone_that_a_level_names_is_in_the_cast_and_has_a_face() {
    let cast = oddmoves_core::journey::Journey::of(Noclip::ASSETS).unwrap().cast;
    let levels = Noclip::ASSETS.0.iter().filter(|(path, _)| path.starts_with("levels/"));
    let text: String = levels.map(|(path, _)| Noclip::ASSETS.text(path)).collect();
    let names = text.split("who = \"").skip(1).map(|rest| rest.split('"').next().unwrap());
    assert!(names.inspect(|name| assert!(cast[*name].figure.is_some(), "{name}")).count() > 40);
}

#[test]
fn attacks_are_telegraphed_and_hurt_only_a_solid_body() {
    for attack in ["beam", "pulse"] {
        let text = format!(
            "start.at = [0, 1, 0]\ndrone = [{{ path = [[0, 35, -20]], attack = '{attack}' }}]"
        );
        let mut run = level(&text, Tuning { plunge: 0.0, ..usual() });
        let warned = hold_until(
            &mut run,
            idle(),
            300,
            |game| matches!(&game.course().mode, Mode::Combat(combat) if combat.threat(game).is_some()),
        );
        assert!(warned.is_some());
        run.play(&mut idle(), 60);
        assert_eq!(fight(&run).hearts, Combat::HEARTS, "{attack} came with no warning");

        let mut dodging = run.clone();
        while fight(&dodging).dodges == 0 && dodging.ticks < 400 {
            let is_near =
                fight(&dodging).threat(&dodging.game).is_some_and(|seconds| seconds < 0.1);
            dodging.step(if is_near { clip() } else { idle() });
        }
        assert_eq!(
            (fight(&dodging).dodges, fight(&dodging).hearts),
            (1, Combat::HEARTS),
            "{attack}"
        );
        assert_eq!(run.play(&mut idle(), 3000), Status::Lost, "{attack}");
    }
}

#[test]
fn a_release_near_a_drone_strikes_it_and_holding_on_passes_through() {
    let fall_past = |aside: u32, held_for: u32| {
        let mut run = level(
            &format!("start.at = [0, 90, 0]\ndrone = [{{ path = [[{aside}, 75, 0]] }}]"),
            usual(),
        );
        run.play(&mut clip(), held_for);
        let struck = (0..120).any(|_| {
            run.step(idle());
            matches!(run.events[..], [.., Event::Scored(_), Event::Ended(Status::Won)])
        });
        assert_eq!(struck, run.game.status() == Status::Won);
        struck
    };
    assert!(fall_past(10, 60));
    assert!(!fall_past(10, 0) && !fall_past(0, 200));
}

/// Does only what the first level's prompts say, a third of a second late, with forward held.
#[derive(Default)]
struct Newcomer(std::collections::VecDeque<Input>);

impl oddmoves_core::pilot::Pilot<Noclip> for Newcomer {
    fn input(&mut self, game: &Noclip) -> Input {
        let goal = game.course().goal(game.centre()).unwrap();
        let landing = game.velocity().y < 0.0
            && game.forecast().impact.is_some_and(|(seconds, _)| seconds < 1.0);
        let too_shallow = game.throw_height(game.steering()).is_some_and(|height| height < goal.y);
        let diving = game.phase() == Phase::Clipping
            && (too_shallow || !game.is_inside() && game.centre().y < 4.0);
        let look = Look::towards(goal - game.centre());
        let look = if diving { Look { pitch: -0.8, ..look } } else { look };
        let input = idle().with_stick(Vec2::Y).with_look(look);
        self.0.push_back(input.with(Button::Primary, game.is_touching() || landing || diving));
        if self.0.len() > 20 { self.0.pop_front().unwrap() } else { idle() }
    }
}

#[test]
fn a_newcomer_who_follows_the_prompts_earns_a_medal_on_the_first_level() {
    for hesitation in [0, 25, 120] {
        let mut run = Run::<Noclip>::open("first-dive", 1, usual()).unwrap();
        run.play(&mut idle(), hesitation);
        assert_eq!(run.play(&mut Newcomer::default(), 20_000), Status::Won);
        assert!(run.game.score().unwrap().medal().is_some(), "{} s", run.game.seconds());
    }
}

#[test]
fn a_courier_who_waits_at_the_start_spills_nothing() {
    for name in ["noodle-run", "penthouse-soup"] {
        let source = LevelSource::find(Noclip::ASSETS, name).unwrap();
        let mut run = Run::new(Noclip::new(&source, 1, usual()).unwrap());
        run.play(&mut idle(), 200);
        let Mode::Courier(courier) = &run.game.course().mode else { panic!("not a delivery") };
        assert_eq!(courier.jostle, 0.0, "{name}");
    }
}
