"""The champion against the expert: python -m tools.benchmarks.champion [--games N] [--seed N] [--rules R]

Whole games are played through the engine, and their wins, draws and losses are counted. A second estimate of
the same share has far less noise. Two experts win half each, and the champion's share differs from that by
exactly the expected sum, over its moves, of what each adds to the chance of winning if both play on as
experts (the performance difference lemma). Those chances are exact, so little of the dice's luck gets in.
"""

import argparse
import random
import time
from collections import Counter

import numpy as np
from tqdm import trange

from game.ai import get_table, play_game
from game.ai.solver.choices import Decision
from game.ai.solver.table import Table
from game.ai.solver.turn import Option
from game.engine import Game, Roll, Write, computer
from game.rules import NUMBERS, find_rules
from tools.benchmarks.expert_odds import points_to_come, wins_by_outcome

SEATS = ("first", "second")
TARGETS = (0.505, 0.509)  # of the decided games
Z_95 = 1.96


def edge(table: Table, odds: np.ndarray, game: Game, seat: int) -> float:
    """What the seat's departures from the expert's play added to its chance of winning."""
    added = 0.0
    for state, move, _after in game.steps():
        if state.turn != seat or not state.faces or not isinstance(move, Roll | Write):
            continue
        decision = Decision.at(table, state)
        played, expert = decision.option_for(move), decision.best(decision.for_points)
        if played is not None and played != expert:
            wins = wins_by_outcome(table, odds, state.card, state.cards[1 - seat])
            added += _chance(decision, played, wins) - _chance(decision, expert, wins)
    return added


def _chance(decision: Decision, option: Option, wins: np.ndarray) -> float:
    return float(decision.for_points.endings(option, decision.rolls_left)[0] @ wins)


def measure(table: Table, odds: np.ndarray, seat: int, games: int, seed: int) -> None:
    rng = random.Random(f"{seed}/{seat}")
    players = [computer("champion" if each == seat else "expert") for each in range(2)]
    results: Counter[int] = Counter()
    edges, totals = [], []
    for _game in trange(games, leave=False, disable=None):
        game = play_game(table, players, lambda count: tuple(rng.choices(NUMBERS, k=count)), rng)
        mine, theirs = game.state.totals[seat], game.state.totals[1 - seat]
        results[(mine > theirs) - (mine < theirs)] += 1
        edges.append(edge(table, odds, game, seat))
        totals.append(mine)
    wins, draws, losses = results[1], results[0], results[-1]
    decided = 1 - draws / games
    share = 0.5 + np.mean(edges) / decided
    # The rate of draws is counted too, and adds its own small error.
    error = np.hypot(np.std(edges, ddof=1), np.mean(edges) * (draws / games) ** 0.5) / games**0.5 / decided
    print(f"Going {SEATS[seat]}: {wins} wins, {draws} draws, {losses} losses; mean {np.mean(totals):.1f}")
    counted, counting_error = wins / (wins + losses), 0.5 / (wins + losses) ** 0.5
    print(f"  counted:    {counted:.2%} ± {Z_95 * counting_error:.2%} of decided games")
    verdict = "met" if share - Z_95 * error > TARGETS[seat] else "MISSED"
    print(
        f"  less noise: {share:.2%} ± {Z_95 * error:.2%}; target {TARGETS[seat]:.2%}, {verdict}", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="The champion against the expert.")
    parser.add_argument("--games", type=int, default=8000, help="from each seat")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--rules", default="scandinavian")
    args = parser.parse_args()
    table = get_table(find_rules(args.rules), None)
    rules = table.rules
    if not table.exact or rules.saved_rolls or rules.first_throw_wins or rules.orders != ("free",):
        raise SystemExit(
            "this needs an exact table of one free column, with no saved rolls and no win at once"
        )
    odds = points_to_come(table)
    for seat in range(2):
        measure(table, odds, seat, args.games, args.seed)
    print(f"{time.process_time() / 60:.0f} minutes of CPU")


if __name__ == "__main__":
    main()
