"""Finds puzzles in games that rivals play out."""

import random
from collections import deque
from collections.abc import Iterator

from game import ai
from game.career.practice.diagnosis import theme_of
from game.career.practice.puzzles import Puzzle, answer_of, unheld
from game.career.practice.themes import Theme
from game.engine import Phase, Rival, Roll, State, Write
from game.rules import NUMBERS, Card

LEAST_LEAD = 0.5  # points, of the best move over the next
_POINTS_FOR_A_WIN = 25  # so that an endgame's best move must lead by 2 games in 100
_EQUAL = 0.005  # points; less may be no more than a table's rounding
_LEADS_BY_LEVEL = (4.0, 2.2, 1.3, 0.8)  # the nearer the next move, the harder the puzzle
_PLAYERS = ("casual", "expert", "hoarder", "orderly", "careful")
_RIVALS_KEPT = 40
_CLOSE_GAME = 45  # points behind before the last turn


def move_for(state: State, choice: ai.Choice) -> tuple[State, Roll | Write]:
    """The state with the choice's dice held, and the move that follows."""
    if choice.box is not None:
        return state, Write(choice.box)
    return state._replace(held=choice.held or state.held), Roll()


def answer_for(state: State, choice: ai.Choice) -> str:
    return answer_of(*move_for(state, choice))


def best_answers(table: ai.Table, state: State) -> tuple[tuple[str, ...], float]:
    """The equally best moves, and their lead in points. With other cards, all full, it goes by wins."""
    others = [total for seat, total in enumerate(state.totals) if seat != state.turn]
    choices = ai.advise(table, state.card, state.dice, state.rolls_left, max(others, default=None))
    worths = [each.expected if each.win is None else each.win * _POINTS_FOR_A_WIN for each in choices]
    best = [choice for choice, worth in zip(choices, worths, strict=True) if worth > worths[0] - _EQUAL]
    lead = worths[0] - worths[len(best)] if len(best) < len(choices) else 0.0
    return tuple(answer_for(state, choice) for choice in best), lead


def puzzle_against(table: ai.Table, state: State, move: Roll | Write) -> Puzzle | None:
    """The position as a puzzle, if that move is wrong there and the best one leads clearly."""
    answers, lead = best_answers(table, state)
    if lead < LEAST_LEAD or answer_of(state, move) in answers:
        return None
    contrast = ai.why_not(table, state, move)
    assert contrast is not None
    level = 1 + sum(lead < least for least in _LEADS_BY_LEVEL)
    return Puzzle(unheld(state), answers, theme_of(state, contrast), level)


class Miner:
    def __init__(self, table: ai.Table, rng: random.Random) -> None:
        self._table, self._rng = table, rng
        self._finished: deque[Card] = deque(maxlen=_RIVALS_KEPT)

    def next_game(self) -> list[Puzzle]:
        """Plays one game, and gives its puzzles."""
        rng = self._rng
        player = Rival(rng.choice(_PLAYERS))
        game = ai.play_game(self._table, [player], lambda count: tuple(rng.choices(NUMBERS, k=count)), rng)
        states = [
            unheld(after)
            for before, _move, after in game.steps()
            if before.phase is Phase.THROWING and after.phase is Phase.CHOOSING
        ]
        found = [puzzle for state in states for puzzle in (self._for_points(state), *self._to_win(state))]
        self._finished.append(game.state.cards[0])
        return [puzzle for puzzle in found if puzzle]

    def _for_points(self, state: State) -> Puzzle | None:
        """The natural move is the one that scores most this turn, or else holding the dice that are alike."""
        natural = [move_for(state, ai.tempting(self._table, state))]
        commonest = max(state.dice, key=lambda value: (state.dice.count(value), value))
        if state.rolls_left and state.dice.count(commonest) > 1:
            natural.append((state._replace(held=tuple(value == commonest for value in state.dice)), Roll()))
        wrong = next((each for each in natural if ai.judge(self._table, *each)[0] >= LEAST_LEAD), None)
        return puzzle_against(self._table, *wrong) if wrong else None

    def _to_win(self, state: State) -> Iterator[Puzzle]:
        """The natural move is that with the best average. An earlier game's card is the one to beat."""
        if len(state.card.open_boxes) > 1 or not state.rolls_left:
            return
        for_points, total = ai.judge(self._table, state, Roll())[1], state.totals[0]
        for card in self._finished:
            if 0 <= state.rules.total(card) - total <= _CLOSE_GAME:
                duel = state._replace(cards=(card, state.card), turn=1)
                puzzle = puzzle_against(self._table, *move_for(duel, for_points))
                if puzzle and puzzle.theme is Theme.RISK:
                    yield puzzle
                    return
