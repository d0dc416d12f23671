"""A game at a table of the Tour."""

from collections.abc import Callable, Sequence

from game.career.tour.progress import Standing, Star
from game.career.tour.route import TourTable, table_called
from game.career.tour.stored import game_at
from game.engine import Rival
from game.match.finished_game import FinishedGame
from game.match.match import Match
from game.store import SavedGame
from game.store.profiles import Profiles
from game.text import BadInput
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.kit.page import Page
from game.ui.play.sitting import Sitting
from game.ui.screens.profile.naming import take_the_seat
from game.ui.shell import Shell
from game.ui.tour.result_page import TourResultPage
from game.ui.tour.stars import draw_star
from game.ui.tour.story_page import StoryPage
from game.ui.tour.wording import goal, series_score, spoken_goal


def sit_at(shell: Shell, table: TourTable, with_story: bool = True) -> None:
    profiles = Profiles(shell.home)
    profiles.pin()
    shell.leave()  # the game that is on may be the one to take up again
    try:
        saved = game_at(shell.games, profiles.current, table)
    except BadInput as error:
        shell.tell(str(error))
        shell.show_title()
        return
    shell.sit_down(saved, TourSitting(shell, table, with_story))


def sitting_for(shell: Shell, saved: SavedGame) -> Sitting:
    """For a game that is continued. Whoever began it becomes the current profile."""
    profiles, table = Profiles(shell.home), table_called(saved.game.setup.table)
    owner = profiles.owners().get(saved.game.players[0].id)
    if table is None or owner is None or owner.deleted:
        return Sitting(shell)
    if owner.id != profiles.current.id:
        profiles.choose(owner)
        take_the_seat(shell)
    return TourSitting(shell, table, with_story=True)


class TourSitting(Sitting):
    def __init__(self, shell: Shell, table: TourTable, with_story: bool) -> None:
        super().__init__(shell)
        self.table, self.room, host = table, table.place, Rival(table.host)
        self.guest = None if host in table.rivals else host
        self._story_is_due = with_story
        shell.tour.reload()
        self._standing = shell.tour.wait().at(table)

    def open(self, match: Match) -> list[Layer]:
        self._story_is_due &= not match.game.moves
        self._reminder = Reminder(self.shell, match, self.table, self._standing)
        return [self._reminder]

    def make_way(self, taken: Sequence[Rect]) -> None:
        self._reminder.hidden = any(map(self._reminder.plate.overlap, taken))

    def update(self, dt: float) -> None:
        if self._story_is_due:
            self._story_is_due = False
            self.shell.hush()
            self.shell.open(StoryPage(self.shell, self.table, self._standing))

    def result_page(self, finished: FinishedGame, area: Callable[[], Rect]) -> Page:
        return TourResultPage(self.shell, finished, area, self.table, sit_at)


class Reminder(Layer):
    """Keeps the feat and the score of a series in view."""

    takes_input = False

    def __init__(self, shell: Shell, match: Match, table: TourTable, standing: Standing) -> None:
        super().__init__()
        self.plate, self.hidden = Rect(0, 0, 0, 0), False
        self._shell, self._match, self._table, self._standing = shell, match, table, standing

    def watch(self) -> object:
        return self._shell.beside_card(), self._match.shown.finished, self.hidden

    def draw(self, canvas: Canvas) -> None:
        area, table, standing = self._shell.beside_card(), self._table, self._standing
        lines = [] if Star.FEAT in standing.stars else [goal(table, Star.FEAT)]
        lines += [series_score(standing)] if standing.in_series else []
        if not lines or self._match.shown.finished:
            return
        width = min(area.w * 0.36, max(canvas.text_width(line, 14) for line in lines) + 52)
        plate = self.plate = Rect(
            area.right - width - 14, 14, width, 46 if len(lines) > 1 or width == area.w * 0.36 else 32
        )
        canvas.describe(plate, spoken_goal(table, Star.FEAT, Star.FEAT in standing.stars))
        if self.hidden:
            return
        widgets.plate(canvas, plate, radius=16)
        star, words = plate.inset(10, 3).split(20, 8)
        draw_star(canvas, star.centred(20, 20), False)
        with canvas.unspoken():
            for index, line in enumerate(lines):
                height = words.h / len(lines)
                canvas.paragraph(
                    words._replace(y=words.y + index * height, h=height), line, 14, canvas.colors.text
                )
