//! That each tutorial has the parts that a student is promised. docs.rs checks its quotes and links.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use oddmoves_tests::binary::GAMES;
use oddmoves_tests::docs::{files_under, pages, root};

const MOST_PROGRAM_LINES: usize = 150;

fn tutorials() -> Vec<(PathBuf, String)> {
    let found: Vec<_> = pages().into_iter().filter(|it| it.0.ends_with("TUTORIAL.md")).collect();
    assert_eq!(found.len(), GAMES.len());
    found
}

fn crate_of(page: &Path) -> &Path {
    page.ancestors().find(|folder| folder.join("Cargo.toml").exists()).unwrap()
}

#[test]
fn each_has_3000_to_5000_words() {
    for (page, text) in tutorials() {
        let prose = text.split("```").step_by(2).flat_map(str::split_whitespace).count();
        let with_code = text.split_whitespace().count();
        assert!(prose >= 3000 && with_code <= 5000, "{page:?}: {prose}, {with_code} with code");
    }
}

#[test]
fn each_step_has_a_diagram_some_code_and_a_thing_to_try() {
    for (page, text) in tutorials() {
        let steps: Vec<&str> =
            text.split("\n## ").filter(|part| part.starts_with(char::is_numeric)).collect();
        assert!(steps.len() >= 4, "{page:?}");
        for (step, part) in
            steps.iter().flat_map(|it| [".svg)", " -->\n```", "**Try"].map(|p| (it, p)))
        {
            assert!(step.contains(part), "{page:?}: {:?} lacks {part}", step.lines().next());
        }
    }
}

#[test]
fn each_runs_four_to_six_short_programs_that_are_tested_and_stand_alone() {
    for (page, text) in tutorials() {
        let commands = text.lines().filter_map(|line| line.strip_prefix("cargo run --example "));
        let programs: BTreeSet<&str> = commands.collect();
        assert!((4..=6).contains(&programs.len()), "{page:?}: {programs:?}");
        let manifest = fs::read_to_string(crate_of(&page).join("Cargo.toml")).unwrap();
        for name in programs {
            let code = fs::read_to_string(crate_of(&page).join(format!("examples/{name}.rs")));
            let code = code.unwrap();
            let (program, _) = code.split_once("#[cfg(test)]").expect(name);
            let lines = program.lines().filter(|line| !line.contains("region")).count();
            assert!(lines <= MOST_PROGRAM_LINES, "{name} has {lines} lines");
            assert!(manifest.contains(&format!("name = {name:?}\ntest = true")), "{name}");
            let mut used = program.lines().filter_map(|line| line.strip_prefix("use "));
            let allowed = ["std::", "self::", "oddmoves_sketch::"];
            assert!(used.all(|it| allowed.iter().any(|root| it.starts_with(root))), "{name}");
        }
    }
}

#[test]
fn each_ends_with_five_exercises_that_have_a_hint_and_a_check() {
    for (page, text) in tutorials() {
        let (_, section) = text.split_once("\n## Exercises").unwrap();
        let exercises: Vec<&str> = section.split("\n### ").skip(1).collect();
        assert_eq!(exercises.len(), 5, "{page:?}");
        for exercise in exercises {
            let is_solved = exercise.contains("<!-- check: ") && exercise.contains("```diff");
            let has_check = is_solved || exercise.contains("**Check");
            assert!(exercise.contains("<summary>Hint") && has_check, "{page:?}: {exercise}");
        }
    }
}

/// The lab links each switch to its anchor.
#[test]
fn every_switch_has_its_place() {
    for (page, text) in tutorials() {
        let sources = files_under(page.parent().unwrap(), ".rs");
        let code: String = sources.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
        let switches = code.lines().filter(|line| line.contains(".rs\", off"));
        let names: Vec<&str> = switches.filter_map(|it| it.split_whitespace().next()).collect();
        assert!(names.len() >= 4, "{page:?}: {names:?}");
        for name in names {
            assert!(text.contains(&format!("<a id={name:?}>")), "{page:?} lacks {name}");
        }
    }
}

#[test]
fn the_readme_lists_each_so_that_the_site_has_it() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    for (page, _) in tutorials() {
        let link = format!("]({}) |", page.strip_prefix(root()).unwrap().display());
        assert!(readme.contains(&link), "{page:?}");
    }
}
