"""The record of a game: its rules, players and moves. Everything else is replayed from those."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.engine.players import Player
from game.engine.turns import Hold, Move, State, apply, start
from game.rules import RuleSet


@dataclass(frozen=True)
class Game:
    players: tuple[Player, ...]
    moves: tuple[Move, ...]
    state: State

    @classmethod
    def new(cls, rules: RuleSet, players: Sequence[Player]) -> "Game":
        return cls(tuple(players), (), start(rules, len(players)))

    @property
    def rules(self) -> RuleSet:
        return self.state.rules

    @property
    def player(self) -> Player:
        """Who has the dice."""
        return self.players[self.state.turn]

    def play(self, move: Move) -> "Game":
        """The game one move later. Raises Refusal."""
        return Game(self.players, self._recorded(move), apply(self.state, move))

    def _recorded(self, move: Move) -> tuple[Move, ...]:
        # A hold that is taken back leaves no trace, so fidgeting can't grow a save without end.
        if isinstance(move, Hold):
            for index in reversed(range(len(self.moves))):
                earlier = self.moves[index]
                if not isinstance(earlier, Hold):
                    break
                if earlier.die == move.die:
                    return self.moves[:index] + self.moves[index + 1 :]
        return (*self.moves, move)

    def steps(self) -> Iterator[tuple[State, Move, State]]:
        """Each move, with the state before and after it."""
        before = start(self.rules, len(self.players))
        for move in self.moves:
            after = apply(before, move)
            yield before, move, after
            before = after
