"""Plays the Tour at each level of play, always at the table that the title offers, and counts the games.

Each table is first played many times with random dice. A journey then draws its games from those. The
simulated players never go out of their way for a feat and never improve, so a person should be quicker.
"""

import argparse
import random
import statistics
from collections.abc import Sequence

from game import ai
from game.career.reviewing import rated_losses
from game.career.tour.progress import Star, TourProgress
from game.career.tour.route import TourTable, route, tables, tables_in
from game.engine import UNNAMED, Game, Land, Move, Phase, Rival, Roll
from game.rules import is_built_in
from game.store import Home, Result, SavedGame
from game.store.results import result_of

_SECONDS_BETWEEN_GAMES = 30  # for the story and the result
_MOST_GAMES = 1000

Samples = dict[TourTable, list[Result]]


def solver_table(table: TourTable, home: Home) -> ai.Table:
    rules = table.rules
    return next(ai.stronger_tables(rules, None)) if is_built_in(rules) else ai.get_table(rules, home.tables)


def played(game: Game, solved: ai.Table, level: str, rng: random.Random) -> Game:
    """To the end. The person plays as the rival `level` would."""
    while not (state := game.state).finished:
        moves: list[Move]
        if state.phase is Phase.CHOOSING:
            decider = game.player.id if isinstance(game.player, Rival) else level
            moves = ai.moves_for(ai.decide(decider, solved, state, rng), state)
        elif state.phase is Phase.READY:
            moves = [Roll()]
        else:
            moves = [Land(tuple(rng.randint(1, 6) for _die in state.loose_dice))]
        for move in moves:
            game = game.play(move)
    return game


def sample(table: TourTable, solved: ai.Table, level: str, rng: random.Random) -> Result:
    game = played(Game.begin(table.setup(UNNAMED)), solved, level, rng)
    return result_of(SavedGame("game", game, 0), 0, 0, None, rated_losses(solved, ai.review(solved, game)))


def journey(samples: Samples, rng: random.Random) -> list[tuple[int, float]]:
    """The games and the hours until each later place opens, until the final does, and until it is won."""
    goals = [*(tables_in(place)[0] for place in route().places[1:]), tables()[-1]]
    progress, seconds, reached = TourProgress(), 0, []
    while (table := progress.next_table) and not progress.finished and len(progress.games) < _MOST_GAMES:
        game = rng.choice(samples[table])
        progress.add(game, game.seats[0])
        seconds += table.seconds + _SECONDS_BETWEEN_GAMES
        if goals and progress.is_open(goals[0]):
            del goals[0]
            reached.append((len(progress.games), seconds / 3600))
    return reached + [(len(progress.games), seconds / 3600)] * (len(goals) + 1)


def report(level: str, samples: Samples, journeys: int, rng: random.Random) -> None:
    names = [*(place.room for place in route().places[1:]), "the final", "won"]
    print(f"{level}: the median, and the range of eight journeys in ten")
    for name, reached in zip(
        names, zip(*(journey(samples, rng) for _ in range(journeys)), strict=True), strict=True
    ):
        games, hours = zip(*reached, strict=True)
        low, *_middle, high = statistics.quantiles(hours, n=10)
        stuck = games.count(_MOST_GAMES)
        print(
            f"  {name:12}{statistics.median(games):5.0f} games {statistics.median(hours):5.1f} h"
            f" ({low:.1f}–{high:.1f})" + (f"; {stuck} gave up" if stuck else "")
        )


def report_tables(samples: Samples) -> None:
    for table, games in samples.items():
        stars = [TourProgress([(game, game.seats[0])] * table.wins_needed).at(table).stars for game in games]
        shares = (
            f"{star.name.lower()} {sum(star in each for each in stars) / len(games):4.0%}" for star in Star
        )
        print(f"  {table.id:20}{table.seconds / 60:4.1f} min ", *shares)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", default=["novice", "casual", "expert"])
    parser.add_argument("--games", type=int, default=60, help="at each table, for each level")
    parser.add_argument("--journeys", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tables", action="store_true", help="also say how often a game earns each star")
    options = parser.parse_args(arguments)
    rng, solved = (
        random.Random(options.seed),
        {table: solver_table(table, Home.locate()) for table in tables()},
    )
    for level in options.levels:
        samples = {
            table: [sample(table, solved[table], level, rng) for _ in range(options.games)]
            for table in tables()
        }
        report(level, samples, options.journeys, rng)
        if options.tables:
            report_tables(samples)


if __name__ == "__main__":
    main()
