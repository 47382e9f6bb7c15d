"""A level for the tests, with a mesh in each role and a marker of each kind. Takes a file."""

import sys
from pathlib import Path

import bpy

sys.path.append(str(Path(__file__).parent))
from shapes import Triple, arguments, clear, export, material


def box(name: str, at: Triple, size: Triple, colour: int) -> bpy.types.Object:
    bpy.ops.mesh.primitive_cube_add(size=1, location=at)
    made = bpy.context.object
    made.name, made.scale = name, size
    made.data.materials.append(material(colour))
    return made


def empty(name: str, at: Triple) -> bpy.types.Object:
    bpy.ops.object.empty_add(location=at)
    bpy.context.object.name = name
    return bpy.context.object


clear()
box("Floor", (0, 0, -0.5), (24, 24, 1), 0x7FCF6A)
empty("Start", (0, -8, 0.6))
empty("Goal", (0, 8, 1))
box("Hedge-decor", (0, -5, 0.4), (4, 0.4, 0.8), 0x2F7F4A)
box("Fence-collision", (0, -11, 2), (24, 0.2, 4), 0xFF00FF)
box("Lava", (-5, -8, 0.05), (3, 3, 0.1), 0xFF5A1E)["role"] = "decor"
box("Lava-trigger", (10, -8, 1), (2, 6, 2), 0xFF00FF)
empty("Enemy", (8, 6, 0.6))["speed"] = 4.0

ferry = box("Ferry-moving", (-8, 4, 0.25), (3, 3, 0.5), 0x8FD0FF)
for frame, y in (0, 4), (48, 10), (96, 4):
    ferry.location.y = y
    ferry.keyframe_insert("location", frame=frame)
bpy.context.scene.frame_set(0)
export(arguments()[0], export_texcoords=False)
