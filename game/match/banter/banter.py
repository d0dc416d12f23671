"""Decides who speaks and how often."""

import math
import random
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass, replace

from game.cast import character
from game.cast.lines import Fact, Occasion
from game.engine import Game, Person, Rival
from game.i18n import _
from game.match import events
from game.match.banter.choosing import Opening, choose_line
from game.match.banter.meetings import facts_of_last_meeting
from game.match.banter.topics import Topic, ending, share_played, topic_of
from game.match.cast import seat_names
from game.match.remarks import Remark
from game.match.syllables import syllables
from game.store import Home
from game.store.heard_lines import HeardLines

_LINE_SECONDS = 4.0
_SOUND_SECONDS = 1.5
_GREETING_DELAY = 0.7  # the table settles first
_GREETING_PATIENCE = 2.0  # how much longer a greeting waits for the history
_REPLY_DELAY = 2.6
_PAUSE = 0.11  # of a game, from one line to the next that is not urgent
_LINES_A_GAME = 7  # after that many only the urgent are said, or ten games would use up a rival's lines
_SOUND_CHANCE = 0.6
_REPLIES = {
    Occasion.YOUR_GOOD_BOX: Occasion.PRAISED,
    Occasion.YOUR_BONUS: Occasion.PRAISED,
    Occasion.YOUR_ZERO: Occasion.CONSOLED,
}
_WITHOUT_SOUNDS = (Occasion.MY_LEAD, Occasion.YOUR_LEAD, Occasion.NECK_AND_NECK)  # a hum wouldn't say of what


@dataclass
class _Planned:
    topic: Topic
    seconds: float
    more_facts: Future[frozenset[Fact]] | None = None
    throws_left: float = math.inf  # after which it would seem to be about something else


