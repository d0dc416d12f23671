"""House rules for a player who never opens a file."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from game.i18n import _, ngettext
from game.rules import BUILT_IN, NUMBERS, Box, RuleSet, built_in, editing, find_rules, house_rules, limits
from game.rules.library import files_based_on
from game.rules.ruleset import Order
from game.rules.sense import Conflict
from game.rules.wording import rules_name
from game.store import delete_house_rules, save_house_rules, was_saved_by_the_game
from game.text import BadInput, excerpt, tidy, visible
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import RIGHT, Canvas, Control
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button
from game.ui.screens.box_editor import BoxEditor, HandPicker
from game.ui.screens.box_rows import box_row_height, draw_box_row
from game.ui.screens.draft_page import POINTS, DraftPage, numbers
from game.ui.screens.faults import FAULT, mark_fault
from game.ui.screens.spelling import Spelling
from game.ui.shell import Shell

_CLOCKS = (5, 8, 12, 20, 30, 60)
_THRESHOLDS = (21, 42, 50, 55, 60, 63, 65, 70, 75, 84)
# The rule set's fields that a rule file keeps in a table.
_FILE_KEYS = {
    "wild_dice": "wild.dice",
    "starred_faces": "wild.faces",
    "bonus_points": "bonus.points",
    "bonus_at": "bonus.at",
}


class HouseRulesEditor(DraftPage):
    def __init__(self, shell: Shell, base: RuleSet, saved: Callable[[RuleSet | None], None]) -> None:
        super().__init__(shell, base)
        self._saved = saved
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

    def _free_name(self) -> str:
        names = (_("Our rules") + (f" {number}" if number > 1 else "") for number in count(1))
        return next(name for name in names if not self._namesakes(name))

    def _namesakes(self, name: str) -> list[tuple[Path, RuleSet]]:
        return [
            (path, rules) for path, rules in self._files.items() if rules.name.casefold() == name.casefold()
        ]

    def draw(self, canvas: Canvas) -> None:
        self.fills_height = self._question is None
        super().draw(canvas)

    @property
    def conflict(self) -> Conflict | None:
        return None if self._question else super().conflict

    def title(self) -> str:
        return _("House rules")

    def tab_labels(self) -> list[str]:
        return [] if self._question else [_("Turns"), _("Bonuses"), _("Boxes"), _("Columns")]

    def buttons(self) -> list[Button]:
        cancel = Button("back", _("Cancel"), self.back)
        if self._question:
            # The answer is in neither Save's place nor Delete's, so a double click does no harm.
            return [self._question[1], cancel]
        is_copy = self._own_file and self._typed_name.casefold() != self._base.name.casefold()
        save = Button(
            "save", _("Save a copy") if is_copy else _("Save"), None if self.conflict else self._save, True
        )
        doom = Button("doom", _("Delete") + "…", self._ask_to_delete)
        return [doom, cancel, save] if self._own_file else [cancel, save]

    def back(self) -> None:
        if self._question:
            self._question = None
        else:
            super().back()

    @property
    def _typed_name(self) -> str:
        return tidy(self._name.text)

    def body(self, column: Column) -> None:
        if self._question:
            column.words(self._question[0], size=20)
        else:
            (self._draw_turns, self._draw_bonuses, self._draw_boxes, self._draw_columns)[self.tab](column)

    def _draw_turns(self, column: Column) -> None:
        draft, shell = self.draft, self.shell
        field = column.field(_("Name"))
        if refusal := self._name_refusal():
            row = Rect(column.x - 10, field.y - 2, column.width + 20, field.h + 4)
            mark_fault(column.canvas, row)
            words = Rect(column.x + 90, field.y, field.x - column.x - 102, field.h)
            column.canvas.paragraph(words, refusal, 15, FAULT, "bold", RIGHT)
        self._name.draw(column.canvas, field, "name", lambda: shell.open(Spelling(shell, self._name)))
        self._stepper(column, _("Dice"), "dice", numbers((limits.MIN_DICE, limits.MAX_DICE), draft.dice))
        self._stepper(
            column, _("Rolls a turn"), "rolls", numbers(range(1, limits.MAX_ROLLS + 1), draft.rolls)
        )
        self._toggle(column, _("Unused rolls are saved for later"), "saved_rolls")
        self._stepper(column, _("Seconds a turn"), "clock", numbers(_CLOCKS, draft.clock, _("No clock")))
        self._toggle(column, _("All alike on a first throw win the game"), "first_throw_wins")
        self._stepper(
            column, _("Wild dice"), "wild_dice", numbers(range(draft.dice + 1), draft.wild_dice, _("None"))
        )
        if draft.wild_dice:
            faces = dict.fromkeys([*(NUMBERS[:last] for last in NUMBERS), draft.starred_faces])
            options = [(each, ", ".join(map(str, each))) for each in faces]
            self._stepper(column, _("Faces with a star"), "starred_faces", options)
        column.y += 6
        column.words(_("Your rules are kept as files in {folder}").format(folder=shell.home.rules), True, 15)

    def _draw_bonuses(self, column: Column) -> None:
        draft = self.draft
        self._stepper(column, _("Bonus"), "bonus_points", numbers(POINTS, draft.bonus_points, _("None")))
        if draft.bonus_points:
            thresholds = numbers(_THRESHOLDS, draft.bonus_at)
            self._stepper(column, _("Needed in the number boxes"), "bonus_at", thresholds)
        extra, joker = _("Extra bonus for more five alike"), _("More five alike are a joker")
        if draft.alike_count == 6:
            extra, joker = _("Extra bonus for more six alike"), _("More six alike are a joker")
        self._stepper(column, extra, "extra_bonus", numbers((25, 50, 100, 200), draft.extra_bonus, _("None")))
        jokers = [("none", _("No")), ("free", _("In any box")), ("forced", _("Own number box first"))]
        self._stepper(column, joker, "joker", jokers)
        self._toggle(column, _("Five alike count as a full house"), "five_alike_is_full_house")
        self._toggle(column, _("Four alike count as two pairs"), "four_alike_is_two_pairs")

    def _draw_boxes(self, column: Column) -> None:
        canvas, draft = column.canvas, self.draft
        words, button = column.take(40).split(column.width - 200, 10)
        note, is_full = (
            _("Choose a box to change it, move it or take it off."),
            len(draft.rows) == limits.MAX_BOXES,
        )
        if is_full:
            note = _("A card has 1 to {limit} boxes.").format(limit=limits.MAX_BOXES)
        canvas.paragraph(words, note, 16, canvas.colors.quiet)
        widgets.button(canvas, button, "add", _("Add a box") + "…", None if is_full else self._pick_hand)
        for row, box in enumerate(draft.rows):
            rect = column.take(box_row_height(draft, row), 3)
            canvas.box(rect, canvas.colors.raised, widgets.RADIUS)
            self.mark_if_at_fault(canvas, rect, f"boxes.{box.id}")
            draw_box_row(canvas, rect.split(rect.w - 18)[0].inset(12, 0), draft, row)
            pictures.chevron(canvas, rect.right - 16, rect.cy, 1, canvas.colors.accent)
            canvas.controls.append(Control(f"box:{box.id}", rect, partial(self._edit_box, box)))

    def _pick_hand(self) -> None:
        self.shell.open(HandPicker(self.shell, self.draft, self._add_box))

    def _add_box(self, pattern: str) -> None:
        self.draft, box = editing.with_new_box(self.draft, pattern)
        self.focus = f"box:{box.id}"
        self.reveal(self.focus)
        self._edit_box(box)

    def _edit_box(self, box: Box) -> None:
        self.shell.open(BoxEditor(self.shell, self.draft, box, partial(setattr, self, "draft")))

    def _draw_columns(self, column: Column) -> None:
        count = len(self.draft.columns)
        counts = numbers(range(1, limits.MAX_COLUMNS + 1), count)
        self.stepper(column, _("Columns"), "columns", counts, count, self._set_column_count)
        orders = [
            ("free", _("In any order")),
            ("down", _("From top to bottom")),
            ("up", _("From bottom to top")),
        ]
        multipliers = [(times, f"×{times}") for times in range(1, limits.MAX_MULTIPLIER + 1)]
        for index, (times, order) in enumerate(self._columns):
            column.y += 10
            place = self.row(
                column, _("Column {number} is written").format(number=index + 1), "column_orders"
            )
            widgets.stepper(
                column.canvas, place, f"order:{index}", orders, order, partial(self._set_column, index, times)
            )
            place = column.field(_("Column {number} counts").format(number=index + 1))
            change = partial(self._set_column, index, order=order)
            widgets.stepper(column.canvas, place, f"times:{index}", multipliers, times, change)
        rounds = len(self.draft.boxes)
        length = ngettext("A game takes {count} round.", "A game takes {count} rounds.", rounds)
        column.words(length.format(count=rounds), True, 15)

    @property
    def _columns(self) -> list[tuple[int, Order]]:
        return list(zip(self.draft.columns, self.draft.orders, strict=True))

    def _set_column_count(self, count: int) -> None:
        added: list[tuple[int, Order]] = [(1, "free")] * count
        self.draft = editing.with_columns(self.draft, (self._columns + added)[:count])

    def _set_column(self, index: int, times: int, order: Order) -> None:
        columns = self._columns
        columns[index] = times, order
        self.draft = editing.with_columns(self.draft, columns)

    def _stepper(self, column: Column, label: str, field: str, options: list[tuple[Any, str]]) -> None:
        key = _FILE_KEYS.get(field, field)
        self.stepper(column, label, key, options, getattr(self.draft, field), partial(self._set, field))

    def _toggle(self, column: Column, label: str, field: str) -> None:
        place = self.row(column, label, field)
        widgets.toggle(column.canvas, place, field, getattr(self.draft, field), partial(self._set, field))

    def _set(self, field: str, value: Any) -> None:
        self.draft = replace(self.draft, **{field: value})

    def _name_refusal(self) -> str:
        name, namesakes = self._typed_name, self._namesakes(self._typed_name)
        if not visible(name):
            return _("Give the rules a name.")
        # Rules that had a name before a built-in set took it may keep it.
        taken = set() if namesakes else {rules_name(built_in(each)).casefold() for each in BUILT_IN}
        if name.casefold() in taken or not all(was_saved_by_the_game(*each) for each in namesakes):
            return _("The name {name} is taken. Choose another.").format(name=name)
        return ""

    def _save(self) -> None:
        name, namesakes = self._typed_name, self._namesakes(self._typed_name)
        rules = replace(self.draft, name=name, description="")
        if self._name_refusal():
            self.show_tab(0)
            self.focus = "name"
        elif namesakes and self._own_file not in dict(namesakes):
            question = _("You already have rules named {name}. Change the name, or replace them.")
            self._ask(
                question.format(name=name), Button("replace", _("Replace"), partial(self._store, rules))
            )
        else:
            self._store(rules)

    def _ask_to_delete(self) -> None:
        assert self._own_file is not None
        question = _("Delete {name}? Games that were begun with these rules keep them.")
        question = question.format(name=self._base.name)
        if dependants := files_based_on(self._own_file, self.shell.home.rules):
            warning = ngettext(
                "The file {files} is based on these rules. Without them it will change or stop working.",
                "The files {files} are based on these rules. Without them they will change or stop working.",
                len(dependants),
            )
            question += " " + warning.format(files=excerpt(", ".join(path.name for path in dependants), 200))
        self._ask(question, Button("delete:rules", _("Delete"), self._delete))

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
