#!/bin/sh
# Runs a command with a Rust that can build for another target: with-target.sh TARGET COMMAND...
# rustup adds the target where it can. Otherwise a whole toolchain comes from conda-forge.
set -eu
target=$1
shift
# conda-forge has no wasm library for 1.95.
version=1.96.0
toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/oddmoves/rust-$version

if [ -d "$(rustc --print target-libdir --target "$target")" ]; then
    exec "$@"
fi
library=$toolchain/lib/rustlib/$target/lib
# conda-forge has no library for this target at all, so cargo builds one from its source.
[ "$target" = x86_64-pc-windows-gnu ] && package=rust-src || package=rust-std-$target
if [ ! -d "$library" ]; then
    if command -v rustup >/dev/null && rustup target add "$target"; then
        exec "$@"
    fi
    if ! command -v micromamba >/dev/null; then
        echo "Rust's library for $target is needed, and rustup could not add it. Install rustup" >&2
        echo "(https://rustup.rs) or micromamba (https://mamba.readthedocs.io), then try again." >&2
        exit 1
    fi
    [ -d "$toolchain/conda-meta" ] && verb=install || verb=create
    micromamba "$verb" --yes --quiet --prefix "$toolchain" --override-channels --channel conda-forge \
        "rust=$version" "$package=$version"
fi
export PATH="$toolchain/bin:$PATH"
if [ "$package" = rust-src ]; then
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
    mkdir -p "$library"
    for object in rsbegin rsend; do
        [ -f "$library/$object.o" ] || rustc --edition 2021 --emit=obj --cfg bootstrap --target "$target" \
            -o "$library/$object.o" "$toolchain/lib/rustlib/src/rust/library/rtstartup/$object.rs"
    done
fi
exec "$@"
