"""Everything that has to be loaded. One thing is loaded in each frame, so that the menu answers meanwhile."""

from collections.abc import Collection, Iterator

from panda3d.core import GraphicsOutput

from game.cast import character
from game.match.events import Event
from game.scene.render import Renderer, Sprites, discard_model
from game.scene.rooms import Room
from game.scene.stage.company import Company
from game.scene.stage.figure import Figure
from game.scene.stage.props import Props
from game.scene.stage.tabletop import Tabletop


class Scenery:
    """Its owner changes what is wanted, and `load_next` brings what is there a step nearer to it."""

    def __init__(self, window: GraphicsOutput, room: str, quality: str, company: Company) -> None:
        self.renderer = Renderer(window, quality, fade=0.0)
        self.sprites = Sprites(self.renderer.moving)
        self.room: Room | None = None
        self.props: Props | None = None
        self.figures: dict[int, Figure] = {}
        self.wanted_room = room
        self.company, self.tabletop = company, Tabletop(company.bearings, company.dice)
        self.told: list[Event] = []  # how the game opened and ended, for actors who come in late
        self._detailed = quality == "high"
        self._trophies: Collection[str] = ()
        self._pieces: str | None = None

    @property
    def complete(self) -> bool:
        return self.laid and not self.in_another_room

    @property
    def laid(self) -> bool:
        """Whether there is a room, with everything on its table and everyone at it."""
        return bool(self.props and not any(self._absent()))

    @property
    def in_another_room(self) -> bool:
        return bool(self.room and self.room.id != self.wanted_room)

    def seat(self, company: Company) -> None:
        """Whatever the last company had that this one needs is kept."""
        before, self.company = self.company, company
        if not company.same_table(before):
            self.tabletop = Tabletop(company.bearings, company.dice)
            self._drop_props()
        if company != before:
            self._drop_figures()

    def set_pieces(self, pieces: str | None) -> None:
        if pieces != self._pieces:
            self._pieces = pieces
            self._drop_props()

    def set_trophies(self, rooms: Collection[str]) -> None:
        self._trophies = frozenset(rooms)
        if self.room:
            self.room.show_trophy(self.room.id in self._trophies)

    def set_quality(self, quality: str) -> None:
        self.renderer.set_quality(quality)
        if self._detailed != (quality == "high"):
            self._detailed = not self._detailed
            self._drop_figures()

    def load_next(self) -> None:
        if self.room and self.in_another_room:
            # In a step of its own, since the driver frees its pictures only in the next frame.
            self._drop_props()
            self.room.destroy()
            self.room = None
        elif not self.room:
            self.room = Room(self.wanted_room, self.renderer)
            self.set_trophies(self._trophies)
        elif not self.props:
            self.props = Props(self.renderer, self.room, self.tabletop, self.company, self._pieces)
        elif absent := next(self._absent(), None):
            seat, rival = absent
            hands = self.tabletop.hands[self.tabletop.places[seat]]
            figure = Figure(self.renderer.moving, character(rival), seat, hands, self._detailed)
            for event in self.told:
                figure.actor.hear(event)
            self.figures[seat] = figure

    def destroy(self) -> None:
        self._drop_figures()
        self._drop_props()
        if self.room:
            self.room.destroy()
        self.renderer.destroy()

    def _absent(self) -> Iterator[tuple[int, str]]:
        return (
            (seat, rival)
            for seat, rival in enumerate(self.company.rivals)
            if rival and seat not in self.figures
        )

    def _drop_props(self) -> None:
        if self.props:
            self.props.destroy()
            self.props = None

    def _drop_figures(self) -> None:
        while self.figures:
            discard_model(self.figures.popitem()[1].node)
