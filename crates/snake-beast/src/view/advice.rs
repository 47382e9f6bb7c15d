//! What to tell the player, if anything.

use oddmoves_core::course::nearest;

use crate::world::eel::Temper;
use crate::world::obstacles::Stone;
use crate::{CubState, SnakeBeast};

/// A level's hint shows within this distance of its place.
const HINT_REACH: f32 = 7.0;
/// Metres from a gate, within which a boulder may be meant for it.
const BOULDERS_WITHIN: f32 = 70.0;

pub fn for_now(game: &SnakeBeast) -> Option<&str> {
    let (course, head) = (game.course(), game.beast().head.at);
    let temper = game.wilds.eel.as_ref().map(|eel| eel.temper);
    if temper == Some(Temper::Pleading) {
        return Some("She has stopped. She is shivering. Curl round her, as you would a cub");
    }
    if course.cubs.iter().any(|cub| matches!(cub.state, CubState::Tumbling(_))) {
        if temper == Some(Temper::Sated) {
            return Some("Gather the cubs while she chews. Only the tightest cracks keep her out");
        }
        return Some("The wind took a cub! Eat fruit until you are long enough to shelter it");
    }
    let is_at_den = course.den.is_some_and(|den| den.distance(head) < 1.5 * HINT_REACH);
    let is_in = |state| course.cubs.iter().any(|cub| cub.state == state);
    // The warren begins at its den, where nobody has been forgotten yet.
    if is_at_den && is_in(CubState::Lost) && (is_in(CubState::Home) || !course.is_untimed) {
        return Some("A cub is still lost. Follow the arrow to it, then come home");
    }
    if course.cubs.iter().any(|cub| cub.is_asleep && cub.at.distance(head) < HINT_REACH / 2.0) {
        return Some("Dozy is fast asleep. Tap, or press {primary}, to wake him");
    }
    if is_at_den && game.wilds.toddlers.as_ref().is_some_and(|it| it.is_waiting) {
        return Some("The toddlers are stuck. Go back, and lie over the thorns");
    }
    if game.wilds.swarms.iter().any(|swarm| !swarm.is_caught && swarm.coiled > 0.6) {
        return Some("Nearly! Keep turning, a little tighter, until every bead is lit");
    }
    if game.cork.is_winded {
        return Some("Winded! Let the dash refill before you press again");
    }
    let hints = course.hints.iter().map(|hint| (hint.at.extend(0.0), hint.say.as_str()));
    way_past(game).or(nearest(hints, head.extend(0.0), HINT_REACH))
}

/// How to get past whatever has stopped the head. Generated caves have no hints to say so.
fn way_past(game: &SnakeBeast) -> Option<&'static str> {
    let (head, obstacles) = (game.beast().head, game.obstacles());
    if head.velocity.length() > 1.0 {
        return None;
    }
    let is_on_a_plate =
        |stone: &Stone| obstacles.gates.iter().any(|gate| gate.has_on_a_plate(stone));
    let mut stones = obstacles.stones.iter().filter(|stone| !stone.is_broken);
    if let Some(stone) = stones.find(|stone| stone.at.distance(head.at) < stone.radius + 0.8) {
        return Some(match (stone.is_brittle, head.is_puffed()) {
            _ if stone.is_bramble && game.is_fox() => {
                "Hold {secondary}, or press and wait, to breathe fire"
            }
            _ if stone.is_bramble => "Only fire clears a bramble. Find an ember to swim through",
            (true, _) => "Tap, or press {primary}, to dash through brittle rock",
            _ if game.is_fox() => "A fox dragon cannot puff. Water will put you out",
            (false, false) if stone.velocity.is_some() && !is_on_a_plate(stone) => {
                "In the wrong place? {reset} puts the boulder back"
            }
            _ if is_on_a_plate(stone) => return None,
            (false, false) => "Hold {secondary}, or press and wait, to puff up. Then push",
            (false, true) => "Wedged? {reset} puts the boulder back",
        });
    }
    let mut shut = obstacles.gates.iter().filter(|gate| gate.openness == 0.0);
    let gate = shut.find(|gate| gate.nearest(head.at).distance(head.at) < 1.2)?;
    let is_weighed = gate.plates.iter().any(|(plate, _)| obstacles.weighs_on(*plate));
    let has_boulders = obstacles
        .stones
        .iter()
        .any(|stone| !stone.is_brittle && stone.at.distance(head.at) < BOULDERS_WITHIN);
    Some(match () {
        _ if gate.plates.is_empty() => {
            "It wants a swarm of fireflies for each lamp. Swim right round them"
        }
        _ if has_boulders && !is_weighed => {
            "Every plate must be held. A boulder will hold the one that you cannot reach"
        }
        _ => "Lie on all its plates at once. Too short to reach? Find more fruit",
    })
}

#[cfg(test)]
mod tests {
    use oddmoves_core::glam::Vec2;
    use oddmoves_core::level::LevelSource;
    use oddmoves_core::{Game, Input, Run};

    use super::*;
    use crate::Tuning;

    #[test]
    fn whatever_stops_the_head_is_explained_once_it_has() {
        for (obstacle, word) in [
            ("brittle = [{ at = [8, 0], radius = 1.9 }]", "dash"),
            ("boulder = [{ at = [8, 0], radius = 1.5 }]", "puff"),
            ("gate = [{ from = [8, -2], to = [8, 2], plates = [[-25, 0]] }]", "plates"),
        ] {
            let text = format!(
                "start = {{ at = [0, 0, 0], yaw = 90 }}
                tunnel = [{{ width = 3, through = [[-30, 0], [30, 0]] }}]\n{obstacle}"
            );
            let level = LevelSource::from_text("test", &text).unwrap();
            let mut run = Run::new(SnakeBeast::new(&level, 1, Tuning::default()).unwrap());
            assert_eq!(for_now(&run.game), None);
            run.play(&mut Input::default().with_stick(Vec2::X), 180);
            assert!(for_now(&run.game).is_some_and(|advice| advice.contains(word)), "{obstacle}");
        }
    }
}
