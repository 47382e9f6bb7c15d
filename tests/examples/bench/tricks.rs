//! Three tricks against the plain ways that they replace.

use noclip::{Noclip, baselines as plain};
use oddmoves_core::prelude::*;
use paint_labyrinth_road::paint::{self, Canvas, Paint};

use crate::{best_of_five, milliseconds, row};

pub fn measure() {
    exit_probe();
    drag_areas();
    let mut levels = LevelSource::built_in(Paint::ASSETS).unwrap();
    levels.retain(|level| !level.name.starts_with("free-"));
    splat("a paint splat, in the game's levels", &levels);
    let lawn =
        "start.at = [0, 0, 25]\ngoal = [0, 0, -25]\nfloor = [{ at = [0, 0, 0], size = [60, 60] }]";
    splat("a paint splat, on a bare 60 m floor", &[LevelSource::from_text("lawn", lawn).unwrap()]);
}

/// Prints the means of pairs of times.
fn compare(
    what: &str,
    times: &[[f64; 2]],
    plain_way: &str,
    (agreement, agrees): (String, bool),
    target: (f64, &str),
) {
    let [fast, slow] =
        [0, 1].map(|way| times.iter().map(|pair| pair[way]).sum::<f64>() / times.len() as f64);
    let measured = format!("{fast:.3} ms, {:.1}× faster; {agreement}", slow / fast);
    let is_met = slow / fast >= target.0 && agrees;
    row(
        what,
        &measured,
        &format!("{plain_way}, {slow:.2} ms"),
        &format!("{}×; {}", target.0, target.1),
        is_met,
    );
}

fn exit_probe() {
    let city = |reach: u32| {
        let text = format!("start.at = [0, 9, 0]\ncity = {{ seed = 1, reach = {reach} }}");
        let game =
            Noclip::new(&LevelSource::from_text("city", &text).unwrap(), 1, Default::default())
                .unwrap();
        (plain::mesh_of(game.world()).unwrap(), game)
    };
    let (mesh, fresh) =
        (1..=16).map(city).find(|(mesh, _)| mesh.indices().len() >= 100_000).unwrap();
    let (mut rng, reach) = (Rng::new(1), fresh.world().city_reach);
    let places = std::iter::repeat_with(|| {
        Vec3::new(rng.signed() * reach, rng.range(2.0, 40.0), rng.signed() * reach)
    });
    let (mut times, mut worst) = (Vec::new(), 0.0_f32);
    for centre in places.filter(|at| fresh.world().contains(*at)).take(100) {
        let mut run = Run::new(fresh.clone());
        run.game.restart_at(centre, Vec3::ZERO);
        run.play(&mut Input::default().with(Button::Primary, true), 5);
        let points: Vec<Vec3> = run.game.probes().answers().iter().map(|(at, _)| *at).collect();
        if points.len() < 2048 {
            continue;
        }
        let way_out = |is_solid: &dyn Fn(Vec3) -> bool| {
            points
                .iter()
                .filter(|at| !is_solid(**at))
                .map(|at| (*at - centre).normalize())
                .sum::<Vec3>()
        };
        let fast = best_of_five(|| way_out(&|at| fresh.world().contains(at)));
        let slow = best_of_five(|| way_out(&|at| plain::contains_by_rays(&mesh, at)));
        worst = worst.max(fast.1.angle_between(slow.1).to_degrees());
        times.push([fast.0, slow.0]);
    }
    let what = format!("noclip's exit probe, in {} triangles", mesh.indices().len());
    compare(
        &what,
        &times,
        "six rays a point",
        (format!("within {worst:.1}°"), worst <= 5.0),
        (8.0, "5°"),
    );
}

fn drag_areas() {
    let mut run = Run::<Noclip>::open("generated", 1, Default::default()).unwrap();
    let (mut bot, mut times, mut worst) = (noclip::Bot::default(), Vec::new(), 0.0_f32);
    for _ in 0..100 {
        run.play(&mut bot, 20);
        let (fast, slow) = (
            best_of_five(|| plain::area_by_picture(&run.game)),
            best_of_five(plain::area_by_rays(&run.game)),
        );
        worst = worst.max((fast.1 / slow.1 - 1.0).abs() * 100.0);
        times.push([fast.0, slow.0]);
    }
    compare(
        "noclip's drag areas",
        &times,
        "a ray a pixel",
        (format!("within {worst:.1}%"), worst <= 3.0),
        (10.0, "3%"),
    );
}

/// Each ball that the bot throws.
fn splat(what: &str, levels: &[LevelSource]) {
    let (mut times, mut painted, mut differing) = (Vec::new(), 0, 0);
    for level in levels {
        let (mut run, mut bot) =
            (Run::new(Paint::new(level, 1, Default::default()).unwrap()), paint::Bot::default());
        let mut canvases: [Canvas; 2] =
            [(); 2].map(|()| Paint::new(level, 1, Default::default()).unwrap().canvas().clone());
        while run.play(&mut bot, 1) == Status::Playing {
            for event in &run.events {
                let paint::Event::Splatted(at, normal, paint::Ball { is_droplet: false, .. }) =
                    *event
                else {
                    continue;
                };
                let fast = milliseconds(|| paint::baselines::splat(&mut canvases[0], at, normal));
                let slow = milliseconds(|| {
                    paint::baselines::splat_whole_masks(&mut canvases[1], at, normal)
                });
                times.push([fast.0, slow.0]);
            }
        }
        for (fast, slow) in canvases[0].objects.iter().zip(&canvases[1].objects) {
            for (fast, slow) in fast.mask.rgba.chunks_exact(4).zip(slow.mask.rgba.chunks_exact(4)) {
                painted += usize::from(slow[0] > 0);
                differing += usize::from(fast != slow);
            }
        }
    }
    let agreement = format!("{differing} of {painted} painted texels differ");
    compare(what, &times, "whole masks", (agreement, differing == 0), (10.0, "the same"));
}
