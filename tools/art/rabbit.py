"""A rigged rabbit with the clips Idle, Run and Hop. Takes a file, and the sides of its largest ball."""

import math
import sys
from pathlib import Path
from typing import Callable

import bpy

sys.path.append(str(Path(__file__).parent))
from shapes import Triple, arguments, clear, export, material

FUR, PINK, DARK, SCARF = 0xFFF8F2, 0xFF9AC4, 0x241A3A, 0xFF6B4A
SIDES = {"L": -1, "R": 1}
# A bone's turn about its own X, Y and Z in radians, and for the body how far it is lifted.
Pose = dict[str, tuple[float, ...]]


def ball(bone: str, at: Triple, radii: Triple, colour: int) -> bpy.types.Object:
    sides = max(6, round(detail * (max(radii) / 0.36) ** 0.5))
    bpy.ops.mesh.primitive_uv_sphere_add(segments=sides, ring_count=sides * 2 // 3, location=at, scale=radii)
    bpy.ops.object.shade_smooth()
    made = bpy.context.object
    made.data.materials.append(material(colour))
    for vertex in made.data.vertices:
        # An ear bends, since its upper part follows a second bone.
        tip = min(max((vertex.co.z + at[2] - 1.2) / 0.2, 0), 1) if bone.startswith("ear") else 0
        for name, share in (bone, 1 - tip), (bone.replace("ear", "tip"), tip):
            if share > 0:
                group = made.vertex_groups.get(name) or made.vertex_groups.new(name=name)
                group.add([vertex.index], share, "ADD")
    return made


def body() -> bpy.types.Object:
    parts = [
        ball("body", (0, 0, 0.42), (0.33, 0.31, 0.36), FUR),
        ball("body", (0, -0.33, 0.3), (0.12, 0.12, 0.12), FUR),
        ball("body", (0, 0.01, 0.66), (0.28, 0.27, 0.08), SCARF),
        ball("body", (0.1, -0.29, 0.55), (0.07, 0.04, 0.15), SCARF),
        ball("head", (0, 0.04, 0.87), (0.29, 0.26, 0.24), FUR),
        ball("head", (0, 0.3, 0.85), (0.04, 0.03, 0.03), PINK),
    ]
    for side, x in SIDES.items():
        parts += [
            ball("head", (0.12 * x, 0.26, 0.92), (0.035, 0.03, 0.05), DARK),
            ball("head", (0.19 * x, 0.215, 0.82), (0.045, 0.025, 0.03), PINK),
            ball(f"ear.{side}", (0.13 * x, 0, 1.3), (0.085, 0.05, 0.28), FUR),
            ball(f"ear.{side}", (0.13 * x, 0.03, 1.3), (0.05, 0.035, 0.21), PINK),
            ball(f"arm.{side}", (0.33 * x, 0.06, 0.46), (0.08, 0.08, 0.16), FUR),
            ball(f"foot.{side}", (0.17 * x, 0.1, 0.08), (0.11, 0.21, 0.08), FUR),
        ]
    for part in parts:
        part.select_set(True)
    bpy.ops.object.join()
    bpy.ops.object.transform_apply()
    bpy.context.object.name = "Rabbit"
    return bpy.context.object


def skeleton() -> bpy.types.Object:
    """Every bone points up, so that each has the same axes."""
    bones = [("body", None, (0, 0, 0.3)), ("head", "body", (0, 0, 0.7))]
    for side, x in SIDES.items():
        bones += [
            (f"ear.{side}", "head", (0.13 * x, 0, 1.05)),
            (f"tip.{side}", f"ear.{side}", (0.13 * x, 0, 1.3)),
            (f"arm.{side}", "body", (0.3 * x, 0.04, 0.6)),
            (f"foot.{side}", "body", (0.17 * x, 0, 0.3)),
        ]
    bpy.ops.object.armature_add(enter_editmode=True)
    edited = bpy.context.object.data.edit_bones
    edited.remove(edited[0])
    for name, parent, (x, y, z) in bones:
        bone = edited.new(name)
        bone.head, bone.tail, bone.parent = (x, y, z), (x, y, z + 0.2), edited.get(parent or "")
    bpy.ops.object.mode_set(mode="OBJECT")
    return bpy.context.object


def idle(turn: float) -> Pose:
    pose: Pose = {"body": (0.03 * math.sin(turn), 0, 0, 0.012 * math.sin(2 * turn))}
    pose["head"] = (0, 0.3 * math.sin(turn), 0.06 * math.cos(turn))
    for side, x in SIDES.items():
        pose[f"ear.{side}"] = (0, 0, -0.15 * x)
        pose[f"tip.{side}"] = (-0.35 - 0.35 * math.sin(turn + x), 0, 0)
    return pose


def run(turn: float) -> Pose:
    pose: Pose = {"body": (-0.25, 0.15 * math.sin(turn), 0, 0.07 - 0.07 * math.cos(2 * turn)), "head": (0.2, 0, 0)}
    for side, x in SIDES.items():
        pose[f"foot.{side}"] = (x * math.sin(turn), 0, 0)
        pose[f"arm.{side}"] = (-1.1 * x * math.sin(turn), 0, 0.3 * x)
        pose[f"ear.{side}"] = (0.4 + 0.15 * math.sin(2 * turn), 0, -0.2 * x)
        pose[f"tip.{side}"] = (0.4 + 0.4 * math.sin(2 * turn - 1), 0, 0)
    return pose


def hop(turn: float) -> Pose:
    pose: Pose = {"body": (-0.15, 0, 0, 0), "head": (0.15, 0, 0)}
    for side, x in SIDES.items():
        pose[f"foot.{side}"] = (-0.8 + 0.25 * x * math.sin(turn), 0, 0.2 * x)
        pose[f"arm.{side}"] = (0, 0, x * (1.7 + 0.35 * math.sin(turn)))
        pose[f"ear.{side}"] = (0.2, 0, -0.5 * x)
        pose[f"tip.{side}"] = (0, 0, -x * (0.4 + 0.3 * math.cos(turn)))
    return pose


def add_clip(rig: bpy.types.Object, name: str, frames: int, pose_at: Callable[[float], Pose]) -> None:
    animation = rig.animation_data_create()
    animation.action = bpy.data.actions.new(name)
    for frame in range(frames + 1):
        pose = pose_at(math.tau * frame / frames)
        for bone in rig.pose.bones:
            x, y, z, lift, *_ = (*pose.get(bone.name, (0, 0, 0)), 0)
            bone.rotation_mode, bone.rotation_euler, bone.location = "XYZ", (x, y, z), (0, lift, 0)
            bone.keyframe_insert("rotation_euler", frame=frame)
            bone.keyframe_insert("location", frame=frame)
    track = animation.nla_tracks.new()
    track.name = name
    track.strips.new(name, 0, animation.action)
    animation.action = None


path, detail = arguments()[0], int(arguments()[1])
clear()
rabbit, rig = body(), skeleton()
rabbit.parent = rig
rabbit.modifiers.new("Armature", "ARMATURE").object = rig
add_clip(rig, "Idle", 60, idle)
add_clip(rig, "Run", 10, run)
add_clip(rig, "Hop", 10, hop)
export(path, export_texcoords=False, export_optimize_animation_size=True)
print("triangles:", sum(len(face.vertices) - 2 for face in rabbit.data.polygons))
