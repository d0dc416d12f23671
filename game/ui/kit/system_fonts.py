"""The system's fonts, for the scripts that ours lack."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

_WINDOWS = (
    *("segoeui.ttf", "msyh.ttc", "YuGothM.ttc", "malgun.ttf", "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf"),
    *("ebrima.ttf", "gadugi.ttf", "mmrtext.ttf", "simsun.ttc", "seguisym.ttf", "arial.ttf"),
)
_MACOS = (
    *("Supplemental/Arial Unicode.ttf", "PingFang.ttc", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc"),
    *("GeezaPro.ttc", "Kohinoor.ttc", "Thonburi.ttc", "Apple Symbols.ttf"),
)


def candidates(char: str) -> Iterator[tuple[Path, int]]:
    """Font files that may hold the character, each with the index of the face in it."""
    if sys.platform == "win32":
        folder = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        found = [(folder / name, 0) for name in _WINDOWS]
    elif sys.platform == "darwin":
        found = [(Path("/System/Library/Fonts", name), 0) for name in _MACOS]
    else:
        found = _ask_fontconfig(char)
    return (font for font in found if font[0].is_file())


def _ask_fontconfig(char: str) -> list[tuple[Path, int]]:
    import subprocess  # which is slow to load, and seldom needed

    command = [
        "fc-match",
        "--format",
        "%{index} %{file}",
        f"sans:scalable=true:color=false:charset={ord(char):x}",
    ]
    try:
        index, _, file = subprocess.check_output(command, timeout=5, stderr=subprocess.DEVNULL).partition(
            b" "
        )
        return [(Path(os.fsdecode(file)), int(index))]
    except (OSError, ValueError, subprocess.SubprocessError):
        return []
