"""The library that speaks. It lies unpacked beside the program, so a system too old for it still starts."""

import sys
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

import pefile

from installers.project import BUILD, SETUP, BuildError, emptied, run

# The program's platform -> the oldest that the library is built for.
_PLATFORMS = {
    "manylinux2014_x86_64": "manylinux_2_34_x86_64",
    "macosx_10_9_x86_64": "macosx_11_0_x86_64",
}
_NEEDED = ("prism/", "prismatoid.libs/", "_cffi_backend")


def download_wheels(platform: str) -> list[Path]:
    folder = emptied(BUILD / "wheels" / f"speech-{platform}")
    platforms = ("--platform", platform, "--platform", _PLATFORMS.get(platform, platform))
    wanted = (*SETUP["options.extras_require"]["speech"].split(), "cffi")
    run(
        sys.executable,
        "-m",
        "pip",
        "download",
        "--no-deps",
        "--dest",
        folder,
        "--only-binary",
        ":all:",
        *platforms,
        *wanted,
    )
    return sorted(folder.glob("*.whl"))


def unpack(wheels: Iterable[Path], folder: Path) -> None:
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            archive.extractall(folder, [name for name in archive.namelist() if name.startswith(_NEEDED)])
    for module in folder.glob("prism/**/*.pyd"):
        _link_to_our_python(module)


def _link_to_our_python(module: Path) -> None:
    """It asks for python3.dll, which only passes calls on, and which Panda3D doesn't bundle."""
    name = f"python{sys.version_info.major}{sys.version_info.minor}.dll\0".encode()
    library = pefile.PE(data=module.read_bytes())
    [entry] = [each.struct for each in library.DIRECTORY_ENTRY_IMPORT if each.dll == b"python3.dll"]
    section = library.get_section_by_rva(entry.Name)
    if section.Misc_VirtualSize + len(name) > section.SizeOfRawData:
        raise BuildError(f"{module.name} has no room for the name of Python's library")
    entry.Name = section.VirtualAddress + section.Misc_VirtualSize
    section.Misc_VirtualSize += len(name)
    library.set_bytes_at_rva(entry.Name, name)
    module.write_bytes(library.write())
