"""Which screen is up: the title or a game, and the pages over it. This is the screens' Shell."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from game.app.preferences import Preferences
from game.audio import Cue, Sounds
from game.engine import Game, Player
from game.i18n import _
from game.match.aftermath import Aftermath
from game.match.banter import Banter
from game.match.ledger import Ledger
from game.match.match import Activity, Match
from game.match.pace import pace_for
from game.match.presenter import Presenter
from game.match.thinker import Thinker
from game.rules import RuleSet
from game.scene import THEMES, Table
from game.store import Games, Home, SavedGame, Settings
from game.text import BadInput
from game.ui.kit.interface import Interface
from game.ui.kit.page import Page
from game.ui.notices import Notices, Shade
from game.ui.play.screen import PlayScreen
from game.ui.screens.result import ResultPage
from game.ui.screens.title import Title, stage_beside_menu

_BASE, _SHADE, _PAGES, _NOTICES = range(4)


class Navigator:
    themes: Mapping[str, str] = THEMES

    def __init__(
        self, home: Home, preferences: Preferences, interface: Interface, table: Table, sounds: Sounds
    ) -> None:
        self.home = home
        self.games = Games(home)
        self.thinker = Thinker(home.tables)
        self.named_rules: RuleSet | None = None
        self.seed: int | None = None  # for the next game only
        self.quitting = False
        self.base: Title | PlayScreen | None = None
        self.pages: list[Page] = []
        self.notices = Notices()
        self._preferences, self._interface, self._table, self._sounds = preferences, interface, table, sounds
        self._banter = Banter(random.Random())
        self._aftermath: Aftermath | None = None
        self._shade = Shade()
        self._shade.visible = False
        interface.add(self._shade, _SHADE)
        interface.add(self.notices, _NOTICES)

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    @property
    def on_gamepad(self) -> bool:
        return self._interface.device == "gamepad"

    @property
    def by_pointer(self) -> bool:
        return self._interface.device == "pointer"

    @property
    def match(self) -> Match | None:
        return self.base.match if isinstance(self.base, PlayScreen) else None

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
        if "language" in changes and isinstance(self.base, PlayScreen):
            self.base.coach.reword()
        self.restyle()

    def restyle(self) -> None:
        self._interface.restyle(self._preferences.style)
        if isinstance(self.base, Title):
            self._table.set_stage(*stage_beside_menu(self._interface.style))
        if match := self.match:
            match.presenter.pace = pace_for(self.settings.speed, bool(match.game.rules.clock))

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
        self._sounds.stop_impacts()
        self._arrange()

    def close(self, page: Page) -> None:
        self.pages.remove(page)
        self._interface.remove(page)
        if self.pages:
            self.pages[-1].invalidate()
        elif isinstance(self.base, Title):
            self.base.reload()
        self._arrange()

    def _arrange(self) -> None:
        for page in self.pages:
            page.visible = page is self.pages[-1]
        self._shade.visible = bool(self.pages) and self.pages[-1].shades_table
        match = self.match
        # A paused clock must not be free thinking time.
        hidden = bool(self.pages and match and match.game.rules.clock and not match.shown.finished)
        self._table.hide_dice(hidden)
        if self.base:
            self.base.visible = not self.pages or (self.pages[-1].keeps_game_in_view and not hidden)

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
                self.change_settings(last_rules=rules.id)
            self.show_title()

    def show_title(self) -> None:
        self._leave()
        self._table.set_jokers(0)
        self._enter(Title(self))
        self._table.show_menu()

    def start_game(self, rules: RuleSet, players: Sequence[Player]) -> None:
        left = self.match
        self._play(self.games.new(Game.new(rules, players), self.seed))
        if left and left.game.moves and not (left.game.state.finished or left.ledger.unsaved):
            self.tell(_("Your unfinished game is kept under saved games."))
        self.seed = None
        self.change_settings(last_rules=rules.id)

    def resume_game(self, game_id: str) -> None:
        try:
            self._play(self.games.resume(game_id))
        except BadInput as error:
            self.tell(str(error))
            self.show_title()

    def update(self, dt: float) -> None:
        self.notices.advance(dt)
        for notice in self.home.take_notices():
            self.tell(notice)
        if isinstance(self.base, PlayScreen) and not self.pages:
            screen, match = self.base, self.base.match
            match.update(dt)
            if match.game.state.finished:
                self._show_result(screen)

    def _show_result(self, screen: PlayScreen) -> None:
        """Only once it is whole: a line that came later would move its buttons from under the pointer."""
        match = screen.match
        self._aftermath = self._aftermath or Aftermath(match.ledger.saved, self.home, self.thinker)
        if not self._aftermath.is_worth_waiting_for() and match.activity is Activity.OVER:
            self.open(ResultPage(self, self._aftermath, match.reactions.remark, lambda: screen.layout.table))

    def lose_focus(self) -> None:
        self._interface.end_press()
        if isinstance(self.base, PlayScreen) and self.base.match.game.rules.clock and not self.pages:
            self.base.pause()

    def close_down(self) -> None:
        self._leave(keep_unplayed=True)
        self.thinker.close()

    def _play(self, saved: SavedGame) -> None:
        self._leave()
        self._table.finish()
        rules = saved.game.rules
        self._table.set_jokers(rules.wild_dice, rules.starred_faces)
        presenter = Presenter(self._table, self._sounds, pace_for(self.settings.speed, bool(rules.clock)))
        match = Match(Ledger(self.games, saved), presenter, self.thinker, self._banter)
        self._enter(PlayScreen(self, match, self._table))

    def _enter(self, base: Title | PlayScreen) -> None:
        self.base = base
        self._interface.add(base, _BASE)
        self._arrange()
        self.restyle()

    def _leave(self, keep_unplayed: bool = False) -> None:
        if match := self.match:
            # A game that was left before its first roll would only hide a real one from Continue.
            if not match.game.moves and not keep_unplayed:
                self.games.discard(match.ledger.saved.id)
            match.ledger.close()
        for layer in (*self.pages, *filter(None, [self.base])):
            self._interface.remove(layer)
        self.base, self.pages, self._aftermath = None, [], None
        self._sounds.stop_impacts()
        self._table.highlight(None)
