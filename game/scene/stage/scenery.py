"""Everything that has to be loaded. One thing is loaded in each frame, so that the menu answers meanwhile."""

from collections.abc import Iterator, Mapping

from panda3d.core import GraphicsOutput

from game.cast import character
from game.match.events import GameOpened
from game.scene.render import Renderer, Sprites
from game.scene.rooms import Room
from game.scene.stage.figure import Figure
from game.scene.stage.props import Props
from game.scene.stage.tabletop import Tabletop


class Scenery:
    """Its owner changes what is wanted, and `load_next` brings what is there a step nearer to it."""

    def __init__(self, window: GraphicsOutput, room: str, quality: str) -> None:
        self.renderer = Renderer(window, quality)
        self.sprites = Sprites(self.renderer.moving)
        self.room: Room | None = None
        self.props: Props | None = None
        self.figures: dict[int, Figure] = {}
        self.wanted_room = room
        self._detailed = quality == "high"
        self._rivals: Mapping[int, str] = {}
        self._opened: GameOpened | None = None

    @property
    def complete(self) -> bool:
        return bool(self.props and self.room and self.room.id == self.wanted_room and not any(self._absent()))

    def set_table(self, tabletop: Tabletop, rivals: Mapping[int, str], opened: GameOpened | None) -> None:
        """`rivals` has their ids by seat."""
        self._tabletop, self._rivals, self._opened = tabletop, rivals, opened
        self._drop_props()
        self._drop_figures()

    def set_quality(self, quality: str) -> None:
        self.renderer.set_quality(quality)
        if self._detailed != (quality == "high"):
            self._detailed = not self._detailed
            self._drop_figures()

    def load_next(self) -> None:
        if not self.room or self.room.id != self.wanted_room:
            self._drop_props()
            if self.room:
                self.room.destroy()
            self.room = Room(self.wanted_room, self.renderer)
        elif not self.props:
            rules = self._opened.game.rules if self._opened else None
            self.props = Props(self.renderer, self.room, self._tabletop, rules)
        elif absent := next(self._absent(), None):
            seat, rival = absent
            hands = self._tabletop.hands[self._tabletop.places[seat]]
            figure = Figure(self.renderer.moving, character(rival), seat, hands, self._detailed)
            if self._opened:
                figure.actor.hear(self._opened)
            self.figures[seat] = figure

    def destroy(self) -> None:
        self._drop_figures()
        self._drop_props()
        if self.room:
            self.room.destroy()
        self.renderer.destroy()

    def _absent(self) -> Iterator[tuple[int, str]]:
        return ((seat, rival) for seat, rival in self._rivals.items() if seat not in self.figures)

    def _drop_props(self) -> None:
        if self.props:
            self.props.destroy()
            self.props = None

    def _drop_figures(self) -> None:
        while self.figures:
            self.figures.popitem()[1].node.remove_node()
