//! What a level file must keep to.

use oddmoves_core::glam::Vec2;
use oddmoves_core::level::Start;

use crate::beast::MAX_LENGTH;
use crate::head::SKULL_RADIUS;
use crate::world::cave::{Cave, carve};
use crate::world::level::{GateFile, LevelFile};

/// The rock is sampled 16 times a square metre.
const MAX_SIZE: Vec2 = Vec2::new(400.0, 160.0);
/// Past this, single precision is too coarse for the sliders.
const MAX_DISTANCE: f32 = 1000.0;
/// Carving visits the box round every shape, once for each of a tunnel's points.
const MAX_CARVING: f32 = 300_000.0;
/// The last cub's place in line must lie on the trail.
const MAX_CUBS: usize = 8;
/// Each of these is tested every tick.
const MAX_OF_A_KIND: usize = 200;
/// Each vertex of the rock asks every one how near it is.
const MAX_REGIONS: usize = 24;
const MAX_WIND: f32 = 40.0;
/// The skull needs this much, with a little to spare.
const NARROWEST: f32 = 1.0;

type Check = std::result::Result<(), String>;

fn require(is_so: bool, complaint: impl FnOnce() -> String) -> Check {
    if is_so { Ok(()) } else { Err(complaint()) }
}

pub(super) fn check_shapes(file: &LevelFile) -> Check {
    let ovals = || file.chamber.iter().chain(&file.pillar);
    for oval in ovals() {
        require(oval.size.min_element() >= 1.0, || {
            format!("the chamber or pillar at {} needs a `size` of at least 1 each way", oval.at)
        })?;
    }
    require(file.pillar.iter().all(|pillar| !pillar.wild), || {
        "only a `chamber` can be `wild`, not a `pillar`".into()
    })?;
    for tunnel in &file.tunnel {
        require(tunnel.through.len() >= 2, || "a tunnel needs two places to go `through`".into())?;
        require(tunnel.width.0 >= NARROWEST, || {
            format!("the head needs the tunnel from {} to be {NARROWEST} m wide", tunnel.through[0])
        })?;
    }
    let polygons = || file.hollow.iter().chain(&file.ledge);
    require(polygons().all(|it| it.outline.len() >= 3 && (0.0..=1.0).contains(&it.rough)), || {
        "a `hollow` or `ledge` needs an `outline` of 3 places or more, and a `rough` from 0 to 1"
            .into()
    })?;
    let (low, high) = carve::extent(file.shapes());
    require((high - low).cmple(MAX_SIZE).all(), || {
        format!("the cave passes the limit of {} m wide and {} m high", MAX_SIZE.x, MAX_SIZE.y)
    })?;
    require(low.abs().max(high.abs()).max_element() <= MAX_DISTANCE, || {
        format!("the cave must lie within {MAX_DISTANCE} m of the origin")
    })?;
    let area = |(low, high): (Vec2, Vec2)| (high - low + 10.0).element_product();
    let tunnels = file.tunnel.iter().map(|it| area(it.bounds()) * it.through.len() as f32);
    // Each of a tunnel's points becomes eight, and a polygon's stays one.
    let cut = polygons().map(|it| area(it.bounds()) * it.outline.len() as f32 / 8.0);
    let carving: f32 = ovals().map(|oval| area(oval.bounds())).chain(tunnels).chain(cut).sum();
    require(carving <= MAX_CARVING, || {
        format!("its shapes pass the limit of {MAX_CARVING} m² of carving; split long tunnels")
    })
}

