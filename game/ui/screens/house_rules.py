"""House rules for a player who never opens a file."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from game.i18n import _
from game.rules import BUILT_IN, DICE_COUNT, NUMBERS, RuleSet, built_in, find_rules, house_rules, limits
from game.rules.wording import box_name, box_pays, rules_name
from game.store import delete_house_rules, save_house_rules, was_saved_by_the_game
from game.text import BadInput, plain
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.column import Column
from game.ui.kit.page import Button
from game.ui.screens.spelling import Spelling
from game.ui.shell import Screen, Shell

_POINTS = (*range(5, 55, 5), 60, 75, 100, 150, 200)
_CLOCKS = (5, 8, 12, 20, 30, 60)
_THRESHOLDS = (21, 42, 50, 55, 60, 63, 65, 70, 75, 84)


def _numbers(usual: Iterable[int], current: int, zero: str = "") -> list[tuple[int, str]]:
    values = sorted({*usual, current, *([0] if zero else [])})
    return [(value, str(value) if value else zero) for value in values]


class HouseRulesEditor(Screen):
    width = 680.0

    def __init__(self, shell: Shell, base: RuleSet, saved: Callable[[RuleSet | None], None]) -> None:
        super().__init__(shell)
        self._draft, self._saved = base, saved
        self._files = house_rules(shell.home.rules).found
        self._own_file = next(
            (
                path
                for path, rules in self._files.items()
                if rules == base and was_saved_by_the_game(path, rules)
            ),
            None,
        )
        self._base = base
        self._question: tuple[str, Button] | None = None
        name = base.name if self._own_file else self._free_name()
        self._name = widgets.TextField(name, limits.MAX_NAME)
        self._boxes = list(base.boxes)
        for spare in built_in("scandinavian").boxes:
            if all(spare.pattern != box.pattern and spare.id != box.id for box in self._boxes):
                self._boxes.insert(self._after_numbers_and_pair(), spare)
        self._left_out = {box.id for box in self._boxes if box not in base.boxes}

    def _free_name(self) -> str:
        names = (_("Our rules") + (f" {number}" if number > 1 else "") for number in count(1))
        return next(name for name in names if not self._namesakes(name))

    def _namesakes(self, name: str) -> list[tuple[Path, RuleSet]]:
        return [
            (path, rules) for path, rules in self._files.items() if rules.name.casefold() == name.casefold()
        ]

    def _after_numbers_and_pair(self) -> int:
        return max(
            (index + 1 for index, box in enumerate(self._boxes) if box.number or box.id == "one_pair"),
            default=0,
        )

    def draw(self, canvas: Canvas) -> None:
        self.fills_height = self._question is None
        super().draw(canvas)

    def title(self) -> str:
        return _("House rules")

    def tab_labels(self) -> list[str]:
        return [] if self._question else [_("Turns"), _("Bonuses"), _("Boxes")]

    def buttons(self) -> list[Button]:
        cancel = Button("back", _("Cancel"), self.back)
        if self._question:
            # The answer is in neither Save's place nor Delete's, so a double click does no harm.
            return [self._question[1], cancel]
        is_copy = self._own_file and self._typed_name.casefold() != self._base.name.casefold()
        save = Button("save", _("Save a copy") if is_copy else _("Save"), self._save, True)
        doom = Button("doom", _("Delete") + "…", self._ask_to_delete)
        return [doom, cancel, save] if self._own_file else [cancel, save]

    def back(self) -> None:
        if self._question:
            self._question = None
        else:
            super().back()

    @property
    def _typed_name(self) -> str:
        return plain(self._name.text).strip()

    def body(self, column: Column) -> None:
        if self._question:
            column.words(self._question[0], size=20)
        else:
            (self._draw_play, self._draw_bonuses, self._draw_boxes)[self.tab](column)

    def _draw_play(self, column: Column) -> None:
        draft, shell = self._draft, self.shell
        self._name.draw(
            column.canvas, column.field(_("Name")), "name", lambda: shell.open(Spelling(shell, self._name))
        )
        self._stepper(
            column, _("Rolls a turn"), "rolls", _numbers(range(1, limits.MAX_ROLLS + 1), draft.rolls)
        )
        self._stepper(column, _("Seconds a turn"), "clock", _numbers(_CLOCKS, draft.clock, _("No clock")))
        self._stepper(column, _("Joker dice"), "wild_dice", _numbers(range(DICE_COUNT + 1), 0, _("None")))
        if draft.wild_dice:
            faces = dict.fromkeys([*(NUMBERS[:last] for last in NUMBERS), draft.starred_faces])
            self._stepper(
                column,
                _("Faces with a star"),
                "starred_faces",
                [(each, ", ".join(map(str, each))) for each in faces],
            )
        self._toggle(column, _("Boxes go from top to bottom"), "forced_order")
        self._toggle(column, _("Five alike count as a full house"), "five_alike_is_full_house")
        self._toggle(column, _("Four alike count as two pairs"), "four_alike_is_two_pairs")
        column.y += 6
        column.words(
            _("A rule file can change more. Yours are kept in {folder}").format(folder=shell.home.rules),
            True,
            15,
        )

    def _draw_bonuses(self, column: Column) -> None:
        draft = self._draft
        self._stepper(column, _("Bonus"), "bonus_points", _numbers(_POINTS, draft.bonus_points, _("None")))
        if draft.bonus_points:
            self._stepper(
                column, _("Needed in the number boxes"), "bonus_at", _numbers(_THRESHOLDS, draft.bonus_at)
            )
        extras = _numbers((25, 50, 100, 200), draft.extra_bonus, _("None"))
        self._stepper(column, _("Extra bonus for more five alike"), "extra_bonus", extras)
        jokers = [("none", _("No")), ("free", _("In any box")), ("forced", _("Own number box first"))]
        self._stepper(column, _("More five alike are a joker"), "joker", jokers)

    def _draw_boxes(self, column: Column) -> None:
        for index, box in enumerate(self._boxes):
            fixed = sorted({*_POINTS, *([box.points] if isinstance(box.points, int) else [])})
            ways: list[Any] = ["matching", "all", *fixed]
            options = [(None, _("Left out")), *((way, box_pays(replace(box, points=way))) for way in ways)]
            value = None if box.id in self._left_out else box.points
            widgets.stepper(
                column.canvas,
                column.field(box_name(box)),
                f"box:{box.id}",
                options,
                value,
                partial(self._pay, index),
            )

    def _pay(self, index: int, points: Any) -> None:
        box = self._boxes[index]
        if points is None:
            self._left_out.add(box.id)
        else:
            self._left_out.discard(box.id)
            self._boxes[index] = replace(box, points=points)

    def _stepper(self, column: Column, label: str, field: str, options: list[tuple[Any, str]]) -> None:
        widgets.stepper(
            column.canvas,
            column.field(label),
            field,
            options,
            getattr(self._draft, field),
            partial(self._set, field),
        )

    def _toggle(self, column: Column, label: str, field: str) -> None:
        widgets.toggle(
            column.canvas, column.field(label), field, getattr(self._draft, field), partial(self._set, field)
        )

    def _set(self, field: str, value: Any) -> None:
        self._draft = replace(self._draft, **{field: value})

    def _save(self) -> None:
        name, shell = self._typed_name, self.shell
        boxes = tuple(box for box in self._boxes if box.id not in self._left_out)
        rules = replace(self._draft, name=name, description="", boxes=boxes)
        namesakes = self._namesakes(name)
        built_ins = {rules_name(built_in(each)).casefold() for each in BUILT_IN}
        if not name:
            shell.tell(_("Give the rules a name."))
        elif not 1 <= len(boxes) <= limits.MAX_BOXES:
            shell.tell(_("A card has 1 to {limit} boxes.").format(limit=limits.MAX_BOXES))
        elif rules.five_alike_box is None and (rules.extra_bonus or rules.joker != "none"):
            shell.tell(_("The extra bonus and the joker need a box for five alike."))
        elif name.casefold() in built_ins or not all(was_saved_by_the_game(*each) for each in namesakes):
            shell.tell(_("The name {name} is taken. Choose another.").format(name=name))
        elif namesakes and self._own_file not in dict(namesakes):
            question = _("You already have rules named {name}. Change the name, or replace them.")
            self._ask(
                question.format(name=name), Button("replace", _("Replace"), partial(self._store, rules))
            )
        else:
            self._store(rules)

    def _ask_to_delete(self) -> None:
        question = _("Delete {name}? Games that were begun with these rules keep them.")
        self._ask(question.format(name=self._base.name), Button("delete:rules", _("Delete"), self._delete))

    def _ask(self, question: str, answer: Button) -> None:
        self._question, self.focus = (question, answer), "back"

    def _store(self, rules: RuleSet) -> None:
        self._change_files(lambda: find_rules(str(save_house_rules(self.shell.home, rules))))

    def _delete(self) -> None:
        assert self._own_file is not None
        self._change_files(partial(delete_house_rules, self._own_file))

    def _change_files(self, change: Callable[[], RuleSet | None]) -> None:
        self._question = None
        try:
            chosen = change()
        except BadInput as error:
            self.shell.tell(str(error))
            return
        # Rules from the folder are listed as they now are, not as the command line found them.
        if self.shell.named_rules in self._files.values():
            self.shell.named_rules = None
        self._saved(chosen)
        self.back()
