"""One name means one thing."""

import ast
from collections import Counter
from pathlib import Path

import game


def test_no_two_classes_share_a_name():
    modules = (ast.parse(path.read_bytes()) for path in Path(game.__file__).parent.rglob("*.py"))
    names = Counter(node.name for each in modules for node in each.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
