"""Makes the rivals' models: python -m tools.rivals.make [NAME ...]"""

import argparse
import importlib
from pathlib import Path

import tomli_w

from tools.rivals.bake import bake
from tools.rivals.export import write

NAMES = ("milo", "pippa", "tobias", "dotty", "bruno", "hazel", "otto", "vera")
FOLDER = Path(__file__).parents[2] / "models" / "rivals"
_HEADING = "# Made by tools/rivals. docs/modelling.md says what each measure means.\n"


def make(name: str, fine: bool) -> None:
    rival = importlib.import_module(f"tools.rivals.{name}").build(fine)
    path = FOLDER / f"{name}{'' if fine else '-light'}.glb"
    write(
        path,
        rival,
        bake(rival.parts, (2048 if fine else 1024, 1024), relief=0 if fine else 7),
        with_normals=fine,
    )
    (FOLDER / f"{name}.toml").write_text(_HEADING + tomli_w.dumps(rival.measures), encoding="utf-8")
    triangles = sum(len(part.mesh.triangles) * (1 + part.twin) for part in rival.parts)
    print(f"{path.name}: {triangles} triangles, {path.stat().st_size / 1e6:.2f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=NAMES)
    parser.add_argument("--only", choices=("full", "light"))
    arguments = parser.parse_args()
    for name in arguments.names:
        for kind in [arguments.only] if arguments.only else ["full", "light"]:
            make(name, fine=kind == "full")


if __name__ == "__main__":
    main()
