//! How a run went, and what to do next.

use oddmoves_core::glam::Vec2;
use oddmoves_core::journey::is_made;
use oddmoves_core::replay::Outcome;
use oddmoves_core::{Measure, Score};

use super::sheet::{EDGE, at_foot, choose};
use super::{Command, Context, Page, way_out};
use crate::figures;
use crate::session::Setup;
use crate::ui::{Text, Ui, shortened};
use crate::window::menu::Widgets;
use crate::window::place::Place;
use crate::window::results::Results;
use crate::window::scoreboard;

const CARD: Vec2 = Vec2::new(450.0, 412.0);
/// The size of the card's smallest words.
const SMALLEST: f32 = 19.0;

pub(super) fn update(widgets: &mut Widgets, context: &Context) -> Option<Command> {
    let results = context.results?;
    let ui = widgets.ui;
    let area = if ui.is_compact {
        let card = ui.legible_at(SMALLEST).fitted(CARD.y + 16.0);
        let left = if ui.is_upright() { (card.size.x - CARD.x) / 2.0 } else { 12.0 };
        draw(&card, Vec2::new(left, 8.0), results, context);
        let beside = (left + CARD.x) * card.scale / ui.scale + 10.0;
        let room = Place::new(beside, 8.0, (ui.size.x - beside - EDGE).min(380.0), 250.0);
        if ui.is_upright() { at_foot(ui, 5) } else { room }
    } else {
        draw(ui, Vec2::new(40.0, 14.0), results, context);
        draw_awards(ui, Vec2::new(54.0 + CARD.x, 14.0), context);
        Place::new(40.0, 436.0, CARD.x, 280.0)
    };
    let Setup { level, seed, .. } = context.play.setup();
    let onward = match context.runs.next_level(context.tally).filter(|_| results.won) {
        _ if level.name == "generated" => {
            Some(("Another one", Command::Generate(seed.wrapping_add(1))))
        }
        None if results.won && is_made(&level.name) && level.is_built_in() => {
            Some(("Find more gems", Command::Open(Page::Levels)))
        }
        next => next.map(|next| ("Next level", Command::Level(next))),
    };
    let offers_author = context.rival.is_none() && context.runs.offers_author(level, context.saves);
    let author = offers_author.then_some(("Race the author", Command::RaceAuthor(true)));
    let again = [("Retry", Command::Retry)].into_iter().chain(author);
    let has_hung = context.entry.has_gallery && results.won && context.play.makes_progress();
    let again = again.chain(has_hung.then_some(("Gallery", Command::Open(Page::Gallery))));
    let always = [
        ("Map", Command::Open(Page::Levels)),
        ("Title", Command::Open(Page::Title)),
        ("Challenge", Command::Challenge),
        ("Watch", Command::Watch),
    ];
    let rest = context.watch_rival().into_iter().chain([("Save replay", Command::KeepReplay)]);
    choose(
        widgets,
        area,
        onward.into_iter().chain(again).chain(always).chain(rest).chain(way_out()).collect(),
    )
}

