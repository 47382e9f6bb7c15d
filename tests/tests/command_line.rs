//! The command line that every game shares, tried on noclip.

use oddmoves_tests::binary::{Folder, command, summary, text, trace};
use serde_json::json;

#[test]
fn a_headless_run_prints_its_summary_and_traces_each_tick() {
    let folder = Folder::with(&[]);
    let summary = summary(&folder.run("noclip --headless --ticks 90 --trace trace"));
    let keys: Vec<&String> = summary.as_object().unwrap().keys().collect();
    assert_eq!(
        keys,
        [
            "game", "level", "seed", "ticks", "status", "checksum", "position", "stats", "medal",
            "tick_us", "awards"
        ]
    );
    assert_eq!(
        json!([summary["level"], summary["seed"], summary["ticks"], summary["status"]]),
        json!(["first-dive", 1, 90, "playing"])
    );
    let trace = trace(&folder.0.path().join("trace"));
    assert_eq!((trace.len(), &trace[89]["tick"]), (90, &json!(90)));
    assert_eq!(
        (&trace[89]["position"], &trace[89]["stats"]),
        (&summary["position"], &summary["stats"])
    );
}

#[test]
fn a_run_stops_early_with_exit_0_when_won_or_lost() {
    let level = "time_limit = 1\nstart.at = [0, 9, 0]\nring = [{ at = [0, 99, 0] }]";
    let folder = Folder::with(&[("hurry.toml", level)]);
    assert_eq!(summary(&folder.run("noclip --headless --pilot bot"))["status"], "won");
    let lost = summary(&folder.run("noclip --headless --level hurry.toml"));
    assert_eq!((&lost["status"], &lost["ticks"]), (&json!("lost"), &json!(60)));
}

#[test]
fn the_tuning_listing_reads_back_and_set_overrides_a_file() {
    let listing = text(&Folder::with(&[]).run("noclip --list-tuning").stdout);
    let folder = Folder::with(&[("all.toml", &listing), ("thin.toml", "air_density = 0")]);
    let checksum = |flags: &str| {
        summary(&folder.run(&format!("noclip --headless --level free-fall --ticks 60 {flags}")))["checksum"].clone()
    };
    assert_eq!(checksum("--tuning all.toml"), checksum(""));
    assert_ne!(checksum("--tuning thin.toml"), checksum(""));
    assert_eq!(checksum("--set air_density=1.204 --tuning thin.toml"), checksum(""));
}

#[test]
fn a_model_is_a_level_and_its_missing_material_only_a_warning() {
    let wedge = "mtllib gone.mtl\nv 5 3 5\nv 6 3 5\nv 6 3 6\nv 5 3 6\nv 5.5 3.5 5.5\nf 1 2 3 4\nf 2 1 5\nf 3 2 5\nf 4 3 5\nf 1 4 5";
    let output = Folder::with(&[("pyramid.obj", wedge)])
        .run("noclip --headless --level pyramid.obj --ticks 0");
    // One unit wide becomes 80 m, so it is 40 m high, and the start is 30 m above that.
    assert_eq!(summary(&output)["position"], json!([0.0, 70.0, 0.0]));
    assert!(text(&output.stderr).starts_with("warning: gone.mtl: there is no such file"));
}

#[test]
fn a_wrong_call_or_an_unusable_file_is_exit_2_with_the_cause() {
    let folder = Folder::with(&[
        ("empty.glb", ""),
        ("backward.toml", "start.at = [0, 1, 0]\nmedals = [9, 8, 7]\nring = [{ at = [0, 30, 0] }]"),
        ("pilot", "5 jump\n5 mve 0 1"),
        ("level.toml", "\nstart.att = 1"),
    ]);
    for (flags, cause) in [
        ("--level free-rom", "did you mean `free-roam`?"),
        ("--level gone.toml", "gone.toml: there is no such file"),
        ("--level level.toml", "level.toml, line 2"),
        ("--level backward.toml", "`medals` must get easier"),
        ("--level empty.glb", "empty.glb: the file is empty"),
        ("--pilot pilot", "pilot, line 2: there is no input called `mve`"),
        ("--pilot bott", "did you mean `bot`?"),
        (
            "--set drug=false",
            "--set drug=false: there is no tuning value called `drug`; did you mean `drag`?",
        ),
        ("--set nudge=nan", "a number from 0 to 30"),
        ("--headless --trace no/such/folder", "no/such/folder: cannot be written"),
        ("--size 0x0", "--size"),
        ("--ticks -1", "--ticks"),
        ("--compare drug", "no trick switch called `drug`; did you mean `drag`?"),
        ("--replay pilot", "pilot: this is not an Oddmoves replay"),
        ("--headless --record no/such/folder", "no/such/folder: cannot be written"),
    ] {
        let output = folder.run(&format!("noclip {flags}"));
        assert!(
            output.status.code() == Some(2) && text(&output.stderr).contains(cause),
            "{flags}: {output:?}"
        );
    }
}

#[test]
fn no_display_is_one_sentence_and_exit_1() {
    let folder = Folder::with(&[]);
    let dead_display =
        command(folder.0.path(), "noclip").env("DISPLAY", "not a display").output().unwrap();
    for output in [folder.run("noclip"), folder.run("noclip --screenshot shot.png"), dead_display] {
        let said = text(&output.stderr);
        assert!(
            output.status.code() == Some(1)
                && said.lines().count() == 1
                && said.contains("display"),
            "{output:?}"
        );
    }
}
