"""Makes the dice, the cup and the tray, with their textures: `python -m tools.models.make`."""

from collections.abc import Iterator
from typing import get_args

from game.resources import resource
from game.scene.render.looks import CupPattern, DicePattern, FeltPattern
from tools.models import cup, dice, glb, paint, sprites, textures, tray
from tools.models.cup_patterns import cup_pattern
from tools.models.dice_patterns import dice_pattern
from tools.models.felt_patterns import felt_pattern
from tools.models.mesh import Array


def _pictures() -> Iterator[tuple[str, Array]]:
    """Every side is a power of two, since Mesa compiles a shader anew for a texture whose side is not."""
    yield "timber.jpg", textures.timber()
    yield "moulding.jpg", textures.moulding(tray.INLAY_AT)
    yield "cloth.jpg", textures.cloth()
    yield "sprites.png", sprites.sheet()
    for name in get_args(DicePattern):
        yield f"dice/{name}.jpg", dice_pattern(name)
    for name in get_args(FeltPattern):
        yield f"felt/{name}.jpg", felt_pattern(name)
    for name in get_args(CupPattern):
        tone, relief = cup.leather() if name == "leather" else cup_pattern(name)
        yield f"cup/{name}.jpg", tone
        yield f"cup/{name}-normals.jpg", paint.halved(paint.normal_map(relief))


def main() -> None:
    folder = resource("models/pieces")
    for name, picture in _pictures():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        paint.save(folder / name, picture)
    for name, model in {"die": dice.die(), "cup": cup.cup(), "tray": tray.tray()}.items():
        glb.write(folder / f"{name}.glb", model)


if __name__ == "__main__":
    main()
