#!/bin/sh
# Packages every crate into dist/crates, with each game's assets inside it. Cargo builds each
# package to verify it, and every game built that way is then run.
set -eu
cd "$(dirname "$0")/.."
packages=$PWD/dist/crates
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cp -R Cargo.lock Cargo.toml assets crates tests LICENSE-* "$stage"
cd "$stage"

for crate in crates/*; do
    cp LICENSE-* "$crate"
    [ -f "$crate/build.rs" ] || continue
    mkdir -p "$crate/assets"
    for assets in assets/*; do
        if grep -rqF "assets!(\"${assets#assets/}\")" "$crate/src"; then cp -R "$assets" "$crate/assets"; fi
    done
done
rm -r assets

# In a folder used before, cargo would verify against older packages of the same version.
export CARGO_TARGET_DIR="$stage/target"
cargo package --locked --workspace --exclude oddmoves-tests --exclude oddmoves-exercises

for assets in crates/*/assets; do
    binary=$(basename "$(dirname "$assets")")
    for game in "$assets"/*; do
        game=$(basename "$game")
        [ "$game" != "$binary" ] || game=""
        # shellcheck disable=SC2086 # A binary with one game takes no name.
        "target/debug/$binary" $game --headless --pilot bot --ticks 60
    done
done
rm -rf "$packages"
mkdir -p "$packages"
cp target/package/*.crate "$packages"
echo "The packages are in dist/crates."
