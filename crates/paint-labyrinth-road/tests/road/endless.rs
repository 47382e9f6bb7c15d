//! The road that noise makes, and driving a long way down it.

use std::collections::BTreeMap;

use oddmoves_core::glam::{DVec3, Vec3Swizzles};
use oddmoves_core::procgen::Rng;
use paint_labyrinth_road::road::{CLEARANCE, Node, STEP};

use super::*;

fn survey(text: &str, seed: u64, tuning: Tuning, metres: f32) -> Vec<Node> {
    let ribbon = level(text, seed, tuning).game.ribbon().clone();
    let mut beyond = ribbon.beyond();
    let near = (0..=ribbon.span().end as u32 / 2).map(|step| ribbon.at(f64::from(step) * 2.0));
    near.chain(std::iter::repeat_with(|| beyond.step())).take((metres / STEP) as usize).collect()
}

fn edge(node: &Node, side: f32) -> DVec3 {
    node.centre + (node.right() * node.half_width * side).as_dvec3()
}

/// The least height between decks that overlap from above, if any do.
fn least_headroom(nodes: &[Node]) -> Option<f64> {
    let mut squares: BTreeMap<[i64; 2], Vec<usize>> = BTreeMap::new();
    let mut least: Option<f64> = None;
    for (index, node) in nodes.iter().enumerate().step_by(2) {
        let [x, z] = (node.centre.xz() / 32.0).floor().as_i64vec2().to_array();
        let around = (0..9).filter_map(|n| squares.get(&[x + n % 3 - 1, z + n / 3 - 1]));
        for &earlier in around.flatten() {
            let (above, width) = (&nodes[earlier], node.half_width + nodes[earlier].half_width);
            let is_neighbour = (index - earlier) as f32 * STEP < width * 2.0;
            if !is_neighbour && above.centre.xz().distance(node.centre.xz()) < width.into() {
                let underside = edge(above, above.bank.signum()).y;
                let room = underside - edge(node, -node.bank.signum()).y;
                least = Some(least.map_or(room, |least| least.min(room)));
            }
        }
        squares.entry([x, z]).or_default().push(index);
    }
    least
}

#[test]
fn the_road_never_blocks_itself_or_folds_across_the_ranges() {
    let (mut rng, mut headrooms) = (Rng::new(4), Vec::new());
    for seed in 0..400 {
        let mut within = |least, most| {
            let between = rng.range(least, most);
            rng.pick(&[least, between, most])
        };
        // The first hundred have the usual settings.
        let (text, tuning) = if seed < 100 {
            (String::new(), usual())
        } else {
            let text = format!(
                "[road]\nwidth = {}\ntightest = {}\nfrequency = {}\namplitude = {}\nhills = {}\n\
                 [squeeze]\nover = {}\nwidth = {}\ntightest = {}",
                within(8.0, 30.0),
                within(22.0, 120.0),
                within(0.1, 3.0),
                within(1.0, 3.0),
                within(0.0, 0.3),
                within(500.0, 20_000.0),
                within(8.0, 30.0),
                within(22.0, 500.0),
            );
            let (frequency, amplitude, camber) =
                (within(0.5, 20.0), within(0.0, 360.0), within(0.0, 0.3));
            (text, Tuning { frequency, amplitude, camber, ..usual() })
        };
        let nodes = survey(&text, seed, tuning, 20_000.0);
        for (pair, side) in nodes.windows(2).flat_map(|pair| [(pair, -1.0), (pair, 1.0)]) {
            let advance = (edge(&pair[1], side) - edge(&pair[0], side)).as_vec3();
            assert!(advance.dot(pair[0].forward()) > STEP * 0.5, "{seed} folds: {text}");
        }
        if let Some(room) = least_headroom(&nodes) {
            assert!(room >= CLEARANCE.into(), "{seed}: {room} m with {text}\n{tuning:?}");
            headrooms.push(room as f32);
        }
    }
    let least = headrooms.iter().copied().fold(f32::MAX, f32::min);
    println!("{} of 400 roads cross themselves; least headroom {least:.1} m", headrooms.len());
    assert!(headrooms.len() > 100, "too few crossings to prove anything");
}

