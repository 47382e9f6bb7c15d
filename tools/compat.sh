#!/bin/sh
# Checks today's libraries against the release, which it takes from git's history.
set -eu
cd "$(dirname "$0")/.."
release=33f9ee9
games="noclip ratformer paint-labyrinth-road skate-bail snake-beast"
checker=${XDG_CACHE_HOME:-$HOME/.cache}/oddmoves/semver-checks
target=${CARGO_TARGET_DIR:-$PWD/target}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
    echo "Commit $release is not in this clone. Fetch it with: git fetch --unshallow" >&2
    exit 1
fi
mkdir "$scratch/released" "$scratch/mixed" "$scratch/today"
git archive "$release" | tar -xm -C "$scratch/released"

echo "== The released views and mechanics tests, against today's libraries"
cp -Rp Cargo.lock ./*.toml assets crates tests "$scratch/mixed"
for game in $games; do
    crate=$scratch/mixed/crates/$game
    cp -R "$scratch/released/crates/$game" "$crate/released"
    # The released binary was main.rs and the view, and saw only what the library made public.
    printf '\n[[bin]]\nname = "released-%s"\npath = "released/src/main.rs"\n' "$game" >>"$crate/Cargo.toml"
    for main in "$crate"/released/tests/*/main.rs; do
        printf '\n[[test]]\nname = "released-%s-%s"\npath = "%s"\n' \
            "$game" "$(basename "$(dirname "$main")")" "$main" >>"$crate/Cargo.toml"
    done
done
# Any argument, such as --no-fail-fast, runs the tests too.
(cd "$scratch/mixed" && CARGO_TARGET_DIR=$target cargo test --workspace --locked \
    --bin 'released-*' --test 'released-*' "${@:---no-run}")

echo "== Every public item, by cargo-semver-checks"
PATH=$PATH:$checker/bin
if ! command -v cargo-semver-checks >/dev/null &&
    ! cargo install --locked --debug --root "$checker" cargo-semver-checks; then
    echo "cargo-semver-checks could not be installed, so public items were NOT compared." >&2
    exit 0
fi
# Left to itself the checker would build the dependencies afresh for each crate, twice.
describe() {
    (cd "$scratch/$1" && CARGO_TARGET_DIR=$target/compat RUSTC_BOOTSTRAP=1 \
        RUSTDOCFLAGS="-Z unstable-options --output-format json --document-private-items --document-hidden-items --cap-lints allow" \
        cargo doc --quiet --workspace --exclude oddmoves-tests --lib --no-deps --locked)
    mv "$target"/compat/doc/*.json "$scratch/$1"
}
describe released
# Copied only now, so that cargo finds these files newer than what it has just built.
cp -R Cargo.lock ./*.toml assets crates tests "$scratch/today"
describe today
broken=0
for released in "$scratch"/released/*.json; do
    library=$(basename "$released")
    echo "${library%.json}"
    cargo semver-checks --release-type minor \
        --baseline-rustdoc "$released" --current-rustdoc "$scratch/today/$library" || broken=1
done
exit $broken
