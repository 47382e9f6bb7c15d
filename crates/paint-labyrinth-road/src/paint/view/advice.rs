//! Advice that follows what the player is doing.

use oddmoves_core::course::nearest;
use oddmoves_core::glam::Vec3;
use oddmoves_shell::Coach;

use super::hud::star_warmth;
use crate::paint::world::rain::Mood;
use crate::paint::world::sleepers::Kind;
use crate::paint::{Event, Object, Paint, Pigment};

const HINT_REACH: f32 = 5.5;
/// Metres under the last pot from which climbing back is a chore.
const LONG_WAY_DOWN: f32 = 7.5;

pub fn watch(game: &Paint, events: &[Event], coach: &mut Coach) {
    for event in events {
        if let Some((line, seconds)) = news_of(game, *event, coach) {
            coach.announce(line, seconds);
        }
        match event {
            Event::Swapped | Event::Shot => coach.drop_news_within(1.0),
            Event::Rumbled(_) => coach.count("rumbles", true),
            Event::Blushed(_) => coach.count("blushes", true),
            Event::Fled(_) => coach.count("flights", true),
            _ => {}
        }
    }
}

fn news_of(game: &Paint, event: Event, coach: &Coach) -> Option<(&'static str, f32)> {
    Some(match event {
        Event::Found(Pigment::Bounce) => ("Blue paint bounces! {interact} changes paint", 3.5),
        Event::Found(Pigment::Speed) => ("Orange paint is fast! {interact} changes paint", 4.5),
        Event::Bumped if game.progress().shots < 4 => {
            ("Something is in the way. Paint it with {primary}", 2.5)
        }
        Event::Fell => (why_she_fell(game), 4.0),
        Event::Woke(index) => match &game.course().sleepers[index] {
            cat if cat.kind == Kind::Cat => ("A cat! See where the prints go", 3.5),
            jet if jet.lift.is_some() => ("The fountain is running. Step into it", 3.5),
            folk if folk.kind == Kind::Folk && game.woken(Kind::Folk) == game.course().audience => {
                ("That makes an audience! The easel is up, under the beacon", 6.0)
            }
            _ => return None,
        },
        Event::Rumbled(_) if !coach.has_seen("rumbles") && !coach.has_seen("blushes") => {
            ("A cloud has seen you. Its rain washes paint away", 3.5)
        }
        Event::Fled(_) => ("A hit! Where has he gone? After him!", 2.0),
        Event::Blushed(_) if coach.has_seen("flights") && game.is_easel_up() => {
            ("Pink all over! And there is the easel", 8.0)
        }
        Event::Blushed(_) if !coach.has_seen("blushes") => ("A painted cloud rains colour!", 3.5),
        _ => return None,
    })
}

fn why_she_fell(game: &Paint) -> &'static str {
    let left = game.fell_from;
    let is_overhead = |at: Vec3| (at - left).with_y(0.0).length() < 8.0;
    let is_raining = game.clouds.iter().any(|it| it.mood == Mood::Pouring && is_overhead(it.at));
    let objects = game.canvas().objects.iter();
    let phantoms: Vec<_> = objects.filter(|it| it.is_phantom && it.is_near(left, 4.0)).collect();
    let is_painted = |phantom: &&Object| {
        let strides = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z];
        strides.iter().all(|stride| phantom.is_solid_at(left + *stride * 2.0 + Vec3::Y * 2.0))
    };
    match !phantoms.is_empty() {
        true if is_raining => "The rain washed your footing away. Paint the cloud first",
        true if phantoms.iter().all(is_painted) => {
            "Just missed. Hold {jump} for longer, and watch the ring"
        }
        true => "That one is solid only where it is painted. Paint it, and then step",
        false if game.progress().pigments.len() > 1 => {
            "Paint where you mean to land. If it is too far, try another paint"
        }
        false => "There was nothing there. Paint ahead of you to find the edge",
    }
}

pub fn for_now<'a>(game: &'a Paint, coach: &Coach) -> Option<&'a str> {
    let progress = game.progress();
    let hints = game.course().hints.iter().map(|(at, say)| (*at, say.as_str()));
    // Whoever has thrown a few is ready for the next lesson.
    let hints = hints.filter(|(_, say)| progress.shots < 3 || !say.contains("{primary}"));
    let hint = nearest(hints, game.painter().feet, HINT_REACH);
    let dry = (progress.paint == 0)
        .then_some("Out of paint: find a pot, or go back to the last with {reset}");
    let star = (star_warmth(game) > if progress.tokens_collected() == 0 { 0.25 } else { 0.7 })
        .then_some("A star is hidden near here. Splash about to find it");
    let pot =
        progress.pot.map(|pot| game.course().pots[pot].at).filter(|_| !game.course().is_untimed);
    let has_dropped = |pot: Vec3| pot.y - game.painter().feet.y > LONG_WAY_DOWN;
    let dropped = (pot.is_some_and(has_dropped) && game.painter().ground.is_some())
        .then_some("{reset} takes you back up to the last pot");
    dry.or(coach.news()).or(dropped).or(hint).or(star)
}

#[cfg(test)]
mod tests {
    use oddmoves_core::Game;
    use oddmoves_core::level::LevelSource;

    use super::*;

    #[test]
    fn a_fall_is_blamed_on_a_phantom_only_while_it_is_blank() {
        for (is_painted, expected) in [(false, "solid only where"), (true, "Just missed")] {
            let text = "start.at = [0, 0, 0]\nfloor = [{ at = [0, 0, 0], size = [3, 3] }, \
                { at = [0, 0, -4], size = [3, 3], phantom = true }]";
            let level = LevelSource::from_text("gap", text).unwrap();
            let mut game = Paint::new(&level, 1, Default::default()).unwrap();
            let objects = game.canvas.objects.iter_mut();
            objects.filter(|_| is_painted).for_each(Object::paint_all_over);
            assert!(why_she_fell(&game).contains(expected), "{}", why_she_fell(&game));
        }
    }
}