class Banter:
    def __init__(self, home: Home, rng: random.Random | None = None, reader: Executor | None = None) -> None:
        """The `reader` looks up last meetings, by default on a thread of its own."""
        self._reader = reader or ThreadPoolExecutor(1, "banter")
        self.listeners: list[Callable[[Remark], None]] = []
        self.talks = True  # otherwise the rivals only make sounds, and no line is used up
        self._home, self._rng = home, rng or random.Random()
        self._heard = HeardLines(home)
        self._greeted: set[str] = set()
        self._game: Game | None = None
        self._rivals: dict[int, Rival] = {}
        self._spoken_on: set[tuple[int, Occasion]] = set()
        self._played = self._spoken_at = 0.0  # shares of the game
        self._planned: _Planned | None = None
        self._remark: Remark | None = None
        self._seconds_left = 0.0

    @property
    def remark(self) -> Remark | None:
        """What is being said. The last of a game stays until `hush`, a greeting or the next game."""
        return self._remark

    def hush(self) -> None:
        self._remark = self._planned = None

    def greet(self, rival_id: str) -> None:
        """On the title screen, as seat 0. A rival has words for it once between two games."""
        self.hush()
        self._game, self._rivals = None, {}
        self._voice(Opening(rival_id, 0, Occasion.TITLE, set(), {}), words=rival_id not in self._greeted)
        self._greeted.add(rival_id)

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.GameOpened):
            self._open(event.game)
        elif not self._rivals:
            return
        elif isinstance(event, events.GameEnded):
            self._end(event.game)
        elif isinstance(event, events.Skipped):
            if self._planned and not self._planned.topic.urgent:
                self._planned = None
        else:
            if isinstance(event, events.BoxWritten):
                self._played = share_played(event.state)
            elif isinstance(event, events.RollBegan):
                self._age_plan(event.seat)
            if topic := topic_of(event):
                self._comment(topic)

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        if self._seconds_left <= 0:
            self._remark = None
        if (planned := self._planned) is None:
            return
        planned.seconds -= dt
        topic, more = planned.topic, planned.more_facts
        if planned.seconds <= (-_GREETING_PATIENCE if more and not more.done() else 0):
            self._planned = None
            if more and more.done():
                topic = replace(topic, facts=more.result())
            for opening in self._openings(topic):
                self._voice(opening, words=True)

    def _open(self, game: Game) -> None:
        self.hush()
        self._game, self._spoken_on = game, set()
        self._rivals = {seat: player for seat, player in enumerate(game.players) if isinstance(player, Rival)}
        self._played = self._spoken_at = share_played(game.state)
        if not self._rivals or len(game.players) == 1 or game.state.finished:
            return
        speaker = self._rng.choice(list(self._rivals))
        people = {seat: player for seat, player in enumerate(game.players) if isinstance(player, Person)}
        guest = next(seat for seat in (*people, *self._rivals) if seat != speaker)
        occasion = Occasion.RESUMED if game.moves else Occasion.GREETING
        self._planned = _Planned(Topic(guest, None, occasion, speaker=speaker, urgent=True), _GREETING_DELAY)
        # With several people, "you" would not say whose last game is meant.
        if len(people) == 1 and not game.moves:
            meeting = (self._home, people[guest], self._rivals[speaker])
            self._planned.more_facts = self._reader.submit(facts_of_last_meeting, *meeting)

    def _end(self, game: Game) -> None:
        self._planned, self._played, state = None, 1.0, game.state
        if len(game.players) > 1:
            best, *rest = sorted(
                self._rivals, key=lambda seat: (seat not in state.winners, -state.totals[seat])
            )
            for opening in self._openings(ending(state, best)):
                self._voice(opening, words=True)
            if rest:
                self._planned = _Planned(ending(state, rest[0]), _REPLY_DELAY)
        self._heard.end_game()
        self._greeted.clear()

    def _comment(self, topic: Topic) -> None:
        if not topic.urgent and (self._planned or (self._remark and self._remark.text)):
            return
        self._planned = None
        openings = self._openings(topic)
        lines_left = len(self._spoken_on) < _LINES_A_GAME + len(self._rivals) - 1
        if topic.urgent or (lines_left and self._played - self._spoken_at >= _PAUSE):
            for opening in openings:
                fresh = topic.urgent or (opening.seat, opening.occasion) not in self._spoken_on
                if fresh and self._speak(opening):
                    self._plan_reply(opening)
                    return
        reacting = [opening for opening in openings if opening.occasion not in _WITHOUT_SOUNDS]
        if reacting and (topic.urgent or (not self._remark and self._rng.random() < _SOUND_CHANCE)):
            self._voice(reacting[0], words=False)

    def _plan_reply(self, said: Opening) -> None:
        if said.to in self._rivals and said.occasion in _REPLIES:
            topic = Topic(said.seat, None, _REPLIES[said.occasion], speaker=said.to)
            self._planned = _Planned(topic, _REPLY_DELAY, throws_left=1)

    def _age_plan(self, thrower: int) -> None:
        """A reply may overlap a rival's next throw, but not a person's, who would take it personally."""
        if planned := self._planned:
            planned.throws_left -= 1 if thrower in self._rivals else 2
            self._planned = planned if planned.throws_left >= 0 else None

    def _openings(self, topic: Topic) -> list[Opening]:
        """Each rival that could speak of it, in a random order."""
        assert self._game is not None
        players, rules = self._game.players, self._game.rules
        subject = players[topic.seat]
        holds = {Fact.DUEL: len(players) == 2, Fact.FIVE_DICE: rules.dice == 5}
        facts = topic.facts | {fact for fact, true in holds.items() if true}
        named = (
            {}
            if isinstance(subject, Person) and subject.unnamed
            else {"name": seat_names(players)[topic.seat]}
        )
        to_rival = subject.id if isinstance(subject, Rival) else None
        openings = []
        for seat, rival in self._rivals.items():
            if seat == topic.seat and topic.mine:
                openings.append(Opening(rival.id, seat, topic.mine, facts, topic.fields))
            elif seat != topic.seat and topic.yours and topic.speaker in (None, seat):
                told = facts | {Fact.TO_PERSON} if isinstance(subject, Person) else facts
                fields = {**topic.fields, **named}
                openings.append(Opening(rival.id, seat, topic.yours, told, fields, topic.seat, to_rival))
        return self._rng.sample(openings, len(openings))

    def _voice(self, opening: Opening, words: bool) -> None:
        """Failing words, a sound."""
        if not (words and self._speak(opening)):
            self._tell(opening, "")

    def _speak(self, opening: Opening) -> bool:
        line = choose_line(opening, self._heard, self._rng) if self.talks else None
        if line is None:
            return False
        self._heard.add(line)
        self._spoken_on.add((opening.seat, opening.occasion))
        self._spoken_at = self._played
        self._tell(opening, _(line).format_map(opening.fields))
        return True

    def _tell(self, opening: Opening, text: str) -> None:
        spoken = syllables(text, opening.mood, character(opening.rival).looks.voice)
        self._remark = remark = Remark(opening.seat, text, opening.mood, opening.to, spoken)
        is_last = opening.occasion in (Occasion.WON, Occasion.LOST, Occasion.DRAW)
        self._seconds_left = math.inf if is_last else _LINE_SECONDS if text else _SOUND_SECONDS
        for listener in self.listeners:
            listener(remark)
