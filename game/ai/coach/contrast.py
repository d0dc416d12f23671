"""One move beside the best: what it costs, and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.ai.coach.last_turn import chances_by_move, win_chances_beside_points
from game.ai.coach.wording import odds_text
from game.ai.solver.choices import Choice, Decision
from game.ai.solver.table import Table
from game.ai.solver.turn import Option, Turn
from game.engine import Phase, Roll, State, Write
from game.i18n import _, decimal
from game.rules.wording import cell_name

_AS_GOOD = 0.005  # points; less may be no more than a table's rounding
_WORTH_SAYING = 0.25  # of the largest part of a cost
_WORTH_TAKING = 0.75  # of what the best move averages this turn: points on the table that tempt
_PLAINLY_LIKELIER = 0.1


class Parts(NamedTuple):
    """The points to come after a move, by where they come from, when the best play follows it."""

    turn: float  # what this turn writes, with any extra bonus
    bonus: float  # what the upper bonus adds, now or later
    boxes: float  # what the boxes that stay open bring, with no bonus to play for and no saved rolls
    rolls: float  # what saved rolls add to that


@dataclass(frozen=True)
class Contrast:
    choice: Choice
    best: Choice  # by points; in a last turn against others, by wins
    cost: float  # points behind the best average
    reasons: tuple[str, ...]  # whole sentences about `choice`; the first gives the verdict
    lost: Parts  # `cost`, part by part; a part that the move gains is negative


def why_not(table: Table, state: State, move: Roll | Write) -> Contrast | None:
    """None for a move that is not legal. A Roll keeps the dice that the state holds."""
    if state.phase is not Phase.CHOOSING:
        return None
    option = Decision.at(table, state).option_for(move)
    return contrast(table, state, option) if option else None


def tempting(table: Table, state: State) -> Choice:
    """The natural move in Phase.CHOOSING: that which scores most this turn, on average."""
    decision = Decision.at(table, state)
    return decision.choice(_greediest(decision, decision.ranked()))


def tempting_instead(decision: Decision, best: Option) -> Option | None:
    """A move that loses points, and that a player would sooner think of than the best one."""
    ranked, outcomes = decision.ranked(), decision.table.positions.outcomes
    richest = max(
        (option for option in ranked if option.keep is None), key=lambda o: outcomes.points[o.outcome]
    )
    tempts = [_greediest(decision, ranked)]
    endings = decision.for_points.endings(best, decision.rolls_left).sum(axis=0)
    if (
        best.keep is not None
        and outcomes.points[richest.outcome] >= _WORTH_TAKING * endings @ outcomes.points
    ):
        tempts.append(richest)
    return next((option for option in tempts if ranked[option] < ranked[best] - _AS_GOOD), None)


def _greediest(decision: Decision, ranked: dict[Option, float]) -> Option:
    positions = decision.table.positions
    turn = Turn(positions, decision.position, positions.outcomes.points[None].astype(np.float64))
    return max(ranked, key=lambda option: round(turn.value(option, decision.rolls_left), 9))


def contrast(table: Table, state: State, option: Option) -> Contrast:
    decision, to_win = Decision.at(table, state), chances_by_move(table, state)
    for_points = decision.best(decision.for_points)
    comparison = _Comparison(decision, option, for_points)
    best = next(iter(to_win), for_points)
    if to_win:
        reasons = [_win_verdict(to_win[option], to_win[best])]
    else:
        reasons = list(comparison.reasons())
        chances = win_chances_beside_points(table, state, option) if comparison.cost >= _AS_GOOD else None
        if chances and chances[0] > chances[1] and len({*map(odds_text, chances)}) > 1:
            wins = _("Still, it wins more often: {chance} against {other}.")
            reasons.insert(1, wins.format(chance=odds_text(chances[0]), other=odds_text(chances[1])))
    choice, best_choice = (decision.choice(each, to_win.get(each)) for each in (option, best))
    return Contrast(choice, best_choice, comparison.cost, tuple(reasons), comparison.lost)


def _win_verdict(chance: float, most: float) -> str:
    if chance == most:
        return _("This wins {chance} of the time, and no move wins more often.").format(
            chance=odds_text(chance)
        )
    less = _("This wins {chance} of the time, and the best move {other}.")
    return less.format(chance=odds_text(chance), other=odds_text(most))


class _Comparison:
    """Every pair of figures is the move's and then the best move's."""

    def __init__(self, decision: Decision, option: Option, best: Option) -> None:
        self._decision, self._rules = decision, decision.table.rules
        self._outcomes = outcomes = decision.table.positions.outcomes
        self._box = None if option.keep is not None else int(outcomes.box[option.outcome])
        self._endings = np.array(
            [decision.for_points.endings(each, decision.rolls_left) for each in (option, best)]
        )
        worth, without_bonus = decision.for_points.worth, decision.worth_without_bonus()
        parts = (
            outcomes.points,
            worth - without_bonus,
            without_bonus[0] - outcomes.points,
            without_bonus - without_bonus[0],
        )
        self.lost = Parts(*(float(np.diff(self._mean(part))[0]) for part in parts))
        self.cost = max(sum(self.lost), 0.0)

    def _mean(self, values: np.ndarray) -> np.ndarray:
        return (self._endings * values).sum(axis=(1, 2))

    def _by_box(self, values: np.ndarray) -> np.ndarray:
        """[move, box] -> the mean of the values, counting only the turns that end in that box."""
        return np.array(
            [np.bincount(self._outcomes.box, each.sum(axis=0) * values) for each in self._endings]
        )

    def _points(self, points: float) -> str:
        """A figure that rests on the table."""
        text = decimal(points, 1 if points >= 0.095 else 2)
        return text if self._decision.exact else _("about {figure}").format(figure=text)

    def reasons(self) -> Iterator[str]:
        if self.cost < _AS_GOOD:
            yield _("No move is better.") if self._decision.exact else _("No move seems better.")
            return
        yield _("This costs {points} points on average.").format(points=self._points(self.cost))
        mine, best = map(decimal, self._mean(self._outcomes.points))
        if self.lost.turn < 0 and mine != best:
            yield _("It does score more this turn, {points} against {other} on average.").format(
                points=mine, other=best
            )
        elif -min(self.lost[1:]) >= max(_WORTH_SAYING * max(self.lost), _AS_GOOD):
            yield self._later_gain()
        causes = zip(self.lost, (self._turn, self._bonus, self._boxes, self._rolls), strict=True)
        for lost, cause in sorted(causes, key=lambda each: -each[0])[:2]:
            if lost == max(self.lost) or lost >= max(_WORTH_SAYING * max(self.lost), _AS_GOOD):
                yield cause()

    def _later_gain(self) -> str:
        """What speaks for the move, without which the causes would add up to far more than the cost."""
        gain, text = max(
            (-self.lost.bonus, _("It does leave the card better placed for the bonus, by {points} points.")),
            (-self.lost.boxes, _("It does leave better boxes open, by {points} points.")),
            (-self.lost.rolls, _("It does gain {points} points in saved rolls.")),
        )
        return text.format(points=self._points(gain))

    def _turn(self) -> str:
        outcomes, means = self._outcomes, self._mean(self._outcomes.points)
        places = 1 if self.lost.turn >= 0.1 else 2 if self.lost.turn >= 0.01 else 3
        facts = {"points": decimal(means[0], places), "other": decimal(means[1], places)}
        box = int(np.diff(self._by_box(outcomes.points), axis=0).argmax())
        mine, best = self._by_box(outcomes.score > 0)[:, box]
        if best - mine < _PLAINLY_LIKELIER or best > 1 - 1e-9:
            return _("It scores less this turn, {points} against {other} on average.").format(**facts)
        text = _(
            "It scores less this turn, {points} against {other} on average: "
            "the best move goes on to score in {box} {chance} of the time."
        )
        return text.format(box=cell_name(self._rules, box), chance=odds_text(best), **facts)

    def _bonus(self) -> str:
        text = _("It leaves the card worse placed for the bonus, by {points} points.")
        if len(self._rules.columns) > 1:
            text = _("It leaves the card worse placed for the bonuses, by {points} points.")
        return text.format(points=self._points(self.lost.bonus))

    def _boxes(self) -> str:
        uses = self._by_box(np.ones(self._outcomes.count))
        box = int(np.diff(uses, axis=0).argmin())
        (mine, best), points = uses[:, box], self._points(self.lost.boxes)
        if mine - best < _PLAINLY_LIKELIER:
            return _("The boxes that it leaves open are worth {points} points less.").format(points=points)
        if self._box is not None:
            text = _("It uses up {box}, so the boxes left open are worth {points} points less.")
            return text.format(box=cell_name(self._rules, box), points=points)
        text = _(
            "It uses up {box} more often, {chance} against {other}, "
            "and the boxes left open are worth {points} points less."
        )
        return text.format(
            box=cell_name(self._rules, box), chance=odds_text(mine), other=odds_text(best), points=points
        )

    def _rolls(self) -> str:
        mine, best = self._mean(np.arange(self._endings.shape[1])[:, None])
        points = self._points(self.lost.rolls)
        if best - mine < _PLAINLY_LIKELIER:
            return _("The rolls that it saves are worth {points} points less.").format(points=points)
        text = _(
            "It saves fewer rolls, {count} against {other} on average, and that costs {points} points later."
        )
        return text.format(count=decimal(mine), other=decimal(best), points=points)
