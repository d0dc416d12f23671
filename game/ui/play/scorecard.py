"""The paper card. The totals and the latest score move, so `CardPencil` writes those."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from game.engine import Phase, Seat, State
from game.i18n import _, percent
from game.match.cast import seat_names
from game.rules import PATTERNS, STAR
from game.rules.wording import box_name, cell_name, column_name, rules_name
from game.ui.avatars import avatar
from game.ui.kit import pictures
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas, Control
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded
from game.ui.play.card_plan import CardPlan, Row, SumRow
from game.ui.play.handwriting import pencil
from game.ui.play.layout import CARD_HEADER, CARD_PADDING, Layout
from game.ui.play.shortcuts import BoxControl, SeatControl

SCORE_SIZE = 30


@dataclass(frozen=True)
class CardView:
    state: State
    players: tuple[Seat, ...]
    pictures: tuple[str, ...]  # of their profiles
    plan: CardPlan
    may_write: bool
    marked: int | None  # the box that is about to be written
    advised: int | None
    last_written: tuple[int, int] | None  # seat, box
    chances: tuple[float, ...] | None
    exact: bool  # whether the chances are


class Scorecard:
    def __init__(
        self,
        canvas: Canvas,
        view: CardView,
        part: Callable[[Hashable], Canvas],
        write: Callable[[int], None],
        look_at: Callable[[int], None],
    ) -> None:
        self.labels: dict[int, Rect] = {}  # by box, where a row has only one
        self.cells: dict[tuple[int, int], Rect] = {}  # by seat and box
        self.totals: dict[int, Rect] = {}  # by seat
        self.bonus_row: Rect | None = None
        self._canvas, self._view, self._part, self._write, self._look_at = canvas, view, part, write, look_at
        self._state, self._rules, self._colors = view.state, view.state.rules, canvas.colors
        self._plan, self._options = view.plan, view.state.options
        self._cell_width = 0.0

    def draw(self, layout: Layout) -> None:
        card, plan, rows = layout.card, self._plan, self._plan.rows
        self._cell_width = layout.cell_width
        self._canvas = self._canvas.kept_sheet(card, self._colors.paper, self._colors.paper_low, 10, 10)
        each = -(-len(rows) // layout.card_halves)
        after_bonus = rows.index(SumRow.BONUS) + 1 if SumRow.BONUS in rows else 0
        fold = after_bonus if len(rows) - each <= after_bonus <= each and layout.card_halves > 1 else each
        for half, area in enumerate(card.inset(CARD_PADDING).columns(layout.card_halves, 18)):
            header, body = area.stack(CARD_HEADER)
            if plan.columns > 1:
                headings, body = body.stack(20)
                self._column_headings(headings)
            own, height = rows[fold:] if half else rows[:fold], body.h / each
            self._mark_turn(header._replace(h=body.y - header.y + height * len(own)))
            self._tabs(header) if plan.tabbed else self._header(header, with_title=half == 0)
            for index, row in enumerate(own):
                self._row(Rect(body.x, body.y + index * height, body.w, height), row)

    def _split(self, rect: Rect) -> tuple[Rect, Rect]:
        label, rest = rect.split(rect.w - len(self._plan.cells) * self._cell_width)
        return label.inset(5, 0), rest

    def _by_seat(self, rect: Rect) -> list[tuple[int, Rect]]:
        return list(zip(self._plan.seats, self._split(rect)[1].columns(len(self._plan.seats)), strict=True))

    def _is_active(self, seat: int) -> bool:
        return seat in self._state.winners or (seat == self._state.turn and not self._state.finished)

    def _band(self, rect: Rect) -> None:
        self._canvas.box(rect, faded(self._colors.accent, 0.42), 8)
        self._canvas.outline(rect, faded(self._colors.accent_ink, 0.5), 8)

    def _mark_turn(self, rect: Rect) -> None:
        for seat, column in self._by_seat(rect.stack(CARD_HEADER + 4)[1] if self._plan.tabbed else rect):
            if self._is_active(seat):
                self._band(column.inset(0, -4))

    def _header(self, rect: Rect, with_title: bool) -> None:
        canvas, colors = self._canvas, self._colors
        if with_title:
            title, below = self._split(rect)[0].inset(0, 3).stack(34)
            canvas.text(title, rules_name(self._rules), 25, colors.ink, "display")
            canvas.text(below._replace(h=20), self._progress(), 15, colors.faint_ink)
        for seat, column in self._by_seat(rect):
            self._name(column, seat, 38)

    def _tabs(self, rect: Rect) -> None:
        canvas, colors = self._canvas, self._colors
        for seat, tab in enumerate(rect.moved(0, -4).columns(len(self._view.players), 3)):
            if self._is_active(seat):
                self._band(tab)
            if seat in self._plan.seats:
                canvas.outline(tab, colors.ink, 8, 2)
            self._name(tab.moved(0, 2), seat, 26)
            total = Rect(tab.x + 3, tab.bottom - 19, tab.w - 6, 16)
            canvas.text(total, str(self._state.totals[seat]), 15, colors.ink, "bold", CENTRE)
            look, name = partial(self._look_at, seat), seat_names(self._view.players)[seat]
            canvas.controls.append(
                Control(SeatControl(seat), tab, look, radius=8, focusable=False, on_paper=True, label=name)
            )

    def _name(self, rect: Rect, seat: int, side: float) -> None:
        players, colors = self._view.players, self._colors
        face = Rect(rect.cx - side / 2, rect.y + 1, side, side)
        avatar(self._canvas, face, players[seat], seat, self._view.pictures[seat])
        place = Rect(rect.x + 2, rect.y + side * 1.1, rect.w - 4, side * 0.3 + 8)
        color = colors.ink if self._is_active(seat) else colors.faint_ink
        self._canvas.text(place, seat_names(players)[seat], 15, color, "bold", CENTRE)

    def _progress(self) -> str:
        if self._state.finished:
            return _("Final score")
        return _("Round {round} of {rounds}").format(round=self._state.round, rounds=len(self._rules.boxes))

    def _column_headings(self, rect: Rect) -> None:
        canvas, rules = self._canvas, self._rules
        label, rest = self._split(rect)
        if self._plan.tabbed:
            canvas.text(label, self._progress(), 15, self._colors.faint_ink)
        for (_seat, column), cell in zip(self._plan.cells, rest.columns(len(self._plan.cells)), strict=True):
            canvas.text(cell, column_name(rules, column), 15, self._colors.accent_ink, "bold", CENTRE)

    def _row(self, rect: Rect, row: Row) -> None:
        canvas, colors, rules, plan = self._canvas, self._colors, self._rules, self._plan
        label, rest = self._split(rect)
        cells = list(zip(plan.cells, rest.columns(len(plan.cells)), strict=True))
        canvas.rule(rect.x, rect.y, rect.w, colors.paper_rule)
        if isinstance(row, int):
            self._box_label(label, row)
            for (seat, column), cell in cells:
                self._box(cell.inset(4, min(4.0, rect.h * 0.08)), plan.box_at(row, column), seat)
        elif row is SumRow.BONUS:
            self.bonus_row = rect
            canvas.box(rect, faded(colors.paper_rule, 0.09 / colors.paper_rule[3]))
            terms = _("+{points} at {at}").format(points=rules.bonus_points, at=rules.bonus_at)
            self._label_with_terms(label, _("Bonus"), terms)
            for (seat, column), cell in cells:
                self._bonus(cell, seat, column)
        elif row is SumRow.EXTRA:
            self._extra(label, rect)
        elif row is SumRow.SAVED_ROLLS:
            canvas.text(label, _("Saved rolls"), 17, colors.ink, "bold")
            for seat, cell in self._by_seat(rect):
                self._saved_rolls(cell, seat)
        elif row is SumRow.TOTAL:
            canvas.box(Rect(rect.x, rect.y, rect.w, 2), colors.ink)
            canvas.text(label, _("Total"), 22, colors.ink, "display")
            self.totals = dict(self._by_seat(rect))
        else:
            words = _("Chance to win, with best play") if self._view.exact else _("Chance to win, about")
            canvas.paragraph(label, words, 14, colors.faint_ink, "bold")
            for seat, cell in self._by_seat(rect) if self._view.chances else ():
                assert self._view.chances
                self._gauge(cell, percent(self._view.chances[seat]), self._view.chances[seat])

    def _extra(self, label: Rect, rect: Rect) -> None:
        canvas, rules, state = self._canvas, self._rules, self._state
        self._label_with_terms(label, _("Extra bonus"), _("+{points} each").format(points=rules.extra_bonus))
        coming = rules.extra(state.card, state.dice) if self._options else 0
        for seat, cell in self._by_seat(rect):
            if coming and seat == state.turn:
                canvas.text(cell.inset(3, 1), f"+{coming}", 17, self._colors.accent_ink, "bold", CENTRE)
            elif extra := state.cards[seat].extra:
                pencil(canvas, cell.inset(3, 1), str(extra), SCORE_SIZE, seat)

    def _saved_rolls(self, cell: Rect, seat: int) -> None:
        saved = self._state.saved_rolls(seat)
        color = self._colors.accent_ink if saved else self._colors.faint_ink
        self._canvas.text(cell, str(saved), 17, color, "bold", CENTRE)

    def _label_with_terms(self, label: Rect, name: str, terms: str) -> None:
        left, right = label.split(label.w * 0.55, 4)
        self._canvas.text(left, name, 17, self._colors.ink, "bold")
        self._canvas.text(right, terms, 14, self._colors.faint_ink, align=RIGHT)

    def _box_label(self, label: Rect, row: int) -> None:
        canvas, state, rules = self._canvas, self._state, self._rules
        boxes = [self._plan.box_at(row, column) for column in range(self._plan.columns)]
        side = min(16.0, label.h * 0.62, label.w * 0.34 / rules.dice)
        strip = Rect(label.x, label.cy - side / 2, label.w, side)
        scoring = next((box for box in boxes if self._options.get(box)), None)
        if scoring is not None and STAR in state.dice:
            joker = rules.joker_scores(state.card.written, state.dice)
            meant = " ".join(map(str, rules.stars_stand_for(scoring, state.dice, joker)))
            taken = canvas.text(label, f"= {meant}", 16, self._colors.accent_ink, "bold", RIGHT)
            taken = Rect(taken.x - side - 3, strip.y, side, side)
            pictures.star(canvas, taken, self._colors.accent_ink)
        else:
            example = PATTERNS[rules.rows[row].pattern].example
            taken = pictures.dice_row(canvas, strip, example * 3 if len(example) == 1 else example, RIGHT)
        spent = not state.finished and all(state.card.scores[box] is not None for box in boxes)
        color = self._colors.faint_ink if spent else self._colors.ink
        canvas.text(label._replace(w=taken.x - label.x - 4), box_name(rules.rows[row]), 17, color, "bold")
        if len(boxes) == 1:
            self.labels[row] = label

    def _box(self, cell: Rect, box: int, seat: int) -> None:
        canvas, colors, state = self._canvas, self._colors, self._state
        score, own = state.cards[seat].scores[box], seat == state.turn
        self.cells[seat, box] = cell
        if self._view.last_written == (seat, box):
            self._part(("written", seat, box)).outline(cell, colors.accent_ink, 6, 1.5)
        elif score is not None:
            pencil(canvas, cell, str(score), SCORE_SIZE, seat + box)
        if score is not None or state.finished:
            return
        barred = own and state.phase is Phase.CHOOSING and box not in self._options
        canvas.box(cell, faded(colors.open_box, 0.3 if barred else 1.0 if own else 0.72), 6)
        canvas.outline(cell, colors.paper_rule, 6)
        if barred:
            for slope in (-4, 4):
                ends = (cell.cx - 4, cell.cy - slope), (cell.cx + 4, cell.cy + slope)
                canvas.line(*ends, 1.4, colors.faint_ink)
        elif own and box in self._options:
            self._offer(cell, box)

    def _offer(self, cell: Rect, box: int) -> None:
        colors, view, points = self._colors, self._view, self._options[box]
        canvas = self._part(("offers", self._state.turn, self._state.rolls_left))
        if box == view.marked:
            canvas.box(cell, colors.accent_ink, 6)
            words = f"{points}?" if view.may_write else str(points)
            canvas.text(cell, words, 19, colors.open_box, "bold", CENTRE)
        elif points:
            canvas.text(cell, str(points), 19, colors.accent_ink, "bold", CENTRE)
        else:
            pale = faded(colors.faint_ink, 1 if canvas.style.high_contrast else 0.6)
            canvas.text(cell, "0", 16, pale, align=CENTRE)
        if box == view.advised:
            canvas.outline(cell, colors.accent_ink, 6, 2)
            canvas.dot(cell.right - 2, cell.y + 3, 8, colors.accent_ink)
            pictures.tick(canvas, cell.right - 2, cell.y + 3, 4.5, colors.open_box)
        if view.may_write:
            write, label = partial(self._write, box), f"{cell_name(self._rules, box)} {points}"
            canvas.controls.append(
                Control(BoxControl(box), cell, write, radius=6, on_paper=True, label=label)
            )

    def _bonus(self, cell: Rect, seat: int, column: int) -> None:
        rules, card = self._rules, self._state.cards[seat]
        upper = rules.upper_sum(card, column)
        if rules.column_bonus(card, column):
            pencil(self._canvas, cell.inset(3, 1), f"+{rules.bonus_points}", SCORE_SIZE, seat)
        elif rules.bonus_in_reach(card, column):
            self._gauge(cell, f"{upper}/{rules.bonus_at}", upper / rules.bonus_at)
        else:
            pencil(self._canvas, cell.inset(3, 1), "0", SCORE_SIZE, seat)

    def _gauge(self, cell: Rect, text: str, share: float) -> None:
        canvas, colors = self._canvas, self._colors
        words, below = cell.inset(3, 1).stack(cell.h * 0.7)
        canvas.text(words, text, 14, colors.ink, "bold", CENTRE)
        track = Rect(cell.x + 7, below.y - 1, cell.w - 14, 4)
        canvas.box(track, faded(colors.ink, 0.16), 2)
        if share > 0:
            canvas.box(track._replace(w=track.w * share), colors.accent_ink, 2)
