"""One box's odds, with its dice as pictures."""

from game import ai
from game.i18n import _, ngettext
from game.rules import PATTERNS, RuleSet
from game.rules.wording import box_name
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect

_ROW = 40


def draw_odds(column: Column, rules: RuleSet, odds: ai.BoxOdds) -> None:
    canvas, colors, box = column.canvas, column.canvas.colors, rules.boxes[odds.box]
    card = column.take(54 + _ROW * len(odds.holds))
    canvas.box(card, colors.raised, 12)
    inner = Column(canvas, card.x + 14, card.y + 7, card.w - 28)
    name, rest = inner.take(_ROW, 0).split(inner.width * 0.32)
    dice, whole = rest.split(rest.w / 2)
    canvas.text(name, box_name(box), 21, colors.accent, "display")
    with canvas.unspoken():
        pictures.dice_row(canvas, dice.centred(dice.w, 24), PATTERNS[box.pattern].example)
    _chance(canvas, whole, _("In a whole turn"), odds.whole_turn)
    for held, chances in odds.holds:
        holding, rest = inner.take(_ROW, 0).split(inner.width * 0.32)
        words = canvas.text(holding._replace(w=holding.w - 130), _("Holding"), 15, colors.quiet)
        pictures.dice_row(canvas, Rect(words.right + 10, holding.cy - 11, 0, 22), held)
        for throws, (chance, cell) in enumerate(
            zip(chances, rest.columns(max(2, len(chances))), strict=False), 1
        ):
            _chance(
                canvas,
                cell,
                ngettext("{count} roll left", "{count} rolls left", throws).format(count=throws),
                chance,
            )


def _chance(canvas: Canvas, cell: Rect, label: str, chance: float) -> None:
    words, track = cell.inset(12, 4).stack(22, 2)
    canvas.text(words._replace(w=words.w - 54), label, 15, canvas.colors.quiet)
    canvas.text(words, ai.odds_text(chance), 17, canvas.colors.text, "bold", RIGHT)
    widgets.meter(canvas, track._replace(h=4), chance)
