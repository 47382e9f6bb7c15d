//! That the docs point at things that exist.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn files_under(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let expand = |path: PathBuf| match path.is_dir() {
        true => files_under(&path, ending),
        false => path.to_string_lossy().ends_with(ending).then_some(path).into_iter().collect(),
    };
    paths.flat_map(expand).collect()
}

fn pages() -> Vec<PathBuf> {
    let nested =
        ["docs", "crates"].into_iter().flat_map(|folder| files_under(&root().join(folder), ".md"));
    nested.chain([root().join("README.md")]).collect()
}

#[test]
fn every_link_and_every_path_from_the_top_exists() {
    let mut checked = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        let links =
            links.filter(|link| !link.contains("://")).map(|link| page.with_file_name(link));
        let is_path = |span: &&str| {
            ["crates/", "docs/"].iter().any(|top| span.starts_with(top))
                && !span.contains(['<', ' ', '*'])
        };
        for target in links.chain(text.split('`').filter(is_path).map(|path| root().join(path))) {
            assert!(target.exists(), "{} names {}", page.display(), target.display());
            checked += 1;
        }
    }
    assert!(checked > 50);
}

#[test]
fn every_snippet_in_a_tutorial_is_real_code() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let sources = [("crates", ".rs"), ("assets", ".glsl")]
        .into_iter()
        .flat_map(|(folder, ending)| files_under(&root().join(folder), ending));
    let source: String = sources.map(|path| squeezed(&fs::read_to_string(path).unwrap())).collect();
    let mut checked = 0;
    for page in files_under(&root().join("crates"), ".md") {
        let text = fs::read_to_string(&page).unwrap();
        for snippet in text
            .split("```")
            .filter_map(|block| block.strip_prefix("rust\n").or(block.strip_prefix("glsl\n")))
        {
            for line in snippet.lines().filter(|line| !line.trim_start().starts_with("//")) {
                assert!(
                    source.contains(&squeezed(line)),
                    "{} has a stale line: {line}",
                    page.display()
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 20);
}
