//! What a fight asks for beyond holding a button, and the giant.

use noclip::course::{Combat, Mode};
use oddmoves_core::Status;

use super::*;

fn flicker(run: &mut Run<Noclip>, ticks: u32) {
    (0..ticks).for_each(|tick| run.step(idle().with(Button::Primary, tick % 16 < 8)));
}

#[test]
fn a_flicker_does_not_strike() {
    for (assignment, status) in [("wind_up=true", Status::Playing), ("wind_up=false", Status::Won)]
    {
        let text = "start.at = [0, 90, 0]\ndrone = [{ path = [[10, 75, 0]] }]";
        let mut run = with(level(text, usual()), assignment);
        flicker(&mut run, 150);
        assert_eq!(run.game.status(), status);
    }
}

#[test]
fn a_flicker_does_not_dodge() {
    // Steel keeps the body where the drone can see it.
    let text = "start.at = [0, 1.5, 0]\ndrone = [{ path = [[0, 40, -9]] }]
        steel = [{ at = [0, 0, 0], size = [200, 2, 200] }]";
    let dodges = ["wind_up=true", "wind_up=false"].map(|assignment| {
        let mut run = with(level(text, usual()), assignment);
        flicker(&mut run, 1500);
        stat(&run, "dodges")
    });
    assert!(dodges[0] == 0.0 && dodges[1] > 0.0, "{dodges:?}");
}

#[test]
fn a_giant_is_struck_only_by_letting_go_at_its_heart_and_then_flees_to_its_next_wave() {
    let text = "start.at = [0, 160, 0]\ndrone = [
        { giant = true, path = [[0, 100, 0]] }, { giant = true, wave = 2, path = [[200, 100, 0]] }]";
    let start = level(text, usual());
    for input in [idle(), clip()] {
        let mut run = start.clone();
        run.play(&mut { input }, 420);
        assert_eq!(run.game.course().progress(), (0, 2));
    }
    let mut run = start;
    hold_until(&mut run, clip(), 600, |game| game.centre().y < 105.0).unwrap();
    flicker(&mut run, 17);
    assert_eq!(run.game.course().progress(), (1, 2));
    run.play(&mut idle(), 240);
    let Mode::Combat(combat) = &run.game.course().mode else { panic!("not a fight") };
    assert!(combat.drones[1].at.x > 190.0 && combat.hearts == Combat::HEARTS);
}
