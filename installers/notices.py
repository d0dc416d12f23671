"""The notices of everything that a package bundles."""

import email
import re
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

from installers.project import HERE, BuildError, filled

FILE_NAME = "THIRD-PARTY-NOTICES.txt"

_LICENCE_FILE = re.compile(r"(^|/)(LICEN[CS]E|COPYING|OFL)[^/]*$|dist-info/licenses/.*[^/]$", re.IGNORECASE)


def notices(wheels: Iterable[Path]) -> str:
    python_licence = Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text("utf-8")
    sections = [
        (f"Python {sys.version_info.major}.{sys.version_info.minor}", python_licence),
        *map(_of_wheel, wheels),
        *((file.stem, file.read_text("utf-8")) for file in sorted((HERE / "licences").glob("*.txt"))),
    ]
    rule = "=" * 79
    return filled("notices.txt") + "".join(
        f"\n{rule}\n{title}\n{rule}\n\n{text}\n" for title, text in sections
    )


def _of_wheel(wheel: Path) -> tuple[str, str]:
    with ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = next(name for name in names if name.endswith(".dist-info/METADATA"))
        about = email.message_from_bytes(archive.read(metadata))
        texts = [archive.read(name).decode(errors="replace") for name in names if _LICENCE_FILE.search(name)]
    if not texts:
        if not (licence := about["License-Expression"] or about["License"]):
            raise BuildError(f"{wheel.name} names no licence")
        texts = [f"Licence: {licence}"]
    text = "\n\n".join(dict.fromkeys(texts)).replace("\r\n", "\n")
    return f"{about['Name']} {about['Version']}", text.rstrip()
