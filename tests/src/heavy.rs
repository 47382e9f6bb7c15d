//! Small level files that ask for a great deal: every list of every game, filled with one thing.

/// One list of one game's levels.
pub struct Heavy {
    /// The game's name.
    pub game: &'static str,
    /// What the list is filled with.
    pub name: &'static str,
    /// The level, with `LIST` where the entries go.
    level: &'static str,
    /// One entry. `X` and `Z` stand for its place.
    entry: &'static str,
}

/// Where the entries stand.
#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// All in one spot, by the start.
    Piled,
    /// A hand's width apart, in rows in front of the start.
    Packed,
}

const ROOM: &str = "start.at = [0, 1, 0]
room = { decor = 'kitchen', from = [-30, 0, -60], to = [30, 40, 8] }\n";
const STREET: &str = "start.at = [0, 1, 0]\n";
const LAWN: &str = "start.at = [0, 0, 0]\n";
const DESK: &str = "bare = true\nstart.at = [0, 0, 4]\nnest = [9, 0, 9]\n";
const CAVE: &str = "start.at = [0, 3, 0]\nchamber = [{ at = [0, 0], size = [60, 60] }]\n";
const ROAD: &str = "rivals = ['moss', 'tagg', 'brack', 'skitter', 'plume']
way = [{ pieces = [{ run = 60 }, LIST { run = 90, mark = 'finish' }] }]";

const BALL: &str = "{ shape = 'ball', at = [X, 1, Z], size = [3, 3, 3] }";
const BOX: &str = "{ at = [X, 0.5, Z], size = [1, 1, 1] }";
const ARCH: &str = "{ shape = 'arch', at = [X, 1, Z], size = [2, 2, 2] }";
const CRATE: &str = "{ model = 'crate.obj', at = [X, 0.5, Z], size = [1, 1, 1] }";
const PLACE: &str = "[X, 2, Z]";
const ZONE: &str = "{ at = [X, 0, Z], size = [16, 9, 16] }";
const HINT: &str = "{ at = [X, 0, Z], say = 'Go on' }";

