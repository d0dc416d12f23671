"""The stage as the rest of the game sees it. Calls change what is wanted; `update` makes it the picture."""

from collections.abc import Collection, Sequence

from panda3d.core import GraphicsOutput

from game.match import events
from game.match.remarks import Remark
from game.scene.render import QUALITIES, piece_sets
from game.scene.render.quality import is_software
from game.scene.rooms import DEFAULT_ROOM, ROOMS
from game.scene.stage import picking, shots
from game.scene.stage.company import Company
from game.scene.stage.cup_moves import READY
from game.scene.stage.head import LONGEST_MOVE, PlayersHead
from game.scene.stage.moments import TableMoments
from game.scene.stage.motion import Level, ease
from game.scene.stage.scenery import Scenery
from game.scene.stage.situation import Situation
from game.scene.stage.tabletop import Tabletop
from game.scene.stage.view import Pixels, Size

_FADE_SECONDS = 0.35
_USUAL_FRAME = 1 / 30
_SETTLE_SECONDS = 1.5  # the room's moving things slow to a stop
_DIMMEST = 0.62  # the picture's brightness in the darkest moment
_HEAD_RADIUS = 4.0
_HOLD_HEAD_START = 0.07  # seconds of a die's change of colour, so that the very first frame shows it


class Stage:
    def __init__(self, window: GraphicsOutput, room: str = DEFAULT_ROOM, quality: str = "medium") -> None:
        self._window = window
        self.drawn_by_processor = is_software(window)
        self._size = self._window_size()
        company = Company.waiting(None)
        self._scenery = Scenery(window, room if room in ROOMS else DEFAULT_ROOM, quality, company)
        self._fade, self._life = Level(_FADE_SECONDS), Level(_SETTLE_SECONDS, 1.0)
        self._reduced_motion = self._in_order = self._dice_hidden = self._swapped = self._ended = False
        self._changed = self._jumped = True
        self._slow_frames = 0
        self._guest: str | None = None
        self._head = PlayersHead(shots.title(self._tabletop.holder), (0, 0, *self._size))
        self._moments = TableMoments(self._tabletop)
        self._aimed: tuple[object, ...] = ()
        self._tabletop.still_life()

    def destroy(self) -> None:
        self._scenery.destroy()

    # Settings

    def set_room(self, room: str) -> None:
        """A room that is not known, as from another version's settings, gives the default."""
        self._scenery.wanted_room = room if room in ROOMS else DEFAULT_ROOM

    def set_quality(self, quality: str) -> None:
        if quality not in QUALITIES:
            raise ValueError(f"no such quality: {quality}")
        self._scenery.set_quality(quality)
        self._changed = True

    def set_reduced_motion(self, reduced: bool) -> None:
        if reduced != self._reduced_motion:
            self._reduced_motion, self._moments.lively = reduced, not reduced
            self._look(0.0)

    def set_sorted(self, in_order: bool) -> None:
        self._in_order = in_order
        self._tabletop.set_in_order(in_order)

    def set_frame(self, x: float, y: float, width: float, height: float, seconds: float = 0.0) -> None:
        """The pixels that no panel covers."""
        travels = self._size == self._window_size() and not self._reduced_motion and self._fade.value > 0
        self._head.set_frame((x, y, max(width, 1), max(height, 1)), seconds * travels)

    def set_covered(self, pixels: Pixels | None) -> None:
        """What an opaque panel hides, and need not be drawn."""
        self._changed |= pixels != self._scenery.renderer.covered
        self._scenery.renderer.covered = pixels

    def set_pieces(self, pieces: str | None) -> None:
        """The player's dice, cup and felt. With none, or one that is not known, they are the room's."""
        self._scenery.set_pieces(pieces if pieces and pieces in piece_sets() else None)

    def set_trophies(self, rooms: Collection[str]) -> None:
        self._scenery.set_trophies(rooms)
        self._changed = True

    def set_guest(self, rival: str | None) -> None:
        """A rival who sits by in the games that open from now on. Its seat is the one after the last."""
        self._guest = rival

    # What is shown

    def show_title(self, rival: str | None) -> None:
        company = Company.waiting(rival)
        if company != self._scenery.company:
            self._swapped = company.same_table(self._scenery.company) and self._fade.value > 0
            self._seat(company, None)

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.GameOpened):
            self._seat(Company.playing(event.game, self._guest), event)
        else:
            self._tabletop.hear(event)
            self._moments.hear(event)
        for figure in self._scenery.figures.values():
            figure.actor.hear(event)
        if isinstance(event, events.TurnBegan):
            self._look(event.seconds)
        elif isinstance(event, events.GameEnded):
            self._ended = True
            self._scenery.told.append(event)
            self._look(LONGEST_MOVE)
        elif isinstance(event, events.HoldsChanged) and self._tabletop.holder.near:
            for die in self._tabletop.dice:
                die.held.advance(_HOLD_HEAD_START)
        if isinstance(event, events.Skipped) or getattr(event, "seconds", None) == 0:
            self._tabletop.finish()
            self._head.track.finish()
            self._jumped = True
        self._changed = True

    def say(self, remark: Remark) -> None:
        for figure in self._scenery.figures.values():
            figure.actor.say(remark)

    def hide_dice(self, hidden: bool) -> None:
        self._changed |= hidden != self._dice_hidden
        self._dice_hidden = hidden

    def highlight(
        self, hover_die: int | None, hover_cup: bool = False, advised: Collection[int] = ()
    ) -> None:
        self._tabletop.cup.hover.target = hover_cup
        for index, die in enumerate(self._tabletop.dice):
            die.hover.target, die.advised.target = index == hover_die, index in advised

    # Reading

    @property
    def spares_covered(self) -> bool:
        return self._scenery.renderer.spares_covered

    @property
    def loaded(self) -> bool:
        """Whether the room and the rivals are all there, and have faded in."""
        return self._scenery.complete and self._fade.value == 1

    def dice_from_left(self) -> Sequence[int]:
        return self._tabletop.order

    def die_at(self, x: float, y: float) -> int | None:
        return None if self._dice_hidden else picking.die_at(self._head.view, self._tabletop.dice, x, y)

    def cup_at(self, x: float, y: float) -> bool:
        return picking.is_on_cup(self._head.view, self._tabletop.cup.pose, x, y)

    def hand_at(self, x: float, y: float) -> tuple[float, float]:
        return self._head.view.on_level(x, y, READY.place.z)

    def die_rect(self, die: int) -> Pixels:
        return self._head.view.bounds(picking.corners_of_die(self._tabletop.dice[die].pose))

    def cup_rect(self) -> Pixels:
        return self._head.view.bounds(picking.outline_of_cup(self._tabletop.cup.pose))

    def head_rect(self, seat: int) -> Pixels | None:
        """Where a rival's head is when it sits still, which may be outside the window. A person has none."""
        place = self._tabletop.places[seat]
        return None if place.near else picking.ball_rect(self._head.view, place.head, _HEAD_RADIUS)

    # Time

    def update(self, dt: float, resting: bool = False) -> bool:
        """Readies the next frame. False when it is the same as the last."""
        scenery = self._scenery
        changed = self._advance_fade(dt)  # first, so that the last thing loaded has a dark frame too
        changed, self._changed = changed | self._changed | self._load(), False
        moved = self._tabletop.advance(dt) or changed
        self._head.track.advance(dt)
        if self._moments.advance(dt) or changed:
            scenery.sprites.draw(self._moments.sprites)
            moved = True
        if moved and scenery.props:
            scenery.props.refresh(self._dice_hidden)
        changed = moved | self._pose_rivals(dt, resting) | self._aim_camera()
        self._life.target = not resting
        self._life.advance(dt)
        if scenery.room and self._life.value:
            scenery.room.update(dt * self._life.value)
            changed = True
        if changed:
            scenery.renderer.fade = ease(self._fade.value) * (1 - (1 - _DIMMEST) * self._moments.gloom)
            scenery.renderer.spotlight = self._moments.spotlight
            scenery.renderer.prepare(dt * self._life.value)
        return changed

    def _advance_fade(self, dt: float) -> bool:
        if self._slow_frames:
            self._slow_frames, dt = self._slow_frames - 1, min(dt, _USUAL_FRAME)
        return self._fade.advance(dt)

    def _load(self) -> bool:
        """In the dark one thing is loaded in each frame. In view all come at once, lest the table be bare."""
        scenery = self._scenery
        if scenery.complete:
            self._fade.target = 1
            return False
        self._fade.target = 0
        if scenery.in_another_room and self._fade.value:
            if scenery.laid:
                return True  # the lights go down first
            self._fade.value = 0  # a bare table must not be seen
        scenery.load_next()
        while self._fade.value and not scenery.complete:
            scenery.load_next()
        if scenery.complete:
            self._fade.target, self._jumped = 1, True  # or a change in view would dim the next frame
            # This frame and the first lit one would use the fade up. At the start they may, to be quick.
            self._slow_frames = 2 if scenery.renderer.was_lit else 0
            self._look(0.0)
            self._moments.hourglass = scenery.props.hourglass if scenery.props else None
        return True

    def _pose_rivals(self, dt: float, resting: bool) -> bool:
        tabletop, eye = self._tabletop, self._head.view.eye.place
        heads = {seat: eye if place.near else place.head for seat, place in enumerate(tabletop.places)}
        situation = Situation(tabletop.interest(), eye, heads, resting, self._reduced_motion)
        moved = False
        for figure in self._scenery.figures.values():
            moved |= figure.update(dt, situation, tabletop.holder.near, self._jumped)
            if self._swapped and not self._reduced_motion:
                figure.puppet.drop_into_chair()
        self._jumped = self._swapped = False
        return moved

    def _aim_camera(self) -> bool:
        view, self._size = self._head.view, self._window_size()
        if (view, self._size) == self._aimed:
            return False
        self._aimed = view, self._size
        view.aim(self._scenery.renderer.camera, self._size)
        self._scenery.renderer.focus = view.focus
        return True

    def _seat(self, company: Company, opened: events.GameOpened | None) -> None:
        scenery = self._scenery
        if not company.same_table(scenery.company):  # a cut, through the dark
            self._fade.value = self._fade.target = 0
        scenery.seat(company)
        scenery.told, self._ended = [opened] if opened else [], False
        self._moments.stop()
        self._tabletop.set_in_order(self._in_order)
        if opened:
            self._tabletop.open(opened.game.state)
        else:
            self._tabletop.still_life()
        self._moments = TableMoments(self._tabletop)
        self._moments.lively = not self._reduced_motion
        self._moments.hourglass = scenery.props.hourglass if scenery.props else None
        self._look(0.0)
        self._changed = self._jumped = True

    @property
    def _tabletop(self) -> Tabletop:
        return self._scenery.tabletop

    def _look(self, seconds: float) -> None:
        tabletop = self._tabletop
        holder = tabletop.holder
        if not self._scenery.company.rules:
            shot = shots.title(holder)
        elif self._ended and len(tabletop.hands) > 1:
            shot = shots.ending(holder, list(tabletop.hands))
        elif holder.near or (self._reduced_motion and holder.faces_player):
            tallest = max((figure.height for figure in self._scenery.figures.values()), default=0.0)
            shot = shots.choosing(tabletop.near, list(tabletop.hands), tallest)
        else:
            figure = self._scenery.figures.get(tabletop.places.index(holder))
            take = shots.lone_ending if self._ended else shots.watching
            shot = take(holder, figure.height if figure else 0.0)
        self._head.take(shot, 0.0 if self._reduced_motion else seconds)

    def _window_size(self) -> Size:
        return max(self._window.get_x_size(), 1), max(self._window.get_y_size(), 1)
