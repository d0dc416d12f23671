"""The record of a game: its setup and its moves. Everything else is replayed from those."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.engine.players import Player, Seat, seats_of
from game.engine.setups import Setup
from game.engine.turns import Hold, Move, State, apply
from game.rules import RuleSet


@dataclass(frozen=True, init=False)
class Game:
    players: tuple[Seat, ...]
    moves: tuple[Move, ...]
    state: State
    setup: Setup = field(compare=False)

    def __init__(
        self, players: Sequence[Player], moves: tuple[Move, ...], state: State, setup: Setup | None = None
    ) -> None:
        """Without a setup it is free play from empty cards."""
        if setup is None:
            setup = Setup(state.rules, seats_of(players))
        elif setup.seats is not players:
            setup = replace(setup, seats=seats_of(players))
        vars(self).update(players=setup.seats, moves=moves, state=state, setup=setup)

    @classmethod
    def begin(cls, setup: Setup) -> "Game":
        return cls(setup.seats, (), setup.first_state(), setup)

    @classmethod
    def new(cls, rules: RuleSet, players: Sequence[Player]) -> "Game":
        return cls.begin(Setup(rules, seats_of(players)))

    @property
    def rules(self) -> RuleSet:
        return self.state.rules

    @property
    def player(self) -> Seat:
        """Who has the dice."""
        return self.players[self.state.turn]

    def play(self, move: Move) -> "Game":
        """The game one move later. Raises Refusal."""
        return Game(self.players, self._recorded(move), apply(self.state, move), self.setup)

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
        before = self.setup.first_state()
        for move in self.moves:
            after = apply(before, move)
            yield before, move, after
            before = after