#[rustfmt::skip]
const LISTS: [(&str, &str, &str, &str); 77] = [
    ("noclip", "balls", "solid = [LIST]", BALL),
    ("noclip", "boxes", "solid = [LIST]", BOX),
    ("noclip", "crates", "solid = [LIST]", CRATE),
    ("noclip", "rings", "ring = [LIST]", "{ at = [X, 30, Z] }"),
    ("noclip", "deliveries", "delivery = [LIST]", "{ at = [X, 30, Z] }"),
    ("noclip", "beams", "drone = [LIST]", "{ path = [[X, 4, Z]] }"),
    ("noclip", "pulses", "drone = [LIST]", "{ path = [[X, 4, Z]], attack = 'pulse' }"),
    ("noclip", "patrol", "drone = [{ path = [LIST] }]", PLACE),
    ("noclip", "giants", "drone = [LIST]", "{ path = [[X, 40, Z]], giant = true }"),
    ("noclip", "airships", "prop = [LIST]", "{ kind = 'airship', at = [X, 9, Z], scale = 4 }"),
    ("noclip", "steel", "steel = [LIST]", BOX),
    ("noclip", "glass", "glass = [LIST]", BALL),
    ("noclip", "trains", "mover = [LIST]", "{ kind = 'train', count = 8, speed = 60, path = [[X, 0, Z], [90, 0, 90]] }"),
    ("noclip", "districts", "city = { reach = 4, district = [LIST] }", "{ from = [0, 0], to = [1, 1], kind = 'sea' }"),
    ("noclip", "parks", "city = { reach = 4, parks = [LIST] }", "[1, 1]"),
    ("ratformer", "balls", "solid = [LIST]", BALL),
    ("ratformer", "boxes", "solid = [LIST]", BOX),
    ("ratformer", "arches", "solid = [LIST]", ARCH),
    ("ratformer", "crates", "solid = [LIST]", CRATE),
    ("ratformer", "books", "prop = [LIST]", "{ kind = 'books', at = [X, 0, Z], size = [0.05, 30, 0.05] }"),
    ("ratformer", "jars", "prop = [LIST]", "{ kind = 'jar', at = [X, 0, Z], size = [2, 2, 2] }"),
    ("ratformer", "cupboards", "prop = [LIST]", "{ kind = 'cupboard', at = [X, 9, Z], size = [40, 30, 40] }"),
    ("ratformer", "movers", "mover = [{ travel = [0, 1, 0], seconds = 1, props = [LIST] }]", "{ kind = 'cupboard', at = [X, 0, Z], size = [40, 30, 40] }"),
    ("ratformer", "pins", "pins = [LIST]", ZONE),
    ("ratformer", "hobs", "hob = [LIST]", "{ at = [X, 5, Z], size = [40, 1, 1] }"),
    ("ratformer", "pools", "water = [LIST]", "{ at = [X, 0, Z], size = [16, 0.5, 16] }"),
    ("ratformer", "fans", "fan = [LIST]", "{ at = [X, 0, Z], reach = [0, 6, 0], radius = 3, speed = 7 }"),
    ("ratformer", "cheese", "cheese = [LIST]", PLACE),
    ("ratformer", "flags", "checkpoint = [LIST]", PLACE),
    ("ratformer", "hints", "hint = [LIST]", HINT),
    ("paint", "floors", "floor = [LIST]", "{ at = [X, 0, Z], size = [12, 12] }"),
    ("paint", "tiles", "floor = [{ at = [0, 0, 0], size = [4, 4] }, LIST]", "{ at = [X, 0, Z], size = [0.1, 0.1] }"),
    ("paint", "ferries", "floor = [{ at = [0, 0, 0], size = [4, 4] }, LIST]", "{ at = [X, 0, Z], size = [0.1, 0.1], travel = [0, 1, 0], period = 1 }"),
    ("paint", "phantoms", "floor = [LIST]", "{ at = [X, Z, Z], size = [12, 12], phantom = true }"),
    ("paint", "fields", "floor = [LIST]", "{ at = [X, 0, Z], size = [300, 300] }"),
    ("paint", "towns", "floor = [LIST]", "{ at = [X, 0, Z], size = [200, 200], decor = 'town' }"),
    ("paint", "stairs", "floor = [{ at = [0, 0, 0], size = [4, 4] }, LIST]", "{ at = [X, 0, Z], size = [12, 12], form = 'stairs', height = 99 }"),
    ("paint", "trees", "floor = [{ at = [0, 0, 0], size = [4, 4] }]\nprop = [LIST]", "{ kind = 'tree', at = [X, 0, Z] }"),
    ("paint", "balls", "floor = [{ at = [0, 0, 0], size = [4, 4] }]\nsolid = [LIST]", BALL),
    ("paint", "crates", "floor = [{ at = [0, 0, 0], size = [4, 4] }]\nsolid = [LIST]", CRATE),
    ("paint", "houses", "floor = [{ at = [0, 0, 0], size = [4, 4] }, LIST]", "{ at = [X, 40, Z], size = [40, 40], form = 'house', height = 40 }"),
    ("paint", "sleepers", "floor = [{ at = [0, 0, 0], size = [40, 40] }]\nsleeper = [LIST]", "{ kind = 'birds', at = [X, 0, Z], trail = [[9e5, 0, 0]] }"),
    ("paint", "clouds", "floor = [{ at = [0, 0, 0], size = [40, 40], decor = 'garden' }]\ncloud = [LIST]", "{ at = [X, 8, Z], chases = true }"),
    ("paint", "pots", "floor = [{ at = [0, 0, 0], size = [200, 200], decor = 'garden' }]\nroute = [LIST]", "{ at = [X, 0, Z], pot = 'speed', token = true }"),
    ("labyrinth", "hints", "hint = [LIST]", HINT),
    ("labyrinth", "isles", "isle = [LIST]", "{ kind = 'wood' }"),
    ("labyrinth", "steps", "route = [LIST]", "{ at = [1, 1], to = 'cut' }"),
    ("skate-bail", "balls", "solid = [LIST]", BALL),
    ("skate-bail", "boxes", "solid = [LIST]", BOX),
    ("skate-bail", "crates", "solid = [LIST]", CRATE),
    ("skate-bail", "books", "thing = [LIST]", "{ kind = 'books', at = [X, 0, Z], size = [2, 900, 2] }"),
    ("skate-bail", "racks", "thing = [LIST]", "{ kind = 'rack', at = [X, 0, Z], size = [2, 900, 2] }"),
    ("skate-bail", "keyboards", "thing = [LIST]", "{ kind = 'keyboard', at = [X, -9, Z], size = [900, 1, 900] }"),
    ("skate-bail", "dominoes", "dominoes = [LIST]", "{ at = [X, 0, Z] }"),
    ("skate-bail", "crumbs", "crumbs = [LIST]", PLACE),
    ("skate-bail", "gaps", "gaps = [LIST]", "{ from = [X, 0, Z], to = [X, 0, -900] }"),
    ("skate-bail", "line", "line = [{ at = [9000, 9] }, LIST]", "{ at = [X, Z] }, { at = [X, -9000] }"),
    ("skate-bail", "bookcases", "fitting = [LIST]", "{ kind = 'bookcase', at = [X, 0, -60], size = [100, 100, 100] }"),
    ("skate-bail", "servers", "fitting = [LIST]", "{ kind = 'server', at = [X, 0, Z], size = [2, 100, 2] }"),
    ("skate-bail", "lights", "run = [LIST]", "{ kind = 'lights', points = [[X, 3, Z], [9, 9, -20], [-9, 3, -9]] }"),
    ("skate-bail", "tubes", "run = [LIST]", "{ kind = 'tube', points = [[X, 3, Z], [9, 9, -9], [-9, 3, -9]] }"),
    ("skate-bail", "cans", "stack = [LIST]", "{ kind = 'cans', at = [X, 0, Z], rows = 1 }"),
    ("skate-bail", "birds", "birds = [LIST]", "{ species = 'owl', at = [X, 0, Z] }"),
    ("skate-bail", "gates", "rival = [{ start = { at = [2, 0, 4] }, route = [LIST] }]", "{ at = [X, 0, Z], gate = 'air' }"),
    ("road", "ways", "way = [{ pieces = [{ run = 90 }, { run = 9, mark = 'on' }, { run = 90, mark = 'finish' }] }, LIST]", "{ at = [X, 0, Z], pieces = [{ join = 'on' }] }"),
    ("road", "coils", ROAD, "{ turn = 360, radius = 20 }"),
    ("road", "arches", ROAD, "{ turn = 360, radius = 40, rise = -9, arches = 'scales', kind = 'tunnel' }"),
    ("road", "rings", ROAD, "{ run = 4, rings = [0] }"),
    ("road", "landmarks", ROAD, "{ run = 4, landmark = 'clock' }"),
    ("road", "hints", ROAD, "{ turn = 9, radius = 20, hint = 'Go on' }"),
    ("road", "rocks", "compose = 3\nrock = [LIST]", "{ at = [X, -300, Z], height = 280, radius = [300, 90] }"),
    ("snake-beast", "boulders", "boulder = [LIST]", "{ at = [X, Z], radius = 2.5 }"),
    ("snake-beast", "winds", "wind = [LIST]", "{ at = [X, Z], size = [60, 60], blow = [9, 0] }"),
    ("snake-beast", "swarms", "fireflies = [LIST]", "[X, Z]"),
    ("snake-beast", "pools", "pool = [LIST]", "{ at = [X, Z], size = [60, 60] }"),
    ("snake-beast", "landmarks", "landmark = [LIST]", "{ kind = 'rose', at = [X, Z], size = 30 }"),
    ("snake-beast", "hints", "hint = [LIST]", "{ at = [X, Z], say = 'Go on' }"),
];

