"""Ad-hoc signatures, without which Apple silicon runs nothing. Apple's codesign needs a Mac.

A signature is a code directory: a hash of each page of the file and, for the app's program, of Info.plist
and of the seal, which in turn lists a hash of every other file in the bundle.
"""

import hashlib
import plistlib
import struct
from collections.abc import Mapping
from pathlib import Path

from installers.macos import macho
from installers.project import IDENTIFIER, files_in, write

SEAL = "_CodeSignature/CodeResources"
INFO_SLOT, REQUIREMENTS_SLOT, SEAL_SLOT = 1, 2, 3

_SIGNATURE, _DIRECTORY, _REQUIREMENTS, _CERTIFICATES = 0xFADE0CC0, 0xFADE0C02, 0xFADE0C01, 0xFADE0B01
_CERTIFICATES_SLOT = 0x10000
_DIRECTORY_HEADER = struct.Struct(">9I4B4I4Q")
_DIRECTORY_VERSION, _AD_HOC, _SHA256, _PAGE_BITS = 0x20400, 0x2, 2, 12
_NO_REQUIREMENTS = struct.pack(">III", _REQUIREMENTS, 12, 0)

# Which files the seal speaks for.
_RULES = {
    "^.*": True,
    "^[^/]+$": {"nested": True, "weight": 10.0},
    "^(Frameworks|MacOS)/": {"nested": True, "weight": 10.0},
    "^Resources/": {"weight": 20.0},
    r"^Info\.plist$": {"omit": True, "weight": 20.0},
    r"^(.*/)?\.DS_Store$": {"omit": True, "weight": 2000.0},
}


def sign_bundle(contents: Path) -> None:
    """Inside out: the libraries, the seal over them, then the program."""
    modern: dict[str, dict[str, object]] = {}
    legacy = {}
    for library in files_in(contents / "Frameworks"):
        code, directory = signed(library.read_bytes(), library.stem, {})
        write(library, code, 0o755)
        digest = _hash(directory)[:20]
        modern[f"Frameworks/{library.name}"] = {"cdhash": digest, "requirement": f'cdhash H"{digest.hex()}"'}
    for file in files_in(contents / "Resources"):
        name, data = file.relative_to(contents).as_posix(), file.read_bytes()
        modern[name], legacy[name] = {"hash2": _hash(data)}, hashlib.sha1(data).digest()
    seal = plistlib.dumps(
        {"files": legacy, "files2": modern, "rules": {"^Resources/": True}, "rules2": _RULES}
    )
    write(contents / SEAL, seal)

    program = contents / "MacOS/yatzy"
    bound = {INFO_SLOT: (contents / "Info.plist").read_bytes(), SEAL_SLOT: seal}
    write(program, signed(program.read_bytes(), IDENTIFIER, bound)[0], 0o755)


def signed(data: bytes, identifier: str, bound: Mapping[int, bytes]) -> tuple[bytes, bytes]:
    """The signed file, and its code directory. `bound` holds the outside files that it vouches for."""
    code = macho.without_signature(data)
    slots = {**bound, REQUIREMENTS_SLOT: _NO_REQUIREMENTS}
    # The headers hold the signature's size and are themselves hashed, so a first pass finds the size.
    macho.announce_signature(code, len(_signature(_directory(code, identifier, slots))))
    directory = _directory(code, identifier, slots)
    return bytes(code + _signature(directory)), directory


def _hash(data: macho.Data) -> bytes:
    return hashlib.sha256(data).digest()


def _directory(code: bytearray, identifier: str, slots: Mapping[int, bytes]) -> bytes:
    name = identifier.encode() + b"\0"
    special = [_hash(slots[slot]) if slot in slots else bytes(32) for slot in range(max(slots), 0, -1)]
    page = 1 << _PAGE_BITS
    pages = [_hash(code[start : start + page]) for start in range(0, len(code), page)]
    first_page = _DIRECTORY_HEADER.size + len(name) + 32 * len(special)
    text = macho.segment(code, b"__TEXT")
    header = _DIRECTORY_HEADER.pack(
        *(_DIRECTORY, first_page + 32 * len(pages), _DIRECTORY_VERSION, _AD_HOC),
        *(first_page, _DIRECTORY_HEADER.size, len(special), len(pages), len(code)),
        *(32, _SHA256, 0, _PAGE_BITS),
        *(0, 0, 0, 0, 0),  # no team, and no use for the spare fields
        *(text.start, text.size, macho.is_program(code)),
    )
    return b"".join([header, name, *special, *pages])


def _signature(directory: bytes) -> bytes:
    no_certificates = struct.pack(">II", _CERTIFICATES, 8)
    parts = {0: directory, REQUIREMENTS_SLOT: _NO_REQUIREMENTS, _CERTIFICATES_SLOT: no_certificates}
    index, size = b"", 12 + 8 * len(parts)
    for slot, part in parts.items():
        index += struct.pack(">II", slot, size)
        size += len(part)
    signature = struct.pack(">III", _SIGNATURE, size, len(parts)) + index + b"".join(parts.values())
    return signature + bytes(-size % 16)
