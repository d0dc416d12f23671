"""Keeps the picture and the words out of each other's way: the camera, speech, banners and notices."""

from typing import TYPE_CHECKING

from game.app.theatre import Theatre
from game.engine import Rival
from game.match.cast import seat_names, shown_name
from game.match.remarks import Remark
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Page
from game.ui.kit.style import Style
from game.ui.notices import Notices
from game.ui.placing import Obstacles, clear_spot
from game.ui.room_screen import RoomScreen
from game.ui.speech import Speech, face_of

if TYPE_CHECKING:
    from game.app.running_game import RunningGame

_REFRAME_SECONDS = 0.4


class ViewKeeper:
    def __init__(self, theatre: Theatre, speech: Speech, notices: Notices) -> None:
        self._theatre, self._speech, self._notices = theatre, speech, notices
        self._framed: tuple[tuple[int, int], Rect] | None = None
        self._waiting: Rival | None = None  # on the title screen

    def follow_room(self, screen: RoomScreen, style: Style, remark: Remark | None) -> None:
        view = screen.view(style)
        self.frame(view, style)
        if screen.rival != self._waiting:
            self._waiting = screen.rival
            self._theatre.stage.show_title(screen.rival.id)
        self._notices.corner, self._notices.held = None, False
        if remark and remark.text and (head := self._head(0, style)):
            obstacles = Obstacles([face_of(head)], panels=self._notices.covered)
            self._speech.show(shown_name(screen.rival), remark.text, head, view, obstacles)
        else:
            self._speech.hide()

    def follow_game(
        self, running: "RunningGame", style: Style, remark: Remark | None, page: Page | None
    ) -> None:
        screen, notices = running.screen, self._notices
        self._waiting = None
        self.frame(running.view, style)
        in_view = page is None or page.keeps_game_in_view
        players = [*running.match.game.players, *filter(None, [running.sitting.guest])]
        has_words = remark or notices.waiting or running.match.moment
        obstacles = self._obstacles(running, len(players), style) if has_words else Obstacles()

        # Each keeps off those before it. A banner also keeps off the speech that it finds there.
        notices.corner = self._corner(running, obstacles) if in_view else None
        notices.held = in_view and screen.help.is_open
        obstacles = obstacles.with_panels(notices.covered)
        screen.banners.arrange(obstacles.with_panels(self._speech.covered))
        speaks = remark and remark.text and in_view and not (page and page.shades_table)
        speaks = speaks and not screen.help.is_open  # the bubble would be pushed down on to the dice
        if remark and speaks and (head := self._head(remark.seat, style)):
            obstacles = obstacles.with_panels(screen.banners.covered)
            self._speech.show(seat_names(players)[remark.seat], remark.text, head, running.view, obstacles)
        else:
            self._speech.hide()
        running.sitting.make_way([*screen.covered, *notices.covered, *self._speech.covered])

    def _obstacles(self, running: "RunningGame", seats: int, style: Style) -> Obstacles:
        screen, heads = running.screen, (self._head(seat, style) for seat in range(seats))
        faces = [face_of(head) for head in heads if head]
        return Obstacles(faces, screen.dice_at_rest, [screen.layout.menu, *screen.covered])

    def _corner(self, running: "RunningGame", obstacles: Obstacles) -> Rect:
        corner = running.screen.layout.corner
        below = max([corner.y, *(rect.bottom + 8 for rect in running.screen.covered)])
        wanted = corner._replace(y=below, h=self._notices.height)
        if not self._notices.shown:
            return wanted
        return clear_spot(wanted, running.view, obstacles._replace(faces=())).rect

    def _head(self, seat: int, style: Style) -> Rect | None:
        pixels = self._theatre.stage.head_rect(seat)
        return Rect(*pixels).scaled(1 / style.scale) if pixels else None

    def frame(self, view: Rect, style: Style) -> None:
        pixels = view.scaled(style.scale)
        if (style.size, pixels) != self._framed:
            same_window = self._framed is not None and self._framed[0] == style.size
            self._framed = (style.size, pixels)
            self._theatre.stage.set_frame(*pixels, _REFRAME_SECONDS if same_window else 0.0)
