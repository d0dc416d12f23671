import struct

from installers.project import write
from installers.windows.package import removals
from installers.windows.resources import for_the_console


def test_the_uninstaller_names_each_file_before_its_folder(tmp_path):
    for name in ("yatzy.exe", "data/a $ign.png", "data/sounds/win.flac"):
        write(tmp_path / name, "")
    assert [line.strip() for line in removals(tmp_path).splitlines()] == [
        r'Delete "$INSTDIR\yatzy.exe"',
        r'Delete "$INSTDIR\data\sounds\win.flac"',
        r'RMDir "$INSTDIR\data\sounds"',
        r'Delete "$INSTDIR\data\a $$ign.png"',
        r'RMDir "$INSTDIR\data"',
    ]


def test_the_console_copy_differs_only_in_its_subsystem():
    def program(subsystem):
        dos, coff = struct.pack("<2s58xI", b"MZ", 64), b"PE\0\0" + bytes(20)
        return dos + coff + struct.pack("<H66xH", 0x20B, subsystem) + b"the rest"

    assert for_the_console(program(2)) == program(3)
