"""`yatzy review`: each total as par, luck and points lost, with the costliest decisions."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli.advise import choice_json
from game.cli.report import Report, dice_json, points_json, table
from game.cli.solve import points_text, solved
from game.engine import Game
from game.i18n import _
from game.rules import RuleSet, dice_text
from game.store import Games, Home, read_game
from game.text import BadInput

if TYPE_CHECKING:
    from game.ai import SeatReview

_MISTAKES_IN_THE_TABLE = 5


def review(args: Namespace, home: Home) -> Report:
    game = _finished_game(args, home)

    from game import ai
    from game.career.reviewing import game_ratings

    solution = solved(game.rules, home)
    reviewed = ai.review(solution, game)
    ratings = game_ratings(solution, reviewed)
    exact = reviewed.exact
    seats = list(zip((player.name for player in game.players), reviewed.seats, strict=True))
    rows = [(_("Player"), _("Total"), _("Par"), _("Luck"), _("Lost"), _("Rating"))]
    rows += [
        (
            name,
            str(seat.total),
            points_text(seat.par, exact),
            points_text(seat.luck, exact, True),
            points_text(seat.lost, exact),
            str(rating),
        )
        for (name, seat), rating in zip(seats, ratings, strict=True)
    ]
    parts = [table(rows, "<>>>>>"), *(_mistakes(game.rules, *pair) for pair in seats if pair[1].mistakes)]
    players = [
        _seat_json(game.rules, *pair) | {"rating": rating}
        for pair, rating in zip(seats, ratings, strict=True)
    ]
    return Report({"players": players, "exact": exact}, "\n\n".join(parts))


def _finished_game(args: Namespace, home: Home) -> Game:
    saved = Games(home).latest(finished=True) if args.file is None else read_game(Path(args.file))
    if not saved.game.state.finished:
        raise BadInput(_("that game is not finished, so it can't be reviewed yet"))
    return saved.game


def _seat_json(rules: RuleSet, name: str, seat: "SeatReview") -> dict[str, Any]:
    mistakes = [
        {
            "round": mistake.round,
            "dice": dice_json(mistake.dice),
            "rolls_left": mistake.rolls_left,
            "played": choice_json(rules, mistake.played),
            "best": choice_json(rules, mistake.best),
            "cost": points_json(mistake.cost),
            "to_win": mistake.to_win,
        }
        for mistake in seat.mistakes
    ]
    points = {"par": points_json(seat.par), "luck": points_json(seat.luck), "lost": points_json(seat.lost)}
    return {"name": name, "total": seat.total, **points, "mistakes": mistakes}


def _mistakes(rules: RuleSet, name: str, seat: "SeatReview") -> str:
    from game.ai import describe

    rows: list[tuple[object, ...]] = [
        (_("Round"), _("Dice"), _("Rolls left"), _("Played"), _("For points"), _("Cost"), "")
    ]
    for mistake in seat.mistakes[:_MISTAKES_IN_THE_TABLE]:
        position = (mistake.round, dice_text(mistake.dice), mistake.rolls_left)
        moves = (describe(rules, mistake.played), describe(rules, mistake.best))
        cost = points_text(mistake.cost, mistake.best.exact)
        rows.append((*position, *moves, cost, _("wins more often") if mistake.to_win else ""))
    return _("Costliest decisions: {name}").format(name=name) + "\n" + table(rows, "><><<><")
