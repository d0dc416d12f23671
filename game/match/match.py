"""The running game. A move is committed first; `shown` catches up as the table plays it."""

import math
from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from game import ai, physics
from game.engine import Game, Hold, Land, Move, Phase, Roll, State, Write, apply
from game.match.banter import Banter
from game.match.ledger import Ledger
from game.match.presenter import Presenter
from game.match.reactions import Moment, Reactions, is_new_five_alike
from game.match.thinker import Study, Thinker
from game.match.timeline import Beat, Script, Until

# A press meant as a skip may come just after the animation has ended. It must not spend a roll.
_LATE_SKIP = 0.2
_LAST_TICKS = 3
_WIN_SECONDS = 1.4


class Activity(Enum):
    WAITING = auto()  # for a person
    SHAKING = auto()
    THROWING = auto()
    STUDYING = auto()  # the opponent's table is not solved yet
    THINKING = auto()
    MOVING = auto()
    OVER = auto()


class Match:
    def __init__(self, ledger: Ledger, presenter: Presenter, thinker: Thinker, banter: Banter) -> None:
        self.ledger = ledger
        self.presenter = presenter
        self.thinker = thinker
        self.reactions = Reactions(ledger.game, banter)
        self.shown: State = ledger.state
        self.activity = Activity.MOVING
        self.aimed_box: int | None = None  # where the opponent's pencil hovers
        self.last_written: tuple[int, int] | None = None  # seat, box
        self._timeline = presenter.timeline
        self._hand: tuple[float, float] | None = None
        self._roll_locked = 0.0
        self._closed = False
        thinker.study(self.game.rules)
        if not ledger.game.moves:
            self.reactions.greet()
        if self.shown.faces:
            presenter.line_up(self.shown, self._far_side)
        else:
            presenter.wait_for_throw(self._far_side)
        self._proceed()

    @property
    def game(self) -> Game:
        return self.ledger.game

    @property
    def study(self) -> Study:
        return self.thinker.study(self.game.rules)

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
        moment = self.reactions.moment
        return moment is not None and moment.kind != "time_up"

    @property
    def animating(self) -> bool:
        """Whether a press on ROLL or the cup is a skip."""
        return not self.waiting or self.just_stopped or self.celebrating

    # A person's moves. Each raises Refusal if the rules forbid it, and does nothing out of turn.

    def roll(self) -> None:
        if self._accepts_roll():
            self._run(self._throw())

    def grab_cup(self, x: float, y: float) -> None:
        if self._accepts_roll():
            self._hand = (x, y)
            self._run(self._throw_by_hand((x, y)))

    def move_cup(self, x: float, y: float) -> None:
        if self._hand is not None:
            self._hand = (x, y)

    def release_cup(self) -> None:
        self._hand = None

    def toggle_hold(self, die: int) -> None:
        if self.waiting:
            self._hold(Hold(die, not self.shown.held[die]))
            self._roll_locked, self.reactions.moment = 0.0, None

    def write(self, box: int) -> None:
        if self.waiting:
            self.check(Write(box))
            self.reactions.moment = None
            self._run(self._write(box))
            self._roll_locked = 0.0

    def check(self, move: Move) -> None:
        apply(self.ledger.state, move)

    def skip(self) -> None:
        if self.activity is not Activity.SHAKING:
            self._roll_locked = _LATE_SKIP if self.celebrating else min(self._roll_locked, _LATE_SKIP)
            self.reactions.moment = None
            self.presenter.skip()
            self._settle()

    def update(self, dt: float) -> None:
        self.reactions.advance(dt)
        self._roll_locked -= dt
        if self._timeline.busy:
            self._timeline.advance(dt)
            self._settle()
        elif self.game.rules.clock and not self.animating:
            self._run_clock(dt)

    # What comes next

    @property
    def _far_side(self) -> bool:
        return self.game.player.level is not None

    def _accepts_roll(self) -> bool:
        if self.waiting:
            self.check(Roll())
        return not self.animating

    def _run(self, script: Script) -> None:
        self.activity = Activity.MOVING
        self._timeline.start(script)
        self._settle()

    def _settle(self) -> None:
        if not self._timeline.busy and self.activity not in (Activity.WAITING, Activity.OVER):
            self._roll_locked = max(self._roll_locked, _LATE_SKIP)
            self._proceed()

    def _proceed(self) -> None:
        state = self.ledger.state
        if state.finished and self._closed:
            self.activity = Activity.OVER
        elif state.finished:
            self._run(self._close_game())
        elif self._far_side:
            self._run(self._opponent_turn())
        elif state.phase is Phase.THROWING:
            self._run(self._throw())
        else:
            self.activity = Activity.WAITING

    def _run_clock(self, dt: float) -> None:
        before = math.ceil(self.ledger.clock_left)
        self.ledger.run_clock(dt)
        left = math.ceil(self.ledger.clock_left)
        if not left:
            self._run(self._time_out())
        elif left < before:
            self.presenter.cue("last_tick" if left <= _LAST_TICKS else "tick")

    def _close_game(self) -> Script:
        self._closed = True
        state, players = self.ledger.state, self.game.players
        self.reactions.close_game(state)
        only_computers = all(player.level for player in players)
        if len(state.winners) > 1:
            self.presenter.speaker.play("draw")
        elif only_computers or players[state.winners[0]].level is None:
            self._celebrate(Moment("win", state.winners[0]))
            yield Beat(_WIN_SECONDS)
            self.reactions.moment = None
        else:
            self.presenter.speaker.play("lose")

    # Scripts, the same for every seat

    def _spend_roll(self) -> tuple[int, ...]:
        # Rules that were only looked at in a menu must not take frames from the throw.
        self.thinker.call_off_all_but(self.game.rules)
        # A game saved in mid-throw has spent its roll already.
        if self.ledger.state.phase is not Phase.THROWING:
            self.shown = self.ledger.commit(Roll())
        return self.shown.loose_dice

    def _throw(self) -> Script:
        self.activity = Activity.THROWING
        dice = self._spend_roll()
        throw = physics.throw_dice(len(dice), self.ledger.randomness("throw"))
        if self._far_side:
            throw = throw.from_far_side()
        self.ledger.commit(Land(throw.faces))
        yield from self.presenter.gather(dice, throw.poses_at(0.0))
        yield from self._pour(dice, throw)

    def _throw_by_hand(self, hand: tuple[float, float]) -> Script:
        self.activity = Activity.SHAKING
        dice = self._spend_roll()
        shaker = physics.Shaker(len(dice), self.ledger.randomness("throw"))
        shaker.move_to(*hand)
        shaker.advance(self.presenter.pace.gather)
        yield from self.presenter.gather(dice, shaker.poses())

        def follow_hand(dt: float) -> None:
            if self._hand is not None:
                shaker.move_to(*self._hand)
                impacts = shaker.advance(dt)
                self.presenter.shake(dice, shaker.poses(), impacts)

        yield Until(lambda: self._hand is None, follow_hand)
        self.activity = Activity.THROWING
        throw = shaker.release()
        self.ledger.commit(Land(throw.faces))
        yield from self._pour(dice, throw)

    def _pour(self, dice: tuple[int, ...], throw: physics.Throw) -> Script:
        yield from self.presenter.pour(dice, throw)
        before, self.shown = self.shown, self.ledger.state
        self.presenter.line_up(self.shown, self._far_side)
        if not self._timeline.skipping:
            self._roll_locked = self.presenter.pace.line_up
        if is_new_five_alike(before, self.shown):
            self._celebrate(Moment("five_alike", self.shown.turn))
        elif table := self.study.table:
            self.reactions.judge_roll(self.shown, ai.luck(table, before, self.shown))

    def _hold(self, move: Hold) -> None:
        self.shown = self.ledger.commit(move)
        self.presenter.line_up(self.shown, self._far_side, 0.6)
        self.presenter.cue("hold" if move.held else "release")

    def _write(self, box: int) -> Script:
        before, was_computer = self.shown, self._far_side
        seat, rules = before.turn, before.rules
        self.shown = self.ledger.commit(Write(box))
        self.aimed_box, self.last_written = None, (seat, box)
        card = self.shown.cards[seat]
        self.presenter.speaker.play("write" if card.scores[box] else "zero")
        if rules.bonus(card) > rules.bonus(before.card):
            self._celebrate(Moment("bonus", seat))
        if self.shown.finished:
            yield Beat(self.presenter.pace.write)
            yield from self._bring_back_last_hand(before)
            return
        self.presenter.wait_for_throw(self._far_side)
        if was_computer and not self._far_side:
            self.presenter.cue("turn")

    def _bring_back_last_hand(self, lying: State) -> Script:
        """The game ends on the dice of the person who did best, not on an opponent's."""
        players, totals, pace = self.game.players, self.shown.totals, self.presenter.pace
        seat = max(range(len(players)), key=lambda seat: (players[seat].level is None, totals[seat]))
        hands = [before for before, move, _after in self.game.steps() if isinstance(move, Write)]
        hand = next(each for each in reversed(hands) if each.turn == seat)
        if seat != lying.turn:
            self.presenter.wait_for_throw(False)
            yield Beat(pace.line_up * 1.3)
        self.presenter.line_up(hand._replace(held=(True,) * len(hand.held)), False, 2.0)
        yield Beat(pace.line_up * 2)

    def _celebrate(self, moment: Moment) -> None:
        if not self._timeline.skipping or not self.game.players[moment.seat].level:
            self.reactions.mark(moment)
            self.presenter.speaker.play(moment.kind)
            self.presenter.table.celebrate(moment.kind)

    def _time_out(self) -> Script:
        self.presenter.cue("time_up")
        self.reactions.mark(Moment("time_up", self.shown.turn))
        if self.shown.phase is Phase.READY:
            yield from self._throw()
        self.activity, self.aimed_box = Activity.MOVING, min(self.shown.options)
        yield Beat(0.8)
        yield from self._write(self.aimed_box)

    def _opponent_turn(self) -> Script:
        pace = self.presenter.pace
        yield Beat(pace.write)
        if self.shown.phase is not Phase.CHOOSING:
            yield from self._throw()
            yield Beat(pace.line_up)
        while True:
            if self.study.table is None:
                self.activity = Activity.STUDYING
                yield Until(lambda: self.study.table is not None)
            self.activity = Activity.THINKING
            decision = self.thinker.ask(self._question())
            yield Beat(pace.think)
            yield Until(decision.done)
            choice = decision.result()
            if choice.held is None:
                break
            self.activity = Activity.MOVING
            for die, held in enumerate(choice.held):
                if held != self.shown.held[die]:
                    self._hold(Hold(die, held))
                    yield Beat(pace.hold)
            yield from self._throw()
            yield Beat(pace.line_up)
        yield Beat(max(0.0, pace.shortest_turn - pace.write - self._timeline.elapsed))
        assert choice.box is not None
        self.activity, self.aimed_box = Activity.MOVING, choice.box
        yield Beat(pace.write)
        yield from self._write(choice.box)

    def _question(self) -> Callable[[], ai.Choice]:
        level, table = self.game.player.level, self.study.table
        assert level is not None and table is not None
        return partial(ai.decide, level, table, self.shown, self.ledger.randomness("decision"))
