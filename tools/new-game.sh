#!/bin/sh
# Makes the crate and assets of a new game called $NAME from tools/template, or changes nothing.
set -eu
export LC_ALL=C
cd "$(dirname "$0")/.."
name=${NAME:-}
# The tests also make a game from the template as it was released.
template=${1:-tools/template}

refuse() {
    printf 'No game was made: %s\n' "$1" >&2
    exit 2
}

case $name in
'') refuse "give it a name, as in: make new NAME=moon-hop" ;;
[!a-z]* | *[!a-z0-9-]* | *- | *--*)
    refuse "\"$name\" will not do. Use small letters and digits, a letter first, with single hyphens between words." ;;
esac
[ ${#name} -le 32 ] || refuse "a name may have 32 characters at most."

keywords="abstract as async await become box break const continue crate do dyn else enum extern false final fn
for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct super
trait true try type typeof unsafe unsized use virtual where while yield"
# By Rust's own libraries, cargo's folders, Windows, and the template's modules.
reserved="alloc core std test proc-macro build deps examples incremental aux con nul prn view"
for word in $keywords $reserved; do
    [ "$name" != "$word" ] || refuse "\"$name\" is a reserved word."
done
if [ -e "crates/$name" ] || [ -e "assets/$name" ] || tr _ - <Cargo.lock | grep -qxF "name = \"$name\""; then
    refuse "\"$name\" is taken, by a game or a crate that the games use."
fi

library=$(echo "$name" | tr - _)
title=$(echo "$name" | awk -F- '{ for (i = 1; i <= NF; i++) $i = toupper(substr($i, 1, 1)) substr($i, 2); print }')

lock=$(cat Cargo.lock)
undo() {
    rm -rf "crates/$name" "assets/$name"
    printf '%s\n' "$lock" >Cargo.lock
}
trap undo EXIT
trap 'exit 1' INT TERM

cp -R "$template/assets" "assets/$name"
(cd "$template/crate" && find . -type f) | while read -r file; do
    # Cargo and the docs' tests would take a real Cargo.toml or README.md there for a game's own.
    made="crates/$name/${file%.in}"
    mkdir -p "$(dirname "$made")"
    sed -e "s/new-game/$name/g" -e "s/new_game/$library/g" -e "s/New Game/$title/g" \
        "$template/crate/$file" >"$made"
done
cargo update --quiet --workspace --offline 2>/dev/null || cargo update --quiet --workspace

trap - EXIT
echo "Made crates/$name and assets/$name. Play it: make run GAME=$name"
