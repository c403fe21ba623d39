"""Settings under which the schema's build notes that it began, and waits for the file `go`."""

import time

from config.settings import *  # noqa: F403
from config.settings import DATA_DIR, SPECTACULAR_SETTINGS

SPECTACULAR_SETTINGS["POSTPROCESSING_HOOKS"].append(f"{__name__}.hold")


def hold(result, **_):
    with (DATA_DIR / "builds").open("a") as builds:
        builds.write("x")
    while not (DATA_DIR / "go").exists():
        time.sleep(0.02)
    return result
