//! What heavy levels and the lab's snapshots allocate. One test, since the count is of the process.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use std::fs;

use noclip::Noclip;
use oddmoves_core::model::Model;
use oddmoves_core::pilot::Random;
use oddmoves_core::prelude::*;
use oddmoves_tests::heavy::{Heavy, Layout, write_crate};
use paint_labyrinth_road::labyrinth::Labyrinth;
use paint_labyrinth_road::paint::Paint;
use paint_labyrinth_road::road::Road;
use peak_alloc::PeakAlloc;
use ratformer::Ratformer;
use skate_bail::SkateBail;
use snake_beast::SnakeBeast;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

/// What some work gives, and the most megabytes that it held at once.
fn peak_of<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = MEMORY.current_usage();
    MEMORY.reset_peak_usage();
    (work(), (MEMORY.peak_usage() - before) >> 20)
}

fn heavy(game: &str, name: &str, count: usize, layout: Layout) -> String {
    Heavy::all().find(|it| (it.game, it.name) == (game, name)).unwrap().text(count, layout)
}

fn build<G: Game>(text: &str) -> Result<G> {
    let folder = tempfile::tempdir().unwrap();
    write_crate(folder.path());
    fs::write(folder.path().join("a.toml"), text).unwrap();
    Run::open(folder.path().join("a.toml").to_str().unwrap(), 1, Default::default())
        .map(|it| it.game)
}

fn copies_of_a_model_cost_about_what_one_does<G: Game>() {
    let cost =
        |count| peak_of(|| build::<G>(&heavy(G::NAME, "crates", count, Layout::Packed)).unwrap()).1;
    let (one, many) = (cost(1), cost(300));
    assert!(many < one + 16, "{}: {one} MB for one, {many} for 300", G::NAME);
}

fn is_refused_cheaply<G: Game>(text: &str, limit: &str) {
    let (error, megabytes) = peak_of(|| build::<G>(text).err().map(|error| error.to_string()));
    assert!(error.as_ref().is_some_and(|it| it.contains(limit)), "{}: {error:?}", G::NAME);
    assert!(megabytes < 200, "{}, {limit}: {megabytes} MB", G::NAME);
}

/// Half of them run one way and half the other, so that each crosses 1,200 in different spots.
fn plank(index: u16) -> String {
    let (along, size) = (f32::from(index / 2), ["[2400, 1, 0.5]", "[0.5, 1, 2400]"]);
    let at = [Vec3::Z * along, Vec3::X * along][usize::from(index % 2)];
    format!("[[solid]]\nat = {at}\nsize = {}\n", size[usize::from(index % 2)])
}

fn pictures_that_pack_too_well_become_plain() {
    let folder = tempfile::tempdir().unwrap();
    image::GrayImage::new(8192, 8192).save(folder.path().join("a.png")).unwrap();
    fs::write(folder.path().join("a.mtl"), "newmtl m\nmap_Kd a.png").unwrap();
    let triangle = "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3";
    fs::write(folder.path().join("a.obj"), triangle).unwrap();
    let (model, megabytes) = peak_of(|| Model::open(&folder.path().join("a.obj")).unwrap());
    assert!(megabytes < 8 && model.warnings[0].contains("pass their limit"));
}

/// The lab counts on `clone_bytes` and the level's size to keep within its budget.
fn snapshots_take_little_more_than_is_owned_up_to<G: Game>(text: &str) {
    let (mut run, mut pilot) = (Run::new(build::<G>(text).unwrap()), Random::new(1));
    let (mut snapshots, mut owned_up_to) = (vec![run.clone()], 0);
    let before = MEMORY.current_usage();
    for _ in 0..8 {
        run.play(&mut pilot, 30);
        owned_up_to += run.game.clone_bytes() + 4 * text.len();
        snapshots.push(run.clone());
    }
    let taken = MEMORY.current_usage() - before;
    assert!(taken < 2 * owned_up_to + (2 << 20), "{}: {taken} for {owned_up_to}", G::NAME);
}

#[test]
fn memory_fits_the_level() {
    copies_of_a_model_cost_about_what_one_does::<Noclip>();
    copies_of_a_model_cost_about_what_one_does::<Ratformer>();
    copies_of_a_model_cost_about_what_one_does::<Paint>();
    copies_of_a_model_cost_about_what_one_does::<SkateBail>();
    pictures_that_pack_too_well_become_plain();

    let piled = |game, name| heavy(game, name, 9990, Layout::Piled);
    is_refused_cheaply::<Noclip>(
        &heavy("noclip", "parks", 400_000, Layout::Piled),
        "values in all",
    );
    is_refused_cheaply::<Noclip>(&piled("noclip", "boxes"), "in one spot");
    is_refused_cheaply::<Ratformer>(&piled("ratformer", "books"), "in one spot");
    is_refused_cheaply::<Paint>(&piled("paint", "tiles"), "in one spot");
    let grid: String = (0..2400_u16).map(plank).collect();
    is_refused_cheaply::<Noclip>(&format!("start.at = [0, 9, 0]\n{grid}"), "overlapping pairs");
    is_refused_cheaply::<SkateBail>(&piled("skate-bail", "balls"), "triangles");

    let packed = |game, name, count| heavy(game, name, count, Layout::Packed);
    snapshots_take_little_more_than_is_owned_up_to::<Labyrinth>("width = 1001\nheight = 1001");
    snapshots_take_little_more_than_is_owned_up_to::<Labyrinth>(
        "width = 201\nheight = 201\nlab = true",
    );
    snapshots_take_little_more_than_is_owned_up_to::<Paint>(&packed("paint", "fields", 1));
    snapshots_take_little_more_than_is_owned_up_to::<Paint>(&packed("paint", "tiles", 3000));
    snapshots_take_little_more_than_is_owned_up_to::<Noclip>(&packed("noclip", "beams", 3000));
    snapshots_take_little_more_than_is_owned_up_to::<Ratformer>(&packed(
        "ratformer",
        "hints",
        9000,
    ));
    snapshots_take_little_more_than_is_owned_up_to::<SkateBail>(&packed(
        "skate-bail",
        "dominoes",
        300,
    ));
    snapshots_take_little_more_than_is_owned_up_to::<SnakeBeast>(&packed(
        "snake-beast",
        "hints",
        9000,
    ));
    snapshots_take_little_more_than_is_owned_up_to::<Road>("");
}
