//! Applies each solution in the tutorials to its program, and adds the exercise's check.
//!
//! A line `<!-- check: examples/a.rs -->` stands above the check. The next `diff` is the solution.
//! The check must fail without the solution, and pass with it.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

const CHECK: &str = "<!-- check: ";

fn main() -> Result<(), Box<dyn Error>> {
    // A new tutorial is noticed by its entry in the README.
    println!("cargo::rerun-if-changed=../../README.md");
    let (out, mut modules) = (PathBuf::from(std::env::var("OUT_DIR")?), String::new());
    for page in tutorials(Path::new("../../crates"))? {
        let text = read(&page)?;
        for (number, exercise) in (1..).zip(text.split(CHECK).skip(1)) {
            let file = Path::new(exercise.split(" -->").next().unwrap_or_default());
            let versions = before_and_after(&read(&page.with_file_name(file))?, exercise)
                .map_err(|cause| format!("{}, check {number}: {cause}", page.display()))?;
            let stem = file.file_stem().unwrap_or_default().to_string_lossy().replace('-', "_");
            for (state, program) in ["unsolved", "solved"].into_iter().zip(versions) {
                let name = format!("{stem}_{number}_{state}");
                fs::write(out.join(format!("{name}.rs")), program)?;
                modules += &format!("mod {name};\n");
            }
        }
    }
    Ok(fs::write(out.join("solved.rs"), modules)?)
}

fn tutorials(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.is_dir() => found.extend(tutorials(&path)?),
            path if path.ends_with("TUTORIAL.md") => found.push(path),
            _ => {}
        }
    }
    Ok(found)
}

fn read(file: &Path) -> Result<String, String> {
    println!("cargo::rerun-if-changed={}", file.display());
    fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))
}

/// The program without the solution and with it, each with the check in place of its own tests.
fn before_and_after(source: &str, exercise: &str) -> Result<[String; 2], String> {
    let block = |language: &str| {
        let after = exercise.split_once(&format!("```{language}\n"));
        after.and_then(|(_, rest)| rest.split("```").next()).ok_or(format!("no `{language}` block"))
    };
    let mut program = source.split("#[cfg(test)]").next().unwrap_or_default().to_owned();
    let unsolved = program.clone() + &block("rust")?.replace("#[test]", "#[test]\n#[should_panic]");
    for hunk in block("diff")?.split("@@\n") {
        let side = |left_out: char| -> String {
            let kept = hunk.lines().filter(|line| !line.starts_with(left_out));
            kept.flat_map(|line| [line.get(1..).unwrap_or_default(), "\n"]).collect()
        };
        let (before, after) = (side('+'), side('-'));
        if program.matches(&before).count() != 1 {
            return Err(format!("the program does not have these lines exactly once:\n{before}"));
        }
        program = program.replace(&before, &after);
    }
    Ok([unsolved, program + block("rust")?])
}
