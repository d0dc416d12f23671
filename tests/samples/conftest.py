import shutil
from pathlib import Path

import pytest

from game.store import Home


@pytest.fixture
def home(request):
    """A copy of the folder that the test module names in SAMPLES. Opening it must need no notice."""
    home = Home.locate()
    shutil.copytree(Path(__file__).parent / request.module.SAMPLES, home.folder)
    yield home
    assert home.take_notices() == []
