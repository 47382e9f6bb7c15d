//! `make docs`: rewrites the code quoted in each page from the source.

use oddmoves_tests::docs::{pages, refreshed};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for (page, text) in pages() {
        let fresh = refreshed(&page, &text).map_err(|why| format!("{}: {why}", page.display()))?;
        if fresh != text {
            std::fs::write(&page, fresh)?;
            println!("refreshed {}", page.canonicalize()?.display());
        }
    }
    Ok(())
}
