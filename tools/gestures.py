"""Draws gestures as rows of frames, without a window: `python -m tools.gestures casual:wave novice:cheer`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from panda3d.core import NodePath, Vec3
from PIL import Image, ImageDraw

from game.cast import character
from game.scene.acting.gestures import steps_of
from game.scene.acting.manner import ActorCue, manner_of
from game.scene.render import QUALITIES
from game.scene.stage.figure import Figure
from game.scene.stage.situation import Situation
from game.scene.stage.tabletop import Tabletop
from tools.preview import Preview

PLAYER = Vec3(0, -13.6, 13.1)
_STEP = 1 / 60


class Audition:
    """Rivals at a table where nobody plays. Their seats count from 1."""

    def __init__(
        self, parent: NodePath, rivals: list[str], bearings: tuple[int, ...] = (180,), detailed: bool = False
    ) -> None:
        self.tabletop = tabletop = Tabletop((0, *bearings), 5)
        self.figures = [
            Figure(parent, character(rival), seat, tabletop.hands[tabletop.places[seat]], detailed)
            for seat, rival in enumerate(rivals, 1)
        ]
        heads = {seat: place.seat.place + Vec3(0, 0, 8.7) for seat, place in enumerate(tabletop.places)}
        self.situation = Situation(Vec3(0, -3, 0.5), PLAYER, heads | {0: PLAYER}, False, False)
        for figure in self.figures:
            figure.actor.prompter.skip()

    def frames(self, seconds: float, dt: float = _STEP) -> Iterator[bool]:
        """Whether anything moved in each."""
        for _frame in range(round(seconds / dt)):
            moved = self.tabletop.advance(dt)
            for figure in self.figures:
                moved |= figure.actor.update(dt, self.situation) | figure.puppet.pose(dt)
            yield moved

    def wait(self, seconds: float) -> None:
        list(self.frames(seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gestures", nargs="+", help="a rival's id, a colon, and a gesture of its manner")
    parser.add_argument("--frames", type=int, default=8, help="for each gesture")
    parser.add_argument("--size", type=int, default=200, help="of a frame")
    parser.add_argument("--degrees", type=float, default=38.0, help="from the top of a frame to its bottom")
    parser.add_argument("--side", type=float, default=0.0, help="how far to the right to look from")
    parser.add_argument("--quality", choices=QUALITIES, default="low")
    parser.add_argument("--output", "-o", type=Path, default=Path("gestures.png"))
    options = parser.parse_args()
    size, preview = options.size, Preview((options.size, options.size), options.quality)
    preview.add_room("club")
    preview.look(tuple(PLAYER + Vec3(options.side, options.side / 2, 0)), (0, 13, 7.2), options.degrees)
    sheet = Image.new("RGB", (options.frames * size, len(options.gestures) * size))
    for line, entry in enumerate(options.gestures):
        rival, gesture = entry.split(":")
        audition = Audition(preview.renderer.moving, [rival], detailed=options.quality == "high")
        audition.wait(0.7)
        steps = steps_of(manner_of(character(rival).looks.model), gesture)
        audition.figures[0].actor.prompter.play(steps, ActorCue.WIN)
        seconds = sum(step.seconds for step in steps)
        for frame in range(options.frames):
            audition.wait(seconds / options.frames)
            sheet.paste(Image.fromarray(preview.picture()), (frame * size, line * size))
        ImageDraw.Draw(sheet).text((4, line * size + 2), f"{gesture} {seconds:.1f} s")
        audition.figures[0].node.remove_node()
    sheet.save(options.output, compress_level=1)


if __name__ == "__main__":
    main()
