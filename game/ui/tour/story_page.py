"""A table's first screen: the host's story, the rules in a line, and the three stars."""

from game.career.tour.progress import Standing
from game.career.tour.route import TourTable
from game.cast import character
from game.engine import Rival
from game.i18n import _
from game.rules.wording import rules_description
from game.ui.avatars import avatar
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button
from game.ui.kit.style import Style
from game.ui.screens.learn import Learn
from game.ui.shell import Screen, Shell
from game.ui.tour.goals import draw_goals
from game.ui.tour.invitation import open_map
from game.ui.tour.telling import Telling
from game.ui.tour.wording import facts

_SETTLING = 1.0  # seconds, while the room fades in


def draw_quote(column: Column, speaker: str, words: str) -> None:
    canvas = column.canvas
    row = column.take(max(68, canvas.paragraph_height(words, column.width - 90, 17) + 16), 8)
    canvas.box(row, canvas.colors.paper, 14)
    avatar(canvas, Rect(row.x + 9, row.cy - 28, 56, 56), Rival(speaker), 0)
    with canvas.unspoken():
        canvas.paragraph(Rect(row.x + 76, row.y, row.w - 90, row.h), words, 17, canvas.colors.ink)
    canvas.describe(row, _("{name}: “{words}”").format(name=character(speaker).name, words=words))


class StoryPage(Screen):
    width = 800.0
    title_align = CENTRE
    drop = 1.0
    shades_table = False
    keeps_game_in_view = True

    def __init__(self, shell: Shell, table: TourTable, standing: Standing) -> None:
        super().__init__(shell)
        self._table, self._standing = table, standing
        self._telling = Telling(shell, table.host_seat, _(table.story), _SETTLING)

    def area(self, canvas: Canvas) -> Rect:
        return self.shell.beside_card()

    def watch(self) -> object:
        return self.shell.beside_card()

    def update(self, dt: float, style: Style) -> None:
        self._telling.update(dt)

    def title(self) -> str:
        return _(self._table.name)

    def body(self, column: Column) -> None:
        table, standing, canvas = self._table, self._standing, column.canvas
        draw_quote(column, table.host, _(table.story))
        canvas.text(column.take(20, 0), facts(table, standing), 15, canvas.colors.accent, "bold", CENTRE)
        canvas.text(column.take(20, 8), rules_description(table.rules), 15, canvas.colors.quiet, align=CENTRE)
        draw_goals(canvas, column.take(50, 0), table, standing.stars)

    def buttons(self) -> list[Button]:
        shell = self.shell
        return [
            Button("play", _("Play"), self._play, True),
            Button("learn", _("How to play"), lambda: shell.open(Learn(shell, self._table.rules))),
            Button("map", _("Map"), lambda: open_map(shell)),
            Button("title", _("Main menu"), self.back),
        ]

    def _play(self) -> None:
        self.shell.hush()
        self.shell.close(self)

    def back(self) -> None:
        self.shell.show_title()
