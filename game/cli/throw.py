"""`yatzy throw`: the game's own throws, with no window."""

import random
from argparse import Namespace

from game.cli import console, values
from game.cli.report import Report, dice_json, points_json, table
from game.i18n import _, decimal
from game.rules import dice_text
from game.store import Home


def throw(args: Namespace, home: Home) -> Report:
    rules = values.rules_of(args, home)
    count = values.whole_number("--count", args.count, 1, values.MAX_THROWS)
    strength = None if args.strength is None else values.share("--strength", args.strength)
    rng = random.Random(values.seed_of(args))

    from game.physics import throw_dice

    throws, seconds, knocked = [], [], 0
    with console.progress(_("Throwing")) as show_progress:
        for number in range(1, count + 1):
            thrown = throw_dice(rules.dice, rng, strength)
            throws.append(rules.values_of(thrown.faces))
            seconds.append(points_json(thrown.settle_seconds))
            knocked += thrown.knocks > 0
            show_progress(number / count)

    rows = [(n + 1, dice_text(dice), decimal(seconds[n], 2)) for n, dice in enumerate(throws)]
    heading = ("", _("Dice"), _("Seconds to rest"))
    knocks = _("Throws that needed a knock: {count}").format(count=knocked)
    data = {"throws": [dice_json(dice) for dice in throws], "knocked": knocked, "settle_seconds": seconds}
    return Report(data, f"{table([heading, *rows], '><>')}\n\n{knocks}")
