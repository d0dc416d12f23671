"""The turn state machine: `apply(state, move)` on frozen data."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.i18n import _
from game.rules import DICE_COUNT, NUMBERS, Card, Dice, RuleSet
from game.rules.wording import box_name, restriction
from game.text import BadInput

_NONE_HELD = (False,) * DICE_COUNT


class Phase(Enum):
    READY = "ready"  # before a turn's first roll
    THROWING = "throwing"  # a roll is spent and its dice have not landed
    CHOOSING = "choosing"
    FINISHED = "finished"


@dataclass(frozen=True)
class Roll:
    """Spends a roll. What the dice show is a separate move, so no one decides with it in sight."""


@dataclass(frozen=True)
class Land:
    faces: Dice  # of the thrown dice, from the left, 1 to 6


@dataclass(frozen=True)
class Hold:
    die: int
    held: bool = True


@dataclass(frozen=True)
class Write:
    box: int


Move = Roll | Land | Hold | Write


class Refusal(BadInput):
    """An illegal move. The message says why."""


class State(NamedTuple):
    rules: RuleSet
    cards: tuple[Card, ...]
    turn: int  # the seat that has the dice
    phase: Phase
    rolls_left: int
    faces: Dice = ()  # empty until the turn's first throw has landed
    held: tuple[bool, ...] = _NONE_HELD

    @property
    def dice(self) -> Dice:
        """The values that score: the faces, with STAR for a joker's starred face."""
        return self.rules.values_of(self.faces)

    @property
    def card(self) -> Card:
        return self.cards[self.turn]

    @property
    def loose_dice(self) -> tuple[int, ...]:
        return tuple(die for die, held in enumerate(self.held) if not held)

    @property
    def finished(self) -> bool:
        return self.phase is Phase.FINISHED

    @property
    def round(self) -> int:
        """Counted from 1."""
        return min(self.cards[-1].written.bit_count() + 1, len(self.rules.boxes))

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(self.rules.total(card) for card in self.cards)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest total of a finished game; more than one is a draw."""
        totals = self.totals
        return tuple(seat for seat, total in enumerate(totals) if self.finished and total == max(totals))

    @property
    def options(self) -> dict[int, int]:
        """The boxes that may be written now, with what each would score."""
        return self.rules.options(self.card, self.dice) if self.phase is Phase.CHOOSING else {}


def start(rules: RuleSet, seats: int) -> State:
    return State(rules, (rules.empty_card(),) * seats, 0, Phase.READY, rules.rolls)


def apply(state: State, move: Move) -> State:
    if state.phase is Phase.FINISHED:
        raise Refusal(_("The game is over."))
    if isinstance(move, Land):
        return _land(state, move.faces)
    if state.phase is Phase.THROWING:
        raise Refusal(_("The dice are still rolling."))
    if isinstance(move, Roll):
        return _roll(state)
    if state.phase is Phase.READY:
        raise Refusal(_("Roll the dice first."))
    return _hold(state, move) if isinstance(move, Hold) else _write(state, move.box)


def legal_moves(state: State) -> list[Move]:
    """What the seat may do. While the dice are in the air that is nothing: Land is the table's move."""
    if state.phase is not Phase.CHOOSING:
        return [Roll()] if state.phase is Phase.READY else []
    moves: list[Move] = [Write(box) for box in state.options]
    if state.rolls_left:
        moves += [Hold(die, not held) for die, held in enumerate(state.held)]
        moves += [Roll()] if state.loose_dice else []
    return moves


def _need_a_roll(state: State) -> None:
    if not state.rolls_left:
        raise Refusal(_("No rolls are left: choose a box."))


def _roll(state: State) -> State:
    _need_a_roll(state)
    if all(state.held):
        raise Refusal(_("All five dice are held: release one or choose a box."))
    return state._replace(phase=Phase.THROWING, rolls_left=state.rolls_left - 1)


def _land(state: State, thrown: Dice) -> State:
    if state.phase is not Phase.THROWING:
        raise Refusal(_("No dice are in the air."))
    loose = state.loose_dice
    if len(thrown) != len(loose) or any(face not in NUMBERS for face in thrown):
        raise Refusal(_("Each thrown die must show one face from 1 to 6."))
    faces = list(state.faces or thrown)
    for die, face in zip(loose, thrown, strict=True):
        faces[die] = face
    return state._replace(phase=Phase.CHOOSING, faces=tuple(faces))


def _hold(state: State, move: Hold) -> State:
    _need_a_roll(state)
    if not 0 <= move.die < DICE_COUNT:
        raise Refusal(_("There is no such die."))
    if state.held[move.die] == move.held:
        raise Refusal(_("That die is already held.") if move.held else _("That die is not held."))
    return state._replace(held=(*state.held[: move.die], move.held, *state.held[move.die + 1 :]))


def _write(state: State, box: int) -> State:
    rules, card, dice = state.rules, state.card, state.dice
    if not 0 <= box < len(rules.boxes):
        raise Refusal(_("There is no such box."))
    if card.scores[box] is not None:
        raise Refusal(_("{box} is already written.").format(box=box_name(rules.boxes[box])))
    if box not in rules.allowed_boxes(card.written, dice):
        raise Refusal(restriction(rules, card, dice))
    cards = (*state.cards[: state.turn], rules.write(card, box, dice), *state.cards[state.turn + 1 :])
    turn = (state.turn + 1) % len(cards)
    if cards[turn].full:
        return State(rules, cards, turn, Phase.FINISHED, 0)
    return State(rules, cards, turn, Phase.READY, rules.rolls)
