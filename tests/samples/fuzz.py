"""Strategies that damage a good file a little, which reaches further into a reader than noise does."""

import copy

from hypothesis import strategies as st

_ODD = [None, True, -1, 0, 7, 10**30, 0.5, float("nan"), float("inf"), "", "\ud800", "\x1b[2J", "{x}", [], {}]
_VALUES = st.recursive(
    st.sampled_from(_ODD) | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=4,
)
_SCRAPS = st.binary(max_size=4) | st.text('[]{}"=,.:#\\\n -0123456789e', max_size=4).map(str.encode)


@st.composite
def damaged_bytes(draw, content):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(content)))
        length = draw(st.sampled_from([0, 1, 2, 10, len(content)]))
        content = content[:start] + draw(_SCRAPS) + content[start + length :]
    return content


@st.composite
def damaged_data(draw, data):
    """One value, at any depth, is replaced or deleted."""
    inner = data = copy.deepcopy(data)
    while True:
        key = draw(st.sampled_from(list(inner) if isinstance(inner, dict) else range(len(inner))))
        if not (inner[key] and isinstance(inner[key], dict | list) and draw(st.integers(0, 3))):
            break
        inner = inner[key]
    if draw(st.integers(0, 4)):
        inner[key] = draw(_VALUES)
    else:
        del inner[key]
    return data
