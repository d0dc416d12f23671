"""Paints the achievements' and the profiles' pictures into models/badges: python -m tools.badges.make"""

from game.resources import resource
from tools.badges import motifs
from tools.portraits.canvas import Canvas
from tools.portraits.medallion import framed, paint_wall, save_round

PIXELS = 192
_GREEN, _BLUE, _PLUM, _WINE, _TEAL = "#1f6a48", "#27508c", "#5b3a82", "#8a2c34", "#1d6f7c"
BADGES = {
    "first_win": (motifs.trophy, _WINE),
    "five_alike": (motifs.five_dice, _GREEN),
    "bonuses": (motifs.top_half, _BLUE),
    "clean_card": (motifs.clean_card, _PLUM),
    "three_hundred": (motifs.three_hundred, _WINE),
    "five_alike_twice": (motifs.lightning, _PLUM),
    "comeback": (motifs.comeback, _TEAL),
    "streak": (motifs.flame, _BLUE),
    "grand_tour": (motifs.compass, _TEAL),
    "ladder": (motifs.ladder, _PLUM),
    "nearly_perfect": (motifs.snowflake, _BLUE),
    "first_throw": (motifs.from_the_cup, _GREEN),
    "acorn": (motifs.acorn, _GREEN),
    "moon": (motifs.moon, _BLUE),
    "clover": (motifs.clover, _PLUM),
    "heart": (motifs.heart, _TEAL),
    "sun": (motifs.sun, _BLUE),
    "crown": (motifs.crown, _WINE),
    "toadstool": (motifs.toadstool, _GREEN),
    "fish": (motifs.fish, _TEAL),
}


def main() -> None:
    for name, (paint, wall) in BADGES.items():
        canvas = Canvas(2 * PIXELS)
        paint_wall(canvas, wall)
        paint(canvas)
        save_round(framed(canvas, PIXELS), resource(f"models/badges/{name}.png"))


if __name__ == "__main__":
    main()
