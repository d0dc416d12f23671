"""`yatzy puzzle`: a day's puzzle."""

import re
from argparse import Namespace
from contextlib import suppress
from datetime import date

from game.career.practice.bank import daily_puzzle
from game.cli.report import Report, dice_json, table
from game.i18n import _, ngettext
from game.rules import dice_text
from game.rules.wording import box_name
from game.store import Home
from game.text import BadInput, excerpt


def puzzle(args: Namespace, home: Home) -> Report:
    day = date.today() if args.date is None else _day(args.date)
    found = daily_puzzle(day)
    state, rules = found.state, found.state.rules
    scores = list(zip(rules.boxes, state.card.scores, strict=True))
    kind, _colon, what = found.answers[0].partition(":")
    data = {
        "date": day.isoformat(),
        "card": {box.id: score for box, score in scores if score is not None},
        "dice": dice_json(state.dice),
        "rolls_left": state.rolls_left,
        "best": {"box": what} if kind == "box" else {"keep": list(map(int, what))},
        "theme": found.theme.value,
    }
    rolls = ngettext("{count} roll left", "{count} rolls left", state.rolls_left)
    lines = [
        _("The puzzle of {date}").format(date=day.isoformat()),
        table([(box_name(box), "–" if score is None else score) for box, score in scores], "<>"),
        f"{dice_text(state.dice)}, {rolls.format(count=state.rolls_left)}",
        _("What is the best move? Play it under Practice, or see the answer with --json."),
    ]
    return Report(data, "\n\n".join(lines))


def _day(text: str) -> date:
    if parts := re.fullmatch(r"\s*([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})\s*", text):
        with suppress(ValueError):
            return date(*map(int, parts.groups()))
    raise BadInput(_("--date must be a day such as 2031-03-01, not '{given}'").format(given=excerpt(text)))
