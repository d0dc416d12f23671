"""Just enough of Mach-O, Apple's format for programs and libraries, to thin a file and sign it."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from installers.project import BuildError

CPUS = {"x86_64": 0x01000007, "arm64": 0x0100000C}

SYMBOL_TABLE, SEGMENT, CODE_SIGNATURE = 0x2, 0x19, 0x1D
_LOADS = (0xC, 0x80000018, 0x8000001F)  # a library: plainly, weakly, or to pass it on
_THIN, _UNIVERSAL = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
_HEADER_SIZE = 32
_PROGRAM = 2
_LARGEST_PAGE = 16384

Data = bytes | bytearray


class Segment(NamedTuple):
    command: int  # where its load command is
    start: int
    size: int


def thinned(data: bytes, cpu: str) -> bytes | None:
    """One processor's code, if any. What Panda3D appends to a program stays where it is looked for."""
    if data[:4] == _THIN and struct.unpack_from("<I", data, 4)[0] == CPUS[cpu]:
        return data
    count = struct.unpack_from(">I", data, 4)[0] if data[:4] == _UNIVERSAL else 0
    slices = [struct.unpack_from(">I4xII", data, 8 + 20 * index) for index in range(count)]
    for kind, start, size in slices:
        if kind == CPUS[cpu]:
            end = max(start + size for _, start, size in slices)
            code, appended = data[start : start + size], data[end:]
            return code.ljust(end, b"\0") + appended if appended else code
    return None


def commands(data: Data, *kinds: int) -> Iterator[int]:
    """Where the load commands of these kinds are."""
    at = _HEADER_SIZE
    for _ in range(struct.unpack_from("<I", data, 16)[0]):
        kind, size = struct.unpack_from("<II", data, at)
        if kind in kinds:
            yield at
        at += size


def segment(data: Data, name: bytes) -> Segment:
    at = next(at for at in commands(data, SEGMENT) if data[at + 8 : at + 24].rstrip(b"\0") == name)
    return Segment(at, *struct.unpack_from("<QQ", data, at + 40))


def is_program(data: Data) -> bool:
    return struct.unpack_from("<I", data, 12)[0] == _PROGRAM


def libraries(data: bytes) -> list[str]:
    starts = (at + struct.unpack_from("<I", data, at + 8)[0] for at in commands(data, *_LOADS))
    return [data[start : data.index(0, start)].decode() for start in starts]


def signature_span(data: Data) -> tuple[int, int] | None:
    """Its offset and size."""
    return next((struct.unpack_from("<II", data, at + 8) for at in commands(data, CODE_SIGNATURE)), None)


def without_signature(data: bytes) -> bytearray:
    """All that a new signature must cover, appended data included, padded to where one may begin."""
    code = bytearray(data)
    if (span := signature_span(data)) and sum(span) == len(data):
        del code[span[0] :]
    return code + bytes(-len(code) % 16)


def announce_signature(code: bytearray, size: int) -> None:
    """Changes the headers to say that a signature of this size follows the code."""
    at = next(commands(code, CODE_SIGNATURE), None) or _new_command(code, 16)
    struct.pack_into("<IIII", code, at, CODE_SIGNATURE, 16, len(code), size)

    # macOS rejects bytes outside a segment, and its tools drop those that no table owns.
    last = segment(code, b"__LINKEDIT")
    length = len(code) + size - last.start
    struct.pack_into("<QQQ", code, last.command + 32, length + -length % _LARGEST_PAGE, last.start, length)
    if is_program(code):
        symbols = next(commands(code, SYMBOL_TABLE))
        (names,) = struct.unpack_from("<I", code, symbols + 16)
        struct.pack_into("<I", code, symbols + 20, len(code) - names)


def _new_command(code: bytearray, size: int) -> int:
    count, total = struct.unpack_from("<II", code, 16)
    at = _HEADER_SIZE + total
    (first_section,) = struct.unpack_from("<I", code, segment(code, b"__TEXT").command + 120)
    if at + size > first_section:
        raise BuildError("a file of the macOS app has no room in its header for a signature")
    struct.pack_into("<II", code, 16, count + 1, total + size)
    return at
