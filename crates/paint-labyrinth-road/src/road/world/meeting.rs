//! A race, or a cup of several: the grid, the finishing order, the points and the podium.

use std::sync::Arc;

use oddmoves_core::{DT, Game, Status};

use super::respawn::START;
use super::rivals::Rival;
use super::track::Track;
use crate::road::{Event, Mode, Road};

/// For first place to sixth. The final counts double.
const POINTS: [u32; 6] = [10, 7, 5, 3, 2, 1];
/// A cup is won by ending it with one of this many best totals.
pub(crate) const PODIUM: usize = 3;
/// How long the standings are shown between heats.
const INTERVAL_SECONDS: f32 = 4.0;
/// How long the karts are held on the next grid.
const GRID_SECONDS: f32 = 3.0;
/// Metres from one row of the grid to the next, and from the middle to either column.
const GRID: (f64, f32) = (7.5, 3.5);

/// Karts are numbered as [`Road::karts`] lists them, so the player is 0.
#[derive(Clone, Default)]
pub(crate) struct Meeting {
    pub heats: Vec<Arc<Track>>,
    pub heat: usize,
    /// The karts that have finished this heat. Once the player has, the rest follow as they stand.
    pub order: Vec<usize>,
    pub points: [u32; POINTS.len()],
    /// Seconds until the next heat.
    pub interval: Option<f32>,
    /// Seconds until a later heat starts. The first starts when the player does.
    pub countdown: f32,
    pub heats_won: u32,
    /// Metres of the heats that are over.
    driven: f32,
}

impl Meeting {
    pub fn of(heats: Vec<Arc<Track>>) -> Self {
        Self { heats, ..Self::default() }
    }

    pub fn is_cup(&self) -> bool {
        self.heats.len() > 1
    }

    pub fn is_final(&self) -> bool {
        self.heat + 1 >= self.heats.len()
    }

    /// What a place in this heat is worth, from 0 for first.
    pub fn prize(&self, place: usize) -> u32 {
        POINTS[place] * if self.is_final() { 2 } else { 1 }
    }

    /// The karts by their points. The latest heat settles a tie.
    pub fn standings(&self) -> Vec<usize> {
        let mut karts = self.order.clone();
        karts.sort_by_key(|kart| std::cmp::Reverse(self.points[*kart]));
        karts
    }
}

impl Road {
    /// Puts everyone on the grid of the present heat, with the player at the back.
    pub(crate) fn line_up(&mut self) {
        let Some(track) = self.meeting.heats.get(self.meeting.heat).cloned() else { return };
        let slot = |number: usize| {
            let along = START.along + GRID.0 * (number / 2) as f64;
            (along, if number.is_multiple_of(2) { -GRID.1 } else { GRID.1 })
        };
        self.enter(track.clone(), slot(0).0, if self.rivals.is_empty() { 0.0 } else { slot(0).1 });
        for (number, rival) in (1..).zip(&mut self.rivals) {
            *rival = Rival::new(rival.driver, rival.kart.clone());
            rival.kart.enter(track.clone(), slot(number).0, slot(number).1);
        }
        self.meeting.order.clear();
    }

    /// Nobody moves until the player does, or during a countdown.
    pub(crate) fn is_under_way(&self) -> bool {
        self.course.seconds_since_touched.is_some() && self.meeting.countdown == 0.0
    }

    /// The karts from first to last, as things stand.
    pub(crate) fn running_order(&self) -> Vec<usize> {
        let progress = |kart: &Road| kart.outing.as_ref().map_or(0.0, |outing| outing.progress);
        let mut racing: Vec<(usize, f32)> = self.karts().map(progress).enumerate().collect();
        racing.retain(|(kart, _)| !self.meeting.order.contains(kart));
        racing.reverse();
        racing.sort_by(|a, b| b.1.total_cmp(&a.1));
        self.meeting.order.iter().copied().chain(racing.into_iter().map(|it| it.0)).collect()
    }

    /// The player's place, from 1: in the race, or once a cup is over, in the cup.
    pub(crate) fn rank(&self) -> usize {
        let is_decided = self.meeting.is_final() && self.has_finished();
        let order = if is_decided { self.meeting.standings() } else { self.running_order() };
        1 + order.iter().take_while(|kart| **kart != 0).count()
    }

    pub(crate) fn advance_meeting(&mut self, events: &mut Vec<Event>) {
        let Some(outing) = self.outing.as_ref().filter(|_| !self.meeting.heats.is_empty()) else {
            return;
        };
        let (share, progress) = (outing.progress / outing.track.length, outing.progress);
        self.meeting.countdown = (self.meeting.countdown - DT).max(0.0);
        if let Some(left) = &mut self.meeting.interval {
            *left -= DT;
            if *left <= 0.0 {
                self.next_heat(events);
            }
            return;
        }
        if !self.course.referee.is_playing() || !self.is_under_way() {
            return;
        }
        if let Mode::Sprint(_) = self.course.mode {
            self.course.tick();
            self.course.furthest =
                self.course.furthest.max((self.meeting.driven + progress).into());
            let quarters = 4 * self.meeting.heat as u32 + (share * 4.0) as u32;
            self.course.gates = self.course.gates.max(quarters);
        }
        self.note_finishers(events);
        let is_over = self.has_finished() && self.meeting.is_final();
        let is_placed = !self.meeting.is_cup() || self.course.referee.is_forgiving();
        let is_won = is_over && (is_placed || self.rank() <= PODIUM);
        let is_lost = is_over || self.course.clock == Some(0.0);
        events.extend(self.course.referee.judge(is_won, is_lost).map(Event::Ended));
    }

    fn note_finishers(&mut self, events: &mut Vec<Event>) {
        let is_home: Vec<bool> = self.karts().map(Road::has_finished).collect();
        for kart in (0..is_home.len()).filter(|kart| is_home[*kart]) {
            if !self.meeting.order.contains(&kart) {
                self.meeting.order.push(kart);
            }
        }
        if !self.has_finished() {
            return;
        }
        self.meeting.order = self.running_order();
        let meeting = &mut self.meeting;
        for (place, kart) in meeting.order.clone().into_iter().enumerate() {
            meeting.points[kart] += meeting.prize(place);
        }
        meeting.heats_won += u32::from(meeting.order[0] == 0);
        meeting.interval = (!meeting.is_final()).then_some(INTERVAL_SECONDS);
        events.push(Event::Gate(0.0));
    }

    fn next_heat(&mut self, events: &mut Vec<Event>) {
        let meeting = &mut self.meeting;
        meeting.driven += meeting.heats[meeting.heat].length;
        (meeting.heat, meeting.interval) = (meeting.heat + 1, None);
        self.line_up();
        self.meeting.countdown = GRID_SECONDS;
        events.push(Event::Respawned);
    }

    /// A track ends soon after its finish, so a kart whose race is over stops by itself.
    pub(crate) fn is_pulling_up(&self) -> bool {
        self.has_finished() || (self.outing.is_some() && self.status() != Status::Playing)
    }
}
