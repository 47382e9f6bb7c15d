//! The checks of a finished game that are about its journey.

use oddmoves_core::journey::{AUTHOR, Chapter, Haul, Journey, is_made};
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::{Pilot, Random};
use oddmoves_core::song::Song;
use oddmoves_core::{Game, Measure, Run, Score, Status, TICKS_PER_SECOND, decode_text};

use crate::finished::{Checks, SAMPLE, TICK_LIMIT, levels, start};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

/// A pilot's run of a level to its end, and what it earned.
fn play<G: Game>(level: &str, chapter: &Chapter, mut pilot: impl Pilot<G>) -> (Run<G>, Haul) {
    let (mut run, mut haul) = (start::<G>(level, 1), Haul::default());
    chapter.check_against(level, &run.game).unwrap();
    while run.game.status() == Status::Playing && run.ticks < TICK_LIMIT {
        run.step(pilot.input(&run.game));
        haul.watch(chapter, &run.game);
    }
    (run, haul)
}

fn collect<G: Game>(level: &str, chapter: &Chapter) -> (Run<G>, Haul) {
    play(level, chapter, G::collector(chapter.finds()))
}

fn made(journey: &Journey) -> impl Iterator<Item = (&str, &Chapter)> {
    journey.chapters().filter(|(level, _)| is_made(level))
}

/// The score as a chapter gives it: to the hundredth or the whole, and no better than it was.
fn as_a_mark(score: Score) -> f32 {
    match score.measure {
        Measure::Seconds => {
            let hundredths = (score.value * 100.0).ceil();
            // The product may have been rounded down on to a whole number.
            (hundredths + f32::from(hundredths / 100.0 < score.value)) / 100.0
        }
        _ => score.value.floor(),
    }
}

impl<G: Game> Checks<G> {
    /// So nothing on the map is out of reach.
    pub fn the_collector_earns_every_award_that_is_not_a_par() {
        let (journey, mut missed) = (Journey::of(G::ASSETS).unwrap(), Vec::new());
        for (level, chapter) in journey.chapters().filter(|(_, it)| !it.award.is_empty()) {
            let (run, haul) = collect::<G>(level, chapter);
            assert!(!is_made(level) || run.game.status() == Status::Won, "{level} is not won");
            let wanted = chapter.award.iter().filter(|it| it.par.is_none());
            missed.extend(
                wanted.filter(|it| !haul.names().contains(&it.name)).map(|it| it.memory(level)),
            );
        }
        assert!(missed.is_empty(), "the collector missed {missed:?}");
    }

    /// So the ghost that is raced is the run that the award is for.
    pub fn the_authors_mark_is_the_bots_own() {
        let (journey, mut wrong) = (Journey::of(G::ASSETS).unwrap(), Vec::new());
        for (level, chapter) in made(&journey) {
            let (run, haul) = play(level, chapter, G::Bot::default());
            let mark = run.game.score().filter(|score| score.medals.is_some()).map(as_a_mark);
            if chapter.author != mark
                || haul.names().iter().any(|it| it == AUTHOR) != mark.is_some()
            {
                wrong.push(format!("{}/{}: author = {mark:?}", G::NAME, Chapter::path(level)));
            }
        }
        assert!(wrong.is_empty(), "write these:\n{}", wrong.join("\n"));
    }

    /// So someone with every find, and no better than bronze, is kept from no level.
    pub fn finds_and_bronze_open_every_door() {
        let (journey, mut shut) =
            (Journey::of(G::ASSETS).unwrap(), LevelSource::built_in(G::ASSETS).unwrap());
        let chapter = |level: &LevelSource| journey.chapter(&level.name).unwrap();
        let mut gems = 0;
        while let Some(index) =
            shut.iter().position(|level| chapter(level).needs.0 as usize <= gems)
        {
            let level = shut.remove(index);
            gems += usize::from(is_made(&level.name) && level.has_medals());
            gems += chapter(&level).award.iter().filter(|award| award.par.is_none()).count();
        }
        assert!(shut.is_empty(), "{gems} gems do not open {}", shut[0].name);
    }

    /// So the assist keeps its word, and does not change a run that needed none of it.
    /// It tries levels until one has been lost, and a sample of the rest.
    pub fn a_forgiven_run_is_never_lost() {
        Self::check_forgiveness(SAMPLE);
    }

    /// The same, on every level.
    pub fn every_level_forgives() {
        Self::check_forgiveness(1);
    }

    fn check_forgiveness(stride: usize) {
        let mut losses_forgiven = 0;
        for (index, level) in levels::<G>().into_iter().filter(|level| is_made(level)).enumerate() {
            if losses_forgiven > 0 && index % stride != 0 {
                continue;
            }
            let (mut plain, mut forgiven) = (start::<G>(&level, 1), start::<G>(&level, 1));
            forgiven.game.forgive();
            let (mut one, mut other) = (plain.clone(), forgiven.clone());
            one.play(&mut G::Bot::default(), TICK_LIMIT);
            other.play(&mut G::Bot::default(), TICK_LIMIT);
            assert_eq!((one.ticks, one.game.score()), (other.ticks, other.game.score()), "{level}");
            if plain.play(&mut Random::new(1), TICK_LIMIT) == Status::Lost {
                let status = forgiven.play(&mut Random::new(1), plain.ticks + MINUTE / 6);
                assert_ne!(status, Status::Lost, "{level}");
                losses_forgiven += 1;
            }
        }
        assert!(losses_forgiven > 0, "random play should lose some level");
    }

