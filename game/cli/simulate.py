"""`yatzy simulate`: computer players against each other, through the game's own engine."""

import random
import statistics
from argparse import Namespace
from collections.abc import Callable

from game.cli import console, values
from game.cli.report import Report, points_json, table
from game.cli.solve import solved
from game.engine import Player, Rival
from game.i18n import _, decimal, percent
from game.rules import NUMBERS, Dice
from game.rules.fields import not_one_of, word
from game.store import Home
from game.text import BadInput


def simulate(args: Namespace, home: Home) -> Report:
    rules = values.rules_of(args, home)
    players = _computers(args)
    games = values.whole_number("--games", args.games, 1, values.MAX_GAMES)
    # The players draw from a generator of their own, so they learn nothing of the dice to come.
    dice_rng = random.Random(values.seed_of(args))
    players_rng = random.Random(dice_rng.getrandbits(64))
    throw = _thrower(args.dice, dice_rng)

    from game.ai import play_game

    solution = solved(rules, home)
    totals: list[tuple[int, ...]] = []
    wins = [0] * len(players)
    with console.progress(_("Playing")) as show_progress:
        for number in range(1, games + 1):
            end = play_game(solution, players, throw, players_rng).state
            totals.append(end.totals)
            if len(end.winners) == 1:
                wins[end.winners[0]] += 1
            show_progress(number / games)
    return _report(players, totals, wins)


def _computers(args: Namespace) -> tuple[Player, ...]:
    if args.players is None:
        raise BadInput(_("simulate needs --players, such as ai:expert,ai:casual"))
    players = values.players_of(args)
    for player in players:
        if not isinstance(player, Rival):
            message = _("simulate seats only computer players, such as ai:expert, not '{name}'")
            raise BadInput(message.format(name=player.name))
    return players


def _thrower(kind: str, rng: random.Random) -> Callable[[int], Dice]:
    if word(kind) == "random":
        return lambda count: tuple(rng.choices(NUMBERS, k=count))
    if word(kind) != "physics":
        raise not_one_of("--dice", kind, ("physics", "random"))

    from game.physics import throw_dice

    return lambda count: throw_dice(count, rng).faces


def _report(players: tuple[Player, ...], totals: list[tuple[int, ...]], wins: list[int]) -> Report:
    games, draws = len(totals), len(totals) - sum(wins)
    seats = []
    rows: list[tuple[object, ...]] = [(_("Player"), _("Mean"), _("Standard deviation"), _("Wins"), "")]
    for player, own, won in zip(players, zip(*totals, strict=True), wins, strict=True):
        mean, sd = statistics.fmean(own), statistics.pstdev(own)
        seats.append({"name": player.name, "mean": points_json(mean), "sd": points_json(sd), "wins": won})
        rows.append((player.name, decimal(mean, 2), decimal(sd, 2), won, percent(won / games, 1)))
    rows.append((_("Draws"), "", "", draws, percent(draws / games, 1)))
    return Report({"players": seats, "draws": draws}, table(rows, "<>>>>"))
