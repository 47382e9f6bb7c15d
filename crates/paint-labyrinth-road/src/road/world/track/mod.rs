//! A track: roads that are laid out whole from a list of pieces, and so may climb, fork and end.

mod compose;
mod file;
mod footing;
mod junction;
mod lay;
mod ledge;
mod route;

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::ramp;
use oddmoves_core::{Colour, Error, Result};

pub(crate) use self::file::{Kind, Rock, TrackFile, WayFile};
pub(crate) use self::footing::Footing;
use self::footing::Index;
pub(crate) use self::ledge::Landing;
pub(crate) use self::route::Route;
use crate::road::{Node, Ribbon, START_LINE, STEP, Tuning};

/// Metres from the deck to a tunnel's roof.
pub(crate) const TUNNEL_HEIGHT: f32 = 8.0;
/// A boost ring's radius, in metres. A kart needs only its middle inside.
pub(crate) const RING_RADIUS: f32 = 4.2;
/// A half-pipe's lips stand this share of its half width above its floor.
const PIPE_DEPTH: f32 = 0.55;

/// Somewhere on a track.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Place {
    pub way: usize,
    pub along: f64,
}

impl Place {
    pub fn plus(self, metres: f64) -> Self {
        Self { along: self.along + metres, ..self }
    }
}

/// What the road is at a node, besides its shape.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Section {
    pub kind: Kind,
    /// From 0, flat across, to 1, a whole half-pipe.
    pub curl: f32,
    /// Whether the left and the right edge lie on another deck, as at a fork.
    pub is_open: [bool; 2],
}

/// One road of a track.
#[derive(Debug)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) struct Way {
    pub name: String,
    pub colour: Option<Colour>,
    pub ribbon: Ribbon,
    /// One for each node.
    pub sections: Vec<Section>,
}

impl Way {
    pub fn length(&self) -> f64 {
        self.ribbon.span().end
    }

    /// The section at a place. It is a gap if the node on either side is.
    pub fn section(&self, along: f64) -> Section {
        let steps = (along as f32 / STEP).max(0.0);
        let index = (steps as usize).min(self.sections.len() - 2);
        let (here, next) = (self.sections[index], self.sections[index + 1]);
        let curl = here.curl + (next.curl - here.curl) * ramp(0.0, 1.0, steps - index as f32);
        Section { curl, kind: if next.kind == Kind::Gap { Kind::Gap } else { here.kind }, ..here }
    }

    /// The point of the deck that is so many metres right of the middle, and its normal.
    pub fn surface(&self, along: f64, across: f32) -> (Vec3, Vec3) {
        let node = self.ribbon.at(along);
        let (height, slope) = trough(self.section(along).curl, across, node.half_width);
        let (right, up) = (node.right(), node.up());
        (node.centre.as_vec3() + right * across + up * height, (up - right * slope).normalize())
    }
}

/// How far a half-pipe's parabola has risen at a point across it, and its slope there.
fn trough(curl: f32, across: f32, half_width: f32) -> (f32, f32) {
    let slope = 2.0 * PIPE_DEPTH * curl * (across / half_width).clamp(-1.0, 1.0);
    (slope * across / 2.0, slope)
}

/// A way to get from one place to another, other than along a road.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub from: Place,
    pub to: Place,
    pub by: Passage,
}

impl Link {
    pub fn is_drop(&self) -> bool {
        matches!(self.by, Passage::Ledge(_) | Passage::Brink)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Passage {
    /// A road branches off.
    Fork,
    /// A road ends on another.
    Join,
    /// A drop that nobody has to take: over the left edge at -1, the right at 1, or ahead at 0.
    Ledge(f32),
    /// A road ends in the air, over another.
    Brink,
}

/// A figure that stands on or round the road. Only the view reads it.
#[derive(Debug)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) struct Sight {
    pub figure: String,
    pub node: Node,
    /// Whether it leans with the road, as an arch does, or stands plumb.
    pub is_leaning: bool,
}

/// A line of advice, for a stretch of road.
#[derive(Debug)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) struct Hint {
    pub from: Place,
    pub metres: f64,
    pub say: String,
}

/// Everything that a race or a place is driven on. It never changes, so all karts share one.
#[derive(Debug, Default)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) struct Track {
    pub title: String,
    /// The name of its sky and scenery.
    pub world: String,
    /// The start is on the first.
    pub ways: Vec<Way>,
    pub links: Vec<Link>,
    pub rings: Vec<(Place, Vec3)>,
    pub sights: Vec<Sight>,
    pub hints: Vec<Hint>,
    pub rocks: Vec<Rock>,
    pub finish: Place,
    /// The shortest way to the finish that takes no ledge.
    pub way_home: Route,
    /// Metres of that, from the start line.
    pub length: f32,
    index: Index,
}

impl Track {
    pub fn build(mut file: TrackFile, seed: u64, tuning: &Tuning) -> Result<Self> {
        if let Some(stretches) = file.compose {
            compose::fill(&mut file, stretches.0, seed)?;
        }
        file.check()?;
        let mut plan = lay::Plan::draw(&file.way)?;
        junction::bank_and_blend(&mut plan, tuning);
        let world = file.world.unwrap_or_else(|| "dusk".into());
        let mut track = Self { title: file.title, world, rocks: file.rock, ..Self::default() };
        let ledges = plan.furnish(&file.way, &mut track)?;
        track.index = Index::of(&track.ways);
        junction::open_edges(&mut track);
        ledge::find_landings(&mut track, &file.way, &ledges)?;

        track.way_home = Route::new(&track, track.finish, false);
        let is_stranded =
            |way: &usize| track.metres_to_go(Place { way: *way, along: 0.0 }).is_none();
        if let Some(way) = (0..track.ways.len()).find(is_stranded) {
            let name = &track.ways[way].name;
            return Err(Error::new(format!("the way `{name}` never leads to the finish")));
        }
        let from_the_line = track.metres_to_go(Place { way: 0, along: START_LINE });
        let too_near = || Error::new("the finish must be past the start line, 48 m along");
        track.length = from_the_line.filter(|metres| *metres > 0.0).ok_or_else(too_near)?;
        Ok(track)
    }

    pub fn node(&self, place: Place) -> Node {
        self.ways[place.way].ribbon.at(place.along)
    }

    pub fn section(&self, place: Place) -> Section {
        self.ways[place.way].section(place.along)
    }

    /// The same place, or if it is past the end of a way that joins another, the place on that.
    pub fn onward(&self, place: Place) -> Place {
        let beyond = place.along - self.ways[place.way].length();
        let is_its_end = |link: &&Link| link.by == Passage::Join && link.from.way == place.way;
        let join = (beyond > 0.0).then(|| self.links.iter().find(is_its_end)).flatten();
        join.map_or(place, |join| join.to.plus(beyond))
    }

    /// The place so many metres on, or this one if that is a ramp or a gap.
    pub fn deck_ahead(&self, place: Place, metres: f64) -> Place {
        let ahead = self.onward(place.plus(metres));
        if matches!(self.section(ahead).kind, Kind::Gap | Kind::Ramp) { place } else { ahead }
    }

    pub fn metres_to_go(&self, place: Place) -> Option<f32> {
        self.way_home.next(self, place).map(|(metres, _)| metres)
    }
}
