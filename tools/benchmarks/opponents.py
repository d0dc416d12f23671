"""Strength and habits in `classic`: python -m tools.benchmarks.opponents [--games N] [RIVAL...]"""

import argparse
from collections.abc import Sequence
from functools import partial
from statistics import fmean

from game import ai, cast
from game.engine import Game, Roll, State, Write
from game.rules import NUMBERS, Dice, built_in
from tools.benchmarks.games import cpu_time, games, interval, judged_totals

RULES = built_in("classic")
YATZY, LARGE_STRAIGHT = (RULES.box_index(name) or 0 for name in ("yatzy", "large_straight"))


def _kept(state: State) -> Dice:
    return tuple(die for die, held in zip(state.dice, state.held, strict=True) if held)


def _longest_run(dice: Dice) -> int:
    return max(
        end - start for start in NUMBERS for end in range(start, 8) if set(range(start, end)) <= set(dice)
    )


def _breaks_a_hand(state: State) -> bool:
    """Whether a throw lets go of a full house or a straight that is there to be written."""
    made = max(
        (points for box, points in state.options.items() if isinstance(RULES.boxes[box].points, int)),
        default=0,
    )
    return made > 0 and _longest_run(_kept(state)) < 4


def habits(played: Sequence[Game]) -> dict[str, float]:
    """Shares of what anyone at the table can see."""
    moves = [
        (state, move)
        for game in played
        for state, move, _after in game.steps()
        if state.faces and not state.turn
    ]
    choices = [(state, move) for state, move in moves if isinstance(move, Roll | Write) and state.rolls_left]
    cards = [game.state.cards[0] for game in played]

    pairs = [
        (state, move)
        for state, move in choices
        if state.card.scores[YATZY] is None and 1 < len(set(state.dice)) < 5
    ]
    runs = [
        (state, move)
        for state, move in choices
        if state.card.scores[LARGE_STRAIGHT] is None and 3 <= _longest_run(state.dice) < 5
    ]
    hands = [(state, move) for state, move in choices if _breaks_a_hand(state._replace(held=(False,) * 5))]
    return {
        "keeps only equal dice": fmean(
            isinstance(move, Roll) and len(set(_kept(state))) == 1 for state, move in pairs
        ),
        "five alike": fmean(bool(card.scores[YATZY]) for card in cards),
        "throws on for a straight": fmean(
            isinstance(move, Roll) and len(set(_kept(state))) == len(_kept(state)) > 2 for state, move in runs
        ),
        "large straight": fmean(bool(card.scores[LARGE_STRAIGHT]) for card in cards),
        "breaks a made hand": fmean(
            isinstance(move, Roll) and _breaks_a_hand(state) for state, move in hands
        ),
        "bonus": fmean(bool(RULES.bonus(card)) for card in cards),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="The rivals' strength and habits.")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("rivals", nargs="*", default=[each.id for each in cast.characters()])
    args = parser.parse_args()
    table = ai.get_table(RULES, None)
    for rival in args.rivals:
        # One that plays to win needs someone to beat, and takes longer.
        to_win = cast.character(rival).play.way is cast.Way.WIN
        played = games(table, args.games // 4, rival, "expert") if to_win else games(table, args.games, rival)
        shares = ", ".join(f"{name} {share:.0%}" for name, share in habits(played).items())
        print(f"{rival:9} {interval(judged_totals(table, played), 1)}; {shares}", flush=True)
    for seats in (1, 2):
        seconds = cpu_time(partial(games, table, args.games // 4, *["expert"] * seats))
        print(f"{seats} expert(s): {args.games // 4 / seconds:.0f} games a second of CPU; target 100")


if __name__ == "__main__":
    main()
