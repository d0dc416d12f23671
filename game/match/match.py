"""The running game. A move is saved first; `shown` catches up as the listeners are told of it."""

import math
from collections.abc import Generator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from game import ai
from game.engine import Game, Hold, Mode, Move, Person, Phase, Rival, Roll, Seat, State, Write, apply
from game.match import events
from game.match.autosave import Autosave
from game.match.moments import MOMENT_SECONDS, Moment, is_newly_all_alike
from game.match.needs import needs
from game.match.pace import Pace
from game.match.thinker import Thinker
from game.match.throwing import Hand, Throwing
from game.match.timeline import Beat, Script, Timeline, Until
from game.store import Games, SavedGame

# A press meant as a skip may come just after the animation has ended. It must not spend a roll.
_LATE_SKIP = 0.2
_TIME_UP_SECONDS = 0.8


class Activity(Enum):
    WAITING = auto()  # for a person
    SHAKING = auto()
    THROWING = auto()
    STUDYING = auto()  # the rival has no table for these rules yet
    THINKING = auto()
    MOVING = auto()
    STANDING = auto()  # practice has stopped the game
    OVER = auto()


_AT_REST = (Activity.WAITING, Activity.STANDING, Activity.OVER)


class Match:
    def __init__(self, games: Games, saved: SavedGame, thinker: Thinker, pace: Pace) -> None:
        self.pace = pace
        self.clock_stands = False  # while the dice are being read out
        self.stands = False  # once the move in hand has been shown, nobody plays on
        self.study = thinker.study_for_game(saved.game.rules)
        self._games, self._thinker = games, thinker
        self._listeners: Sequence[events.Listener] = ()
        self._take_up(saved)

    def _take_up(self, saved: SavedGame) -> None:
        self.shown: State = saved.game.state
        self.activity = Activity.MOVING
        self.aimed_box: int | None = None  # what a rival or the clock is about to write
        self.last_written: events.BoxWritten | None = None
        self.needs = needs(self.shown)
        self.moment: Moment | None = None
        self._autosave = Autosave(self._games, saved)
        self._timeline = Timeline()
        self._hand: Hand | None = None
        self._roll_locked = self._moment_left = 0.0
        self._turn_is_new = self.shown.phase is Phase.READY
        self._ended = False

    def open(self, listeners: Sequence[events.Listener]) -> None:
        self._listeners = listeners
        self._tell(events.GameOpened(self.game))
        self._proceed()

    def set_up(self, game: Game, stands: bool = False) -> None:
        """Practice puts another position on the table, with the same seats and rules."""
        assert self.is_practice and (game.rules, game.players) == (self.game.rules, self.game.players)
        self.stands = stands
        self._take_up(replace(self.saved, game=game, hints=0))
        self.open(self._listeners)

    def play_on(self) -> None:
        self.stands = False
        self._proceed()

    def rename(self, players: tuple[Seat, ...]) -> None:
        """The same seats, under other names."""
        self._autosave.saved = replace(self.saved, game=replace(self.game, players=players))

    def close(self) -> None:
        self._autosave.close()

    # Reading

    @property
    def saved(self) -> SavedGame:
        """Ahead of `shown` while the dice are in the air."""
        return self._autosave.saved

    @property
    def game(self) -> Game:
        return self._autosave.game

    @property
    def shown_game(self) -> Game:
        """Without a throw that is still in the air."""
        game = self.game
        return game if game.state == self.shown else replace(game, moves=game.moves[:-1], state=self.shown)

    @property
    def is_practice(self) -> bool:
        return self.game.setup.mode is Mode.PRACTICE

    @property
    def standing(self) -> bool:
        """Whether practice has stopped the game, or has played it out."""
        return self.activity is Activity.STANDING or (self.activity is Activity.OVER and self.is_practice)

    @property
    def unsaved(self) -> bool:
        return self._autosave.unsaved

    @property
    def clock_left(self) -> float:
        return self._autosave.clock_left

    @property
    def waiting(self) -> bool:
        return self.activity is Activity.WAITING

    @property
    def may_roll(self) -> bool:
        return self.waiting and self.shown.rolls_left > 0 and bool(self.shown.loose_dice)

    @property
    def just_stopped(self) -> bool:
        return self._roll_locked > 0

    @property
    def celebrating(self) -> bool:
        return self.moment is not None and not isinstance(self.moment, events.TimeRanOut)

    @property
    def animating(self) -> bool:
        """Whether a press on ROLL or the cup is a skip."""
        return not self.waiting or self.just_stopped or self.celebrating

    @property
    def stalled(self) -> bool:
        """Whether a rival is waiting for a table or a decision from another thread."""
        return self._timeline.held_up and self.activity in (Activity.STUDYING, Activity.THINKING)

    def check(self, move: Move) -> None:
        """Raises Refusal if the rules forbid the move."""
        apply(self._autosave.state, move)

    # A person's commands. Each raises Refusal if the rules forbid it, and does nothing out of turn.

    def roll(self) -> None:
        if self._accepts_roll():
            self._run(self._throw(self.pace.gather))

    def grab_cup(self, x: float, y: float) -> None:
        if self._accepts_roll():
            self._hand = (x, y)
            self._run(self._throw_by_hand())

    def move_cup(self, x: float, y: float) -> None:
        if self._hand is not None:
            self._hand = (x, y)

    def release_cup(self) -> None:
        self._hand = None

    def toggle_hold(self, die: int) -> None:
        if self.waiting:
            self._hold([Hold(die, die in self.shown.loose_dice)], self.pace.hold)
            self._roll_locked, self.moment = 0.0, None

    def write(self, box: int) -> None:
        if self.waiting:
            self.check(Write(box))
            self.moment = None
            self._run(self._write(box, self.pace.write))
            self._roll_locked = 0.0

    def count_hint(self) -> None:
        self._autosave.count_hint()

    def skip(self) -> None:
        if self.activity is not Activity.SHAKING:
            self._roll_locked = _LATE_SKIP if self.celebrating else min(self._roll_locked, _LATE_SKIP)
            self.moment = None
            self._tell(events.Skipped())
            self._timeline.skip()
            self._settle()

    # Time

    def update(self, dt: float, paused: bool = False) -> None:
        self._autosave.retry(dt)
        if paused:
            return
        self._roll_locked -= dt
        self._moment_left -= dt
        if self._moment_left <= 0:
            self.moment = None
        if self._timeline.busy:
            self._timeline.advance(dt)
            self._settle()
        elif self.stands:
            self.activity = Activity.STANDING
        elif self.game.rules.clock and not (self.animating or self.clock_stands):
            self._run_clock(dt)

    def _tell(self, event: events.Event) -> None:
        for listener in self._listeners:
            listener(event)

    def _mark(self, moment: Moment) -> None:
        self.moment, self._moment_left = moment, MOMENT_SECONDS
        self._tell(moment)

    def _celebrate(self, moment: events.AllAlike | events.BonusEarned) -> None:
        if not self._timeline.skipping or isinstance(self.game.players[moment.seat], Person):
            self._mark(moment)

    def _accepts_roll(self) -> bool:
        if self.waiting:
            self.check(Roll())
        return not self.animating

    def _run(self, script: Script) -> None:
        self.activity = Activity.MOVING
        self._timeline.start(script)
        self._settle()

    def _settle(self) -> None:
        if not self._timeline.busy and self.activity not in _AT_REST:
            self._roll_locked = max(self._roll_locked, _LATE_SKIP)
            self._proceed()

    def _proceed(self) -> None:
        state, player = self._autosave.state, self.game.player
        if self.stands:
            self.activity = Activity.STANDING
        elif self._ended:
            self.activity = Activity.OVER
        elif state.finished:
            self._run(self._end())
        elif isinstance(player, Rival):
            self._run(self._rivals_turn(player))
        elif state.phase is Phase.THROWING:
            self._run(self._throw(self.pace.gather))
        else:
            self.activity = Activity.WAITING
            self._begin_turn()

    def _begin_turn(self) -> None:
        if self._turn_is_new:
            self._turn_is_new = False
            self._tell(events.TurnBegan(self.shown.turn, self.shown, self.pace.pass_cup))

    def _run_clock(self, dt: float) -> None:
        before = math.ceil(self.clock_left)
        self._autosave.run_clock(dt)
        left = math.ceil(self.clock_left)
        if not left:
            self._run(self._time_out())
        elif left < before:
            self._tell(events.ClockTicked(self.shown.turn, left, self.game.rules.clock))

    # Scripts, the same for every seat

    def _spend_roll(self) -> Throwing:
        # A game saved in mid-throw has spent its roll already.
        if self._autosave.state.phase is not Phase.THROWING:
            self.shown = self._autosave.commit(Roll())
        return Throwing(self._autosave, self._timeline, self.pace, self._tell)

    def _throw(self, gather: float) -> Script:
        self.activity = Activity.THROWING
        throwing, build_up = self._spend_roll(), self.pace.build_up
        if isinstance(self.game.players[self.shown.turn], Rival):
            build_up = 0.0 if self.shown.rolls_left else self.pace.rival_build_up
        yield from throwing.by_itself(gather, build_up)
        self._land()

    def _throw_by_hand(self) -> Script:
        self.activity = Activity.SHAKING
        released = partial(setattr, self, "activity", Activity.THROWING)
        yield from self._spend_roll().by_hand(lambda: self._hand, released)
        self._land()

    def _land(self) -> None:
        before, self.shown = self.shown, self._autosave.state
        table, seconds = self.study.table, self._timeline.allow(self.pace.line_up)
        luck = ai.luck(table, before, self.shown) if table and not self.shown.finished else None
        self._roll_locked = max(self._roll_locked, seconds)
        self._tell(events.DiceLanded(before.turn, before, self.shown, luck, seconds))
        if is_newly_all_alike(before, self.shown):
            self._celebrate(events.AllAlike(before.turn))

    def _hold(self, moves: Sequence[Hold], seconds: float) -> None:
        before = self.shown
        for move in moves:
            self.shown = self._autosave.commit(move)
        self._tell(events.HoldsChanged(before.turn, before, self.shown, self._timeline.allow(seconds)))

    def _write(self, box: int, seconds: float) -> Script:
        before, seat, rules = self.shown, self.shown.turn, self.shown.rules
        self.shown = self._autosave.commit(Write(box))
        card, seconds = self.shown.cards[seat], self._timeline.allow(seconds)
        self.aimed_box, self.needs, self._turn_is_new = None, needs(self.shown), True
        self.last_written = events.BoxWritten(seat, box, before.options[box], before, self.shown, seconds)
        self._tell(self.last_written)
        if (bonus := rules.bonus(card) - rules.bonus(before.card)) > 0:
            self._celebrate(events.BonusEarned(seat, bonus))
        # A person who goes on playing is never kept waiting for their own pencil.
        if self.shown.finished or isinstance(self.game.players[seat], Rival):
            yield Beat(seconds)

    def _choose_and_write(self, box: int, aim: float, write: float) -> Script:
        self.activity, self.aimed_box = Activity.MOVING, box
        self._tell(events.BoxChosen(self.shown.turn, box, self._timeline.allow(aim)))
        yield Beat(aim)
        yield from self._write(box, write)

    def _time_out(self) -> Script:
        self._mark(events.TimeRanOut(self.shown.turn))
        if self.shown.phase is Phase.READY:
            yield from self._throw(self.pace.gather)
        if not self.shown.finished:
            yield from self._choose_and_write(self.shown.topmost_option, _TIME_UP_SECONDS, self.pace.write)

    def _end(self) -> Script:
        self._ended, self.needs = True, ()
        yield Beat(max(0.0, self._moment_left) if self.celebrating else 0.0)
        self._mark(events.GameEnded(self.game))
        yield Beat(MOMENT_SECONDS)
        self.moment = None

    def _rivals_turn(self, rival: Rival) -> Script:
        pace = self.pace
        self._begin_turn()
        yield Beat(pace.pass_cup)
        must_throw = self.shown.phase is not Phase.CHOOSING
        while True:
            if must_throw:
                yield from self._throw(pace.rival_gather if self.shown.faces else pace.first_gather)
                yield Beat(pace.line_up)
            if self.shown.finished:  # a first throw can win outright
                return
            choice = yield from self._decide(rival)
            if choice.box is not None:
                break
            self.activity, must_throw = Activity.MOVING, True
            if holds := [move for move in ai.moves_for(choice, self.shown) if isinstance(move, Hold)]:
                self._hold(holds, pace.rival_hold)
                yield Beat(pace.rival_hold)
        spare = max(pace.longest_turn - pace.aim - pace.write - self._timeline.elapsed, 0.0)
        care = min(pace.careful_writing, spare)
        if 0 < pace.ponder <= spare - care:
            self.activity = Activity.THINKING
            self._tell(events.ThinkingBegan(self.shown.turn, self._timeline.allow(pace.ponder)))
            yield Beat(pace.ponder)
        yield Beat(max(0.0, pace.shortest_turn - pace.aim - self._timeline.elapsed))
        yield from self._choose_and_write(choice.box, pace.aim + care / 4, pace.write + care * 3 / 4)

    def _decide(self, rival: Rival) -> Generator[Beat | Until, None, ai.Choice]:
        self._tell(events.ThinkingBegan(self.shown.turn, self._timeline.allow(self.pace.think)))
        if self.study.table is None:
            self.activity = Activity.STUDYING
            yield Until(lambda: self.study.table is not None)
        self.activity, table = Activity.THINKING, self.study.table
        assert table is not None
        rng = self._autosave.randomness("decision")
        decision = self._thinker.ask(partial(ai.decide, rival.id, table, self.shown, rng))
        yield Beat(self.pace.think)
        yield Until(decision.done)
        return decision.result()
