"""To be deleted once the self-check no longer imports it."""

from contextlib import nullcontext
from types import SimpleNamespace
from typing import Any


def Partner(_rules: object) -> Any:
    return nullcontext(SimpleNamespace(present=False))
