//! The project's pages, and the code that they quote.
//!
//! A line `<!-- src/drag.rs#count -->` above a block of code says where it comes from: the lines of
//! that file between `// region: count` and `// endregion`. With no `#`, it is the whole file.

use std::fs;
use std::path::{Path, PathBuf};

/// The top of the workspace.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Every file with this ending, however deep.
pub fn files_under(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let expand = |path: PathBuf| match path.is_dir() {
        true => files_under(&path, ending),
        false => path.to_string_lossy().ends_with(ending).then_some(path).into_iter().collect(),
    };
    paths.flat_map(expand).collect()
}

/// Each page's path and text.
pub fn pages() -> Vec<(PathBuf, String)> {
    let nested = ["docs", "crates"].map(|folder| files_under(&root().join(folder), ".md"));
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    nested.into_iter().flatten().chain([root().join("README.md")]).map(read).collect()
}

/// A page with its code as the source now has it, or what is wrong with the page.
pub fn refreshed(page: &Path, text: &str) -> Result<String, String> {
    let (mut fresh, mut lines, mut above) = (String::new(), text.lines(), "");
    while let Some(line) = lines.next() {
        fresh.extend([line, "\n"]);
        let is_quoted_data = line == "```toml" && above.starts_with("<!-- ");
        // An exercise's check is written in its page, and tests/exercises runs it.
        let is_check = above.starts_with("<!-- check: ");
        if ["```rust", "```glsl"].contains(&line) && !is_check || is_quoted_data {
            let source = above.strip_prefix("<!-- ").and_then(|rest| rest.strip_suffix(" -->"));
            fresh += &quote(page, source.ok_or("a block of code does not say where it is from")?)?;
            fresh.extend([lines.find(|line| *line == "```").ok_or("a block never ends")?, "\n"]);
        }
        above = line;
    }
    Ok(fresh)
}

fn quote(page: &Path, source: &str) -> Result<String, String> {
    let (file, region) = source.split_once('#').unwrap_or((source, ""));
    let code = fs::read_to_string(page.with_file_name(file));
    let code = code.map_err(|error| format!("{file}: {error}"))?;
    let mut lines: Vec<&str> = code.lines().collect();
    if !region.is_empty() {
        let is_start = |line: &&str| line.trim().strip_prefix("// region: ") == Some(region);
        let start = lines.iter().position(is_start).ok_or(format!("{source}: no such region"))?;
        let length = lines[start..].iter().position(|line| line.trim() == "// endregion");
        lines = lines[start + 1..start + length.ok_or(format!("{source} never ends"))?].into();
    }
    let depth = |line: &&str| line.find(|letter| letter != ' ');
    let indent = lines.iter().filter_map(depth).min().unwrap_or(0);
    Ok(lines.iter().flat_map(|line| [line.get(indent..).unwrap_or(""), "\n"]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stale_quote_is_replaced_and_a_lost_one_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let code = "{\n    // region: sum\n    a\n        + b\n    // endregion\n}";
        fs::write(folder.path().join("a.rs"), code).unwrap();
        let fresh = |text: &str| refreshed(&folder.path().join("README.md"), text);
        let page = |code| format!("<!-- a.rs#sum -->\n```rust\n{code}\n```\nMore.\n");
        assert_eq!(fresh(&page("old")), Ok(page("a\n    + b")));
        assert!(fresh("<!-- a.rs#gone -->\n```rust\n```").unwrap_err().contains("no such region"));
        assert!(fresh("```rust\npasted\n```").is_err());
    }
}
