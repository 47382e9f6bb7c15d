"""The template's boing, and for the tests a hum in each format. Takes a file and a folder."""

import math
import struct
import sys
import wave
from pathlib import Path
from typing import Callable

import aud

sys.path.append(str(Path(__file__).parent))
from shapes import arguments

RATE = 22050


def write(path: Path, seconds: float, level_at: Callable[[float], float]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    levels = [round(32767 * level_at(sample / RATE)) for sample in range(round(seconds * RATE))]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(levels)}h", *levels))


def boing(time: float) -> float:
    """A spring: its pitch rises, and wobbles less and less."""
    phase = math.tau * (230 * time + 520 * time * time) + 2.2 * math.sin(math.tau * 21 * time) * math.exp(-7 * time)
    loudness = min(time / 0.004, 1) * (1 - time / 0.3) ** 2
    return 0.4 * loudness * (math.sin(phase) + 0.25 * math.sin(2 * phase))


effect, folder = map(Path, arguments())
write(effect, 0.3, boing)
write(folder / "hum.wav", 1, lambda time: 0.5 * math.sin(math.tau * 440 * time))
for ending, container, codec in ("ogg", aud.CONTAINER_OGG, aud.CODEC_VORBIS), ("mp3", aud.CONTAINER_MP3, aud.CODEC_MP3):
    hum = aud.Sound(str(folder / "hum.wav"))
    hum.write(str(folder / f"hum.{ending}"), 44100, aud.CHANNELS_STEREO, aud.FORMAT_S16, container, codec, 64000)
