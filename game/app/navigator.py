"""Which screen is up: the title or a game, and the pages over it. This is the screens' Shell."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.app.preferences import Preferences
from game.app.running_game import RunningGame
from game.app.view_keeper import ViewKeeper
from game.audio import Cue, Sounds
from game.engine import Game, Seat, Setup
from game.i18n import _
from game.match.banter import Banter
from game.match.events import Listener
from game.match.match import Activity, Match
from game.match.remarks import Remark
from game.match.thinker import Thinker
from game.rules import RuleSet, rules_key
from game.scene import ROOMS, Stage
from game.store import Games, Home, SavedGame, Settings
from game.text import BadInput
from game.ui.kit.actions import Device
from game.ui.kit.interface import Interface
from game.ui.kit.layer import Layer
from game.ui.kit.page import Page
from game.ui.notices import Notices, Shade
from game.ui.play.sitting import Sitting
from game.ui.screens.title import Title
from game.ui.speech import Speech

_BASE, _SPEECH, _SHADE, _PAGES, _NOTICES = range(5)


class Navigator:
    rooms: Mapping[str, str] = ROOMS

    def __init__(
        self, home: Home, preferences: Preferences, interface: Interface, stage: Stage, sounds: Sounds
    ) -> None:
        self.home = home
        self.games = Games(home)
        self.thinker = Thinker(home.tables)
        self.named_rules: RuleSet | None = None
        self.seed: int | None = None  # for the next game only
        self.quitting = False
        self.listeners: list[Listener] = []  # to every match, besides those that a game has itself
        self.title: Title | None = None
        self.running: RunningGame | None = None
        self.pages: list[Page] = []
        self.notices, self.speech = Notices(), Speech()
        self.banter = Banter(home)
        self.banter.listeners.append(self._say)
        self._preferences, self._interface, self._stage, self._sounds = preferences, interface, stage, sounds
        self._view = ViewKeeper(stage, self.speech, self.notices)
        self._base: list[Layer] = []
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
    def match(self) -> Match | None:
        return self.running.match if self.running else None

    @property
    def waits_for_player(self) -> bool:
        """Whether nothing depends on exact time until there is input."""
        match = self.match
        if self.thinker.busy:
            return False
        if match is None or self.pages:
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
        self._sounds.play(cue)

    def quit(self) -> None:
        self.quitting = True

    # Pages

    def open(self, page: Page) -> None:
        self.pages.append(page)
        self._interface.add(page, _PAGES)
        if not (self.match and self.match.activity is Activity.OVER):
            self._sounds.stop_game_sounds()
        self._show_top()

    def close(self, page: Page) -> None:
        self.pages.remove(page)
        self._interface.remove(page)
        if self.pages:
            self.pages[-1].invalidate()
        else:
            # Rules that were only looked at in a menu must not take frames from the game.
            self.thinker.stop_browsing()
            if self.title:
                self.title.reload()
        self._show_top()

    def _show_top(self) -> None:
        for page in self.pages:
            page.visible = page is self.pages[-1]
        self._shade.visible = bool(self.pages) and self.pages[-1].shades_table
        match = self.match
        # A paused clock must not be free thinking time.
        hidden = bool(self.pages and match and match.game.rules.clock and not match.shown.finished)
        self._stage.hide_dice(hidden)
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
        self._leave()
        self.title = Title(self)
        self._enter([self.title])

    def start_game(self, rules: RuleSet, players: Sequence[Seat]) -> None:
        self.sit_down(self.games.new(Game.begin(Setup(rules, tuple(players), seed=self.seed))), Sitting(self))
        self.seed = None
        self.change_settings(last_rules=rules_key(rules), rules_chosen=True)

    def resume_game(self, game_id: str) -> None:
        try:
            self.sit_down(self.games.resume(game_id), Sitting(self))
        except BadInput as error:
            self.tell(str(error))
            self.show_title()

    def update(self, dt: float) -> None:
        self.notices.advance(dt)
        for notice in self.home.take_notices():
            self.tell(notice)
        self.banter.talks = self.settings.banter
        self.banter.update(dt)
        if self.running:
            self.running.update(dt, paused=bool(self.pages))

    def arrange_view(self) -> None:
        """After the interface is laid out, and before the stage moves."""
        style = self._interface.style
        if self.running:
            remark = self.banter.remark if self.settings.banter else None
            self._view.follow_game(self.running, style, remark, self.pages[-1] if self.pages else None)
        elif self.title:
            self._view.follow_title(self.title, style)

    def lose_focus(self) -> None:
        self._interface.end_press()
        if self.running and self.running.match.game.rules.clock and not self.pages:
            self.running.screen.pause()

    def close_down(self) -> None:
        self._leave(keep_unplayed=True)
        self.thinker.close()

    def _say(self, remark: Remark) -> None:
        if self.running:
            self._stage.say(remark)
            self.running.sounds.say(remark)

    def sit_down(self, saved: SavedGame, sitting: Sitting) -> None:
        left = self.match
        if left and left.game.moves and not (left.game.state.finished or left.unsaved):
            self.tell(_("Your unfinished game is kept under saved games."))
        self._leave()
        self.running = running = RunningGame(sitting, saved, self._stage, self._sounds, self._interface.style)
        self._enter(running.layers)
        self.banter.talks = self.settings.banter
        running.open([self.banter.hear, *self.listeners])

    def _enter(self, layers: list[Layer]) -> None:
        self._base = layers
        for layer in layers:
            self._interface.add(layer, _BASE)
        self._show_top()
        self.arrange_view()

    def _leave(self, keep_unplayed: bool = False) -> None:
        if match := self.match:
            match.close()
            # A game that was left before its first roll would only hide a real one from Continue.
            if not match.game.moves and not keep_unplayed:
                self.games.discard(match.saved.id)
        for layer in (*self.pages, *self._base):
            self._interface.remove(layer)
        self.title, self.running, self.pages, self._base = None, None, [], []
        self._sounds.stop_game_sounds()
        self.banter.hush()
        self._stage.highlight(None, False, ())
