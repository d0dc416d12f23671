"""Checks each signature of an app, its seal, and that the libraries it needs are there."""

import hashlib
import plistlib
import struct
from collections.abc import Mapping
from pathlib import Path

from installers.macos import macho
from installers.macos.signing import INFO_SLOT, SEAL, SEAL_SLOT
from installers.project import BuildError, files_in

_HASHES = {1: hashlib.sha1, 2: hashlib.sha256}


def verify_bundle(contents: Path) -> None:
    seal = (contents / SEAL).read_bytes()
    program, info = contents / "MacOS/yatzy", contents / "Info.plist"
    verify_code(program, {INFO_SLOT: info.read_bytes(), SEAL_SLOT: seal})
    sealed = {contents / name: entry for name, entry in plistlib.loads(seal)["files2"].items()}
    if differing := sealed.keys() ^ set(files_in(contents)) - {program, info, contents / SEAL}:
        raise BuildError(f"the seal and the app disagree on whether {min(differing).name} belongs")
    for file, entry in sealed.items():
        found = verify_code(file, {}) if "cdhash" in entry else hashlib.sha256(file.read_bytes()).digest()
        if found != entry.get("cdhash", entry.get("hash2")):
            raise BuildError(f"{file.name} has changed since the app was sealed")
    for file in (program, *files_in(contents / "Frameworks")):
        for library in macho.libraries(file.read_bytes()):
            if not _resolves(library, file, contents):
                raise BuildError(f"{file.name} needs {library}, which is not in the app")


def verify_code(file: Path, bound: Mapping[int, bytes]) -> bytes:
    """Returns the hash by which a seal names this code."""
    data = file.read_bytes()
    span, last = macho.signature_span(data), macho.segment(data, b"__LINKEDIT")
    if span is None or not sum(span) == last.start + last.size == len(data):
        raise BuildError(f"{file.name} does not end with a signature")
    parts = _parts(data[span[0] :])
    directory = parts[0]
    first_page, _, special, pages, limit, size, kind, _, bits = struct.unpack_from(">5I4B", directory, 16)

    covered = {-slot: part for slot, part in {**parts, **bound}.items() if 0 < slot <= special}
    covered |= {page: data[page << bits : min((page + 1) << bits, limit)] for page in range(pages)}
    found = (
        _HASHES[kind](covered[at]).digest() if at in covered else bytes(size) for at in range(-special, pages)
    )
    whole = limit == span[0] <= pages << bits and max(bound, default=0) <= special
    if not whole or b"".join(found) != directory[first_page - special * size : first_page + pages * size]:
        raise BuildError(f"the signature of {file.name} does not match it")
    return _HASHES[kind](directory).digest()[:20]


def _parts(signature: bytes) -> dict[int, bytes]:
    (count,) = struct.unpack_from(">I", signature, 8)
    return {
        slot: signature[at : at + struct.unpack_from(">I", signature, at + 4)[0]]
        for slot, at in struct.iter_unpack(">II", signature[12 : 12 + 8 * count])
    }


def _resolves(library: str, user: Path, contents: Path) -> bool:
    anchor, _, rest = library.partition("/")
    folders = {"@loader_path": user.parent, "@executable_path": contents / "MacOS"}
    if anchor in folders:
        return (folders[anchor] / rest).is_file()
    return library.startswith(("/usr/lib/", "/System/Library/"))
