"""The people who play on this machine. A profile is a name and its looks; its results are in the history."""

import shutil
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from game.engine import UNNAMED, Person, Seat, person_named
from game.engine.players import seat_called
from game.formats import Name, Plain
from game.i18n import N_, _
from game.store.home import Home
from game.store.settings import load_settings
from game.store.stored_file import StoredFile
from game.text import BadInput, visible

KIND = "yatzy-profiles"
VERSION = 1
PICTURES = {
    "acorn": N_("Acorn"),
    "moon": N_("Moon"),
    "clover": N_("Clover"),
    "heart": N_("Heart"),
    "sun": N_("Sun"),
    "crown": N_("Crown"),
    "toadstool": N_("Toadstool"),
    "fish": N_("Fish"),
}

T = TypeVar("T")


@dataclass(frozen=True)
class Profile:
    id: Name  # its Person's; a new name doesn't change it
    name: Name
    picture: Plain = ""  # a key of PICTURES, or empty for the name's first letter
    pieces: Plain = ""  # the chosen dice, cup and felt; empty for the room's own
    other_ids: tuple[Name, ...] = ()  # of earlier results under the name that it took
    deleted: bool = False  # its ids are never given out again

    @classmethod
    def of(cls, person: Person) -> "Profile":
        return cls(person.id, person.name)

    @property
    def person(self) -> Person:
        return Person(self.id, self.name)

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.other_ids)


@dataclass(frozen=True)
class _Family:
    current: Name | None = None
    profiles: tuple[Profile, ...] = ()

    def keeping(self, profile: Profile) -> "_Family":
        by_id = {each.id: each for each in self.profiles} | {profile.id: profile}
        return replace(self, profiles=tuple(by_id.values()))


class Profiles:
    """As stored when it was made. Whoever has played has a profile, but only a changed one is stored."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._file = StoredFile(home, home.profiles / "profiles.json", KIND, VERSION, _Family)
        self._family = self._file.load() or _Family()

    @property
    def current(self) -> Profile:
        """Until one is chosen, that of the first person at the last table."""
        if chosen := next((each for each in self.stored() if each.id == self._family.current), None):
            return chosen
        last = map(seat_called, filter(None, load_settings(self._home).last_players))
        return self.of(next((seat for seat in last if isinstance(seat, Person)), UNNAMED))

    def stored(self) -> list[Profile]:
        return [each for each in self._family.profiles if not each.deleted]

    def owners(self) -> dict[str, Profile]:
        """By each id that a stored profile has, deleted or not."""
        return {each: profile for profile in self._family.profiles for each in profile.ids}

    def picture_of(self, seat: Seat) -> str:
        profile = self.owners().get(seat.id) if isinstance(seat, Person) else None
        return profile.picture if profile else ""

    def of(self, person: Person) -> Profile:
        """The profile that has this name, or else a new one, which is not stored yet."""
        named = (each for each in self.stored() if visible(each.name) == visible(person.name))
        ids = (person.id if number == 1 else f"{person.id}#{number}" for number in count(1))
        owners = self.owners()
        # The word "You" means whoever began without a name, even once they have given one.
        if person == UNNAMED and person.id in owners and not owners[person.id].deleted:
            return owners[person.id]
        return next(named, None) or Profile(next(each for each in ids if each not in owners), person.name)

    def seated(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Each person as their profile's, so that a typed name counts for the profile that has it."""
        found = [self.of(seat).person if isinstance(seat, Person) else seat for seat in seats]
        return tuple(new if found.count(new) == 1 else old for old, new in zip(seats, found, strict=True))

    def named_today(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """The seats of an earlier game under their profiles' names, unless two would then share one."""
        names = {key: each.name for key, each in self.owners().items() if not each.deleted}
        found = [
            Person(seat.id, names[seat.id]) if isinstance(seat, Person) and seat.id in names else seat
            for seat in seats
        ]
        people = [visible(seat.name) for seat in found if isinstance(seat, Person)]
        return tuple(found if len(set(people)) == len(people) else seats)

    def choose(self, profile: Profile) -> None:
        self._change(lambda family: replace(family.keeping(profile), current=profile.id))

    def keep(self, profile: Profile) -> None:
        self._change(lambda family: family.keeping(profile))

    def pin(self) -> None:
        """Makes the current profile stay current, whoever sits down next."""
        if self._family.current != (current := self.current).id:
            self.choose(current)

    def renamed(self, profile: Profile, typed: str, played: Collection[str]) -> Profile:
        """Stores the new name. `played` holds the ids that have results. Raises BadInput."""
        person = person_named(typed)
        namesake = self.of(person)
        taken = namesake.id != profile.id and namesake in self.stored()
        has_results = namesake.id != profile.id and namesake.id in played
        # Only the unnamed player may turn out to be someone who has played before.
        if taken or (has_results and profile.person != UNNAMED):
            raise _taken(person)
        other_ids = (*profile.other_ids, namesake.id) if has_results else profile.other_ids
        self.keep(profile := replace(profile, name=person.name, other_ids=other_ids))
        return profile

    def created(self, typed: str) -> Profile:
        """Stores a new profile, which gets the results that are under its name. Raises BadInput."""
        profile = self.of(person := person_named(typed))
        if profile in self.stored():
            raise _taken(person)
        self.keep(profile)
        return profile

    def delete(self, profile: Profile) -> None:
        """Its games stay in the history, since they are the other seats' too."""
        if self._change(lambda family: family.keeping(replace(profile, deleted=True))):
            shutil.rmtree(self._folder(profile), ignore_errors=True)
        if self._family.current in (None, profile.id):
            self.choose(next(iter(self.stored()), self.of(UNNAMED)))

    def own_file(self, profile: Profile, name: str, version: int, declared: type[T]) -> StoredFile[T]:
        """A file of the kind `yatzy-NAME` that goes when the profile does."""
        return StoredFile(
            self._home, self._folder(profile) / f"{name}.json", f"yatzy-{name}", version, declared
        )

    def _folder(self, profile: Profile) -> Path:
        # An id may hold any letter, and some disks don't tell capitals from small ones.
        return self._home.profiles / f"{crc32(profile.id.encode()):08x}"

    def _change(self, changed: Callable[[_Family], _Family]) -> bool:
        """Where it can't be stored, the change still holds for as long as this object does."""
        ours = self._family
        saved = self._file.change(lambda stored: changed(stored or ours))
        self._family = (saved and self._file.load()) or changed(ours)
        return saved


def _taken(person: Person) -> BadInput:
    return BadInput(_("there is already a profile named '{name}'").format(name=person.name))
