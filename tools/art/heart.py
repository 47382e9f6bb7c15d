"""A heart on a clear ground, in pixel art, for the tests. Takes a file."""

import sys
from pathlib import Path

import bpy

sys.path.append(str(Path(__file__).parent))
from shapes import arguments

ROWS = [" ## ## ", "#######", "#######", " ##### ", "  ###  ", "   #   "]
picture = bpy.data.images.new("heart", len(ROWS[0]), len(ROWS), alpha=True)
marks = "".join(reversed(ROWS))
picture.pixels = [part for mark in marks for part in ((1, 0, 0, 1) if mark == "#" else (0, 0, 0, 0))]
picture.filepath_raw, picture.file_format = str(Path(arguments()[0]).resolve()), "PNG"
picture.save()
