"""The map: every table along the road, and a card for the one that is pointed at."""

from functools import partial

from game.career.tour.progress import Star
from game.career.tour.route import TourTable, place_of, tables, tables_in
from game.cast import character
from game.engine import Rival
from game.i18n import _
from game.match.cues import Cue
from game.ui.avatars import avatar
from game.ui.kit import pictures, widgets
from game.ui.kit.actions import VERTICAL, Action
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas, Control
from game.ui.kit.geometry import Rect
from game.ui.kit.style import rgb
from game.ui.shell import Screen, Shell
from game.ui.tour.ending import Ending
from game.ui.tour.goals import draw_goals
from game.ui.tour.map_plan import PICTURE, MapPlan, stops
from game.ui.tour.pieces_page import PiecesPage
from game.ui.tour.sitting import sit_at
from game.ui.tour.stars import draw_count, draw_star
from game.ui.tour.wording import facts, spoken_goal, what_opens

_UNLIT = (0.55, 0.53, 0.55, 1.0)


class MapPage(Screen):
    rise = 0.0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._progress = shell.tour.wait()
        self._next = self._progress.next_table
        self._chosen = self._next or tables()[-1]
        self.focus = self._chosen

    def title(self) -> str:
        return _("The Tour")

    def reveal_focus(self) -> None:
        if isinstance(self.focus, TourTable):
            self._chosen = self.focus

    def watch(self) -> object:
        return self._chosen

    def point(self, x: float, y: float, over_control: bool) -> None:
        if (control := self.control_at(x, y)) and isinstance(control.key, TourTable):
            self._choose(control.key)

    def key(self, action: Action) -> bool:
        """Left and Right follow the road. Up and Down go between the road and the buttons."""
        if action not in VERTICAL:
            return super().key(action)
        self.focus = "pieces" if isinstance(self.focus, TourTable) else self._chosen
        return True

    def draw(self, canvas: Canvas) -> None:
        plan = MapPlan(canvas.style, self._chosen)
        self.frame = plan.frame
        if plan.frame != canvas.bounds:
            canvas.box(canvas.bounds, canvas.colors.panel_low)
        canvas.glyph(plan.frame, pictures.shipped(PICTURE), plan.shown, (1, 1, 1, 1))
        # A canvas puts its shapes under its pictures, so all else needs one of its own.
        over = self.part(canvas, "over")
        self._draw_heading(over, plan.heading)
        for table, spot in stops().items():
            self._draw_stop(over, table, Rect(*plan.at(spot), 0, 0).inset(-plan.radius))
        with over.unspoken():  # each stop says the same itself
            self._draw_card(over, plan.card, self._chosen)
        self._draw_choices(over, plan.buttons)
        if plan.turn:
            self._draw_turn(over, plan)

    def _draw_turn(self, canvas: Canvas, plan: MapPlan) -> None:
        """For the pointer. The keys turn the map as they follow the road."""
        rect = plan.frame.centred(52, 52).moved(plan.turn * (plan.frame.w / 2 - 38), 0)
        widgets.plate(canvas, rect, primary=True, radius=26)
        pictures.chevron(canvas, rect.cx, rect.cy, plan.turn, canvas.colors.ink)
        turn = partial(self._choose, plan.first_out_of_view())
        canvas.controls.append(Control("turn", rect, turn, radius=26, focusable=False))

    def _choose(self, table: TourTable) -> None:
        self.focus = self._chosen = table

    def _draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        progress = self._progress
        canvas.box(rect, canvas.colors.panel, widgets.RADIUS)
        name, count = rect.inset(14, 4).columns(2)
        canvas.text(name, self.title(), 22, canvas.colors.text, "display")
        draw_count(canvas, count, f"{progress.stars} / {progress.most_stars}", 19, RIGHT)
        canvas.describe(
            count, _("{stars} of {most} stars").format(stars=progress.stars, most=progress.most_stars)
        )

    def _draw_choices(self, canvas: Canvas, row: Rect) -> None:
        shell = self.shell
        buttons = [
            ("pieces", _("Dice"), lambda: shell.open(PiecesPage(shell))),
            ("back", _("Back"), self.back),
        ]
        if self._progress.finished:
            buttons.insert(1, ("ending", _("Ending"), lambda: shell.show(Ending(shell))))
        for (key, label, action), cell in zip(buttons, row.columns(len(buttons), 8), strict=True):
            widgets.button(canvas, cell, key, label, action, size=17)

    def _draw_stop(self, canvas: Canvas, table: TourTable, rect: Rect) -> None:
        colors, progress, earned = canvas.colors, self._progress, self._progress.at(table).stars
        if progress.is_open(table):
            if table is self._next:
                canvas.glow(rect.inset(-10), rgb(0xFFF3CF, 0.95), 22, rect.w)
            canvas.glow(rect.moved(0, 4), rgb(0, 0.55), 10, rect.w)
            ring = colors.accent if table is self._next or len(earned) == len(Star) else colors.paper
            canvas.box(rect.inset(-2), ring, rect.w)
            avatar(canvas, rect.inset(1), Rival(table.host), 0)
            self._draw_stars(self.part(canvas, "stars"), rect, len(earned))
        else:
            self._draw_closed(canvas, table, rect.inset(rect.w * 0.12))
        if table is self._chosen:
            canvas.outline(rect.inset(-5), colors.ink, rect.w, 2.5)
        sit = (
            partial(sit_at, self.shell, table)
            if progress.is_open(table)
            else partial(self.shell.play, Cue.REFUSE)
        )
        canvas.controls.append(Control(table, rect, sit, radius=rect.w, label=self._spoken(table)))

    def _draw_closed(self, canvas: Canvas, table: TourTable, rect: Rect) -> None:
        colors, progress, over = canvas.colors, self._progress, self.part(canvas, "stars")
        canvas.glow(rect.moved(0, 3), rgb(0, 0.45), 8, rect.w)
        canvas.box(rect.inset(-1.5), colors.panel, rect.w)
        canvas.picture(rect, pictures.shipped(character(table.host).portrait()), _UNLIT)
        foot = Rect(rect.cx, rect.bottom + 1, 0, 0)
        is_gate = table is progress.first_closed or table in (tables_in(place_of(table))[0], tables()[-1])
        if is_gate and progress.stars_short(table):
            over.box(foot.centred(48, 21), colors.panel, 11)
            draw_count(over, foot.centred(44, 20), str(progress.price(table)), 14)
        else:
            over.dot(foot.x, foot.y - 2, 9, colors.panel)
            _draw_lock(over, foot.centred(9, 11).moved(0, -2.5))

    def _draw_stars(self, canvas: Canvas, stop: Rect, earned: int) -> None:
        side = stop.w * 0.3
        row = Rect(stop.cx, stop.bottom + 1, 0, 0).centred(side * 3, side)
        canvas.box(row.inset(-4, -1.5), canvas.colors.panel, side)
        for index, cell in enumerate(row.columns(len(Star))):
            draw_star(canvas, cell, index < earned)

    def _draw_card(self, canvas: Canvas, card: Rect, table: TourTable) -> None:
        colors, progress, standing = canvas.colors, self._progress, self._progress.at(table)
        canvas.glow(card.moved(0, 5), rgb(0, 0.45), 22, 16)
        canvas.box(card, colors.panel, 16, colors.panel_low)
        canvas.outline(card, colors.edge, 16)
        head, foot = card.inset(12, 10).stack(72, 8)
        face, words = head.split(72, 12)
        avatar(canvas, face, Rival(table.host), 0)
        if table is tables_in(place := place_of(table))[-1]:
            words, trophy = words.split(words.w - 72)
            tint = (1, 1, 1, 1) if place in progress.trophies else _UNLIT
            canvas.picture(trophy, pictures.shipped(place.picture), tint)
        where, words = words.stack(19)
        name, details = words.stack(33)
        canvas.text(where, self._where(table), 15, colors.accent, "bold")
        canvas.text(name, _(table.name), 27, colors.text, "display")
        canvas.text(details, facts(table, standing), 15, colors.quiet)
        if progress.is_open(table):
            draw_goals(canvas, foot, table, standing.stars)
        else:
            canvas.box(foot, colors.raised, 10)
            canvas.paragraph(foot.inset(10, 2), what_opens(progress, table), 17, colors.text, "bold", CENTRE)

    def _where(self, table: TourTable) -> str:
        words = _("{place}, with {host}")
        return words.format(place=_(self.shell.rooms[table.place]), host=character(table.host).name)

    def _spoken(self, table: TourTable) -> str:
        progress, standing = self._progress, self._progress.at(table)
        parts = [_(table.name), self._where(table), facts(table, standing)]
        if progress.is_open(table):
            parts += [spoken_goal(table, star, star in standing.stars) for star in Star]
        else:
            parts.append(what_opens(progress, table))
        return ". ".join(parts)


def _draw_lock(canvas: Canvas, rect: Rect) -> None:
    color = canvas.colors.paper
    canvas.outline(rect._replace(h=rect.h * 0.8).inset(rect.w * 0.16, 0), color, rect.w, 1.5)
    canvas.box(rect.stack(rect.h * 0.42)[1], color, 2)
