"""A game decision by decision, and the themes of what one seat got wrong in it."""

from collections.abc import Iterator
from typing import NamedTuple

from game import ai
from game.career.practice.diagnosis import theme_of
from game.career.practice.mining import puzzle_against
from game.career.practice.progress import OwnMistake
from game.career.practice.themes import Theme
from game.engine import Game, Roll, State, Write

WORTH_SHOWING = 0.05  # points
_WINS_WORTH_SHOWING = 0.01
_WORTH_REPEATING = 1.0  # points
_REPEATED_A_GAME = 3


class PlayedMove(NamedTuple):
    """One decision. The state is that before the move, with the dice held."""

    place: int  # among the game's moves
    state: State
    move: Roll | Write


class Slip(NamedTuple):
    played: PlayedMove
    contrast: ai.Contrast
    theme: Theme

    @property
    def cost(self) -> float:
        """In points; for Theme.RISK, in chance to win."""
        best, choice = self.contrast.best, self.contrast.choice
        return self.contrast.cost if best.win is None or choice.win is None else best.win - choice.win


def decisions(game: Game) -> Iterator[PlayedMove]:
    for index, (before, move, _after) in enumerate(game.steps()):
        if isinstance(move, Roll | Write) and before.faces:
            yield PlayedMove(index, before, move)


def slip_in(table: ai.Table, played: PlayedMove) -> Slip | None:
    """None for a good move, which may be one that gives up points to win more often."""
    _place, state, move = played
    is_last_turn = len(state.cards) > 1 and len(state.card.open_boxes) == 1
    if not is_last_turn and ai.judge(table, state, move)[0] < WORTH_SHOWING:
        return None
    contrast = ai.why_not(table, state, move)
    assert contrast is not None
    slip = Slip(played, contrast, theme_of(state, contrast))
    if slip.theme is Theme.RISK:
        return slip if slip.cost >= _WINS_WORTH_SHOWING else None
    return slip if slip.cost >= WORTH_SHOWING and not ai.helps_to_win(table, state, move) else None


def slips_of(table: ai.Table, game: Game, seat: int) -> list[Slip]:
    own = (played for played in decisions(game) if played.state.turn == seat)
    return [slip for played in own if (slip := slip_in(table, played))]


def as_posed(state: State, theme: Theme) -> State:
    """A puzzle for points leaves the other cards out."""
    return state if theme is Theme.RISK else state._replace(cards=(state.card,), turn=0)


def worth_repeating(table: ai.Table, game_id: str, slips: list[Slip]) -> list[OwnMistake]:
    """The costliest of those that make a fair puzzle. A chance to win is asked only against full cards."""
    found = []
    for slip in sorted(slips, key=lambda slip: (slip.theme is not Theme.RISK, -slip.cost)):
        place, state, move = slip.played
        is_last_seat = state.turn == len(state.cards) - 1
        fits = is_last_seat if slip.theme is Theme.RISK else slip.cost >= _WORTH_REPEATING
        if fits and (puzzle := puzzle_against(table, as_posed(state, slip.theme), move)):
            found.append(OwnMistake(game_id, place, slip.theme, puzzle.answers))
    return found[:_REPEATED_A_GAME]
