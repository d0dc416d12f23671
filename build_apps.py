"""Builds the installers into dist/. See docs/building.md."""

import argparse
import sys

from installers import release


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help="linux, windows or macos; all if none")
    systems = parser.parse_args().systems or list(release.SYSTEMS)
    try:
        release.build(systems)
    except release.BuildError as error:
        print(f"build_apps.py: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
