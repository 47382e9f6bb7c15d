#!/bin/sh
# Runs a command in a scratch copy of the workspace, to which three games have been added: one by
# `make new`, one that has also followed the docs' recipes, and one from the template as it was released.
set -eu
cd "$(dirname "$0")/.."
# The copy keeps its files' times, so only the new games are compiled.
CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
export CARGO_TARGET_DIR
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -Rp Cargo.lock Makefile ./*.toml assets crates docs tests tools "$copy"
cargo build --quiet --workspace --locked --example follow_recipes
cd "$copy"
make --no-print-directory new NAME=trial-game
make --no-print-directory new NAME=recipe-game
"$CARGO_TARGET_DIR/debug/examples/follow_recipes" recipe-game
art=assets/recipe-game
cp "$art/models/rabbit.glb" "$art/models/hero.glb"
cp tests/fixtures/art/yard.glb "$art/models"
cp tests/fixtures/art/hum.wav "$art/sounds/zip.wav"
cp tests/fixtures/art/hum.ogg "$art/music.ogg"
cp tests/fixtures/art/heart.png "$art"
# Its own test would have the bot play the recipes' levels.
rm crates/recipe-game/tests/winnable.rs
cp tests/fixtures/recipes.rs tests/tests
NAME=released-game tools/new-game.sh tests/fixtures/v1/template
"$@"
