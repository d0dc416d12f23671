"""What five rivals' acting costs in a frame: `python -m tools.benchmarks.acting`.

The baseline is the posing of their trunks and arms in the same frames. Both are CPU time, with no drawing.
"""

import statistics
import time

from panda3d.core import NodePath

from game.cast import characters
from game.scene.acting.manner import ActorCue
from tools.gestures import Audition

_FRAME, _FRAMES, _ROUNDS = 1 / 144, 400, 9
_BEARINGS = (270, 225, 180, 135, 90)


def _round(audition: Audition, cue: ActorCue | None) -> tuple[float, float]:
    acting = posing = 0.0
    for figure in audition.figures:
        if cue:
            figure.actor.prompter.end(cue)
            figure.actor.prompter.prompt(cue)
    for _frame in range(_FRAMES):
        audition.tabletop.advance(_FRAME)
        start = time.thread_time()
        for figure in audition.figures:
            figure.actor.update(_FRAME, audition.situation)
        middle = time.thread_time()
        for figure in audition.figures:
            figure.puppet.pose(_FRAME)
        acting, posing = acting + middle - start, posing + time.thread_time() - middle
    return 1000 * acting / _FRAMES, 1000 * posing / _FRAMES


def main() -> None:
    rivals = [character.id for character in characters()][: len(_BEARINGS)]
    print("| five rivals | acting, ms | posing, ms |\n|---|---|---|")
    for name, cue in (("watching and fidgeting", None), ("all applauding", ActorCue.APPLAUD)):
        audition = Audition(NodePath("table"), rivals, _BEARINGS)
        acting, posing = zip(*(_round(audition, cue) for _each in range(_ROUNDS)), strict=True)
        print(f"| {name} | {statistics.median(acting):.2f} | {statistics.median(posing):.2f} |")


if __name__ == "__main__":
    main()
