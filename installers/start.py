"""Where the frozen program starts."""

import contextlib
import os
import sys

from game.cli import main

if sys.platform == "darwin":
    # Panda3D has moved into the bundle, but a file named in a terminal is relative to the terminal's folder.
    with contextlib.suppress(KeyError, OSError):
        os.chdir(os.environ["PWD"])

sys.exit(main())
