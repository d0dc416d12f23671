"""The table in words: what happens there, and the dice, the open boxes and the totals when asked for."""

from collections.abc import Sequence

from game.engine import Game, Mode, Person, Phase, State
from game.i18n import _, ngettext
from game.match import events
from game.match.cast import seat_names
from game.rules.wording import cell_name, rules_name
from game.ui.kit.pictures import dice_in_words
from game.ui.screens.choices import is_you, standings


def comment(event: events.Event, game: Game, from_left: Sequence[int]) -> list[str]:
    names = seat_names(game.players)
    match event:
        case events.GameOpened():
            return _opening(event.game, from_left)
        case events.TurnBegan():
            return [whose_turn(game, event.state)]
        case events.DiceLanded():
            return [dice(event.state, from_left)] if _is_told(game, event.seat, event.seconds) else []
        case events.HoldsChanged():
            return [_held(event.state, from_left)] if _is_told(game, event.seat, event.seconds) else []
        case events.BoxWritten():
            facts = {
                "name": names[event.seat],
                "points": event.points,
                "box": cell_name(game.rules, event.box),
            }
            wrote = (
                _("You wrote {points} in {box}")
                if is_you(game.players, event.seat)
                else _("{name} wrote {points} in {box}")
            )
            return [f"{wrote.format(**facts)}. {_('Total')} {event.state.totals[event.seat]}"]
    return []


def dice(state: State, from_left: Sequence[int]) -> str:
    if state.phase is Phase.THROWING:
        return _("The dice are still rolling.")
    if not state.faces:
        return _("The game is over.") if state.finished else _("Roll the dice first.")
    rolls = ngettext("{count} roll left", "{count} rolls left", state.rolls_left).format(
        count=state.rolls_left
    )
    shown = dice_in_words([state.dice[die] for die in from_left])
    return ". ".join(
        [shown, *([_held(state, from_left)] if any(state.held) and state.rolls_left else []), rolls]
    )


def boxes(state: State) -> str:
    """With what each would score, the best first."""
    rules, options = state.rules, state.options
    if state.finished:
        return _("The game is over.")
    if not options:
        return _("Open boxes: {boxes}").format(
            boxes=", ".join(cell_name(rules, box) for box in state.card.open_boxes)
        )
    scoring = sorted((box for box in options if options[box]), key=lambda box: -options[box])
    zeros = ", ".join(cell_name(rules, box) for box in options if not options[box])
    said = [", ".join(f"{cell_name(rules, box)} {options[box]}" for box in scoring)]
    return ". ".join(filter(None, [*said, zeros and _("0 in {boxes}").format(boxes=zeros)]))


def totals(game: Game, state: State) -> str:
    """The standings, and how the bonus stands for the seat that has the dice."""
    rules, said = state.rules, [_round(state), standings(game.players, state.totals).replace("  ·  ", ", ")]
    if rules.bonus_points and rules.upper_boxes and not state.finished:
        sums = ", ".join(str(rules.upper_sum(state.card, column)) for column in range(len(rules.columns)))
        said.append(_("Toward the bonus: {sums} of {at}").format(sums=sums, at=rules.bonus_at))
    return ". ".join(said)


def _opening(game: Game, from_left: Sequence[int]) -> list[str]:
    """Practice opens anew at each position, and in a replay it is nobody's turn."""
    state, choosing = game.state, game.state.phase is Phase.CHOOSING
    if game.setup.mode is Mode.PRACTICE:
        return [dice(state, from_left)] if choosing else []
    table = f"{rules_name(game.rules)}: {', '.join(seat_names(game.players))}"
    return [table, whose_turn(game, state), dice(state, from_left)] if choosing else [table]


def _is_told(game: Game, seat: int, seconds: float) -> bool:
    """A skip passes over a rival's dice, never the player's own."""
    return seconds > 0 or isinstance(game.players[seat], Person)


def _round(state: State) -> str:
    return _("Round {round} of {rounds}").format(round=state.round, rounds=len(state.rules.boxes))


def whose_turn(game: Game, state: State) -> str:
    if isinstance(game.players[state.turn], Person) and is_you(game.players, state.turn):
        return f"{_('Your turn')}. {_round(state)}"
    return _("{name} has the dice").format(name=seat_names(game.players)[state.turn])


def _held(state: State, from_left: Sequence[int]) -> str:
    held = [state.dice[die] for die in from_left if state.held[die]]
    return _("Held: {dice}").format(dice=dice_in_words(held)) if held else _("Nothing is held")
