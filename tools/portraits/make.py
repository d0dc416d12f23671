"""Paints the opponents into models/portraits: python -m tools.portraits.make [LEVEL …]"""

import sys

from game.cast import character
from game.match.remarks import Mood
from game.resources import resource
from tools.portraits import bruno, otto, pippa, vera
from tools.portraits.canvas import Canvas
from tools.portraits.medallion import framed, paint_wall, save_round

PIXELS = 384
SITTERS = {"novice": pippa, "casual": bruno, "expert": otto, "champion": vera}


def main() -> None:
    for level in sys.argv[1:] or SITTERS:
        for mood in Mood:
            canvas = Canvas(2 * PIXELS)
            paint_wall(canvas, SITTERS[level].WALL)
            SITTERS[level].paint(canvas, mood)
            save_round(
                framed(canvas, PIXELS),
                resource(f"models/portraits/{character(level).looks.portrait}-{mood}.png"),
            )


if __name__ == "__main__":
    main()
