"""The rule sets as tiles, in groups, each with the words that its players would look for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from game.i18n import N_, _
from game.rules import RuleSet, is_built_in
from game.rules.wording import rules_description, rules_name
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import RIGHT, Canvas, Control
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded

_GROUPS = {
    N_("Around the world"): {
        "classic": N_("New to the game? Start here"),
        "tournament": N_("North America, Britain, Australia"),
        "scandinavian": N_("The Nordic countries"),
        "german": N_("Germany, Austria, Switzerland"),
        "generala": N_("Latin America"),
        "club": N_("Japan and Korea"),
        "yacht": N_("The old parlour game"),
    },
    N_("Longer games"): {
        "maxi": N_("Six dice and saved rolls"),
        "triple": N_("Three columns"),
    },
    N_("With a twist"): {
        "wild": N_("Two wild dice"),
        "mania": N_("Against the clock"),
        "strict": N_("Only matching dice count"),
        "forced": N_("From top to bottom"),
    },
}
_TILE_HEIGHT, _GAP = 49, 6


@dataclass(frozen=True)
class RuleTiles:
    rule_sets: Sequence[RuleSet]
    chosen: RuleSet
    local: RuleSet | None  # the usual game of the system's country
    pars: Mapping[RuleSet, str]
    choose: Callable[[RuleSet], None]

    def draw(self, column: Column) -> None:
        built_ins = {rules.id: rules for rules in reversed(self.rule_sets) if is_built_in(rules)}
        for heading, captions in _GROUPS.items():
            self._draw_group(column, _(heading), [(built_ins[each], _(captions[each])) for each in captions])
        grouped = [built_ins[each] for captions in _GROUPS.values() for each in captions]
        if others := [(rules, rules_description(rules)) for rules in self.rule_sets if rules not in grouped]:
            self._draw_group(column, _("Your own"), others)

    def _draw_group(self, column: Column, heading: str, tiles: list[tuple[RuleSet, str]]) -> None:
        canvas, line = column.canvas, column.take(28, 2)
        taken = canvas.text(line, heading, 17, canvas.colors.accent, "display")
        canvas.rule(taken.right + 12, line.cy + 1, line.right - taken.right - 12, canvas.colors.edge)
        # The first of an odd number has a row to itself, so that no row has a hole.
        odd = len(tiles) % 2
        rows = [tiles[:1]] * odd + [tiles[start : start + 2] for start in range(odd, len(tiles), 2)]
        for row in rows:
            cells = column.take(_TILE_HEIGHT, _GAP).columns(len(row), _GAP)
            for (rules, caption), cell in zip(row, cells, strict=True):
                self._draw_tile(canvas, cell, rules, caption)

    def _draw_tile(self, canvas: Canvas, tile: Rect, rules: RuleSet, caption: str) -> None:
        colors, chosen = canvas.colors, rules == self.chosen
        canvas.box(tile, faded(colors.accent, 0.16) if chosen else faded(colors.raised, 0.7), widgets.RADIUS)
        ring, words = tile.inset(12, 4).split(20, 10)
        if chosen:
            canvas.outline(tile, colors.accent, widgets.RADIUS, 1.5)
            canvas.dot(ring.cx, ring.cy, 10, colors.accent)
            pictures.tick(canvas, ring.cx, ring.cy, 5.5, colors.ink)
        else:
            canvas.outline(ring.centred(18, 18), faded(colors.quiet, 0.55), 9, 1.5)
        top, below = words.stack(23)
        par_room = min(canvas.text_width(self.pars[rules], 13, "bold") + 1, top.w * 0.45)
        name, par = top.split(top.w - par_room - 6, 6)
        canvas.text(name, rules_name(rules), 18, colors.accent if chosen else colors.text, "display")
        canvas.text(par, self.pars[rules], 13, colors.quiet, "bold", RIGHT)
        if rules == self.local:
            star, below = below.split(14, 4)
            pictures.star(canvas, star.centred(14, 14), colors.accent)
            caption = _("The usual game in your country")
        canvas.text(below, caption, 14, colors.text if chosen else colors.quiet)
        canvas.controls.append(
            Control(f"rules:{self.rule_sets.index(rules)}", tile, partial(self.choose, rules))
        )
