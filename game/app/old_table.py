"""The table of five dice and two sides, driven by the match's events."""

from collections.abc import Sequence

from game.engine import Person, State
from game.match import events
from game.match.remarks import Remark
from game.scene.table import Table
from game.scene.themes import THEMES

ROOMS = THEMES


class Stage(Table):
    set_room, set_frame = Table.set_theme, Table.set_stage

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.GameOpened):
            self._players, state = event.game.players, event.game.state
            self.set_jokers(state.rules.wild_dice, state.rules.starred_faces)
            self._show(state, 0) if state.faces else self.show_waiting(False, 0)
        elif isinstance(event, events.TurnBegan):
            self.show_waiting(not isinstance(self._players[event.seat], Person), event.seconds)
        elif isinstance(event, events.RollBegan):
            self.gather(event.dice[:5], event.poses[:6], event.seconds)
        elif isinstance(event, events.DiceMoved):
            self.show_poses(event.dice[:5], event.poses[:6])
        elif isinstance(event, events.DiceLanded | events.HoldsChanged):
            self._show(event.state, event.seconds)
        elif isinstance(event, events.Skipped):
            self.finish()

    def _show(self, state: State, seconds: float) -> None:
        self.show_dice(
            state.faces[:5], state.held[:5], seconds, not isinstance(self._players[state.turn], Person)
        )

    def say(self, remark: Remark) -> None: ...
    def set_sorted(self, on: bool) -> None: ...
    def show_title(self, rival: str) -> None:
        self.show_menu()

    def highlight(self, die, cup=False, advised: Sequence[int] = ()) -> None:
        super().highlight("cup" if cup else die, advised)

    def dice_from_left(self) -> Sequence[int]:
        return range(5)

    def head_rect(self, seat: int) -> tuple[float, float, float, float]:
        return (330, 20, 220, 200)

    def update(self, dt: float, resting: bool = False) -> bool:
        return super().update(dt)
