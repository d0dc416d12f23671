"""The editor's pages for one box: choosing a hand for a new one, and changing it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.i18n import _
from game.rules import PATTERNS, Box, RuleSet, editing, limits
from game.rules.card import Points
from game.rules.wording import box_name, hand_name, points_name
from game.text import tidy, visible
from game.ui.kit import widgets
from game.ui.kit.canvas import RIGHT, Control
from game.ui.kit.column import Column
from game.ui.kit.page import Button
from game.ui.screens.box_rows import box_row_height, draw_box_row, draw_example
from game.ui.screens.draft_page import POINTS, DraftPage, numbers
from game.ui.screens.spelling import Spelling
from game.ui.shell import Screen, Shell

_PLUSES = (1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 100)


class HandPicker(Screen):
    width = DraftPage.width
    fills_height = True

    def __init__(self, shell: Shell, rules: RuleSet, picked: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._rules, self._picked = rules, picked

    def title(self) -> str:
        return _("Add a box")

    def body(self, column: Column) -> None:
        counted = {box.pattern for box in self._rules.rows if box.number}
        hands = sorted((each for each in PATTERNS if each not in counted), key=self._takes_more_dice)
        canvas, colors = column.canvas, column.canvas.colors
        for start in range(0, len(hands), 3):
            for pattern, tile in zip(hands[start:], column.take(68, 7).columns(3, 7), strict=False):
                words, example = tile.inset(12, 5).stack(30)
                if self._takes_more_dice(pattern):
                    canvas.outline(tile, colors.edge, widgets.RADIUS)
                    canvas.text(words, hand_name(pattern), 16, colors.quiet)
                    canvas.text(example, _("Takes six dice"), 14, colors.quiet, align=RIGHT)
                    continue
                widgets.plate(canvas, tile)
                canvas.text(words, hand_name(pattern), 16, colors.text, "bold")
                draw_example(canvas, example, self._rules, pattern)
                canvas.controls.append(Control(f"hand:{pattern}", tile, partial(self._pick, pattern)))

    def _takes_more_dice(self, pattern: str) -> bool:
        return PATTERNS[pattern].fewest_dice > self._rules.dice

    def _pick(self, pattern: str) -> None:
        self.back()
        self._picked(pattern)


class BoxEditor(DraftPage):
    """Leaving it keeps the changes in the draft; only the page under it saves them."""

    def __init__(self, shell: Shell, draft: RuleSet, box: Box, done: Callable[[RuleSet], None]) -> None:
        super().__init__(shell, draft)
        self._box, self._done = box, done
        self._name = widgets.TextField(box_name(box), limits.MAX_NAME)
        self.focus = "back"

    def title(self) -> str:
        return _("Change a box")

    def buttons(self) -> list[Button]:
        remove = self._remove if len(self.draft.rows) > 1 else None
        return [Button("remove", _("Take off the card"), remove), Button("back", _("Done"), self.back, True)]

    def back(self) -> None:
        self._leave(self._named_draft())

    def _named_draft(self) -> RuleSet:
        # A name that was left alone stays in English, so that it is still translated.
        name = tidy(self._name.text)
        renamed = visible(name) and name != box_name(self._box)
        return editing.with_box(self.draft, replace(self._box, name=name)) if renamed else self.draft

    def body(self, column: Column) -> None:
        box, rows, shell = self._box, self.draft.rows, self.shell
        row, sample = rows.index(box), column.take(62, 12)
        column.canvas.box(sample, column.canvas.colors.raised, widgets.RADIUS)
        draw_box_row(
            column.canvas,
            sample.centred(sample.w - 28, box_row_height(self.draft, row)),
            self._named_draft(),
            row,
        )
        self._name.draw(
            column.canvas, column.field(_("Name")), "name", lambda: shell.open(Spelling(shell, self._name))
        )
        self._stepper(column, _("Hand"), "pattern", [(each, hand_name(each)) for each in PATTERNS])
        fixed = sorted({*POINTS, 21, *([box.points] if isinstance(box.points, int) else [])})
        ways: list[Points] = ["matching", "all", *fixed]
        self._stepper(column, _("It pays"), "points", [(way, points_name(way)) for way in ways])
        self._stepper(column, _("Points on top"), "plus", numbers(_PLUSES, box.plus, _("None")))
        first_throw = numbers(_PLUSES, box.first_throw_plus, _("None"))
        self._stepper(column, _("More on a turn's first throw"), "first_throw_plus", first_throw)
        others = [other for other in rows if other != box]
        needs = [("", _("No other box")), *((other.id, box_name(other)) for other in others)]
        self._stepper(column, _("First needs points in"), "needs", needs)
        places = [_("At the top"), *(_("Under {box}").format(box=box_name(other)) for other in others)]
        self.stepper(column, _("Place on the card"), "order", list(enumerate(places)), row, self._move)

    def _stepper(self, column: Column, label: str, field: str, options: list[tuple[Any, str]]) -> None:
        key = f"boxes.{self._box.id}.{field}"
        self.stepper(column, label, key, options, getattr(self._box, field), partial(self._set, field))

    def _set(self, field: str, value: Any) -> None:
        self._box = replace(self._box, **{field: value})
        self.draft = editing.with_box(self.draft, self._box)

    def _move(self, row: int) -> None:
        self.draft = editing.with_box_at(self.draft, self._box, row)

    def _remove(self) -> None:
        self._leave(editing.without_box(self.draft, self._box))

    def _leave(self, draft: RuleSet) -> None:
        self._done(draft)
        super().back()
