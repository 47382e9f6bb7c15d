#!/bin/sh
# Makes the template's art, and the tests', with Blender. What it makes is committed.
set -eu
cd "$(dirname "$0")/../.."
export PYTHONDONTWRITEBYTECODE=1
run() {
    script=$1
    shift
    blender --background --factory-startup --python-exit-code 1 --python "tools/art/$script.py" -- "$@"
}
run rabbit tools/template/assets/models/rabbit.glb 14
run rabbit tests/fixtures/art/fine-rabbit.glb 23
run yard tests/fixtures/art/yard.glb
run heart tests/fixtures/art/heart.png
run sounds tools/template/assets/sounds/boing.wav tests/fixtures/art
