import hashlib
import plistlib
import struct

import pytest

from installers.macos import macho
from installers.macos.signing import sign_bundle, signed
from installers.macos.verifying import verify_bundle, verify_code
from installers.project import BuildError, write

PROGRAM, LIBRARY = 2, 6
GAME = b"the frozen game" * 700


def binary(kind=PROGRAM, cpu="arm64", needs="/usr/lib/libSystem.B.dylib", first_section=4096):
    """Two pages of code, then 64 bytes of symbol names."""
    section = struct.pack("<16s16sQQI28x", b"__text", b"__TEXT", 0, 16, first_section)
    commands = [
        struct.pack("<II16s4Q4I", 0x19, 152, b"__TEXT", 0, 8192, 0, 8192, 5, 5, 1, 0) + section,
        struct.pack("<II16s4Q4I", 0x19, 72, b"__LINKEDIT", 8192, 4096, 8192, 64, 1, 1, 0, 0),
        struct.pack("<6I", 0x2, 24, 8192, 0, 8192, 64),
        struct.pack("<6I64s", 0xC, 88, 24, 0, 0, 0, needs.encode()),
    ]
    header = struct.pack("<8I", 0xFEEDFACF, macho.CPUS[cpu], 0, kind, 4, sum(map(len, commands)), 0, 0)
    return (header + b"".join(commands)).ljust(4096, b"\0") + b"\x90" * 4096 + b"n" * 64


def universal(appended=b""):
    intel, arm = binary(cpu="x86_64"), binary()
    table = struct.pack(
        ">12I", 0xCAFEBABE, 2, 0x01000007, 0, 16384, len(intel), 14, 0x0100000C, 0, 32768, len(arm), 14
    )
    return table.ljust(16384, b"\0") + intel.ljust(16384, b"\0") + arm + appended


@pytest.fixture
def app(tmp_path):
    write(tmp_path / "MacOS/yatzy", binary(needs="@executable_path/../Frameworks/libdice.dylib") + GAME)
    write(tmp_path / "Frameworks/libdice.dylib", binary(LIBRARY))
    write(tmp_path / "Resources/data/die.glb", b"a model")
    write(tmp_path / "Info.plist", plistlib.dumps({"CFBundleExecutable": "yatzy"}))
    sign_bundle(tmp_path)
    verify_bundle(tmp_path)
    return tmp_path


def test_thinning_takes_one_processor():
    assert macho.thinned(universal(), "arm64") == binary()
    assert macho.thinned(universal(), "x86_64") == binary(cpu="x86_64")
    assert macho.thinned(binary(), "arm64") == binary()
    assert macho.thinned(binary(cpu="x86_64"), "arm64") is None


def test_the_game_stays_at_its_offset_through_thinning_and_signing():
    code, _ = signed(macho.thinned(universal(GAME), "arm64"), "yatzy", {})
    assert code.index(GAME) == universal(GAME).index(GAME)
    assert macho.signature_span(code)[0] >= code.index(GAME) + len(GAME)


def test_the_directory_is_ad_hoc_and_ends_with_a_hash_of_each_page():
    code, directory = signed(binary(), "yatzy", {})
    assert directory[:4].hex() == "fade0c02"
    assert directory[12:16].hex() == "00000002"
    pages = code[:4096], code[4096:8192], code[8192:8256]
    assert directory[-96:] == b"".join(hashlib.sha256(page).digest() for page in pages)


def test_a_new_signature_replaces_the_old():
    once, _ = signed(binary(LIBRARY), "dice", {})
    assert signed(signed(once, "a much longer name" * 9, {})[0], "dice", {})[0] == once


def test_a_full_header_is_refused_and_not_overwritten():
    with pytest.raises(BuildError, match="no room"):
        signed(binary(first_section=376), "yatzy", {})


def test_unsigned_code_does_not_verify(tmp_path):
    write(tmp_path / "plain", binary())
    with pytest.raises(BuildError, match="does not end with a signature"):
        verify_code(tmp_path / "plain", {})


@pytest.mark.parametrize(
    ("name", "offset"),
    [
        ("MacOS/yatzy", 5000),
        ("MacOS/yatzy", 15000),  # in the appended game
        ("Frameworks/libdice.dylib", 5000),
        ("Resources/data/die.glb", 0),
        ("Info.plist", 50),
        ("_CodeSignature/CodeResources", 50),
    ],
)
def test_one_changed_byte_anywhere_is_caught(app, name, offset):
    data = bytearray((app / name).read_bytes())
    data[offset] ^= 1
    (app / name).write_bytes(data)
    with pytest.raises(BuildError, match=r"does not match|has changed"):
        verify_bundle(app)


def test_a_file_added_after_sealing_is_caught(app):
    write(app / "Resources/extra.txt", "late")
    with pytest.raises(BuildError, match=r"extra\.txt"):
        verify_bundle(app)


def test_a_missing_library_is_caught(app):
    (app / "Frameworks/libdice.dylib").unlink()
    sign_bundle(app)
    with pytest.raises(BuildError, match=r"needs .*libdice"):
        verify_bundle(app)
