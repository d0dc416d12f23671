"""What every package says about the game, and where a build keeps its files."""

import configparser
import os
import shutil
import subprocess
import time
from collections.abc import Mapping
from pathlib import Path

from game import __version__

ROOT = Path(__file__).parent.parent
HERE = ROOT / "installers"
BUILD = ROOT / "build" / "installers"
DIST = ROOT / "dist"

SETUP = configparser.ConfigParser(interpolation=None)
SETUP.read(ROOT / "setup.cfg", "utf-8")

VERSION = __version__
SUMMARY = SETUP["metadata"]["description"]
PUBLISHER = "The Yatzy developers"
# The project has no domain. These use names that are reserved, and can never be anyone's.
ADDRESS = "developers@yatzy.invalid"
IDENTIFIER = "org.example.yatzy"

RELEASED = time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())))
ICONS = {int(file.stem.split("-")[1]): file for file in (ROOT / "models/icon").glob("icon-*.png")}


class BuildError(Exception):
    """The message is one line that names the cause."""


def filled(template: str, **fields: str) -> str:
    """A file of this folder, with each @FIELD@ replaced."""
    text = (HERE / template).read_text("utf-8")
    common = {"version": VERSION, "summary": SUMMARY, "publisher": PUBLISHER, "identifier": IDENTIFIER}
    for name, value in (common | {"date": time.strftime("%Y-%m-%d", RELEASED)} | fields).items():
        text = text.replace(f"@{name.upper()}@", value)
    return text


def write(file: Path, content: str | bytes, mode: int = 0o644) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    file.chmod(mode)


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def run(*command: str | Path) -> str:
    """The command's output. Tools get UTF-8, whatever the caller's locale."""
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", env=environment)
    if result.returncode:
        said = (result.stdout + result.stderr).strip().splitlines()[-4:]
        raise BuildError(f"{Path(command[0]).name} failed: {' / '.join(said)}")
    return result.stdout


def require(tools: Mapping[str, str]) -> None:
    """`tools` maps each program to the Debian package that has it."""
    if missing := {tool: package for tool, package in tools.items() if not shutil.which(tool)}:
        packages = " ".join(sorted(set(missing.values())))
        raise BuildError(f"can't find {', '.join(missing)}; on Debian or Ubuntu: apt install {packages}")
