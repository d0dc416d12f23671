import pytest

from game.rules import find_rules


@pytest.fixture
def load(tmp_path):
    def load(content, name="sunday.toml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return find_rules(str(tmp_path / name))

    return load
