use super::*;

fn song(keys: &str, section: &str) -> Result<Song> {
    let parts = "part = { a.plays = 'flute', b.plays = 'bass', kit.plays = 'drums' }";
    Song::parse("tune", &format!("tempo = 60\n{keys}\n{parts}\n[section.one]\n{section}"))
}

fn notes(song: &Song, bar: usize) -> Vec<(f32, f32, i32)> {
    song.bars[bar].notes.iter().map(|note| (note.start, note.length, note.pitch)).collect()
}

#[test]
fn words_share_their_bar_and_a_dash_holds_across_the_line() {
    let song = song("", "harmony = 'C | C'\na = 'C4 . F#4+Bb3 A4 | - . - c5'").unwrap();
    assert_eq!(notes(&song, 0), [(0.0, 1.0, 60), (2.0, 1.0, 66), (2.0, 1.0, 58), (3.0, 2.0, 69)]);
    assert_eq!(notes(&song, 1), [(3.0, 1.0, 72)]);
}

#[test]
fn a_short_line_of_degrees_follows_the_harmony() {
    let song = song("", "harmony = 'C Am F7 Bb'\nb = '1 3 7 12'").unwrap();
    let pitches = |bar| notes(&song, bar).iter().map(|note| note.2).collect::<Vec<_>>();
    let expected = [[36, 40, 48, 55], [33, 36, 45, 52], [41, 45, 51, 60], [34, 38, 46, 53]];
    assert_eq!([0, 1, 2, 3].map(pitches), expected);
}

#[test]
fn swing_delays_only_the_off_beats() {
    let song = song("swing = 100\nbeats = 2", "harmony = 'C'\nkit = 'k h s h'").unwrap();
    let thirds: Vec<f32> = notes(&song, 0).iter().map(|note| (note.0 * 3e3).round()).collect();
    assert_eq!(thirds, [0.0, 2e3, 3e3, 5e3]);
}

#[test]
fn a_stinger_takes_the_notes_of_the_chord_under_it() {
    let song = song("stinger.ouch = '3 1'", "harmony = 'C | Dm'").unwrap();
    let over = |bar: usize| {
        let notes = song.stinger("ouch", song.bars[bar].chord);
        notes.map(|note| (note.start, note.pitch)).collect::<Vec<_>>()
    };
    assert_eq!([over(0), over(1)], [[(0.0, 76), (0.25, 72)], [(0.0, 77), (0.25, 74)]]);
}

#[test]
fn mistakes_name_the_section_the_part_and_the_bar() {
    let too_long = format!("order = '{}'", "one ".repeat(1001));
    for (keys, section, expected) in [
        (
            "",
            "harmony = 'C C'\na = 'C4 | H4'",
            "tune: section `one`: `a`: bar 2: `H4` is not a note",
        ),
        ("", "harmony = 'Cmin'", "`Cmin` is not a chord; write one like C, Cm,"),
        ("", "harmony = 'C C C'\na = '1 | 3'", "its 2 bars do not go evenly into the harmony's 3"),
        ("", "harmony = 'C'\nkitt = 'k'", "did you mean `kit`?"),
        ("", "harmony = 'C'\nkit = 'C4'", "there is no drum called `C4`"),
        ("", "harmony = 'C'\na = ''", "it is empty"),
        ("", "harmony = ''", "it has no bars"),
        ("", "a = '1'", "`harmony` is missing"),
        ("order = 'one onne'", "harmony = 'C'", "did you mean `one`?"),
        (&too_long, "harmony = 'C'", "the limit of 1000 bars"),
    ] {
        let error = song(keys, section).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}
