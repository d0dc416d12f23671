"""`yatzy score`: what dice are worth in each box that may be written."""

from argparse import Namespace

from game.cli.position import position_of
from game.cli.report import Report, table
from game.cli.values import rules_of
from game.i18n import _
from game.rules import STAR, dice_text, five_alike
from game.rules.wording import cell_name, restriction
from game.store import Home


def score(args: Namespace, home: Home) -> Report:
    rules = rules_of(args, home)
    card, dice = position_of(args, rules)
    options, extra = rules.options(card, dice, args.first_throw), rules.extra(card, dice)
    joker = rules.joker_scores(card.written, dice)

    rows: list[tuple[object, ...]] = [(_("Box"), _("Id"), _("Points"), _("Stars") if STAR in dice else "")]
    for index, points in options.items():
        stars = dice_text(rules.stars_stand_for(index, dice, joker)) if points else ""
        rows.append((cell_name(rules, index), rules.boxes[index].id, points, stars))
    if extra:
        rows.append((_("Extra bonus"), "", extra, ""))
    data = {"boxes": {rules.boxes[index].id: points for index, points in options.items()}, "extra": extra}
    note = restriction(rules, card, dice)
    if rules.first_throw_wins and args.first_throw and five_alike(dice):
        note = _("This throw wins the game at once, unless you play alone.")
    return Report(data, f"{table(rows, '<<><')}\n\n{note}")
