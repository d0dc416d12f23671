"""`yatzy advise`: every legal move, best first."""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from game.cli import values
from game.cli.position import position_of
from game.cli.report import Report, dice_json, points_json, table
from game.cli.solve import about, points_text, solved
from game.i18n import _, percent
from game.rules import RuleSet
from game.store import Home

if TYPE_CHECKING:
    from game.ai import Choice


def advise(args: Namespace, home: Home) -> Report:
    rules = values.rules_of(args, home)
    card, dice = position_of(args, rules)
    turns = 1 + card.written.bit_count() * rules.saved_rolls
    rolls_left = values.whole_number("--rolls-left", args.rolls_left, 0, turns * (rules.rolls - 1))
    against = None
    if args.against is not None:
        against = values.whole_number("--against", args.against, 0, values.MAX_TOTAL)

    from game import ai

    choices = ai.advise(solved(rules, home), card, dice, rolls_left, against)
    best = max(choice.expected for choice in choices)
    rows = [(_("Move"), _("Expected total"), _("Cost"), "" if against is None else _("Chance to win"))]
    rows += [
        (
            ai.describe(rules, choice),
            points_text(choice.expected, choice.exact),
            points_text(best - choice.expected, choice.exact),
            _chance_text(choice),
        )
        for choice in choices
    ]
    moves = [choice_json(rules, choice) for choice in choices]
    return Report({"moves": moves, "exact": choices[0].exact}, table(rows, "<>>>"))


def _chance_text(choice: "Choice") -> str:
    if choice.win is None:
        return ""
    return percent(choice.win, 2) if choice.exact_win else about(percent(choice.win, 1))


def choice_json(rules: RuleSet, choice: "Choice") -> dict[str, Any]:
    data: dict[str, Any] = (
        {"keep": dice_json(choice.keep or ())} if choice.box is None else {"box": rules.boxes[choice.box].id}
    )
    if choice.jokers:
        data["jokers"] = dice_json(choice.jokers)
    data["expected"] = points_json(choice.expected)
    if choice.win is not None:
        data["win"] = round(float(choice.win), 8)
    return data
