"""Mines the bank of puzzles. Run as `python -m tools.puzzles`; a new bank changes every day's puzzle."""

import json
import random
from collections import Counter, defaultdict
from itertools import chain, zip_longest

from game import ai
from game.career.practice import bank
from game.career.practice.mining import LEAST_LEAD, Miner, best_answers
from game.career.practice.puzzles import Puzzle
from game.career.practice.themes import Theme
from game.rules import built_in
from game.store import Home

GAMES = 900
DAYS = 1461  # four years
A_SHELF = 30


def main() -> None:
    rules, rng = built_in(bank.RULES), random.Random(1)
    exact, estimate = ai.get_table(rules, Home.locate().tables), next(ai.stronger_tables(rules, None))
    miner = Miner(exact, rng)
    mined = (puzzle for _game in range(GAMES) for puzzle in miner.next_game())
    puzzles = list({_position(puzzle): puzzle for puzzle in mined}.values())
    rng.shuffle(puzzles)
    print(Counter(puzzle.theme.value for puzzle in puzzles))

    shelves: dict[tuple[Theme, int], list[Puzzle]] = defaultdict(list)
    spare: dict[Theme, list[Puzzle]] = defaultdict(list)
    for puzzle in puzzles:
        if len(shelves[puzzle.theme, puzzle.level]) < A_SHELF:
            shelves[puzzle.theme, puzzle.level].append(puzzle)
        elif puzzle.theme is not Theme.RISK and len(puzzle.answers) == 1:
            spare[puzzle.theme].append(puzzle)

    def agrees(puzzle: Puzzle) -> bool:
        """Until the rules are solved the estimate gives the reasons, so it must see the same answer."""
        answers, lead = best_answers(estimate, puzzle.state)
        return set(answers) == set(puzzle.answers) and lead >= LEAST_LEAD / 2

    in_turn = filter(None, chain.from_iterable(zip_longest(*spare.values())))
    daily = [puzzle for puzzle, _day in zip(filter(agrees, in_turn), range(DAYS), strict=False)]
    rng.shuffle(daily)
    themed = [puzzle for key in sorted(shelves) for puzzle in shelves[key] if agrees(puzzle)]
    lists = (f'"{name}":[\n{_lines(each)}\n]' for name, each in (("daily", daily), ("themed", themed)))
    bank.FILE.write_text("{" + ",".join(lists) + "}\n")
    print(f"{len(daily)} daily puzzles, and {len(themed)} by theme")


def _position(puzzle: Puzzle) -> object:
    return puzzle.state.card, tuple(sorted(puzzle.state.faces)), puzzle.state.rolls_left


def _lines(puzzles: list[Puzzle]) -> str:
    return ",\n".join(json.dumps(bank.row_of(puzzle), separators=(",", ":")) for puzzle in puzzles)


if __name__ == "__main__":
    main()
