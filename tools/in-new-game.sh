#!/bin/sh
# Runs a command in a scratch copy of the workspace, to which two games have been added:
# one by `make new`, and one from the template as it was released.
set -eu
cd "$(dirname "$0")/.."
# The copy keeps its files' times, so only the new games are compiled.
CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
export CARGO_TARGET_DIR
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -Rp Cargo.lock Makefile ./*.toml assets crates tests tools "$copy"
cd "$copy"
make --no-print-directory new NAME=trial-game
NAME=released-game tools/new-game.sh tests/fixtures/v1/template
"$@"
