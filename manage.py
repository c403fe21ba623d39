#!/usr/bin/env python
"""Django's management commands. `scripts/manage` runs them with the project's packages."""

import sys

from config.cli import main

if __name__ == "__main__":
    sys.exit(main(["manage", *sys.argv[1:]]))
