"""The app, zipped, for each kind of Mac."""

import plistlib
import shutil
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from game.i18n import LANGUAGES
from installers import notices, speech
from installers.data import copy_data
from installers.freeze import freeze
from installers.macos.macho import thinned
from installers.macos.signing import sign_bundle
from installers.macos.verifying import verify_bundle
from installers.project import BUILD, DIST, IDENTIFIER, VERSION, emptied, files_in, write

# Name -> (processor, wheel platform, the oldest macOS).
_MACS = {
    "intel": ("x86_64", "macosx_10_9_x86_64", "10.13"),
    "apple-silicon": ("arm64", "macosx_11_0_arm64", "11.0"),
}


def build() -> Iterator[Path]:
    for name, (cpu, platform, oldest) in _MACS.items():
        frozen = freeze(platform)
        stage = emptied(BUILD / "macos" / name)
        contents = stage / "Yatzy.app/Contents"
        shutil.copytree(frozen.folder / "yatzy.app/Contents", contents)
        for file in (contents / "MacOS/yatzy", *files_in(contents / "Frameworks")):
            if code := thinned(file.read_bytes(), cpu):
                file.write_bytes(code)
            else:  # Cg, which only the Intel half of Panda3D uses
                file.unlink()
        copy_data(contents / "Resources/data")
        speech.unpack(frozen.speech, contents / "Resources/speech")
        write(contents / "Resources" / notices.FILE_NAME, frozen.notices)
        write(contents / "Info.plist", plistlib.dumps(_info(oldest)))
        sign_bundle(contents)
        verify_bundle(contents)
        yield _zipped(stage, DIST / f"Yatzy-{VERSION}-macos-{name}.zip")


def _zipped(folder: Path, target: Path) -> Path:
    with ZipFile(target, "w", ZIP_DEFLATED, compresslevel=9) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))
    return target


def _info(oldest: str) -> dict[str, object]:
    return {
        "CFBundleDevelopmentRegion": "en",
        "CFBundleDisplayName": "Yatzy",
        "CFBundleExecutable": "yatzy",
        "CFBundleIconFile": "iconfile.icns",
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleLocalizations": list(LANGUAGES),
        "CFBundleName": "Yatzy",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.dice-games",
        "LSMinimumSystemVersion": oldest,
        "NSHighResolutionCapable": True,
    }
