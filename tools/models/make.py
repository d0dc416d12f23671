"""Makes the dice, the cup and the tray, with their textures: `python -m tools.models.make`."""

from game.resources import resource
from tools.models import cup, dice, glb, paint, sprites, textures, tray


def main() -> None:
    folder = resource("models/pieces")
    folder.mkdir(exist_ok=True)
    glb.write(folder / "die.glb", dice.die(), {"gloss.die": (1.0, 1.0, 1.0, 0.2)})
    glb.write(folder / "cup.glb", cup.cup())
    glb.write(folder / "tray.glb", tray.tray())
    leather, leather_normals = cup.leather()
    # Every side is a power of two, since Mesa compiles a shader anew for a texture whose side is not.
    pictures = {
        "timber.jpg": textures.timber(),
        "moulding.jpg": textures.moulding(tray.INLAY_AT),
        "felt.jpg": textures.felt(),
        "cloth.jpg": textures.cloth(),
        "leather.jpg": leather,
        "leather-normals.jpg": leather_normals,
        "sprites.png": sprites.sheet(),
    }
    for name, picture in pictures.items():
        paint.save(folder / name, picture)


if __name__ == "__main__":
    main()
