"""What the scripts beside this one share. They run inside Blender, with Z up and +Y ahead."""

import sys
from pathlib import Path

import bpy

Triple = tuple[float, float, float]


def arguments() -> list[str]:
    return sys.argv[sys.argv.index("--") + 1 :]


def clear() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)


def material(colour: int) -> bpy.types.Material:
    """One for each colour, which is given as a screen shows it."""
    name = f"{colour:06x}"
    if name not in bpy.data.materials:
        made = bpy.data.materials.new(name)
        made.use_nodes = True
        made.use_backface_culling = True
        light = [((colour >> shift & 255) / 255) ** 2.2 for shift in (16, 8, 0)]
        made.node_tree.nodes["Principled BSDF"].inputs["Base Color"].default_value = (*light, 1)
    return bpy.data.materials[name]


def export(path: str, **options: bool) -> None:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(filepath=path, export_format="GLB", export_extras=True, **options)
