//! Choosing the road on a track: which fork and which ledge, to the finish or to the next find.

use std::sync::Arc;

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::nearest_on_segment;

use super::Wish;
use super::driving::Lane;
use crate::road::world::respawn::START;
use crate::road::world::track::{Kind, Link, Passage, Place, Route, Track};
use crate::road::{Phase, Road};

/// Metres before a ledge at which it moves over to that side, and at which it turns off.
const LEDGE_APPROACH: (f64, f64) = (60.0, 20.0);
/// Metres past a ledge at which it gives up on it.
const LEDGE_LENGTH: f64 = 40.0;
/// Metres before a ring or a find at which it lines up.
const LINING_UP: f64 = 60.0;
/// Metres within which it counts a find as taken.
const IN_HAND: f32 = 3.6;
/// A find that is more than this many metres over any road is on the way down from a ledge.
const HIGHEST_ON_FOOT: f32 = 9.0;
/// Its speed, in m/s, for a ledge: the marks are made for about this.
const DROPPING_SPEED: f32 = 32.0;
/// And for falling into a gap on purpose.
const CREEPING_SPEED: f32 = 17.0;
/// What going back to the start counts as, in metres of road.
const RESTART_METRES: f32 = 150.0;

/// Something to collect, and how to come at it.
#[derive(Clone, Debug)]
struct Errand {
    at: Vec3,
    route: Route,
    /// The drop that passes through it, if it hangs in the air.
    by: Option<Link>,
}

#[derive(Clone, Debug)]
pub(super) struct Navigator {
    takes_ledges: bool,
    finds: Vec<Vec3>,
    errands: Vec<Errand>,
    /// The way to the finish, and the track that it and the errands are for.
    home: Option<(Route, Arc<Track>)>,
    /// Where it is on the road that it means to follow. At a fork, the kart is on two.
    pub place: Place,
    /// The way by which it means to leave that road.
    pub link: Option<Link>,
    /// The find that it is going to.
    pub find: Option<Vec3>,
    /// Whether that is much nearer from the start than from here.
    pub wants_the_start: bool,
}

impl Default for Navigator {
    fn default() -> Self {
        Self::new(true, Vec::new())
    }
}

impl Errand {
    fn new(at: Vec3, track: &Track) -> Self {
        let middle = |place: Place| track.node(place).centre.as_vec3();
        let places = track.ways.iter().enumerate().flat_map(|(way, road)| {
            (0..road.length() as u32 / 2).map(move |step| Place { way, along: f64::from(step * 2) })
        });
        let off_deck = |place: &Place| {
            let node = track.node(*place);
            let across = (at - middle(*place)).dot(node.right());
            let across = across.clamp(-node.half_width, node.half_width);
            at.distance(middle(*place) + node.right() * across)
        };
        let nearest = places.min_by(|a, b| off_deck(a).total_cmp(&off_deck(b))).unwrap_or_default();
        let off_path =
            |it: &Link| at.distance(nearest_on_segment(middle(it.from), middle(it.to), at));
        let drops = track.links.iter().filter(|it| matches!(it.by, Passage::Ledge(_)));
        let by = drops.copied().min_by(|a, b| off_path(a).total_cmp(&off_path(b)));
        let by = by.filter(|_| off_deck(&nearest) > HIGHEST_ON_FOOT);
        Self { at, route: Route::new(track, by.map_or(nearest, |by| by.from), true), by }
    }
}

impl Navigator {
    pub fn new(takes_ledges: bool, finds: Vec<Vec3>) -> Self {
        let (errands, home, place, link, find, wants_the_start) = Default::default();
        Self { takes_ledges, finds, errands, home, place, link, find, wants_the_start }
    }

