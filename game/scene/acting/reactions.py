"""Which cue an event gives a rival. Nothing here looks at a throw before it has landed."""

from game.match import events
from game.scene.acting.manner import ActorCue

_GOOD_THROW, _BAD_THROW = 5.0, -4.0  # points of luck
_GOOD_TURN, _GOOD_BOX = 6.0, 25
_TIME_TO_THINK = 0.5


class Reactions:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._luck = 0.0  # of this turn
        self._tense = False

    def cue(self, event: events.Event) -> ActorCue | None:
        mine = getattr(event, "seat", None) == self._seat
        match event:
            case events.GameOpened(game=game) | events.GameEnded(game=game) if game.state.finished:
                winners = game.state.winners
                if self._seat >= len(game.players):  # a guest, who only watches
                    return ActorCue.APPLAUD
                return (
                    ActorCue.LOSE
                    if self._seat not in winners
                    else ActorCue.DRAW
                    if winners[1:]
                    else ActorCue.WIN
                )
            case events.TurnBegan():
                self._luck = 0.0
            case events.RollBegan(tense=tense):
                self._tense = tense
                return ActorCue.TENSE if tense else ActorCue.SHAKE if mine else None
            case events.DiceLanded():
                return self._landed(event, mine)
            case events.ThinkingBegan(seconds=seconds) if mine and seconds > _TIME_TO_THINK:
                return ActorCue.THINK
            case events.HoldsChanged() if not mine:
                return ActorCue.NOTICE
            case events.BoxWritten(points=0):
                return ActorCue.GROAN if mine else ActorCue.PITY
            case events.BoxWritten(points=points) if points >= _GOOD_BOX or self._luck >= _GOOD_TURN:
                return ActorCue.GLOAT if mine else ActorCue.ADMIRE
            case events.AllAlike() | events.BonusEarned():
                return ActorCue.REJOICE if mine else ActorCue.APPLAUD
            case events.TimeRanOut():
                return ActorCue.PITY
        return None

    def _landed(self, event: events.DiceLanded, mine: bool) -> ActorCue | None:
        luck = (event.luck or 0.0) / max(event.state.rules.columns)
        self._luck += luck
        if self._tense:  # what it was worth in points says little about such a throw
            return ActorCue.EXHALE
        if luck >= _GOOD_THROW:
            return ActorCue.LUCKY if mine else ActorCue.ADMIRE
        if luck <= _BAD_THROW:
            return ActorCue.UNLUCKY if mine else None if event.state.rolls_left else ActorCue.PITY
        return None