/// Nothing dims the scene: it is the reward.
fn draw(ui: &Ui, corner: Vec2, results: &Results, context: &Context) {
    let setup = context.play.setup();
    let at = |y: f32| corner + Vec2::new(CARD.x / 2.0, y);
    let line = |text: &str, y, style: Text| ui.text_within(text, at(y), 410.0, style.centred());
    ui.rounded(corner, CARD, 14.0, ui.theme.panel.faded(0.92));
    let score = results.score.filter(|_| results.counts);
    let headline = match score.and_then(Score::medal) {
        // Or the winner of a race would take "Silver!" for second place.
        Some(medal) if score.is_some_and(|it| it.measure == Measure::Seconds) => {
            format!("{} time!", scoreboard::name(medal))
        }
        Some(medal) => format!("{}!", scoreboard::name(medal)),
        None if results.won => "Finished!".into(),
        None if score.is_some() => "Run over".into(),
        None => "Not this time".into(),
    };
    let rival = context.rival.filter(|_| results.is_own);
    let duel = rival.and_then(|rival| rival.verdict(Outcome::new(results.won, results.score)));
    let headline = duel.unwrap_or(headline);
    let title = shortened(&setup.level.title, 36);
    let is_seeded = setup.seed != 1 || !is_made(&setup.level.name);
    let title =
        if is_seeded { format!("{title}  ·  seed {}", setup.seed) } else { title.to_string() };
    line(&title, 34.0, Text::size(21.0).colour(ui.theme.second));
    line(&headline, 90.0, Text::size(54.0).loud().colour(ui.theme.accent));
    if let Some(score) = score {
        let (figure, style) = (figures::format(score.value, score.measure), Text::size(52.0));
        line(&figure, 166.0, style.loud());
        let beside = at(166.0) - Vec2::X * (ui.text_width(&figure, style.loud()) / 2.0 + 46.0);
        score.medal().inspect(|medal| scoreboard::draw_medal(ui, *medal, beside, 28.0));
    }
    line(
        &with_news(&results.standing, context.runs.story.news.len()),
        if score.is_some() { 222.0 } else { 320.0 },
        Text::size(21.0).loud().colour(ui.theme.accent),
    );
    if let Some(rival) = rival {
        let y = if score.is_some() { 252.0 } else { 290.0 };
        line(&rival.describe(), y, Text::size(SMALLEST).colour(ui.theme.second));
    }
    let top = match (score, rival) {
        (Some(_), Some(_)) => 286.0,
        (Some(_), None) => 264.0,
        (None, _) => 150.0,
    };
    ui.paragraph(&results.verdict, at(top), 410.0, Text::size(SMALLEST).centred());
    results.score.inspect(|score| scoreboard::draw_marks(ui, *score, at(380.0)));
}

fn with_news(standing: &str, awards: usize) -> String {
    let news = format!("{awards} new award{}", if awards == 1 { "" } else { "s" });
    match (standing, awards) {
        (_, 0) => standing.into(),
        ("", _) => news,
        _ => format!("{standing}  ·  {news}"),
    }
}

/// Those that this run earned, after any level or outfit that it has opened.
fn draw_awards(ui: &Ui, corner: Vec2, context: &Context) {
    const MOST: usize = 9;
    let (session, memory) = (&context.play.session, context.saves.progress.memory());
    let outfits =
        context.runs.locked_outfits.iter().filter_map(|it| context.journey().outfit.get(*it));
    let opened = outfits.filter(|outfit| context.tally.opens_outfit(outfit, &memory));
    let opened = opened.map(|outfit| format!("In the wardrobe: {}", outfit.title));
    let doors = context.tally.opened_since(
        context.runs.tally_before,
        context.journey(),
        &context.shelf.levels,
    );
    let opened = doors.map(|level| format!("Now open: {}", level.title)).chain(opened);
    let awards = session.chapter().award.iter().filter(|it| session.awards().contains(&it.name));
    let awards = awards.map(|award| match context.runs.story.news.contains(&award.name) {
        true => format!("{}  ·  new!", award.title),
        false => award.title.clone(),
    });
    for (row, words) in opened.chain(awards).take(MOST).enumerate() {
        let (style, corner) = (Text::size(20.0).loud(), corner + Vec2::Y * 46.0 * row as f32);
        let size = Vec2::new(ui.text_width(&words, style).min(460.0) + 64.0, 40.0);
        ui.rounded(corner, size, 20.0, ui.theme.panel.faded(0.92));
        scoreboard::draw_gem(ui, corner + Vec2::new(24.0, 20.0), 10.0, ui.theme.accent);
        ui.text_within(&words, corner + Vec2::new(44.0, 20.0), 460.0, style);
    }
}

#[test]
fn news_is_set_off_only_from_a_standing_that_says_something() {
    assert_eq!(with_news("", 1), "1 new award");
    assert_eq!(with_news("New best", 0), "New best");
    assert_eq!(with_news("New best", 2), "New best  ·  2 new awards");
}
