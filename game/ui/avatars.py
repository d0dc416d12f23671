"""A seat's face: a rival's portrait, or a person's picture or initial."""

from game.cast import character, ids
from game.engine import Rival, Seat
from game.match.cast import shown_name
from game.store.profiles import PICTURES
from game.ui.kit import pictures
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.style import rgb

_SEAT_COLORS = tuple(map(rgb, (0x2F5D50, 0x2C4F7C, 0x8A3B2A, 0x5B3F7A, 0x6B5518, 0x3E3E46)))


def avatar(canvas: Canvas, rect: Rect, player: Seat, seat: int, picture: str = "") -> None:
    """`picture` is that of the person's profile."""
    if isinstance(player, Rival) and player.id in ids():  # a finished game outlives a rival's file
        canvas.picture(rect, pictures.shipped(character(player.id).portrait()))
        return
    if picture in PICTURES:
        canvas.picture(rect, pictures.shipped(f"models/badges/{picture}.png"))
        return
    canvas.box(rect, _SEAT_COLORS[seat], rect.w)
    canvas.outline(rect, canvas.colors.accent_low, rect.w, rect.w / 24)
    size = rect.h * 0.52 / canvas.style.text_scale
    with canvas.unspoken():
        canvas.text(
            rect.inset(rect.w * 0.1),
            shown_name(player)[0].upper(),
            size,
            canvas.colors.text,
            "display",
            CENTRE,
        )