    pub fn update(&mut self, game: &Road, track: &Arc<Track>) {
        if !self.home.as_ref().is_some_and(|(_, known)| Arc::ptr_eq(known, track)) {
            self.home = Some((Route::new(track, track.finish, self.takes_ledges), track.clone()));
            self.errands = self.finds.iter().map(|at| Errand::new(*at, track)).collect();
            self.place = game.place();
        }
        self.errands.retain(|errand| errand.at.distance(game.centre()) > IN_HAND);
        if game.flight.is_some() {
            return;
        }
        self.follow(game, track);
        let is_leaving = |link: Link| {
            let past = self.place.along - link.from.along;
            link.is_drop() && link.from.way == self.place.way && (0.0..LEDGE_LENGTH).contains(&past)
        };
        if self.link.is_some_and(is_leaving) && game.phase() == Phase::Driving {
            return;
        }
        let plan = |route: &Route| route.next(track, self.place);
        let errands = self.errands.iter().filter_map(|it| Some((plan(&it.route)?, it)));
        let nearest = errands.min_by(|a, b| a.0.0.total_cmp(&b.0.0));
        let from_here = nearest.map_or(f32::MAX, |((metres, _), _)| metres);
        let mut from_start = self.errands.iter().filter_map(|it| it.route.next(track, START));
        self.wants_the_start =
            game.is_roaming() && from_start.any(|(metres, _)| metres + RESTART_METRES < from_here);
        (self.link, self.find) = match nearest {
            Some(((_, link), errand)) => (link.or(errand.by), Some(errand.at)),
            None => (self.home.as_ref().and_then(|(home, _)| plan(home)?.1), None),
        };
    }

    /// Moves its place along with the kart, and through the fork or join that it has come to.
    fn follow(&mut self, game: &Road, track: &Track) {
        let ribbon = &track.ways[self.place.way].ribbon;
        self.place.along = ribbon.locate(game.position(), self.place.along);
        let node = ribbon.at(self.place.along);
        let is_astray = node.centre.distance(game.position()) as f32 > node.half_width * 1.2 + 1.5;
        if is_astray || game.phase() != Phase::Driving {
            self.place = game.place();
        } else if let Some(link) = self.link
            && matches!(link.by, Passage::Fork | Passage::Join)
            && (0.0..20.0).contains(&(self.place.along + 1.0 - link.from.along))
        {
            self.place = link.to.plus((self.place.along - link.from.along).max(0.0));
        }
    }

    pub fn lane(&self, track: &Track, wish: Wish) -> Lane {
        let (place, node) = (self.place, track.node(self.place));
        let metres_to =
            |it: Place| if it.way == place.way { it.along - place.along } else { f64::MAX };
        let across = |(on, point): (Place, Vec3)| {
            let there = track.node(on);
            let is_near = (0.0..LINING_UP).contains(&metres_to(on));
            // A half-pipe's wall pushes back, so it aims higher.
            let overshoot = 1.0 + track.section(on).curl;
            is_near.then(|| (point - there.centre.as_vec3()).dot(there.right()) * overshoot)
        };
        let errand = self.errands.iter().find(|it| Some(it.at) == self.find && it.by.is_none());
        let for_find = errand.and_then(|errand| across((errand.route.goal, errand.at)));
        let for_ring = track.rings.iter().copied().find_map(across);

        let to_link = self.link.map_or(f64::MAX, |link| metres_to(link.from));
        let is_leaping = to_link < LEDGE_APPROACH.0;
        let for_link = match self.link.map(|link| link.by).filter(|_| is_leaping) {
            Some(Passage::Ledge(side)) if to_link < LEDGE_APPROACH.1 => {
                Some(side * (node.half_width + 7.0))
            }
            Some(Passage::Ledge(side)) => Some(side * node.half_width * 0.6),
            Some(Passage::Fork | Passage::Brink) => Some(0.0),
            _ => None,
        };
        let is_gap = |metres: f64| track.section(place.plus(metres)).kind == Kind::Gap;
        let is_jumping = [10.0, 25.0, 40.0].into_iter().any(is_gap);
        let is_dropping = is_leaping && self.link.is_some_and(|link| link.is_drop());
        let room = (node.half_width - 2.5).max(0.0);
        let wished = wish.line.map(|line| line.clamp(-room, room));
        let for_jump = is_jumping.then_some(0.0);
        let line = for_find.or(for_link).or(wished).or(for_ring).or(for_jump);
        let limit = match () {
            _ if is_dropping && self.link.is_some_and(|it| it.by == Passage::Ledge(0.0)) => {
                CREEPING_SPEED
            }
            _ if is_dropping => DROPPING_SPEED,
            _ if is_jumping => f32::MAX,
            _ => wish.limit,
        };
        Lane { place, line, limit }
    }
}
