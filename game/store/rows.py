"""A base for the records that the first release exported as named tuples."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from inspect import signature
from operator import itemgetter
from typing import Any, ClassVar, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Row(tuple[Any, ...]):
    """A frozen dataclass whose fields without a default are the items of a tuple.

    Programs unpack these and compare them with tuples. So a field that was added later has a default, is read
    by name only, and takes no part in a comparison.
    """

    _fields: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        cls._fields = tuple(name for name in cls.__annotations__ if name not in vars(cls))
        dataclass(frozen=True, eq=False)(cls)
        # `__new__` takes the place of the dataclass's `__init__`, which would store each item a second time.
        cls.__signature__ = signature(cls)  # type: ignore[attr-defined]
        delattr(cls, "__init__")
        for index, name in enumerate(cls._fields):
            setattr(cls, name, property(itemgetter(index)))

    def __new__(cls, *values: Any, **named: Any) -> Self:
        if values:
            named = signature(cls).bind(*values, **named).arguments
        row = tuple.__new__(cls, map(named.pop, cls._fields))
        if named:
            vars(row).update(named)
        return row

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    @classmethod
    def _make(cls, values: Iterable[Any]) -> Self:
        return cls(*values)

    def _replace(self, **changes: Any) -> Self:
        return replace(self, **changes)  # type: ignore[type-var]

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))
