"""Draws the picture of each set that can be earned: `python -m tools.models.set_pictures`."""

from panda3d.core import Quat
from PIL import Image

from game.physics.faces import upright
from game.scene.render import CupModel, DieModel, Light, Lighting, PieceLook, TrayModel, piece_sets, with_set
from game.scene.render.looks import SETS
from tools.preview import Preview

_SIZE = (320, 240)
# Each die's face, place and heading.
_DICE = ((5, -1.5, 0.2, 20), (6, -2.5, -1.7, -14), (3, -0.7, -2.2, 33))
_LIGHTING = Lighting(key=Light((-22, -12, 28), (1.25, 1.13, 0.98)), sky=(0.27, 0.27, 0.29))


class SetStudio:
    def __init__(self, quality: str = "high") -> None:
        self._preview = preview = Preview((2 * _SIZE[0], 2 * _SIZE[1]), quality)
        look, moving = PieceLook(), preview.renderer.moving
        preview.renderer.set_lighting(_LIGHTING)
        preview.look((-0.5, -10.6, 12.6), (-0.1, -0.9, 1.7), 26)
        cup, dice = CupModel(moving, look), [DieModel(moving, look) for _die in _DICE]
        cup.node.set_pos_hpr_scale((1.6, -0.1, 0.15), (-12, 0, 0), (0.75, 0.75, 0.75))
        for die, (face, x, y, heading) in zip(dice, _DICE, strict=True):
            die.node.set_pos_quat_scale((x, y, 0.6), Quat(*upright(face)), (1.2, 1.2, 1.2))
            die.node.set_h(die.node.get_h() + heading)
        self._pieces: list[TrayModel | CupModel | DieModel] = [
            TrayModel(preview.renderer.still, look),
            cup,
            *dice,
        ]

    def picture(self, set_id: str) -> Image.Image:
        for piece in self._pieces:
            piece.set_look(with_set(PieceLook(), set_id))
        self._preview.renderer.still_changed()
        return Image.fromarray(self._preview.picture()).resize(_SIZE, Image.Resampling.LANCZOS)


if __name__ == "__main__":
    studio = SetStudio()
    for each in piece_sets():
        studio.picture(each).save(SETS / f"{each}.jpg", quality=90, subsampling=0)
