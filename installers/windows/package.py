"""The NSIS installer."""

import shutil
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from PIL import Image

from installers import notices, speech
from installers.data import copy_data
from installers.freeze import freeze
from installers.project import BUILD, DIST, ICONS, VERSION, emptied, files_in, filled, run, write
from installers.windows.resources import for_the_console

INSTALLER = DIST / f"Yatzy-{VERSION}-windows-x64-setup.exe"

_PANEL = (164, 314)  # beside the first and last pages


def build() -> Iterator[Path]:
    frozen = freeze("win_amd64")
    stage = emptied(BUILD / "windows")
    files = stage / "files"
    shutil.copytree(frozen.folder, files)
    copy_data(files / "data")
    speech.unpack(frozen.speech, files / "speech")
    # A terminal prefers .com to .exe, so `yatzy` there is this one, and the Start menu's has no console.
    write(files / "yatzy.com", for_the_console((files / "yatzy.exe").read_bytes()))
    write(files / notices.FILE_NAME, frozen.notices.replace("\n", "\r\n"))
    _draw_pictures(stage)

    size = sum(file.stat().st_size for file in files_in(files)) // 1024
    write(stage / "yatzy.nsi", filled("windows/yatzy.nsi", size=str(size), removals=removals(files)))
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", stage / "yatzy.nsi")
    yield Path(shutil.move(stage / "installer.exe", INSTALLER))


def removals(folder: Path) -> str:
    """Names each file and folder, so that uninstalling spares whatever else the player keeps there."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"')
    return "\n  ".join(lines)


def _draw_pictures(folder: Path) -> None:
    largest, *others = (Image.open(ICONS[size]) for size in sorted(ICONS, reverse=True) if size <= 256)
    largest.save(folder / "yatzy.ico", sizes=[icon.size for icon in (largest, *others)], append_images=others)
    # At twice the size, for high-DPI screens.
    panel = Image.new("RGB", (2 * _PANEL[0], 2 * _PANEL[1]), "#241812")
    panel.paste(largest, ((panel.width - largest.width) // 2, 70), largest)
    panel.save(folder / "panel.bmp")
