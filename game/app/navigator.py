"""Which screen is up: the title or a game, and the pages over it. This is the screens' Shell."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from game.app.preferences import Preferences
from game.app.theatre import Theatre
from game.app.tour_keeper import TourKeeper
from game.app.view_keeper import ViewKeeper
from game.cast import character
from game.engine import Game, Mode, Rival, Seat, Setup
from game.i18n import _
from game.match.banter import Banter
from game.match.cues import Cue
from game.match.events import Listener
from game.match.remarks import Mood, Remark
from game.match.syllables import syllables
from game.match.thinker import Thinker
from game.rules import RuleSet, rules_key
from game.store import Games, Home, SavedGame, Settings
from game.store.profiles import Profiles
from game.text import BadInput
from game.ui.kit.actions import Device
from game.ui.kit.geometry import Rect
from game.ui.kit.interface import Interface
from game.ui.kit.layer import Layer
from game.ui.kit.page import Page
from game.ui.notices import Notices, Shade
from game.ui.room_screen import RoomScreen
from game.ui.screens.title import Title
from game.ui.speech import Speech

if TYPE_CHECKING:
    from game.app.running_game import RunningGame
    from game.match.match import Match
    from game.ui.play.sitting import Sitting

_BASE, _SPEECH, _SHADE, _PAGES, _NOTICES = range(5)


class Navigator:
    def __init__(self, home: Home, preferences: Preferences, interface: Interface, theatre: Theatre) -> None:
        self.home = home
        self.games = Games(home)
        self.thinker = Thinker(home.tables)
        self.tour = TourKeeper(home, theatre)
        self.named_rules: RuleSet | None = None
        self.seed: int | None = None  # for the next game only
        self.quitting = False
        self.listeners: list[Listener] = []  # to every match, besides those that a game has itself
        self.room_screen: RoomScreen | None = None
        self.running: RunningGame | None = None
        self.pages: list[Page] = []
        self.notices, self.speech = Notices(), Speech(interface.ruler)
        self.banter = Banter(home)
        self.banter.listeners.append(self._say)
        self._preferences, self._interface, self._theatre = preferences, interface, theatre
        self._view = ViewKeeper(theatre, self.speech, self.notices)
        self._base: list[Layer] = []
        self._told: Remark | None = None  # by a screen, which outranks the banter
        self._greeted_by: Rival | None = None
        self._shade = Shade()
        self._shade.visible = False
        for layer, depth in ((self.speech, _SPEECH), (self._shade, _SHADE), (self.notices, _NOTICES)):
            interface.add(layer, depth)

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    @property
    def device(self) -> Device:
        return self._interface.device

    @property
    def piece_sets(self) -> Mapping[str, str]:
        from game.scene import piece_sets

        return piece_sets()

    @property
    def rooms(self) -> Mapping[str, str]:
        from game.scene import ROOMS

        return ROOMS

    @property
    def table_room(self) -> str | None:
        return self.running.sitting.room if self.running else None

    @property
    def title(self) -> Title | None:
        return self.room_screen if isinstance(self.room_screen, Title) else None

    @property
    def match(self) -> "Match | None":
        return self.running.match if self.running else None

    @property
    def waits_for_player(self) -> bool:
        """Whether nothing depends on exact time until there is input."""
        match = self.match
        if self.thinker.busy or self.tour.busy:
            return False
        if match is None or self.pages or match.standing:
            return True
        return match.waiting and not match.just_stopped and not match.game.rules.clock

    def change_settings(self, **changes: Any) -> None:
        self._preferences.change(**changes)
        if "language" in changes and self.running:
            self.running.screen.help.reword()
        self.restyle()

    def restyle(self) -> None:
        self._interface.restyle(self._preferences.style)

    def tell(self, notice: str, once: bool = False) -> None:
        self.notices.tell(notice, once)

    def play(self, cue: Cue) -> None:
        self._theatre.play(cue)

    def say(self, seat: int, text: str, mood: Mood = Mood.CALM, bubble: bool = True) -> None:
        """A rival or the guest speaks, even with the banter off. The bubble stays until `hush`."""
        self.banter.hush()
        spoken = syllables(text, mood, self._voice_of(seat))
        self._told = Remark(seat, text if bubble else "", mood, None, spoken)
        self._say(self._told)

    def hush(self) -> None:
        self._told = None
        self.banter.hush()

    def beside_card(self) -> Rect:
        return self.running.screen.layout.table if self.running else self._interface.style.bounds

    def quit(self) -> None:
        self.quitting = True

    # Pages

    def open(self, page: Page) -> None:
        self.pages.append(page)
        self._interface.add(page, _PAGES)
        if not (self.running and self.running.over):
            self._theatre.stop_game_sounds()
        self._show_top()

    def close(self, page: Page) -> None:
        self.pages.remove(page)
        self._interface.remove(page)
        if self.running:
            self.running.screen.reload()
        if self.pages:
            self.pages[-1].invalidate()
        else:
            # Rules that were only looked at in a menu must not take frames from the game.
            self.thinker.stop_browsing()
            if self.room_screen:
                self.room_screen.reload()
                self.tour.reload()
        self._show_top()

    def _show_top(self) -> None:
        for page in self.pages:
            page.visible = page is self.pages[-1]
        self._shade.visible = bool(self.pages) and self.pages[-1].shades_table
        match = self.match
        # A paused clock must not be free thinking time.
        timed = match and match.game.rules.clock and match.game.moves and not match.shown.finished
        hidden = bool(self.pages and timed)
        if self._theatre.built:
            self._theatre.stage.hide_dice(hidden)
        for layer in self._base:
            layer.visible = not self.pages or (self.pages[-1].keeps_game_in_view and not hidden)

    # The title and the game

    def begin(self, game: Game | None, resume: bool, rules: RuleSet | None, seed: int | None) -> None:
        """Opens what the command line asked for."""
        self.named_rules, self.seed = rules, seed
        if game:
            self.start_game(game.rules, game.players)
        elif resume and (unfinished := self.games.unfinished()):
            self.resume_game(unfinished[0].id)
        else:
            if resume:
                elsewhere = self.games.any_open_elsewhere()
                self.tell(
                    _("That game is open in another window.") if elsewhere else _("No game is unfinished.")
                )
            if rules:
                self.change_settings(last_rules=rules_key(rules), rules_chosen=True)
            self.show_title()

    def show_title(self) -> None:
        self.leave()  # first, so that the title finds the game that was left
        self.show(Title(self))

    def show(self, screen: RoomScreen) -> None:
        self.leave()
        self.room_screen = screen
        self._theatre.visit(screen.room)
        self.tour.reload()
        self._enter([screen])
        self.arrange_view()

    def start_game(self, rules: RuleSet, players: Sequence[Seat]) -> None:
        from game.ui.play.sitting import Sitting

        setup = Setup(rules, Profiles(self.home).seated(players), seed=self.seed)
        self.sit_down(self.games.new(Game.begin(setup)), Sitting(self))
        self.seed = None
        self.change_settings(last_rules=rules_key(rules), rules_chosen=True)

    def resume_game(self, game_id: str) -> None:
        try:
            saved = self.games.resume(game_id)
            self.sit_down(saved, self._sitting_for(saved))
        except BadInput as error:
            self.tell(str(error))
            self.show_title()

    def _sitting_for(self, saved: SavedGame) -> "Sitting":
        from game.ui.play.sitting import Sitting

        if saved.game.setup.mode is Mode.TOUR:
            from game.ui.tour.sitting import sitting_for

            return sitting_for(self, saved)
        return Sitting(self)

    def update(self, dt: float) -> None:
        self.notices.advance(dt)
        for notice in self.home.take_notices():
            self.tell(notice)
        self.banter.talks = self.settings.banter
        self.banter.update(dt)
        self.tour.update()
        self._greet()
        if self.running:
            self.running.update(dt, paused=bool(self.pages))

    def arrange_view(self) -> None:
        """After the interface is laid out, and before the stage moves."""
        style = self._interface.style
        remark = self._told or (self.banter.remark if self.settings.banter else None)
        if self.running:
            self._view.follow_game(self.running, style, remark, self.pages[-1] if self.pages else None)
        elif self.room_screen and self._theatre.built:
            self._view.follow_room(self.room_screen, style, None if self.pages else remark)

    def lose_focus(self) -> None:
        self._interface.end_press()
        if self.running and self.running.match.game.rules.clock and not self.pages:
            self.running.screen.pause()

    def close_down(self) -> None:
        self.leave(keep_unplayed=True)
        self.thinker.close()
        self.tour.close()

    def _say(self, remark: Remark) -> None:
        self._theatre.stage.say(remark)
        if self.running:
            self.running.sounds.say(remark)
        else:
            self._theatre.sounds.speak(remark, self._voice_of(remark.seat), 0.0)

    def _voice_of(self, seat: int) -> str | None:
        seats: list[Seat | None] = [self.room_screen.rival] if self.room_screen else []
        if self.running:
            seats = [*self.running.match.game.players, self.running.sitting.guest]
        speaker = seats[seat]
        return character(speaker.id).looks.voice if isinstance(speaker, Rival) else None

    def _greet(self) -> None:
        screen = self.room_screen
        if screen and screen.greets and screen.rival != self._greeted_by and self._theatre.loaded:
            self._greeted_by = screen.rival
            if not self.pages:
                self.banter.greet(screen.rival.id)

    def sit_down(self, saved: SavedGame, sitting: "Sitting") -> None:
        from game.app.running_game import RunningGame

        left = self.match
        if left and left.game.moves and not (left.game.state.finished or left.unsaved or left.is_practice):
            self.tell(_("Your unfinished game is kept under saved games."))
        self.leave()
        guest = sitting.guest.id if sitting.guest else None
        self._theatre.visit(sitting.room)
        self._theatre.stage.set_guest(guest)
        self.running = running = RunningGame(
            sitting, saved, self._theatre.stage, self._theatre.sounds, self._interface.style
        )
        running.sounds.set_guest(guest)
        self._enter(running.layers)
        self._view.frame(running.view, self._interface.style)
        self.banter.talks = self.settings.banter
        running.open(self.listeners if running.match.is_practice else [self.banter.hear, *self.listeners])

    def _enter(self, layers: list[Layer]) -> None:
        self._base = layers
        for layer in layers:
            self._interface.add(layer, _BASE)
        self._show_top()

    def leave(self, keep_unplayed: bool = False) -> None:
        """Closes the screen that is up, and lets go of its game."""
        if match := self.match:
            match.close()
            # A game that was left before its first roll would only hide a real one from Continue.
            if not (match.game.moves or keep_unplayed or match.is_practice):
                self.games.discard(match.saved.id)
        for layer in (*self.pages, *self._base):
            self._interface.remove(layer)
        self.room_screen, self.running, self.pages, self._base = None, None, [], []
        self._greeted_by = None
        self._theatre.stop_game_sounds()
        self.hush()
        if self._theatre.built:
            self._theatre.stage.highlight(None, False, ())
