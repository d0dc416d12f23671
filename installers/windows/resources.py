"""What Windows reads from inside the program: its icon, version and manifest."""

import struct
from typing import Any

from direct.dist import pefile

from installers.project import PUBLISHER, VERSION, filled

_MANIFEST_TYPE = 24
_ENGLISH = 1033
_SUBSYSTEM_OFFSET = 92  # from the PE signature
_CONSOLE = 3


def add_resources(program: str, icon: Any) -> None:
    image: Any = pefile.PEFile()  # its type stubs are wrong about resources
    image.open(program, "r+")
    image.add_icon(icon)
    numbers = (*map(int, VERSION.split(".")), 0)
    names = {"ProductName": "Yatzy", "FileDescription": "Yatzy", "CompanyName": PUBLISHER}
    image.add_version_info(numbers, numbers, names | {"FileVersion": VERSION, "ProductVersion": VERSION})
    manifest = pefile.DataResource()
    manifest.data = filled("windows/manifest.xml").encode()
    image.resources[_MANIFEST_TYPE][1][_ENGLISH] = manifest
    image.add_resource_section()
    image.write_changes()
    image.close()


def for_the_console(program: bytes) -> bytes:
    """The same program, marked so that a terminal waits for it and shows what it prints."""
    copy = bytearray(program)
    (header,) = struct.unpack_from("<I", copy, 0x3C)
    struct.pack_into("<H", copy, header + _SUBSYSTEM_OFFSET, _CONSOLE)
    return bytes(copy)