    /// So a bookmark leads back to its place, and nobody begins a race at one.
    pub fn only_an_untimed_level_has_bookmarks() {
        for level in levels::<G>() {
            let (mut fresh, mut run) = (start::<G>(&level, 1), start::<G>(&level, 1));
            run.play(&mut G::Bot::default(), 300);
            let Some(place) = run.game.bookmark() else { continue };
            assert!(run.game.score().is_none(), "{level} has a score");
            let far = fresh.game.pose().position.as_vec3().distance(place);
            fresh.game.open_at(place);
            let near = fresh.game.pose().position.as_vec3().distance(place);
            assert!(near < far / 2.0, "{level}: {far} m away, and then {near}");
            // A stranger's file may name any place.
            fresh.game.open_at([9e5, -4e5, 0.0].into());
            fresh.play(&mut Random::new(1), 120);
            assert!(fresh.game.pose().position.is_finite(), "{level}");
        }
    }

    /// So the map has no blank card, and no level asks for music that is not there.
    pub fn every_level_has_its_picture_and_its_tune() {
        let journey = Journey::of(G::ASSETS).unwrap();
        let pictures = journey.chapters().map(|(level, _)| format!("map/{level}.jpg"));
        let tunes = journey
            .chapters()
            .map(|(_, it)| &it.tune)
            .chain([&journey.tune, &journey.closing_tune]);
        for path in pictures.chain(tunes.flatten().map(|name| Song::path(name))) {
            assert!(G::ASSETS.bytes(&path).is_some(), "{} has no {path}", G::NAME);
        }
    }

    /// So there is enough of it, with an arc, secrets, company and music.
    pub fn it_is_a_whole_game() {
        let lacks = lacks::<G>();
        assert!(lacks.is_empty(), "{} lacks:\n{}", G::NAME, lacks.join("\n"));
    }
}

/// Each measurable point of a whole game that it misses.
pub fn lacks<G: Game>() -> Vec<String> {
    let journey = Journey::of(G::ASSETS).unwrap();
    let (mut ticks, mut has_big_place, mut loose_golds) = (0, false, Vec::new());
    for (level, chapter) in made(&journey) {
        let (run, _) = collect::<G>(level, chapter);
        ticks += run.ticks;
        let medals = run.game.score().and_then(|score| Some((score.medals?.gold, score.measure)));
        has_big_place |= medals.is_none() && chapter.finds().len() >= 10 && run.ticks >= 3 * MINUTE;
        if let Some(((gold, measure), author)) = medals.zip(chapter.author) {
            let ease =
                if measure == Measure::Seconds { gold / author - 1.0 } else { 1.0 - gold / author };
            loose_golds.extend((!(0.1..=0.25).contains(&ease)).then_some(level));
        }
    }
    let song = |(path, bytes): &(&str, &[u8])| {
        Song::name_of_asset(path).map(|_| Song::parse(path, &decode_text(bytes)).unwrap())
    };
    let songs: Vec<Song> = G::ASSETS.0.iter().filter_map(song).collect();
    let is_layered = |song: &Song| song.parts.iter().any(|part| part.from.0 > 0);
    let (first, finale) =
        (journey.chapters().next().unwrap().1, journey.chapter(&journey.finale).unwrap());
    let doors = journey.chapters().filter(|(_, chapter)| chapter.needs.0 > 0).count();
    let points = [
        (journey.awards().count() >= 20, "20 awards"),
        (ticks >= 10 * MINUTE, "ten minutes of the collector"),
        (has_big_place, "an untimed place with ten finds, and three minutes of the collector"),
        (
            loose_golds.is_empty(),
            &format!("gold 10 to 25% easier than the author on {loose_golds:?}"),
        ),
        (finale.needs.0 > 0 && doors >= 2, "a finale and a bonus level that awards open"),
        (
            journey.outfit.iter().any(|outfit| outfit.needs.0 > 0),
            "something to wear that awards open",
        ),
        (!first.opening.is_empty(), "an opening scene"),
        (!finale.closing.is_empty(), "a closing scene"),
        (journey.chapters().any(|(_, it)| it.lines().next().is_some()), "someone who talks"),
        (songs.len() >= 3, "three tunes"),
        (songs.iter().map(Song::seconds).sum::<f32>() >= 180.0, "three minutes of music"),
        (
            songs.iter().all(|song| song.sections >= 2 && is_layered(song)),
            "two sections, and layers, in each tune",
        ),
    ];
    points.into_iter().filter(|(is_met, _)| !is_met).map(|(_, point)| point.to_owned()).collect()
}
