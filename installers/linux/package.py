"""The portable archive and the .deb."""

import gzip
import hashlib
import re
import shutil
import tarfile
import time
from collections.abc import Iterator
from pathlib import Path

from installers import notices, project, speech
from installers.data import copy_data
from installers.freeze import Frozen, freeze
from installers.project import BUILD, DIST, VERSION, BuildError, emptied, files_in, filled, run, write

ARCHIVE = DIST / f"yatzy-{VERSION}-linux-x86_64.tar.xz"
DEB = DIST / f"yatzy_{VERSION}_amd64.deb"

_C_LIBRARY = "libc6 (>= 2.17)"  # what manylinux2014 promises
_PACKAGE_OF = {
    **dict.fromkeys(
        ("ld-linux-x86-64", "libc", "libdl", "libm", "libpthread", "librt", "libutil"), _C_LIBRARY
    ),
    "libgcc_s": "libgcc-s1",
    "libstdc++": "libstdc++6",
    "libGL": "libgl1",
    "libX11": "libx11-6",
    "libz": "zlib1g",
}


def build() -> Iterator[Path]:
    frozen = freeze("manylinux2014_x86_64")
    yield _archive(frozen)
    yield _deb(frozen)


def dependencies(folder: Path) -> list[str]:
    """The Debian packages whose libraries the programs in a folder link to."""
    bundled = {file.name: file for file in folder.iterdir()}
    needed = set(re.findall(r"\(NEEDED\).*\[(.+)\]", run("readelf", "--dynamic", *bundled.values())))
    libraries = {name.partition(".so")[0] for name in needed - bundled.keys()}
    if unknown := libraries - _PACKAGE_OF.keys():
        raise BuildError(f"no Debian package is known for {', '.join(sorted(unknown))}")
    return sorted({_PACKAGE_OF[library] for library in libraries})


def _archive(frozen: Frozen) -> Path:
    top = emptied(BUILD / "portable") / f"yatzy-{VERSION}"
    shutil.copytree(frozen.folder, top / "lib")
    copy_data(top / "lib/data")
    speech.unpack(frozen.speech, top / "lib/speech")
    write(top / "yatzy", filled("linux/yatzy.sh", program="lib/yatzy"), 0o755)
    write(top / "yatzy.png", project.ICONS[256].read_bytes())
    write(top / notices.FILE_NAME, frozen.notices)
    with tarfile.open(ARCHIVE, "w:xz", preset=1) as archive:  # higher presets triple the time
        archive.add(top, top.name, filter=_owned_by_root)
    return ARCHIVE


def _owned_by_root(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = "root"
    return entry


def _deb(frozen: Frozen) -> Path:
    root = emptied(BUILD / "deb")
    shutil.copytree(frozen.folder, root / "usr/lib/yatzy")
    copy_data(root / "usr/share/games/yatzy")
    speech.unpack(frozen.speech, root / "usr/lib/yatzy/speech")
    (root / "usr/lib/yatzy/data").symlink_to("../../share/games/yatzy")
    write(root / "usr/games/yatzy", filled("linux/yatzy.sh", program="../lib/yatzy/yatzy"), 0o755)
    write_desktop_files(root / "usr/share")
    write(root / "usr/share/doc/yatzy" / notices.FILE_NAME, frozen.notices)

    files = files_in(root)
    sums = (f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n" for file in files)
    write(root / "DEBIAN/md5sums", "".join(sums))
    size = sum(-(-file.stat().st_size // 1024) for file in files)
    depends = ", ".join(dependencies(frozen.folder))
    write(
        root / "DEBIAN/control",
        filled("linux/control", address=project.ADDRESS, size=str(size), depends=depends),
    )
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, DEB)
    return DEB


def write_desktop_files(share: Path) -> None:
    def packed(text: str) -> bytes:
        return gzip.compress(text.encode(), mtime=0)

    when = time.strftime("%a, %d %b %Y %H:%M:%S +0000", project.RELEASED)
    signature = f"{project.PUBLISHER} <{project.ADDRESS}>  {when}"
    changelog = f"yatzy ({VERSION}) stable; urgency=medium\n\n  * Yatzy {VERSION}.\n\n -- {signature}\n"
    write(share / "doc/yatzy/changelog.gz", packed(changelog))
    write(share / "doc/yatzy/copyright", filled("linux/copyright", year=str(project.RELEASED.tm_year)))
    write(share / "man/man6/yatzy.6.gz", packed(filled("linux/yatzy.6")))
    write(share / f"applications/{project.IDENTIFIER}.desktop", filled("linux/yatzy.desktop"))
    write(share / f"metainfo/{project.IDENTIFIER}.metainfo.xml", filled("linux/metainfo.xml"))
    write(share / "lintian/overrides/yatzy", filled("linux/lintian-overrides"))
    for size, icon in project.ICONS.items():
        write(share / f"icons/hicolor/{size}x{size}/apps/yatzy.png", icon.read_bytes())
