"""Keeps the picture and the words out of each other's way: the camera's frame, speech and notices."""

from typing import TYPE_CHECKING

from game.app.theatre import Theatre
from game.engine import Rival
from game.match.cast import seat_names, shown_name
from game.match.remarks import Remark
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Page
from game.ui.kit.style import Style
from game.ui.notices import Notices
from game.ui.room_screen import RoomScreen
from game.ui.speech import Speech

if TYPE_CHECKING:
    from game.app.running_game import RunningGame

_REFRAME_SECONDS = 0.4
_CARD_EDGE = 12  # its corners are round


class ViewKeeper:
    def __init__(self, theatre: Theatre, speech: Speech, notices: Notices) -> None:
        self._theatre, self._speech, self._notices = theatre, speech, notices
        self._framed: tuple[tuple[int, int], Rect] | None = None
        self._waiting: Rival | None = None  # on the title screen

    def follow_room(self, screen: RoomScreen, style: Style, remark: Remark | None) -> None:
        view = screen.view(style)
        self._frame(view, style)
        if screen.rival != self._waiting:
            self._waiting = screen.rival
            self._theatre.stage.show_title(screen.rival.id)
        self._notices.corner, self._notices.held = None, False
        if remark and remark.text and (pixels := self._theatre.stage.head_rect(0)):
            head = Rect(*pixels).scaled(1 / style.scale)
            self._speech.show(shown_name(screen.rival), remark.text, head, view, self._notices.covered)
        else:
            self._speech.hide()
        self._theatre.stage.set_covered(None)

    def follow_game(
        self, running: "RunningGame", style: Style, remark: Remark | None, page: Page | None
    ) -> None:
        screen, notices = running.screen, self._notices
        self._waiting = None
        self._frame(running.view, style)
        opaque = screen.visible and screen.opacity == 1
        self._theatre.stage.set_covered(
            screen.layout.card.inset(_CARD_EDGE).scaled(style.scale) if opaque else None
        )
        in_view = page is None or page.keeps_game_in_view
        corner = screen.layout.corner
        below = max([corner.y, *(rect.bottom + 8 for rect in screen.covered)])
        notices.corner = corner._replace(y=below) if in_view else None
        notices.held = in_view and screen.help.is_open
        speaks = remark and remark.text and in_view and not (page and page.shades_table)
        speaks = speaks and not screen.help.is_open  # the bubble would be pushed down on to the dice
        if remark and speaks and (pixels := self._theatre.stage.head_rect(remark.seat)):
            head = Rect(*pixels).scaled(1 / style.scale)
            speaker = seat_names([*running.match.game.players, *filter(None, [running.sitting.guest])])[
                remark.seat
            ]
            self._speech.show(speaker, remark.text, head, running.view, [*screen.covered, *notices.covered])
        else:
            self._speech.hide()
        bubble = [self._speech.place] if self._speech.text else []
        running.sitting.make_way([*screen.covered, *notices.covered, *bubble])

    def _frame(self, view: Rect, style: Style) -> None:
        pixels = view.scaled(style.scale)
        if (style.size, pixels) != self._framed:
            same_window = self._framed is not None and self._framed[0] == style.size
            self._framed = (style.size, pixels)
            self._theatre.stage.set_frame(*pixels, _REFRAME_SECONDS if same_window else 0.0)
