"""The rivals. Each is one file in this folder, named after its id; docs/rivals.md has the format."""

from functools import cache

from game.cast.declaration import Character, Favourite, Looks, Play, Way
from game.formats import read_toml
from game.resources import resource

__all__ = ["Character", "Favourite", "Looks", "Play", "Way", "character", "characters", "ids"]


@cache
def ids() -> tuple[str, ...]:
    """In the order of the alphabet. No file is read."""
    return tuple(sorted(path.stem for path in resource("cast").glob("*.toml")))


@cache
def character(rival_id: str) -> Character:
    """Raises BadInput for a file that is missing or wrong."""
    return read_toml(resource(f"cast/{rival_id}.toml"), Character, id=rival_id)


@cache
def characters() -> tuple[Character, ...]:
    """The weakest first."""
    return tuple(sorted(map(character, ids()), key=lambda each: each.order))
