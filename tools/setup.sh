#!/bin/sh
# Makes sure that this machine has what one `make` command needs; name the command.
# Installs missing Debian packages where it can, and otherwise names them.
set -eu
purpose=$1

has() { command -v "$1" >/dev/null 2>&1; }
is_for() { case " $* " in *" $purpose "*) ;; *) return 1 ;; esac; }
has_library() { PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null | grep -qF "$1"; }

if ! has cargo; then
    echo "Rust 1.95 or later is needed. Install it from https://rustup.rs and try again." >&2
    exit 1
fi
if [ "$purpose" = check ] && ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    rustup component add rustfmt clippy
fi
[ "$(uname)" = Linux ] || exit 0

missing=""
has cc || missing="$missing gcc libc6-dev"
if ! is_for art check compat web browser dist windows package cross; then
    has_library libX11.so.6 || missing="$missing libx11-6"
    has_library libXi.so.6 || missing="$missing libxi6"
    has_library libxkbcommon.so.0 || missing="$missing libxkbcommon0"
    has_library libGL.so.1 || missing="$missing libgl1 libgl1-mesa-dri"
fi
if is_for run check dist; then
    # For gamepads.
    pkg-config --exists libudev 2>/dev/null || missing="$missing pkg-config libudev-dev"
fi
if [ "$purpose" = bench ]; then
    [ -x /usr/games/neverball ] || missing="$missing neverball"
    [ -x /usr/bin/time ] || missing="$missing time"
    has xdotool || missing="$missing xdotool"
fi
if [ "$purpose" = art ]; then
    has blender || missing="$missing blender python3-numpy"
fi
if [ "$purpose" = pictures ]; then
    has montage || missing="$missing imagemagick"
    convert -list font 2>/dev/null | grep -q Noto-Sans-Bold-Italic || missing="$missing fonts-noto-core"
    has xdotool || missing="$missing xdotool"
fi
if ! is_for run art check compat web browser dist windows package cross; then
    has Xvfb || missing="$missing xvfb xauth libgl1-mesa-dri"
fi
if is_for test wine; then
    has xdotool || missing="$missing xdotool"
    has xprop || missing="$missing x11-utils"
    has setxkbmap || missing="$missing x11-xkb-utils"
    has_library libasound.so.2 || missing="$missing libasound2"
    has glslangValidator || missing="$missing glslang-tools"
fi
if is_for windows wine; then
    has x86_64-w64-mingw32-gcc || missing="$missing gcc-mingw-w64-x86-64"
    has zip || missing="$missing zip"
fi
if is_for wine; then
    has wine || missing="$missing wine wine64"
    has unzip || missing="$missing unzip"
fi
if is_for web browser dist windows; then
    has node || missing="$missing nodejs"
fi
if is_for web browser; then
    has zip || missing="$missing zip"
    has npm || missing="$missing npm"
    has python3 || missing="$missing python3"
fi
if is_for browser; then
    has unzip || missing="$missing unzip"
    has "${CHROMIUM:-chromium}" || missing="$missing chromium"
    has "${FIREFOX:-firefox-esr}" || missing="$missing firefox-esr"
    has pulseaudio || missing="$missing pulseaudio"
    # Firefox has no software graphics of its own, and finds the system's only through a display.
    has Xvfb || missing="$missing xvfb xauth"
    has_library libGL.so.1 || missing="$missing libgl1 libgl1-mesa-dri"
    has_library libEGL.so.1 || missing="$missing libegl1"
fi
[ -n "$missing" ] || exit 0

as_root=""
[ "$(id -u)" = 0 ] || as_root=sudo
echo "These system packages are needed (Debian's names):$missing" >&2
# shellcheck disable=SC2086 # Both variables are lists of words.
if ! { has apt-get && has "${as_root:-true}" && $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing; }; then
    echo "They could not be installed from here. Install them, then try again." >&2
    exit 1
fi
