"""The hands that a box can ask for. Each finds the dice that make it, or none."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.rules.dice import NUMBERS, STAR, Dice


@dataclass(frozen=True)
class Pattern:
    find: Callable[[Dice], Dice]
    example: Dice
    number: int = 0  # 1 to 6 for the upper boxes
    stand_ins: tuple[str, ...] = ()  # the hands that fill it as a joker, or under a lenient rule
    fewest_dice: int = 0

    @property
    def filled_by_joker(self) -> bool:
        """Programs that were written for the first release may ask."""
        return bool(self.stand_ins)


def _showing(number: int, dice: Dice) -> Dice:
    return (number,) * dice.count(number)


def _groups(sizes: tuple[int, ...], dice: Dice) -> Dice:
    """Groups of different numbers, each the highest left. Sizes come largest first."""
    found: Dice = ()
    for size in sizes:
        number = next((n for n in reversed(NUMBERS) if n not in found and dice.count(n) >= size), None)
        if number is None:
            return ()
        found += (number,) * size
    return found


def _run(length: int, starts: tuple[int, ...], dice: Dice) -> Dice:
    runs = (tuple(range(start, start + length)) for start in starts)
    return next((run for run in runs if set(run) <= set(dice)), ())


def _all_of(numbers: Dice, dice: Dice) -> Dice:
    return dice if set(dice) <= set(numbers) else ()


def _round_run(dice: Dice) -> Dice:
    runs = ((2, 3, 4, 5, 6), (3, 4, 5, 6, 1), (1, 2, 3, 4, 5))
    return next((run for run in runs if set(run) <= set(dice)), ())


def _of_six(find: Callable[[Dice], Dice], example: Dice) -> Pattern:
    return Pattern(find, example, stand_ins=(*_FIVE, "six_of_a_kind"), fewest_dice=6)


_FIVE = ("five_of_a_kind",)

PATTERNS: dict[str, Pattern] = {
    **{
        name: Pattern(partial(_showing, number), (number,), number)
        for number, name in enumerate(("ones", "twos", "threes", "fours", "fives", "sixes"), 1)
    },
    "one_pair": Pattern(partial(_groups, (2,)), (6, 6)),
    "two_pairs": Pattern(partial(_groups, (2, 2)), (6, 6, 3, 3), stand_ins=("four_of_a_kind",)),
    "three_pairs": _of_six(partial(_groups, (2, 2, 2)), (6, 6, 5, 5, 2, 2)),
    "three_of_a_kind": Pattern(partial(_groups, (3,)), (5, 5, 5)),
    "four_of_a_kind": Pattern(partial(_groups, (4,)), (4, 4, 4, 4)),
    "five_of_a_kind": Pattern(partial(_groups, (5,)), (6, 6, 6, 6, 6)),
    "six_of_a_kind": Pattern(partial(_groups, (6,)), (6, 6, 6, 6, 6, 6), fewest_dice=6),
    "full_house": Pattern(partial(_groups, (3, 2)), (5, 5, 5, 2, 2), stand_ins=_FIVE),
    "two_triples": _of_six(partial(_groups, (3, 3)), (5, 5, 5, 3, 3, 3)),
    "four_and_two": _of_six(partial(_groups, (4, 2)), (4, 4, 4, 4, 2, 2)),
    "run_of_four": Pattern(partial(_run, 4, (3, 2, 1)), (1, 2, 3, 4), stand_ins=_FIVE),
    "run_of_five": Pattern(partial(_run, 5, (2, 1)), (2, 3, 4, 5, 6), stand_ins=_FIVE),
    "one_to_five": Pattern(partial(_run, 5, (1,)), (1, 2, 3, 4, 5), stand_ins=_FIVE),
    "two_to_six": Pattern(partial(_run, 5, (2,)), (2, 3, 4, 5, 6), stand_ins=_FIVE),
    "one_to_six": _of_six(partial(_run, 6, (1,)), NUMBERS),
    "round_run": Pattern(_round_run, (3, 4, 5, 6, 1), stand_ins=_FIVE),
    "all_odd": Pattern(partial(_all_of, (1, 3, 5)), (1, 3, 3, 5, 5)),
    "all_even": Pattern(partial(_all_of, (2, 4, 6)), (2, 2, 4, 6, 6)),
    "any": Pattern(partial(_all_of, NUMBERS), (3, 6, 1, 4, 6)),
}


def five_alike(dice: Dice) -> int:
    """The number that all the dice show or can stand for; 0 if there is none. Stars alone are sixes."""
    numbers = set(dice) - {STAR}
    return 0 if len(numbers) > 1 else max(numbers, default=6)
