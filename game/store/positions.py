"""A game's starting position, as a save holds it."""

from dataclasses import dataclass
from typing import Annotated

from game.engine import Phase, State
from game.formats import Between, Damaged
from game.i18n import _
from game.rules import Card, RuleSet, limits

_Points = Annotated[int, Between(0, 1_000_000)]
_Rolls = Annotated[int, Between(0, limits.MAX_ROLLS * limits.MAX_BOXES * limits.MAX_COLUMNS)]


@dataclass(frozen=True)
class _StoredCard:
    scores: dict[str, _Points]  # of the written boxes, by id
    extra: _Points = 0
    saved: _Rolls = 0


@dataclass(frozen=True)
class StoredPosition:
    cards: tuple[_StoredCard, ...]
    turn: int
    rolls_left: _Rolls
    faces: tuple[Annotated[int, Between(1, 6)], ...]  # none before the turn's first throw
    held: tuple[bool, ...]


def stored_position(state: State) -> StoredPosition:
    def stored(card: Card) -> _StoredCard:
        scores = zip(state.rules.boxes, card.scores, strict=True)
        return _StoredCard(
            {box.id: score for box, score in scores if score is not None}, card.extra, card.saved
        )

    return StoredPosition(
        tuple(map(stored, state.cards)), state.turn, state.rolls_left, state.faces, state.held
    )


def state_of(stored: StoredPosition, rules: RuleSet, seats: int) -> State:
    """Raises Damaged unless play can go on from there to a full card for every seat."""
    cards = tuple(
        Card(tuple(card.scores.get(box.id) for box in rules.boxes), card.extra, card.saved)
        for card in stored.cards
    )
    # The seats before the one that has the dice have written one box more.
    rounds = {len(card.scores) - (seat < stored.turn) for seat, card in enumerate(stored.cards)}
    if not (
        0 <= stored.turn < len(cards) == seats
        and all(rules.box_index(box) is not None for card in stored.cards for box in card.scores)
        and len(rounds) == 1
        and max(rounds) < len(rules.boxes)
        and len(stored.held) == rules.dice
        and _is_a_turn(stored, rules, rules.turn_rolls(cards[stored.turn]))
    ):
        raise Damaged(_("position: can't arise with these rules and players"))
    phase = Phase.CHOOSING if stored.faces else Phase.READY
    return State(rules, cards, stored.turn, phase, stored.rolls_left, stored.faces, stored.held)


def _is_a_turn(stored: StoredPosition, rules: RuleSet, rolls: int) -> bool:
    if stored.faces:
        return len(stored.faces) == rules.dice and stored.rolls_left < rolls
    return stored.rolls_left == rolls and not any(stored.held)
