"""What each person's finished games add up to, kept up to date without reading them all again.

The file is only a shortcut. Whenever it doesn't match the history, it is made anew from the results.
"""

import os
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine import Mode
from game.formats import Name, documents, structure, unstructure, write_atomically
from game.store import achievements, archive
from game.store.achievements import Progress
from game.store.home import Home
from game.store.locks import Lock
from game.store.profiles import Profiles
from game.store.results import Result, SeatResult
from game.store.saves import Time
from game.text import BadInput

KIND = "yatzy-tallies"
VERSION = 1
MAX_BYTES = 64 * 1024 * 1024
RECENT_GAMES = 200

_one_thread = threading.Lock()


class RecentGame(NamedTuple):
    order: Time
    id: Name
    finished: Time
    rules: Name
    seat: int
    rated: bool  # whether it counts toward the rating
    rated_loss: float | None  # None until it is reviewed


@dataclass
class Record:
    wins: int = 0
    draws: int = 0
    losses: int = 0


@dataclass
class Tally:
    name: Name  # that the person last played under
    games: int = 0
    progress: dict[str, Progress] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)  # against each rival
    recent: list[RecentGame] = field(
        default_factory=list
    )  # the last of each kind, rated or not; oldest first
    tour_games: list[Result] = field(default_factory=list)  # oldest first


@dataclass
class _Tallies:
    owners: dict[str, str]  # the profile's id, for each id that has joined another
    people: dict[str, Tally] = field(default_factory=dict)
    bookmark: archive.Bookmark | None = None
    highest_order: float = -1.0
    files: int = 0  # how many games' files there should be
    folder_changed: int = 0  # when they were last counted


def is_rated(game: Result) -> bool:
    return game.built_in and game.whole and not (game.hinted or game.seeded or game.mode is Mode.PRACTICE)


def tallies(home: Home) -> dict[str, Tally]:
    """By profile id. It takes milliseconds, except when every result must be read again."""
    owners = {key: profile.id for key, profile in Profiles(home).owners().items() if key != profile.id}
    with _one_thread:
        stored = _load(home)
        before = stored and unstructure(stored)
        fresh = (
            stored if stored and stored.owners == owners and _catch_up(home, stored) else _anew(home, owners)
        )
        if fresh.bookmark and (document := unstructure(fresh)) != before:
            with suppress(OSError), Lock(home.tallies.with_suffix(".lock")):
                write_atomically(
                    home.tallies, documents.encode({"format": KIND, "version": VERSION, **document})
                )
    return fresh.people


def _load(home: Home) -> _Tallies | None:
    with suppress(OSError, BadInput):
        document = documents.parse(documents.read_limited(home.tallies, MAX_BYTES), KIND, VERSION)
        return structure(document, _Tallies, strict=False)
    return None


def _catch_up(home: Home, stored: _Tallies) -> bool:
    changed = _changed(home)
    listed = stored.bookmark and archive.listed_since(home, stored.bookmark)
    if not listed:
        return False
    results, stored.bookmark = listed
    files = stored.files
    for result in results:
        is_new = result.order > stored.highest_order
        stored.files += is_new
        _count(stored, result, is_new)
    # A game that was taken for an old one, or that a kill kept off the list, shows in the count of files.
    if (changed, files) != (stored.folder_changed, stored.files) and _files(home) != stored.files:
        return False
    stored.folder_changed = changed
    return True


def _anew(home: Home, owners: dict[str, str]) -> _Tallies:
    fresh = _Tallies(owners, files=_files(home))
    for result in archive.results(home):
        _count(fresh, result, is_new=True)
    if listed := archive.listed_since(home, None):
        fresh.bookmark = listed[1]
    return fresh


def _count(into: _Tallies, game: Result, is_new: bool) -> None:
    """A game that is not new has been listed again with its review."""
    into.highest_order = max(into.highest_order, game.order)
    for index, seat in enumerate(game.seats):
        if seat.person_id is None or game.mode is Mode.PRACTICE:
            continue
        key = into.owners.get(seat.person_id, seat.person_id)
        tally = into.people.get(key) or into.people.setdefault(key, Tally(seat.name))
        achievements.advance(tally.progress, game, seat, review_only=not is_new)
        recent = RecentGame(
            game.order, game.id, game.finished, game.rules, index, is_rated(game), seat.rated_loss
        )
        if is_new:
            _count_new(tally, game, seat, recent)
        else:
            tally.recent = [recent if each.id == game.id else each for each in tally.recent]
            tally.tour_games = [game if each.id == game.id else each for each in tally.tour_games]


def _count_new(tally: Tally, game: Result, seat: SeatResult, recent: RecentGame) -> None:
    tally.name, tally.games = seat.name, tally.games + 1
    tally.recent.append(recent)
    if len(tally.recent) > 3 * RECENT_GAMES:
        kinds = ([each for each in tally.recent if each.rated is rated] for rated in (False, True))
        tally.recent = sorted(each for kind in kinds for each in kind[-RECENT_GAMES:])
    if game.mode is Mode.TOUR:
        tally.tour_games.append(game)
    outcome = game.outcome(seat)
    for rival in {other.name.partition(":")[2] for other in game.seats if other.person_id is None}:
        record = tally.records.get(rival) or tally.records.setdefault(rival, Record())
        record.wins += outcome == "win"
        record.draws += outcome == "draw"
        record.losses += outcome == "loss"


def _changed(home: Home) -> int:
    try:
        return os.stat(home.history).st_mtime_ns
    except OSError:
        return 0


def _files(home: Home) -> int:
    try:
        return sum(name.endswith(".json") for name in os.listdir(home.history))
    except OSError:
        return 0
