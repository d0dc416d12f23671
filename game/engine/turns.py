"""The turn state machine: `apply(state, move)` on frozen data."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.i18n import _
from game.rules import DICE_COUNT, NUMBERS, Card, Dice, RuleSet, five_alike
from game.rules.wording import cell_name, out_of_order, restriction
from game.text import BadInput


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
    held: tuple[bool, ...] = (False,) * DICE_COUNT

    @property
    def dice(self) -> Dice:
        """The values that score: the faces, with STAR for a wild die's starred face."""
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
    def first_throw(self) -> bool:
        """Whether exactly one roll of this turn is spent."""
        return self.rolls_left == self.rules.turn_rolls(self.card) - 1

    def saved_rolls(self, seat: int) -> int:
        """The rolls that a seat has in store. A turn spends its own rolls before those."""
        saved = self.cards[seat].saved
        return min(saved, self.rolls_left) if seat == self.turn and not self.finished else saved

    @property
    def won_at_once(self) -> bool:
        """Whether a first throw ended the game. The dice still lie there, and `turn` is the winner."""
        return self.finished and bool(self.faces)

    @property
    def round(self) -> int:
        """Counted from 1."""
        return min(self.cards[-1].written.bit_count() + 1, len(self.rules.boxes))

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(self.rules.total(card) for card in self.cards)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won a finished game; more than one is a draw."""
        if self.won_at_once:
            return (self.turn,)
        totals = self.totals
        return tuple(seat for seat, total in enumerate(totals) if self.finished and total == max(totals))

    @property
    def options(self) -> dict[int, int]:
        """The boxes that may be written now, with what each would score."""
        if self.phase is not Phase.CHOOSING:
            return {}
        return self.rules.options(self.card, self.dice, self.first_throw)

    @property
    def topmost_option(self) -> int:
        """The box that takes the dice when the clock runs out: the highest, and of those the leftmost."""
        return min(self.options, key=lambda box: box % len(self.rules.rows))


def start(rules: RuleSet, seats: int) -> State:
    return start_turn(rules, (rules.empty_card(),) * seats, 0)


def start_turn(rules: RuleSet, cards: tuple[Card, ...], turn: int) -> State:
    """The dice come to a seat. If its card is full, the game is over."""
    none_held = (False,) * rules.dice
    if cards[turn].full:
        return State(rules, cards, turn, Phase.FINISHED, 0, (), none_held)
    return State(rules, cards, turn, Phase.READY, rules.turn_rolls(cards[turn]), (), none_held)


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
        raise Refusal(_("All the dice are held: release one or choose a box."))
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
    landed = state._replace(phase=Phase.CHOOSING, faces=tuple(faces))
    # Alone there is no one to beat, so the game goes on.
    can_win = state.rules.first_throw_wins and len(state.cards) > 1
    if can_win and state.first_throw and five_alike(landed.dice):
        return landed._replace(phase=Phase.FINISHED, rolls_left=0)
    return landed


def _hold(state: State, move: Hold) -> State:
    _need_a_roll(state)
    if not 0 <= move.die < state.rules.dice:
        raise Refusal(_("There is no such die."))
    if state.held[move.die] == move.held:
        raise Refusal(_("That die is already held.") if move.held else _("That die is not held."))
    return state._replace(held=(*state.held[: move.die], move.held, *state.held[move.die + 1 :]))


def _write(state: State, box: int) -> State:
    rules, card, dice = state.rules, state.card, state.dice
    if not 0 <= box < len(rules.boxes):
        raise Refusal(_("There is no such box."))
    if card.scores[box] is not None:
        raise Refusal(_("{box} is already written.").format(box=cell_name(rules, box)))
    if box not in rules.boxes_in_turn(card.written):
        raise Refusal(out_of_order(rules, card, rules.boxes[box].column))
    if box not in rules.allowed_boxes(card.written, dice):
        raise Refusal(restriction(rules, card, dice))
    written = rules.write(card, box, dice, state.first_throw, state.rolls_left)
    cards = (*state.cards[: state.turn], written, *state.cards[state.turn + 1 :])
    return start_turn(rules, cards, (state.turn + 1) % len(cards))
