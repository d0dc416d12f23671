"""One build, from the check for tools to the checksums."""

import hashlib
import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from installers.project import DIST, VERSION, BuildError, require, write

LARGEST = 100_000_000  # bytes

# System -> the programs that its packages need, each with its Debian package.
SYSTEMS = {
    "linux": {"dpkg-deb": "dpkg", "readelf": "binutils"},
    "windows": {"makensis": "nsis"},
    "macos": {},
}


def build(systems: Sequence[str]) -> None:
    _check_the_machine(systems)
    # These import the development dependencies, which are only now known to be there.
    from installers.linux import package as linux
    from installers.macos import package as macos
    from installers.windows import package as windows

    builders = {"linux": linux.build, "windows": windows.build, "macos": macos.build}
    os.umask(0o022)
    DIST.mkdir(exist_ok=True)
    for system in dict.fromkeys(systems):
        for package in builders[system]():
            size = package.stat().st_size
            print(f"Built dist/{package.name}, {size / 1e6:.1f} MB", flush=True)
            if size > LARGEST:
                raise BuildError(f"{package.name} is larger than {LARGEST / 1e6:.0f} MB")
    write(DIST / "SHA256SUMS", checksums(DIST))


def checksums(folder: Path) -> str:
    """Of this version's packages, in the form that `sha256sum --check` reads."""
    packages = sorted(folder.glob(f"[Yy]atzy[-_]{VERSION}[-_]*"))
    return "".join(f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in packages)


def _check_the_machine(systems: Sequence[str]) -> None:
    for system in systems:
        if system not in SYSTEMS:
            raise BuildError(f"there is no system '{system}'; choose from {', '.join(SYSTEMS)}")
    if sys.platform != "linux" or sys.version_info >= (3, 13):
        raise BuildError("needs Linux and Python 3.11 or 3.12, the last for which numpy 1.26 has wheels")
    if missing := [name for name in ("panda3d", "numpy", "PIL", "setuptools") if not find_spec(name)]:
        raise BuildError(f'can\'t import {", ".join(missing)}; first run: pip install ".[dev]"')
    require({tool: package for system in systems for tool, package in SYSTEMS[system].items()})
