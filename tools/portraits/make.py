"""Frames a picture of each rival's model in models/portraits: python -m tools.portraits.make"""

from game.resources import resource
from tools.portraits.canvas import Canvas
from tools.portraits.medallion import framed, paint_wall, save_round
from tools.portraits.photographs import photograph

PIXELS = 384
# The wall's colour, then the height in the middle of the picture, how much it shows and the head's tilt.
_SITTINGS = {
    "milo": ("#c8783c", 7.7, 12.8, -5),
    "pippa": ("#3f98a0", 8.5, 14.4, 4),
    "tobias": ("#5880a8", 7.2, 12.2, 3),
    "dotty": ("#c86878", 7.6, 12.4, -4),
    "bruno": ("#5f9058", 7.6, 13.0, 3),
    "hazel": ("#789840", 8.1, 13.6, 4),
    "otto": ("#41609f", 7.8, 13.6, -3),
    "vera": ("#7c4078", 8.3, 15.2, -7),
}


def main() -> None:
    for name, (wall, middle, span, tilt) in _SITTINGS.items():
        canvas = Canvas(1024)
        paint_wall(canvas, wall)
        photograph(canvas, name, middle, span, tilt)
        save_round(framed(canvas, PIXELS), resource(f"models/portraits/{name}.png"))


if __name__ == "__main__":
    main()