/// A textured cube, as the files `crate.obj`, `crate.mtl` and `crate.png`.
pub fn write_crate(folder: &std::path::Path) {
    let corners = (0..8).map(|at| format!("v {} {} {}\n", at >> 2, at >> 1 & 1, at & 1));
    let faces = ["1 2 4 3", "5 7 8 6", "1 5 6 2", "3 4 8 7", "1 3 7 5", "2 6 8 4"];
    let lines: String = corners.chain(faces.map(|face| format!("f {face}\n"))).collect();
    std::fs::write(folder.join("crate.obj"), format!("mtllib crate.mtl\nusemtl m\n{lines}"))
        .unwrap();
    std::fs::write(folder.join("crate.mtl"), "newmtl m\nmap_Kd crate.png\n").unwrap();
    let planks =
        image::RgbImage::from_fn(1024, 1024, |_, y| [200, 150 + (y / 32) as u8, 90].into());
    planks.save(folder.join("crate.png")).unwrap();
}

/// Blossom from shore to shore, on the steepest terraces that can be drawn.
fn largest_island() -> String {
    let map = format!("S{}E\n", "*".repeat(158)) + &format!("{}\n", "*".repeat(160)).repeat(79);
    let heights = format!("{}\n{}\n", "09".repeat(80), "90".repeat(80)).repeat(40);
    format!("map = '''\n{map}'''\nheights = '''\n{heights}'''\n")
}

impl Heavy {
    /// Every list.
    pub fn all() -> impl Iterator<Item = Self> {
        LISTS.into_iter().map(|(game, name, level, entry)| Self { game, name, level, entry })
    }

    /// The level file, with so many entries.
    pub fn text(&self, count: usize, layout: Layout) -> String {
        let entry = |index: usize| {
            let (column, row) = match layout {
                Layout::Piled => (50, 0),
                Layout::Packed => (index % 100, index / 100),
            };
            let (x, z) = ((column as f32 - 50.0) / 5.0, -(row as f32) / 5.0);
            self.entry.replace('X', &x.to_string()).replace('Z', &z.to_string()) + ",\n"
        };
        let around = match self.game {
            "noclip" => STREET,
            "ratformer" => ROOM,
            "paint" => LAWN,
            "labyrinth" => &largest_island(),
            "skate-bail" => DESK,
            "road" => "",
            _ => CAVE,
        };
        around.to_owned() + &self.level.replace("LIST", &(0..count).map(entry).collect::<String>())
    }
}
