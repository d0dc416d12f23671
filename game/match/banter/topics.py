"""What there is to talk about after an event, and what is true of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.cast.lines import Fact, Occasion
from game.engine import State
from game.match import events
from game.match.needs import Prospect, needs
from game.rules import RuleSet, five_alike
from game.rules.wording import box_name

# Points on a card with a single column. They grow with the columns' multipliers.
_GOOD_LUCK = 10
_BAD_LUCK = -6
_CLEAR_LEAD = 20
_CLOSE = 8
_WIDE_WIN = 60

_GOOD_BOX_POINTS = 12
_GOOD_BOX_SHARE = 0.75  # of the most that the box can hold
_STANDINGS_FROM = 0.3  # of the game; a lead means little before that
_PROSPECTS = {Prospect.AHEAD: Fact.ALREADY_AHEAD, Prospect.NONE: Fact.OUT_OF_REACH}


@dataclass(frozen=True)
class Topic:
    """What has happened to one seat. That seat may speak of it on `mine`, and any other on `yours`."""

    seat: int
    mine: Occasion | None
    yours: Occasion | None
    facts: frozenset[Fact] = frozenset()
    fields: Mapping[str, object] = field(default_factory=dict)
    speaker: int | None = None  # set where `yours` is true in one mouth only
    urgent: bool = False  # worth a line however lately another was said


def topic_of(event: events.Event) -> Topic | None:
    """What the player skips is not talked about."""
    match event:
        case events.DiceLanded() if event.seconds:
            return _roll(event)
        case events.BoxWritten() if event.seconds:
            return _box(event)
        case events.TurnBegan() if event.seconds:
            return _last_turn(event.state) or _standings(event.state)
        case events.AllAlike(seat):
            return Topic(seat, Occasion.MY_ALL_ALIKE, Occasion.YOUR_ALL_ALIKE, urgent=True)
        case events.BonusEarned(seat):
            return Topic(seat, Occasion.MY_BONUS, Occasion.YOUR_BONUS)
        case events.TimeRanOut(seat):
            return Topic(seat, None, Occasion.YOUR_TIME_UP)
    return None


def ending(state: State, speaker: int) -> Topic:
    """The end of a game with two seats or more, as one of them sees it."""
    winners, totals = state.winners, state.totals
    others = [seat for seat in range(len(totals)) if seat != speaker]
    other = max(others, key=lambda seat: (seat in winners, totals[seat]))
    occasion = (
        Occasion.LOST if speaker not in winners else Occasion.WON if len(winners) == 1 else Occasion.DRAW
    )
    gap, facts, fields = abs(totals[speaker] - totals[other]), set(), {}
    if state.won_at_once:
        facts.add(Fact.AT_ONCE)
    elif len(winners) == 1:
        facts.add(Fact.ON_POINTS)
        fields["gap"] = gap
        if gap <= _CLOSE * _scale(state.rules):
            facts.add(Fact.NARROW)
        elif gap >= _WIDE_WIN * _scale(state.rules):
            facts.add(Fact.WIDE)
    return Topic(other, None, occasion, frozenset(facts), fields, speaker, urgent=True)


def share_played(state: State) -> float:
    return sum(card.written.bit_count() for card in state.cards) / (len(state.cards) * len(state.rules.boxes))


def _roll(landed: events.DiceLanded) -> Topic | None:
    state = landed.state
    # In the last round a throw is good or bad by what is needed, which the luck doesn't know.
    if landed.luck is None or five_alike(state.dice) or needs(state):
        return None
    luck = landed.luck / max(state.rules.columns)
    if luck >= _GOOD_LUCK:
        return Topic(landed.seat, Occasion.MY_GOOD_ROLL, Occasion.YOUR_GOOD_ROLL)
    if luck <= _BAD_LUCK and not state.rolls_left:
        return Topic(landed.seat, Occasion.MY_BAD_ROLL, Occasion.YOUR_BAD_ROLL)
    return None


def _box(written: events.BoxWritten) -> Topic | None:
    rules, points = written.state.rules, written.points
    before, after = written.before.card, written.state.cards[written.seat]
    # A bonus, the last round and the end are each bigger news, and follow at once.
    if rules.bonus(after) > rules.bonus(before) or needs(written.state) or written.state.finished:
        return None
    fields = {"box": box_name(rules.boxes[written.box]), "points": points}
    if points >= max(_GOOD_BOX_POINTS, _GOOD_BOX_SHARE * rules.best_score(written.box)):
        return Topic(written.seat, Occasion.MY_GOOD_BOX, Occasion.YOUR_GOOD_BOX, fields=fields)
    if points == 0 and after.extra == before.extra:
        return Topic(written.seat, Occasion.MY_ZERO, Occasion.YOUR_ZERO, fields=fields)
    return None


def _last_turn(state: State) -> Topic | None:
    need = next((each for each in needs(state) if each.seat == state.turn), None)
    if need is None:
        return None
    facts = {Fact.FINAL_TURN} if need.final else set()
    facts |= {_PROSPECTS[need.prospect]} if need.prospect in _PROSPECTS else set()
    fields: dict[str, object] = {"box": box_name(state.rules.boxes[need.box])}
    if need.prospect is Prospect.POINTS:
        fields["need"] = need.points
    # At a large table only the first and the last to play are sure of a word.
    urgent = need.final or need.seat == 0
    return Topic(
        need.seat, Occasion.MY_LAST_TURN, Occasion.YOUR_LAST_TURN, frozenset(facts), fields, urgent=urgent
    )


def _standings(state: State) -> Topic | None:
    """Only between rounds, when every seat has had as many turns."""
    if state.turn or len(state.cards) == 1 or share_played(state) < _STANDINGS_FROM:
        return None
    totals = state.totals
    first, second, *_rest = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    gap, scale = totals[first] - totals[second], _scale(state.rules)
    if gap >= _CLEAR_LEAD * scale:
        return Topic(first, Occasion.MY_LEAD, Occasion.YOUR_LEAD, fields={"gap": gap})
    if gap <= _CLOSE * scale:
        # The later seat speaks, as people most often sit first.
        return Topic(min(first, second), None, Occasion.NECK_AND_NECK, speaker=max(first, second))
    return None


def _scale(rules: RuleSet) -> float:
    return sum(rules.columns) / len(rules.columns)
