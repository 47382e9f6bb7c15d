//! Does to a new game what the recipes of docs/making-a-game.md say. It takes the game's name, and
//! then the numbers of the recipes to follow, or none for all.

#![allow(clippy::unwrap_used, reason = "a panic here is a broken recipe")]

use std::fs;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (game, wanted) = arguments.split_first().unwrap();
    let page = fs::read_to_string("docs/making-a-game.md").unwrap().replace("moon-hop", game);
    let recipes = page.split("```diff").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    for (number, recipe) in (1..).zip(recipes) {
        if wanted.is_empty() || wanted.contains(&format!("{number}")) {
            recipe.split("\n--- ").skip(1).for_each(|changes| change(game, changes));
        }
    }
}

fn change(game: &str, changes: &str) {
    let (file, hunks) = changes.split_once("\n@@\n").unwrap();
    let path =
        if file.starts_with("assets") { file.into() } else { format!("crates/{game}/{file}") };
    let mut text = fs::read_to_string(&path).unwrap_or_default();
    for hunk in hunks.split("\n@@\n") {
        let without = |mark: char| -> String {
            let lines = hunk.lines().filter(|line| !line.starts_with(mark));
            lines.map(|line| format!("{}\n", &line[1..])).collect()
        };
        let (before, after) = (without('+'), without('-'));
        assert_eq!(text.matches(&before).count(), 1, "{path} should have this once:\n{before}");
        text = text.replace(&before, &after);
    }
    fs::write(path, text).unwrap();
}
