"""Where the game's own files are: in a checkout, in an installed package or in a frozen build."""

import sys
from importlib.util import find_spec
from pathlib import Path

FROZEN: bool = getattr(sys, "frozen", False)

# Face -> (the package that carries it, its file).
FONTS = {
    "text": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "display": ("fontpkg_fraunces", "Fraunces[SOFT,WONK,opsz,wght].ttf"),
}


def _root() -> Path:
    if not FROZEN:
        return Path(__file__).parent
    program_folder = Path(sys.executable).parent
    return (program_folder.parent / "Resources" if sys.platform == "darwin" else program_folder) / "data"


def resource(relative: str) -> Path:
    """A shipped file or folder, named from the package: `models/pieces/die.glb`, `rules/builtin`."""
    root = _root()
    top = relative.partition("/")[0]
    # A checkout keeps these two beside the package.
    if top in ("models", "shaders") and not (root / top).is_dir():
        return root.parent / relative
    return root / relative


def speech_folder() -> Path:
    """Where a frozen build keeps the library that speaks."""
    return _root().parent / "speech"


def font_file(face: str) -> Path:
    package, name = FONTS[face]
    if FROZEN:
        return resource(f"fonts/{face}.ttf")
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise FileNotFoundError(f"the font package {package} is not installed")
    return Path(spec.origin).parent / "files" / name
