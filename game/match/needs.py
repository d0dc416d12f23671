"""What is at stake: what a seat needs in the last round, and whether a throw deserves a build-up.

All of it follows from the position before a throw, so none of it can give a roll away.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from game.engine import State
from game.rules import NUMBERS, STAR, Card, Dice, RuleSet, five_alike


class Prospect(Enum):
    AHEAD = auto()  # even with a 0
    POINTS = auto()  # `points` or more in the box pass the best of the others
    ALL_ALIKE = auto()  # only the extra bonus, or an outright win, does it
    DRAW = auto()  # `points` draw level, and nothing does better
    NONE = auto()


class Need(NamedTuple):
    seat: int
    box: int
    prospect: Prospect
    points: int
    final: bool  # no other seat has a turn left
    all_or_nothing: bool  # the box gives those points or none


class _Ending(NamedTuple):
    points: int  # in the last box
    total: int
    extra: bool  # it earns an extra bonus


def needs(state: State) -> tuple[Need, ...]:
    """In the last round, for each seat that has yet to write, in the order of play."""
    if state.finished or len(state.cards) == 1 or any(len(card.open_boxes) > 1 for card in state.cards):
        return ()
    to_play = [seat for seat, card in enumerate(state.cards) if not card.full]
    return tuple(_need(state, seat, final=len(to_play) == 1) for seat in to_play)


def is_tense(state: State) -> bool:
    """Whether throwing the loose dice may complete all alike, or settle the game one way or the other."""
    rules, held = state.rules, [face for face, held in zip(state.dice, state.held, strict=False) if held]
    if len(state.loose_dice) == 1 and five_alike(tuple(held)) and not five_alike(state.dice):
        return True
    if not needs(state):
        return False
    others = [card for seat, card in enumerate(state.cards) if seat != state.turn]
    to_beat = max(map(rules.total, others))
    out_of_reach = max(max(end.total for end in _endings(rules, card, None)) for card in others)
    endings = _endings(rules, state.card, state if state.faces else None, state.first_throw)
    return len({(end.total < to_beat, end.total > out_of_reach) for end in endings}) > 1


def _need(state: State, seat: int, final: bool) -> Need:
    rules, card = state.rules, state.cards[seat]
    to_beat = max(total for other, total in enumerate(state.totals) if other != seat)
    endings = _endings(rules, card, None, first_throw=True) | _endings(rules, card, None)
    too_few = max((end.points for end in endings if end.total <= to_beat), default=None)
    enough = [end.points for end in endings if (too_few is None or end.points > too_few) and not end.extra]
    level = [end.points for end in endings if end.total == to_beat]
    if too_few is None and state.totals[seat] > to_beat:
        prospect, points = Prospect.AHEAD, 0
    elif enough:
        prospect, points = Prospect.POINTS, min(enough)
    elif rules.first_throw_wins or any(end.total > to_beat for end in endings):
        prospect, points = Prospect.ALL_ALIKE, 0
    else:
        prospect, points = (Prospect.DRAW, min(level)) if level else (Prospect.NONE, 0)
    return Need(
        seat, card.open_boxes[0], prospect, points, final, {end.points for end in endings} == {0, points}
    )


def _endings(rules: RuleSet, card: Card, holding: State | None, first_throw: bool = False) -> set[_Ending]:
    """How a card can end, by the way the loose dice fall."""
    if card.full:
        return {_Ending(0, rules.total(card), False)}
    [box] = card.open_boxes
    cards = {rules.write(card, box, dice, first_throw) for dice in _falls(rules, holding)}
    return {_Ending(full.scores[box] or 0, rules.total(full), full.extra > card.extra) for full in cards}


def _falls(rules: RuleSet, holding: State | None) -> Iterator[Dice]:
    loose = holding.loose_dice if holding else range(rules.dice)
    held = tuple(value for die, value in enumerate(holding.dice) if die not in loose) if holding else ()
    wild = sum(rules.is_wild_die(die) for die in loose)
    wild_values = {STAR if face in rules.starred_faces else face for face in NUMBERS}
    for plain_dice, wild_dice in product(
        combinations_with_replacement(NUMBERS, len(loose) - wild),
        combinations_with_replacement(wild_values, wild),
    ):
        yield held + plain_dice + wild_dice
