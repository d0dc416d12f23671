import pytest
from hypothesis import settings

from game import i18n

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home_in_english(tmp_path, monkeypatch):
    monkeypatch.setenv("YATZY_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    i18n.set_language("en")
