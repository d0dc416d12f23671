"""Turns the game into a program that needs no Python, with Panda3D's build_apps."""

import contextlib
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

from direct.dist.commands import build_apps
from setuptools import Distribution

from installers import speech
from installers.notices import notices
from installers.project import BUILD, HERE, ICONS, ROOT, SETUP, BuildError, emptied, run, write
from installers.windows.resources import add_resources

# numpy 2 needs a Microsoft runtime library that Panda3D doesn't bundle.
_REQUIREMENTS = [*SETUP["options"]["install_requires"].strip().splitlines(), "numpy==1.26.4"]

# Imported from C, or by the speech library, where the freezer can't see it.
HIDDEN = ["numpy.core._multiarray_tests", "secrets", "asyncio", "logging"]
# Imported somewhere but never by the game. They would add megabytes, or libraries of their own.
UNUSED = [
    *("tkinter", "_tkinter", "ssl", "_ssl", "_hashlib", "readline", "curses", "_curses", "sqlite3", "_uuid"),
    *("pytest", "setuptools", "distutils", "pkg_resources", "pydoc", "pydoc_data", "doctest", "test"),
    *("numpy.f2py", "numpy.distutils", "numpy.testing", "numpy.array_api", "_bz2", "_lzma", "_decimal"),
    *("multiprocessing", "http", "html", "urllib.request", "ftplib", "xmlrpc", "tarfile"),
]


@dataclass(frozen=True)
class Frozen:
    folder: Path  # the program and its libraries, without the game's data
    notices: str
    speech: list[Path]  # wheels


class _Freezer(build_apps):
    def download_wheels(self, platform: str) -> list[str]:
        """Into an empty folder: Panda3D's own cache would mix old versions with new."""
        folder = emptied(BUILD / "wheels" / platform)
        only_wheels = ("--only-binary", ":all:", "--platform", platform)
        run(sys.executable, "-m", "pip", "download", "--dest", folder, *only_wheels, *_REQUIREMENTS)
        self.wheels = sorted(folder.glob("*.whl"))
        return [str(wheel) for wheel in self.wheels]

    def update_pe_resources(self, appname: str, runtime: Any) -> None:
        add_resources(runtime, self.icon_objects["*"])

    def warn(self, msg: str) -> None:
        if "not found in any downloaded wheel" in msg or "could not find dependency" in msg:
            raise BuildError(msg)
        print(msg)


def freeze(platform: str) -> Frozen:
    print(f"Freezing for {platform}", flush=True)
    workshop = emptied(BUILD / "workshop")  # build_apps searches the current folder for files to copy
    write(workshop / "requirements.txt", "\n".join(_REQUIREMENTS))
    options: dict[str, Any] = {
        "build_base": str(BUILD / "frozen"),
        "requirements_path": str(workshop / "requirements.txt"),
        "platforms": [platform],
        "gui_apps": {"yatzy": str(HERE / "start.py")},
        "plugins": ["pandagl", "p3openal_audio"],
        "include_modules": {"*": HIDDEN},
        "exclude_modules": {"*": [*UNUSED, "prism"]},
        "icons": {"*": [str(file) for file in ICONS.values()]},
        "use_optimized_wheels": False,
    }
    freezer = _Freezer(Distribution({"name": "yatzy"}), **options)
    freezer.exclude_dependencies += ["api-ms-win-*.dll"]  # parts of Windows 10
    # Only the game, the standard library and the wheels: nothing else that is installed here may get in.
    library = Path(sysconfig.get_path("stdlib"))
    with (
        contextlib.chdir(workshop),
        (BUILD / f"{platform}.log").open("w") as log,
        contextlib.redirect_stdout(log),
        patch.object(sys, "path", [str(ROOT), str(library), str(library / "lib-dynload")]),
    ):
        freezer.ensure_finalized()
        freezer.run()
    wheels = speech.download_wheels(platform)
    return Frozen(BUILD / "frozen" / platform, notices([*freezer.wheels, *wheels]), wheels)
