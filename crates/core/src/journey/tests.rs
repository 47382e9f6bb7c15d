use glam::Vec3;

use super::*;
use crate::{Look, PlayerPose};

const LEVELS: Assets = Assets(&[
    ("levels/01-field.toml", b""),
    ("levels/02-hill.toml", b""),
    ("levels/03-generated.toml", b""),
    ("levels/04-free-play.toml", b""),
]);
const EGG: &str = "award = [{ name = 'egg', title = '', about = '', at = [0, 0, 0] }]";
const CAST: &str = "cast.owl.title = 'Owl'";

fn read(journey: &str, field: &str) -> Result<Journey> {
    let files = [(FILE, journey), ("chapters/field.toml", field)];
    Journey::read(LEVELS, |path| Ok(files.iter().find(|it| it.0 == path).map(|it| it.1.into())))
}

#[test]
fn with_no_files_the_last_made_level_is_the_finale() {
    assert_eq!(Journey::of(LEVELS).unwrap().finale, "hill");
    assert_eq!(read("finale = 'field'", "").unwrap().finale, "field");
}

#[test]
fn mistakes_name_their_file_and_cause() {
    let award = |keys: &str| format!("award = [{{ title = '', {keys} }}]");
    let talker = |keys: &str| format!("talker = [{{ at = [0, 0, 0], {keys} }}]");
    for (journey, field, expected) in [
        ("finale = 'hil'", String::new(), "journey.toml: there is no level called `hil`; did you"),
        ("", "\nneds = 3".into(), "chapters/field.toml, line 2: there is no key called `neds`"),
        ("", award("name = 'A b', on_winning = true"), "small letters"),
        ("", award("name = 'quick', par = 9"), "begins with `par-`"),
        ("", award("name = 'free'"), "award `free`: give it `at`"),
        ("", award("name = 'author', par = 1") + "\nauthor = 2", "another award has that name"),
        ("", talker("who = 'owl'"), "no character called `owl`, nor any other"),
        (CAST, "closing = [{ seconds = 1, who = 'owll' }]".into(), "did you mean `owl`?"),
        (CAST, talker("who = 'owl', line = [{ say = '', after = ['hil'] }]"), "mean `hill`?"),
        ("", "exhibit = [{ after = 'hil', at = [0, 0, 0] }]".into(), "mean `hill`?"),
        (
            "",
            format!("{EGG}\nexhibit = [{{ after = 'egg', at = [0, 0, 0] }}]"),
            "mean `field/egg`?",
        ),
        ("", "exhibit = [{ after = 'hill', at = [0, 0, 0] }]".into(), "needs a `figure`"),
    ] {
        let error = read(journey, &field).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    let stray = Journey::of(Assets(&[("levels/a-field.toml", b""), ("chapters/feld.toml", b"")]));
    assert!(stray.unwrap_err().to_string().starts_with("chapters/feld.toml: there is no level"));
}

#[test]
fn a_talker_says_the_first_line_that_fits_what_has_happened() {
    let field = "author = 9\n[[talker]]\nwho = 'owl'\nat = [0, 0, 0]\nline = [
        { say = 'Hello', remember = 'met' },
        { say = 'Quick!', after = ['field/author'] },
        { say = 'Go up', unless = ['hill'] },
    ]";
    let journey = read(CAST, field).unwrap();
    let owl = &journey.chapter("field").unwrap().talker[0];
    let says = |memory: &str| {
        owl.line_for(&memory.split(' ').map(String::from).collect()).map(|it| it.say.as_str())
    };
    assert_eq!(
        ["field/author", "met", "met field/author", "met hill"].map(says),
        [Some("Hello"), Some("Go up"), Some("Quick!"), None]
    );
}

#[test]
fn shots_follow_each_other_and_may_be_measured_from_the_player() {
    let text = "opening = [{ seconds = 2 }, { seconds = 4, from_player = true, eye = [[0, 0, 2], [0, 4, 2]] }]";
    let scene = Chapter::parse("field", text).unwrap().opening;
    let playing = [1.0, 4.0, 6.0].map(|seconds| Shot::playing(&scene, seconds));
    assert_eq!(playing, [Some((0, 0.5)), Some((1, 0.5)), None]);

    let facing_x = PlayerPose {
        position: Vec3::X.as_dvec3() * 10.0,
        look: Look::degrees(90.0, 0.0),
        ..PlayerPose::default()
    };
    assert!(scene[0].viewpoint(0.5, facing_x).is_none());
    let camera = scene[1].viewpoint(0.5, facing_x).unwrap();
    assert!(camera.eye.abs_diff_eq(Vec3::new(8.0, 2.0, 0.0), 1e-4), "{}", camera.eye);
    assert!(camera.forward.abs_diff_eq(Vec3::new(1.0, -1.0, 0.0).normalize(), 1e-4));
}
