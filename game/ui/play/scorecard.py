"""The paper card."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from game.engine import Phase, Player, State
from game.i18n import _, percent
from game.match.cast import seat_names
from game.rules import PATTERNS, STAR, RuleSet
from game.rules.wording import box_name, rules_name
from game.ui.avatars import avatar
from game.ui.kit import pictures
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas, Control
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded
from game.ui.play.layout import CARD_HEADER, CARD_PADDING, Layout

Row = int | Literal["bonus", "extra", "total", "chance"]


def rows_of(rules: RuleSet, with_chances: bool) -> list[Row]:
    rows: list[Row] = list(range(len(rules.boxes)))
    if rules.bonus_points and rules.upper_boxes:
        rows.insert(max(rules.upper_boxes) + 1, "bonus")
    if rules.extra_bonus:
        rows.append("extra")
    rows.append("total")
    return [*rows, "chance"] if with_chances else rows


@dataclass(frozen=True)
class CardView:
    state: State
    players: tuple[Player, ...]
    may_write: bool
    marked: int | None  # the box that is about to be written
    advised: int | None
    last_written: tuple[int, int] | None
    chances: tuple[float, ...] | None


class Scorecard:
    def __init__(
        self, canvas: Canvas, view: CardView, part: Callable[[Hashable], Canvas], write: Callable[[int], None]
    ) -> None:
        self.labels: dict[int, Rect] = {}
        self.cells: dict[int, Rect] = {}  # of the seat that has the dice
        self._canvas, self._view, self._part, self._write = canvas, view, part, write
        self._state, self._rules, self._colors = view.state, view.state.rules, canvas.colors
        self._options = view.state.options

    def draw(self, layout: Layout, rows: list[Row]) -> None:
        canvas, card = self._canvas, layout.card
        canvas.sheet(card, self._colors.paper, self._colors.paper_low, 10, 10)
        each = -(-len(rows) // layout.card_halves)
        after_bonus = rows.index("bonus") + 1 if "bonus" in rows else 0
        fold = after_bonus if len(rows) - each <= after_bonus <= each and layout.card_halves > 1 else each
        for half, area in enumerate(card.inset(CARD_PADDING).columns(layout.card_halves, 18)):
            header, body = area.stack(CARD_HEADER)
            own = rows[fold:] if half else rows[:fold]
            height = body.h / each
            self._header(header, layout.seat_width, CARD_HEADER + height * len(own), half == 0)
            for index, row in enumerate(own):
                self._row(Rect(body.x, body.y + index * height, body.w, height), row, layout.seat_width)

    def _split(self, rect: Rect, seat_width: float) -> tuple[Rect, list[Rect]]:
        seats = len(self._view.players)
        label, rest = rect.split(rect.w - seats * seat_width)
        return label.inset(5, 0), rest.columns(seats)

    def _header(self, rect: Rect, seat_width: float, card_height: float, with_title: bool) -> None:
        canvas, colors, state = self._canvas, self._colors, self._state
        label, columns = self._split(rect, seat_width)
        if with_title:
            title, below = label.inset(0, 3).stack(34)
            canvas.text(title, rules_name(self._rules), 25, colors.ink, "display")
            progress = _("Round {round} of {rounds}").format(round=state.round, rounds=len(self._rules.boxes))
            canvas.text(
                below._replace(h=20), _("Final score") if state.finished else progress, 15, colors.faint_ink
            )
        names = seat_names(self._view.players)
        for seat, (player, column) in enumerate(zip(self._view.players, columns, strict=True)):
            active = seat in state.winners or (seat == state.turn and not state.finished)
            if active:
                band = Rect(column.x, column.y - 4, column.w, card_height + 8)
                canvas.box(band, faded(colors.accent, 0.42), 8)
                canvas.outline(band, faded(colors.accent_ink, 0.5), 8)
            avatar(canvas, Rect(column.cx - 19, column.y + 1, 38, 38), player, seat)
            name = Rect(column.x + 2, column.y + 42, column.w - 4, 20)
            canvas.text(name, names[seat], 15, colors.ink if active else colors.faint_ink, "bold", CENTRE)

    def _row(self, rect: Rect, row: Row, seat_width: float) -> None:
        canvas, colors, rules = self._canvas, self._colors, self._rules
        label, cells = self._split(rect, seat_width)
        canvas.rule(rect.x, rect.y, rect.w, colors.paper_rule)
        if isinstance(row, int):
            self._box_label(label, row)
            for seat, cell in enumerate(cells):
                self._box(cell.inset(5, min(4.0, rect.h * 0.1)), row, seat)
            return
        cards = self._state.cards
        if row == "bonus":
            canvas.box(rect, faded(colors.paper_rule, 0.09 / colors.paper_rule[3]))
            terms = _("+{points} at {at}").format(points=rules.bonus_points, at=rules.bonus_at)
            self._label_with_terms(label, _("Bonus"), terms)
            for seat, cell in enumerate(cells):
                self._bonus(cell, seat)
        elif row == "extra":
            self._label_with_terms(
                label, _("Extra bonus"), _("+{points} each").format(points=rules.extra_bonus)
            )
            coming = rules.extra(self._state.card, self._state.dice) if self._options else 0
            for seat, (card, cell) in enumerate(zip(cards, cells, strict=True)):
                if coming and seat == self._state.turn:
                    canvas.text(cell.inset(3, 1), f"+{coming}", 17, colors.accent_ink, "bold", CENTRE)
                else:
                    canvas.text(cell.inset(3, 1), str(card.extra or "–"), 18, colors.ink, "display", CENTRE)
        elif row == "total":
            canvas.box(Rect(rect.x, rect.y, rect.w, 2), colors.ink)
            canvas.text(label, _("Total"), 22, colors.ink, "display")
            for total, cell in zip(self._state.totals, cells, strict=True):
                canvas.text(
                    cell.inset(5, 1), str(total), 24 if seat_width > 56 else 20, colors.ink, "display", CENTRE
                )
        else:
            canvas.paragraph(label, _("Chance to win, with best play"), 14, colors.faint_ink, "bold")
            for share, cell in zip(self._view.chances or (), cells, strict=False):
                self._gauge(cell, percent(share), share)

    def _label_with_terms(self, label: Rect, name: str, terms: str) -> None:
        left, right = label.split(label.w * 0.55, 4)
        self._canvas.text(left, name, 17, self._colors.ink, "bold")
        self._canvas.text(right, terms, 14, self._colors.faint_ink, align=RIGHT)

    def _box_label(self, label: Rect, box: int) -> None:
        canvas, state, rules = self._canvas, self._state, self._rules
        side = min(16.0, label.h * 0.62, label.w * 0.068)
        stars = self._options.get(box) and STAR in state.dice
        example = PATTERNS[rules.boxes[box].pattern].example
        strip = Rect(label.x, label.cy - side / 2, label.w, side)
        if stars:
            meant = rules.stars_stand_for(box, state.dice, rules.joker_scores(state.card.written, state.dice))
            taken = canvas.text(
                label, "= " + " ".join(map(str, meant)), 16, self._colors.accent_ink, "bold", RIGHT
            )
            taken = Rect(taken.x - side - 3, strip.y, side, side)
            pictures.star(canvas, taken, self._colors.accent_ink)
        else:
            taken = pictures.dice_row(
                canvas, strip, example * 3 if len(example) == 1 else example, align=RIGHT
            )
        spent = state.card.scores[box] is not None and not state.finished
        color = self._colors.faint_ink if spent else self._colors.ink
        canvas.text(label._replace(w=taken.x - label.x - 4), box_name(rules.boxes[box]), 17, color, "bold")
        self.labels[box] = label

    def _box(self, cell: Rect, box: int, seat: int) -> None:
        canvas, colors, state = self._canvas, self._colors, self._state
        score, own = state.cards[seat].scores[box], seat == state.turn
        if own:
            self.cells[box] = cell
        if score is not None:
            if self._view.last_written == (seat, box):
                canvas = self._part(("written", seat, box))
                canvas.outline(cell, colors.accent_ink, 6, 1.5)
            canvas.text(cell, str(score), 20, colors.ink if score else colors.faint_ink, "display", CENTRE)
            return
        barred = own and state.phase is Phase.CHOOSING and box not in self._options
        canvas.box(cell, faded(colors.open_box, 0.3 if barred else 1.0 if own else 0.72), 6)
        canvas.outline(cell, colors.paper_rule, 6)
        if barred:
            for slope in (-4, 4):
                canvas.line(
                    (cell.cx - 4, cell.cy - slope), (cell.cx + 4, cell.cy + slope), 1.4, colors.faint_ink
                )
        elif own and box in self._options:
            self._offer(cell, box)

    def _offer(self, cell: Rect, box: int) -> None:
        colors, view, points = self._colors, self._view, self._options[box]
        canvas = self._part(("offers", self._state.turn, self._state.rolls_left))
        if box == view.marked:
            canvas.box(cell, colors.accent_ink, 6)
            canvas.text(
                cell, f"{points}?" if view.may_write else str(points), 19, colors.open_box, "bold", CENTRE
            )
        else:
            color = (
                colors.accent_ink
                if points
                else faded(colors.faint_ink, 1 if canvas.style.high_contrast else 0.6)
            )
            canvas.text(cell, str(points), 19 if points else 16, color, "bold" if points else "text", CENTRE)
        if box == view.advised:
            canvas.outline(cell, colors.accent_ink, 6, 2)
            canvas.dot(cell.right - 2, cell.y + 3, 8, colors.accent_ink)
            pictures.tick(canvas, cell.right - 2, cell.y + 3, 4.5, colors.open_box)
        if view.may_write:
            canvas.controls.append(
                Control(f"box:{box}", cell, partial(self._write, box), radius=6, on_paper=True)
            )

    def _bonus(self, cell: Rect, seat: int) -> None:
        rules, card = self._rules, self._state.cards[seat]
        upper = rules.upper_sum(card)
        if rules.bonus(card):
            self._canvas.text(
                cell.inset(3, 1), f"+{rules.bonus(card)}", 19, self._colors.ink, "display", CENTRE
            )
        elif rules.bonus_in_reach(card):
            self._gauge(cell, f"{upper}/{rules.bonus_at}", upper / rules.bonus_at)
        else:
            self._canvas.text(cell, "0", 20, self._colors.faint_ink, "display", CENTRE)

    def _gauge(self, cell: Rect, text: str, share: float) -> None:
        canvas, colors = self._canvas, self._colors
        words, below = cell.inset(3, 1).stack(cell.h * 0.7)
        canvas.text(words, text, 14, colors.ink, "bold", CENTRE)
        track = Rect(cell.x + 7, below.y - 1, cell.w - 14, 4)
        canvas.box(track, faded(colors.ink, 0.16), 2)
        if share > 0:
            canvas.box(track._replace(w=track.w * share), colors.accent_ink, 2)
