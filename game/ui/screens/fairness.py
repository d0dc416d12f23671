"""The faces that have been thrown, beside what chance predicts."""

from typing import NamedTuple

from game import ai
from game.engine import Game, Mode
from game.i18n import _, ngettext, percent
from game.rules import NUMBERS
from game.store import Home, count_faces
from game.store.history import thrown_faces
from game.ui.kit import charts, pictures
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect

_ENOUGH_DICE = 30


class ThrownFaces(NamedTuple):
    people: tuple[int, ...]
    computer: tuple[int, ...]

    @classmethod
    def of(cls, home: Home, running: Game | None) -> "ThrownFaces":
        """In every finished game, and in the one that is on the table, but for practice and seeded games."""
        sources = [thrown_faces(home)]
        counts = running and running.setup.seed is None and running.setup.mode is not Mode.PRACTICE
        if running and counts and not running.state.finished:
            sources.append(count_faces(running))
        return cls(*(tuple(map(sum, zip(*side, strict=True))) for side in zip(*sources, strict=True)))


def draw_fairness(column: Column, counts: ThrownFaces) -> None:
    titles = (_("You"), _("The computer"))
    for title, faces, area in zip(titles, counts, column.take(236).columns(2, 40), strict=True):
        _draw_side(column.canvas, area, title, faces)
    column.words(
        _("The dashed line is what chance predicts: one sixth for each face.") + " " + _comparison(counts)
    )
    column.words(_("Games with a seed are left out, since they repeat their throws."), quiet=True, size=15)
    column.heading(_("How the dice work"), 2)
    column.words(
        _(
            "Every roll is a simulated throw of solid dice, and each die is read where it comes to rest. "
            "As they leave the cup the dice are turned at random, so no way of shaking favours a face. "
            "The computer throws with the same cup, and decides before its dice are thrown."
        )
    )


def _draw_side(canvas: Canvas, area: Rect, title: str, faces: tuple[int, ...]) -> None:
    verdict = ai.fairness(faces)
    heading, rest = area.stack(30)
    bars, rest = rest.stack(124, 6)
    dice, words = rest.stack(24, 4)
    thrown = ngettext("{count} die", "{count} dice", verdict.total).format(count=verdict.total)
    canvas.text(heading, f"{title}: {thrown}", 20, canvas.colors.accent, "display", CENTRE)
    for number, bar in zip(NUMBERS, charts.bar_chart(canvas, bars, faces, verdict.expected), strict=True):
        pictures.die(canvas, Rect(bar.cx - 12, dice.y, 24, 24), number)
    if verdict.total < _ENOUGH_DICE:
        text = _("Too few dice to judge yet.")
    elif verdict.ordinary:
        text = _("Ordinary: fair dice stray this far {share} of the time.")
    else:
        text = _("Unusual: fair dice stray this far less than once in a hundred.")
    canvas.paragraph(
        words, text.format(share=percent(verdict.p_value)), 15, canvas.colors.quiet, align=CENTRE
    )


def _comparison(counts: ThrownFaces) -> str:
    if min(map(sum, counts)) < _ENOUGH_DICE:
        return ""
    verdict = ai.compare_fairness(*counts)
    if verdict.ordinary:
        text = _(
            "The difference between you is ordinary: the same dice differ this much {share} of the time."
        )
        return text.format(share=percent(verdict.p_value))
    return _(
        "The difference between you is unusual: the same dice differ this much less than once in a hundred."
    )