pub(super) fn check_things(file: &LevelFile) -> Check {
    let plates = file.gate.iter().map(|gate| gate.plates.len()).sum();
    for (name, count, limit) in [
        ("cubs", file.cubs.len(), MAX_CUBS),
        ("fruit", file.fruit.len(), MAX_OF_A_KIND),
        ("thorns", file.thorns.len(), MAX_OF_A_KIND),
        ("brittle", file.brittle.len(), MAX_OF_A_KIND),
        ("boulder", file.boulder.len(), MAX_OF_A_KIND),
        ("plates", plates, MAX_OF_A_KIND),
        ("bramble", file.bramble.len(), MAX_OF_A_KIND),
        (
            "vent",
            file.vent.iter().map(|it| 1 + it.open.len() + it.plugged.len()).sum(),
            MAX_OF_A_KIND,
        ),
        ("fireflies", file.fireflies.len(), MAX_OF_A_KIND),
        ("pool", file.pool.len(), MAX_OF_A_KIND),
        ("embers", file.embers.iter().flatten().count(), MAX_OF_A_KIND),
        ("gate", file.gate.len(), MAX_OF_A_KIND),
        ("landmark", file.landmark.len(), MAX_OF_A_KIND),
        ("region", file.region.len(), MAX_REGIONS),
        ("litter", file.litter.len(), file.cubs.len()),
        ("wind", file.wind.len(), MAX_OF_A_KIND),
    ] {
        require(count <= limit, || format!("it has {count} of `{name}`; the limit is {limit}"))?;
    }
    require(file.den.is_none() || !file.cubs.is_empty(), || "a `den` needs some `cubs`".into())?;
    require(file.length.is_none_or(|length| (6.0..=MAX_LENGTH).contains(&length)), || {
        format!("`length` must be from 6 to {MAX_LENGTH}")
    })?;
    require(
        file.brittle
            .iter()
            .chain(&file.boulder)
            .chain(&file.bramble)
            .all(|stone| stone.radius.0 <= 2.5),
        || "the `radius` of a boulder or of brittle rock may be at most 2.5".into(),
    )?;
    let chases = file.eel.as_ref().is_some_and(|eel| eel.chases);
    require(file.den.is_some() || !chases, || "an eel that `chases` needs a `den`".into())?;
    for GateFile { from, to, plates, fireflies, .. } in &file.gate {
        require(!plates.is_empty() || *fireflies > 0, || {
            format!("the gate from {from} needs some `plates`, or `fireflies`")
        })?;
        require(*fireflies <= file.fireflies.len(), || {
            format!("the gate from {from} wants more `fireflies` than there are")
        })?;
        require((1.0..=40.0).contains(&from.distance(*to)), || {
            format!("the gate from {from} must be 1 to 40 m long")
        })?;
    }
    let jets = file.vent.iter().flat_map(|vent| vent.open.iter().chain(&vent.plugged));
    file.wind.iter().chain(jets).try_for_each(|zone| {
        require(zone.blow.length() <= MAX_WIND && zone.size.min_element() > 0.0, || {
            format!("the wind at {} needs a `size` above 0, and at most {MAX_WIND} m/s", zone.at)
        })
    })
}

pub(super) fn check_places(file: &LevelFile, start: Start, cave: &Cave) -> Check {
    // A cub that a vent will blow out may be where the head does not fit.
    let jets = || file.vent.iter().flat_map(|vent| &vent.plugged);
    let is_in_a_chimney =
        |at: Vec2| cave.clearance(at) > 0.0 && jets().any(|it| it.steady(at) != Vec2::ZERO);
    let places = [
        ("start", vec![start.at.truncate()]),
        ("den", Vec::from_iter(file.den)),
        ("cub", file.cubs.iter().copied().filter(|at| !is_in_a_chimney(*at)).collect()),
        ("vent", file.vent.iter().map(|vent| vent.at).collect()),
        ("ember", file.embers.clone().unwrap_or_default()),
        ("fruit", file.fruit.clone()),
        ("boulder", file.boulder.iter().map(|boulder| boulder.at).collect()),
        ("plate", file.gate.iter().flat_map(|gate| gate.plates.clone()).collect()),
    ];
    places.iter().try_for_each(|(name, places)| {
        places.iter().try_for_each(|at| {
            require(cave.clearance(*at) >= SKULL_RADIUS, || {
                format!("the {name} at {at} is in rock")
            })
        })
    })
}
