import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from game import __version__
from game.audio import bank
from game.cast import characters
from game.resources import FONTS
from game.rules import BUILT_IN
from installers.data import shipped_files
from installers.notices import notices
from installers.project import ROOT, BuildError, files_in, write
from installers.release import checksums


def build(*systems, path):
    command = [sys.executable, ROOT / "build_apps.py", *systems]
    return subprocess.run(command, env=os.environ | {"PATH": str(path)}, capture_output=True, text=True)


def wheel(folder, metadata="", files=()):
    with ZipFile(folder / "dice-2.0.whl", "w") as archive:
        archive.writestr("dice-2.0.dist-info/METADATA", f"Name: dice\nVersion: 2.0\n{metadata}")
        for name, text in files:
            archive.writestr(name, text)
    return folder / "dice-2.0.whl"


def test_every_missing_tool_is_named_before_anything_is_built(tmp_path):
    result = build(path=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == (
        "build_apps.py: can't find dpkg-deb, readelf, makensis; "
        "on Debian or Ubuntu: apt install binutils dpkg nsis\n"
    )


def test_one_system_asks_only_for_its_own_tools(tmp_path):
    assert build("windows", path=tmp_path).stderr.endswith(": apt install nsis\n")


def test_an_unknown_system_is_refused(tmp_path):
    assert build("amiga", path=tmp_path).stderr.endswith("'amiga'; choose from linux, windows, macos\n")


def test_all_that_the_game_loads_is_shipped():
    needed = [
        *(f"audio/sounds/{name}" for name in bank.every_file()),
        *(character.portrait() for character in characters()),
        *(f"fonts/{face}.ttf" for face in FONTS),
        *(f"rules/builtin/{rules}.toml" for rules in BUILT_IN),
        *(file.relative_to(ROOT) for top in ("models", "shaders") for file in files_in(ROOT / top)),
        *(file.relative_to(ROOT / "game") for file in ROOT.glob("game/locale/**/*.mo")),
    ]
    assert {
        file for file in map(Path, needed) if file.suffix not in (".py", ".pyc")
    } <= shipped_files().keys()


def test_checksums_cover_this_version_and_sha256sum_accepts_them(tmp_path):
    for name in (
        f"yatzy_{__version__}_amd64.deb",
        f"Yatzy-{__version__}-macos-intel.zip",
        "yatzy_0.1_amd64.deb",
    ):
        write(tmp_path / name, name)
    report = subprocess.check_output(
        ["sha256sum", "--check"], input=checksums(tmp_path), cwd=tmp_path, text=True
    )
    assert report == f"Yatzy-{__version__}-macos-intel.zip: OK\nyatzy_{__version__}_amd64.deb: OK\n"


def test_notices_hold_each_wheels_licence_and_pythons(tmp_path):
    text = notices([wheel(tmp_path, files=[("dice/fonts/OFL.txt", "Roll freely.")])])
    for part in ("dice 2.0", "Roll freely.", "PYTHON SOFTWARE FOUNDATION", "GNU LIBRARY GENERAL PUBLIC"):
        assert part in text


def test_a_wheel_with_no_licence_stops_the_build(tmp_path):
    assert "Licence: MIT" in notices([wheel(tmp_path, "License: MIT\n")])
    with pytest.raises(BuildError, match="names no licence"):
        notices([wheel(tmp_path)])
