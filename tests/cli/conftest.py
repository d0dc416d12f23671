import json
import shlex
from types import SimpleNamespace

import pytest

from game.cli import main
from game.store import Games, Home


@pytest.fixture
def yatzy(capsys):
    def run(line):
        status = main(shlex.split(line))
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def answer(yatzy):
    """The command's JSON. Its table must print too."""

    def run(line):
        table, data = yatzy(line), yatzy(f"{line} --json")
        assert (table.status, table.err, data.status, data.err) == (0, "", 0, "")
        assert table.out.strip() and not table.out.startswith("{")
        return json.loads(data.out)

    return run


@pytest.fixture
def games():
    return Games(Home.locate())