#[test]
fn the_road_does_not_repeat_where_perlin_noise_does() {
    // 256 units of noise are 12.8 km of road at this frequency.
    let tuning = Tuning { frequency: 20.0, ..usual() };
    for seed in 0..100 {
        let nodes = survey("", seed, tuning, 30_000.0);
        let first = &nodes[500..1000];
        let is_same =
            |later: &[Node]| first.iter().zip(later).all(|(a, b)| (a.noise - b.noise).abs() < 0.5);
        assert!(is_same(first) && !nodes[600..].windows(500).any(is_same), "seed {seed}");
    }
}

#[test]
fn frequency_amplitude_and_camber_each_shape_the_road() {
    let road = |tuning| survey("", 1, tuning, 20_000.0);
    let bends = |frequency| {
        let nodes = road(Tuning { frequency, ..usual() });
        nodes.windows(2).filter(|pair| pair[0].curvature * pair[1].curvature < 0.0).count()
    };
    assert!(bends(8.0) > bends(2.0) * 3);
    let nodes = road(Tuning { amplitude: 40.0, camber: 0.3, ..usual() });
    let widest =
        most(&nodes.iter().map(|node| node.heading.abs().to_degrees()).collect::<Vec<_>>());
    assert!((25.0..40.0).contains(&widest));
    for node in nodes.iter().filter(|node| node.curvature.abs() > 0.006) {
        assert!(node.bank.abs() <= 0.3 && node.right().y * node.curvature < 0.0, "it leans inward");
    }
    assert!(road(Tuning { camber: 0.0, ..usual() }).iter().all(|node| node.right().y == 0.0));
}

/// The mean gap, in metres, between how far the kart moved in a tick and how far it should have.
fn shake(run: &mut Run<Road>) -> f32 {
    run.step(Input::default().with(oddmoves_core::Button::Reset, true));
    hold(run, Input::default(), 60);
    let mut before = run.game.pose();
    let tick = |_| {
        run.step(stick(0.0, 0.1));
        let now = run.game.pose();
        let expected = (before.velocity + now.velocity) / 2.0 * oddmoves_core::DT;
        ((now.position - std::mem::replace(&mut before, now).position).as_vec3() - expected)
            .length()
    };
    mean(&(0..120).map(tick).collect::<Vec<_>>())
}

#[test]
fn far_from_the_start_motion_is_smooth_only_with_recentring() {
    let far = format!("start = {{ at = [100000, 0, -100000], yaw = 33 }}\n{STRAIGHT}");
    let [on, off] =
        [true, false].map(|recentre| shake(&mut level(&far, 1, Tuning { recentre, ..usual() })));
    println!("error in a tick 100 km out: {on:.5} m recentred, {off:.5} m not");
    assert!(on < 0.0005 && off > 0.003);
}

#[test]
fn the_bot_drives_a_hundred_kilometres_and_the_kart_handles_the_same() {
    let (mut run, mut bot) = (open("free-cruise", 1), Bot::default());
    let early = shake(&mut run.clone());
    while run.game.distance() < 100_000.0 {
        let before = run.game.pose().position;
        run.play(&mut bot, 1);
        assert!(run.game.pose().position.distance(before) < 1.2, "world metres never jump");
        assert!(run.game.ribbon().chunks().count() <= 46 && run.game.centre().length() < 402.0);
        assert!(run.ticks < 200_000);
    }
    let (out, late) = (run.game.pose().position.length(), shake(&mut run.clone()));
    println!("100 km in {} ticks, {out:.0} m out; error {early:.5} m, then {late:.5} m", run.ticks);
    assert!(out > 20_000.0 && late < 0.0005);
    assert_eq!(run.game.falls(), 0);
}
