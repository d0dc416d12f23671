"""Typed reading of one table of a rule file, with errors that name the key."""

import unicodedata
from collections.abc import Collection, Sequence
from typing import Any

from game.i18n import _
from game.text import BadInput, excerpt, plain, suggestion


def word(text: str) -> str:
    """Keys and ids are the same in any case, and with spaces or hyphens for underscores."""
    return "_".join(unicodedata.normalize("NFKC", text).lower().replace("-", " ").split())


def not_one_of(key: str, given: str, valid: Collection[str]) -> BadInput:
    message = _("{key}: '{given}' is not known").format(key=key, given=excerpt(given))
    every_word = "; " + _("choose from {words}").format(words=excerpt(", ".join(valid), 160))
    return BadInput(message + (suggestion(word(given), valid) or every_word * bool(valid)))


class Fields:
    def __init__(
        self, table: object, path: str = "", known: Collection[str] | None = None, top: Collection[str] = ()
    ) -> None:
        """`top` holds the keys of the file's top level, which players often add at its end instead."""
        self.path = path
        self._top = top if path else known or ()
        if not isinstance(table, dict):
            raise BadInput(_("{key}: must be a table, such as [{key}]").format(key=path or "rules"))
        self.values: dict[str, Any] = {}
        for spelling, value in table.items():
            key = word(spelling)
            if known is not None and key not in known and key in top:
                message = _("{key}: move this line up, above the first line in [brackets]")
                raise BadInput(message.format(key=self.name(spelling)))
            if known is not None and key not in known:
                message = _("{key}: unknown key").format(key=self.name(spelling))
                raise BadInput(message + suggestion(key, known))
            if key in self.values:
                raise BadInput(_("{key}: is given twice").format(key=self.name(key)))
            self.values[key] = value

    def name(self, key: str) -> str:
        return f"{self.path}.{excerpt(key)}" if self.path else excerpt(key)

    def wrong(self, key: str, expected: str) -> BadInput:
        value = self.values[key]
        given = {str: f'"{value}"', bool: str(value).lower(), type(None): "null"}.get(type(value), value)
        message = _("{key}: must be {expected}, not {given}")
        return BadInput(message.format(key=self.name(key), expected=expected, given=excerpt(given)))

    def table(self, key: str, known: Collection[str] | None = None) -> "Fields":
        return Fields(self.values.get(key, {}), self.name(key), known, self._top)

    def number(self, key: str, default: int, low: int, high: int) -> int:
        value = self.values.get(key, default)
        if type(value) is not int or not low <= value <= high:
            raise self.wrong(key, _("a whole number from {low} to {high}").format(low=low, high=high))
        return value

    def flag(self, key: str, default: bool) -> bool:
        value = self.values.get(key, default)
        if not isinstance(value, bool):
            raise self.wrong(key, _("true or false"))
        return value

    def text(self, key: str, default: str, limit: int) -> str:
        if key not in self.values:
            return default
        value = self.values[key]
        if not isinstance(value, str) or len(plain(value).strip()) > limit:
            raise self.wrong(key, _("text in quotes, of at most {limit} characters").format(limit=limit))
        return plain(value).strip()

    def choice(self, key: str, default: str, valid: Collection[str]) -> Any:
        value = self.values.get(key, default)
        if not isinstance(value, str):
            raise self.wrong(key, _("one of {words}").format(words=", ".join(f'"{v}"' for v in valid)))
        if word(value) not in valid:
            raise not_one_of(self.name(key), value, valid)
        return word(value)

    def numbers(
        self, key: str, default: Sequence[int], low: int, high: int, expected: str
    ) -> tuple[int, ...]:
        values = self.values.get(key, list(default))
        if not isinstance(values, list) or not values:
            raise self.wrong(key, expected)
        if any(type(value) is not int or not low <= value <= high for value in values):
            raise self.wrong(key, expected)
        return tuple(values)

    def choices(self, key: str, valid: Collection[str], expected: str) -> list[Any]:
        values = self.values.get(key, [])
        if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
            raise self.wrong(key, expected)
        for value in values:
            if word(value) not in valid:
                raise not_one_of(self.name(key), value, valid)
        return [word(value) for value in values]

    def has(self, path: str) -> bool:
        """Whether the table gives a key such as `boxes.ones.points`."""
        key, _dot, rest = path.partition(".")
        return key in self.values and (not rest or self.table(key).has(rest))

    def words(self, key: str, valid: Collection[str]) -> list[str]:
        found = self.choices(key, valid, _('a list of box ids, such as ["chance"]'))
        if len(set(found)) < len(found):
            raise self.wrong(key, _("a list that names each box once"))
        return found
