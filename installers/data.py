"""The game's own files, laid out as `game.resources` expects them in a frozen build."""

import hashlib
import shutil
from pathlib import Path

from game.ai import write_built_in_tables
from game.resources import FONTS, font_file, resource
from installers.project import BUILD, ROOT, SETUP, emptied


def shipped_files() -> dict[Path, Path]:
    """Place in the data folder -> source. The list is pip's, from setup.cfg, with the fonts added."""
    files = {Path(f"fonts/{face}.ttf"): font_file(face) for face in FONTS}
    for package, patterns in SETUP["options.package_data"].items():
        place = Path(*package.split(".")[1:])
        folder = resource(place.as_posix())
        for pattern in patterns.replace(",", " ").split():
            files |= {place / file.relative_to(folder): file for file in folder.glob(pattern)}
    return files


def copy_data(folder: Path) -> None:
    for place, source in shipped_files().items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / place)
    shutil.copytree(_solved_tables(), folder / "tables")


def _solved_tables() -> Path:
    """Kept between builds, until the solver or the rules change."""
    found = (file for package in ("ai", "rules") for file in (ROOT / "game" / package).rglob("*"))
    sources = [file for file in found if file.is_file() and "__pycache__" not in file.parts]
    key = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(sources))).hexdigest()[:16]
    tables = BUILD / "tables" / key
    if not tables.is_dir():
        print("Solving the built-in rule sets", flush=True)
        draft = emptied(tables.parent) / "draft"
        write_built_in_tables(draft)
        draft.rename(tables)
    return tables
