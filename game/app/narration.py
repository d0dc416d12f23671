"""Speech: what the table and the screen have to say, passed to a voice."""

from game.app.navigator import Navigator
from game.app.theatre import Theatre
from game.app.voices import NoVoice, PrintedVoice, SpeechOutput, SystemVoice
from game.i18n import _
from game.match import events
from game.store import Settings
from game.ui.bindings import Readout
from game.ui.key_names import KeyNames
from game.ui.kit.actions import Device
from game.ui.kit.interface import Interface
from game.ui.spoken import commentary
from game.ui.spoken.screen_reader import ScreenReader


def introduction(settings: Settings) -> str:
    def key(role: str) -> str:
        return KeyNames(settings, Device.KEYS).of(role) or _("None")

    words = _(
        "Speech is on. {dice} reads the dice, {boxes} the boxes, {totals} the totals, {screen} the screen. "
        "{speech} turns it off."
    )
    readouts = {what: key(f"read_{what}") for what in ("dice", "boxes", "totals", "screen")}
    return words.format(**readouts, speech=key("speech"))


class Narration:
    def __init__(
        self, navigator: Navigator, interface: Interface, theatre: Theatre, asked_for: str | None
    ) -> None:
        """`asked_for` is the command line's "system" or "print", which holds for this run alone."""
        self.voice: SpeechOutput | None = None
        self._navigator, self._theatre, self._reader = navigator, theatre, ScreenReader(interface)
        self._printed, self._forced = asked_for == "print", asked_for is not None
        self._setting = navigator.settings.speak
        self._waiting: list[str] = []
        self._presses = 0
        self._cuts_off = self._reading_dice = False
        self._paused: object = None  # the match that a page lies over
        navigator.listeners.append(self._hear)
        if self._forced or self._setting:
            self._turn_on()

    @property
    def reading_dice(self) -> bool:
        return self._reading_dice and self.voice is not None and self.voice.speaking

    def toggle(self) -> None:
        on = self.voice is None
        self._turn_on() if on else self._turn_off()
        if not self._forced:
            self._keep(self.voice is not None)

    def read_out(self, what: Readout) -> None:
        match = self._navigator.match
        if self.voice is None:
            return
        # A pause hides the dice and the card of a game with a clock, and so must speech.
        hidden = match and self._navigator.pages and match.game.rules.clock and not match.shown.finished
        if what is Readout.SCREEN or match is None or hidden:
            self._reader.forget()
        elif what is Readout.DICE:
            self._say_dice([commentary.dice(match.shown, self._theatre.stage.dice_from_left())])
        elif what is Readout.BOXES:
            self._waiting.append(commentary.boxes(match.shown))
        else:
            self._waiting.append(commentary.totals(match.game, match.shown))

    def update(self, presses: int) -> None:
        """An answer to a key cuts off what is being said, as do new dice; the rest waits its turn."""
        if self._navigator.settings.speak != self._setting:
            self._turn_on() if self._navigator.settings.speak else self._turn_off()
            self._keep(self.voice is not None)
        if self.voice is None:
            return
        self._tell_of_return()
        said, self._waiting = [*self._waiting, *self._reader.news()], []
        if presses != self._presses and said and not self._cuts_off:
            self._cuts_off, self._reading_dice = True, False
        self._reading_dice = self._reading_dice and (bool(said) or self.voice.speaking)
        for words in said:
            self.voice.say(words, self._cuts_off)
            self._cuts_off, self._presses = False, presses

    def _tell_of_return(self) -> None:
        """A page that closes over a game would otherwise be followed by silence."""
        match, pages = self._navigator.match, self._navigator.pages
        if match and match is self._paused and not pages and not match.shown.finished:
            self._waiting.append(commentary.whose_turn(match.game, match.shown))
        self._paused = match if pages else None

    def _keep(self, on: bool) -> None:
        self._setting = on
        self._navigator.change_settings(speak=on)

    def _turn_on(self) -> None:
        try:
            self.voice = PrintedVoice() if self._printed else SystemVoice()
        except NoVoice:
            self._navigator.tell(
                _("No screen reader or system voice was found. yatzy --speak print gives the words as text.")
            )
            return
        self._reader.forget()
        self._waiting = [introduction(self._navigator.settings)]

    def _turn_off(self) -> None:
        if self.voice:
            self.voice.say(_("Speech is off."), True)
        self.voice = None

    def _hear(self, event: events.Event) -> None:
        match = self._navigator.match
        if self.voice and match and not isinstance(event, events.DiceMoved):
            said = commentary.comment(event, match.game, self._theatre.stage.dice_from_left())
            self._say_dice(said) if isinstance(event, events.DiceLanded) else self._waiting.extend(said)

    def _say_dice(self, said: list[str]) -> None:
        if said:
            self._waiting += said
            self._cuts_off = self._reading_dice = True
