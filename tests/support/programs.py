import os
import shutil

import pytest


def program(name):
    """Its path. Without it the test is skipped, except in CI, which must have installed it."""
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path
