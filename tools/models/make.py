"""Makes every model and texture of the table: `python -m tools.models.make`."""

from game.resources import resource
from tools.models import cup, dice, glb, paint, props, sprites, textures, tray
from tools.models.bake import Baker


def make_models() -> None:
    folder = resource("models")
    furniture, ornaments = tray.tray(), props.props()
    felt = {"felt": furniture.pop("felt")}
    standing = furniture | ornaments
    lit, lightmap = Baker(list(standing.values())).bake(standing)
    paint.save(folder / "textures/lightmap.jpg", lightmap)
    models = {
        "table": tray.table(),
        "tray": felt | {name: lit[name] for name in furniture},
        "props": {name: lit[name] for name in ornaments},
        "cup": cup.cup(),
        "die": dice.die(),
        "joker": dice.joker(),
    }
    for name, model in models.items():
        glb.write(folder / f"{name}.glb", model)


def make_textures() -> None:
    """Every side is a power of two, since Mesa compiles a shader anew for a texture whose side is not."""
    pictures = {
        "planks.jpg": textures.planks(),
        "marble.jpg": textures.marble(),
        "moulding.jpg": textures.moulding(tray.INLAY_AT),
        "felt.jpg": textures.felt(),
        "cloth.jpg": textures.cloth(),
        "pad.jpg": textures.rail_pad(*tray.PAD_HALF_SIZE),
        "leather.jpg": cup.texture(),
        "book.jpg": props.book_texture(),
        "coin.png": props.coin_texture(),
        "trim.png": props.trim_texture(),
        "die.jpg": dice.texture(framed=False),
        "joker.jpg": dice.texture(framed=True),
        "sprites.png": sprites.sheet(),
    }
    for name, picture in pictures.items():
        paint.save(resource(f"models/textures/{name}"), picture)


if __name__ == "__main__":
    make_models()
    make_textures()
