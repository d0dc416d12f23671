import pytest

from tools.preview import NoOffscreenDriver, Preview


@pytest.fixture
def preview():
    """Makes small offscreen pictures, and closes them after the test."""
    opened = []

    def open_preview(quality="medium", size=(320, 180)):
        try:
            opened.append(Preview(size, quality))
        except NoOffscreenDriver as error:
            pytest.skip(str(error))
        return opened[-1]

    yield open_preview
    for each in opened:
        each.close()
