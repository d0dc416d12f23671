"""Turns what a JSON or TOML file holds into the dataclass or NamedTuple that declares it, and back.

A field's type says what it may hold, and `Annotated` narrows that: `Annotated[float, Between(0, 1)]`.
Nothing is coerced, so "1" is no number and 1 is not true. The first fault becomes a one-line message.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from itertools import starmap
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from game.i18n import _
from game.text import BadInput, excerpt, plain, suggestion

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]


class Damaged(BadInput):
    """The file can't be what it should be."""


@dataclass(frozen=True)
class Between:
    low: float
    high: float

    def __call__(self, value: float) -> float:
        if not self.low <= value <= self.high:
            raise ValueError
        return value


@dataclass(frozen=True)
class Length:
    low: int
    high: int

    def __call__(self, value: Any) -> Any:
        if not self.low <= len(value) <= self.high:
            raise ValueError
        return value


@dataclass(frozen=True)
class Satisfies:
    test: Callable[[Any], object]

    def __call__(self, value: T) -> T:
        if not self.test(value):
            raise ValueError
        return value


@dataclass(frozen=True)
class Word:
    """One of these words, or any word when there are none. Capitals and spaces round it don't matter."""

    valid: tuple[str, ...] = ()

    def __call__(self, value: str) -> str:
        word = plain(value).strip().lower()
        if self.valid and word not in self.valid:
            raise ValueError
        return word


@lru_cache(maxsize=1024)
def _name(text: str) -> str:
    if not 0 < len(text) <= 255 or text != plain(text):
        raise ValueError
    return text


Plain = Annotated[str, plain]  # any text, made safe to show
Name = Annotated[str, _name]  # short text that is safe to show as it stands


def structure(data: Any, declared: type[T], strict: bool = True) -> T:
    """Raises Damaged. Unless `strict`, keys that nothing declares are passed over."""
    try:
        return _converter(strict).structure(data, declared)
    except Exception as error:
        raise Damaged(_message(error, data)) from None


def unstructure(value: Any) -> Any:
    return _converter(True).unstructure(value)


@cache
def _converter(strict: bool) -> Any:
    import cattrs  # takes 30 ms, which a command that reads no such file need not spend
    from cattrs import cols

    converter = cattrs.Converter(forbid_extra_keys=strict)

    def is_record(kind: Any) -> bool:
        return hasattr(kind, "__dataclass_fields__") or cols.is_namedtuple(kind)

    def record(kind: Any) -> Hook:
        if cols.is_namedtuple(kind):
            return _only(dict, cols.namedtuple_dict_structure_factory(kind, converter, True, strict))
        return _only(dict, converter.gen_structure_attrs_fromdict(kind))

    def mapping(kind: Any) -> Hook:
        return _only(dict, cols.mapping_structure_factory(kind, converter))

    def narrowed(kind: Any) -> Hook:
        base, *steps = get_args(kind)
        hook = converter.get_structure_hook(base)
        if base is int and len(steps) == 1 and isinstance(steps[0], Between):
            return _whole_number(steps[0].low, steps[0].high)

        def apply(value: Any, _kind: Any) -> Any:
            value = hook(value, base)
            for step in steps:
                value = step(value)
            return value

        return apply

    # cattrs would look the hook up anew for each value, which is slow for an Annotated type.
    def optional(kind: Any) -> Hook:
        [inner] = (each for each in get_args(kind) if each is not NoneType)
        hook = converter.get_structure_hook(inner)
        return lambda value, _kind: None if value is None else hook(value, inner)

    # cattrs would take any iterable for a tuple, and so a word for a tuple of letters.
    def sequence(kind: Any) -> Hook:
        if get_args(kind)[-1] is Ellipsis:
            return _only(list, cols.homogenous_tuple_structure_factory(kind, converter))
        parts = get_args(kind)
        return _only(
            list, lambda items, _kind: tuple(starmap(converter.structure, zip(items, parts, strict=True)))
        )

    for kind in (bool, int, str):
        converter.register_structure_hook(kind, _exact)
    converter.register_structure_hook(float, _number)
    converter.register_structure_hook(StrEnum, lambda value, kind: kind(value.strip().lower()))
    converter.register_structure_hook_factory(is_record, record)
    converter.register_structure_hook_factory(lambda kind: get_origin(kind) is dict, mapping)
    converter.register_structure_hook_factory(lambda kind: get_origin(kind) is tuple, sequence)
    converter.register_structure_hook_factory(lambda kind: get_origin(kind) is Annotated, narrowed)
    converter.register_structure_hook_factory(_is_optional, optional)
    converter.register_unstructure_hook_factory(cols.is_namedtuple, cols.namedtuple_dict_unstructure_factory)
    return converter


def _is_optional(kind: Any) -> bool:
    return get_origin(kind) in (Union, UnionType) and get_args(kind)[1:] == (NoneType,)


def _whole_number(low: float, high: float) -> Hook:
    """Most values of the statistics are these, so they are checked in one call."""

    def hook(value: Any, _kind: Any) -> int:
        if type(value) is not int or not low <= value <= high:
            raise ValueError
        return value

    return hook


def _exact(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value


def _number(value: Any, _kind: type) -> Any:
    if type(value) is not float and type(value) is not int:
        raise TypeError
    return value


def _only(container: type, hook: Hook) -> Hook:
    return lambda value, kind: hook(_exact(value, container), kind)


def _message(error: BaseException, value: Any) -> str:
    """Follows cattrs's tree of errors, and the data beside it, down to the first fault."""
    path, key, shown = "", "", value
    while isinstance(error, ExceptionGroup):
        # A misspelt key is the cause of a missing one, so it is named first.
        error = max(error.exceptions, key=lambda each: hasattr(each, "extra_fields"))
        for note in getattr(error, "__notes__", ()):
            step = note.name if hasattr(note, "name") else note.index
            if isinstance(step, int):
                path, value = f"{path}[{step + 1}]", value[step]
                continue
            key = path = f"{path}.{excerpt(step)}".lstrip(".")
            if step not in value:
                return _("{key}: is missing").format(key=key)
            shown = value = value[step]
    if extra := getattr(error, "extra_fields", None):
        name, known = min(extra), vars(error)["cl"].__annotations__
        return _("{key}: unknown key").format(key=f"{path}.{excerpt(name)}".lstrip(".")) + suggestion(
            name, known
        )
    if isinstance(error, BadInput):
        return f"{path}: {error}" if path else str(error)
    return cannot_be(key, shown) if key else _("holds the wrong kind of data")


def cannot_be(key: str, value: Any) -> str:
    quoted = excerpt(json.dumps(value, ensure_ascii=False, default=str))
    return _("{key}: can't be {value}").format(key=key, value=quoted)
