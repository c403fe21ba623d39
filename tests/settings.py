"""The real settings, pointed at scratch storage and never at an operator's own."""

import atexit
import os
import shutil
import tempfile

for name in [
    name for name in os.environ if name.startswith("BANANAMOTH_") and name != "BANANAMOTH_VENV"
]:
    del os.environ[name]
os.environ["BANANAMOTH_DATA_DIR"] = scratch = tempfile.mkdtemp(prefix="bananamoth-tests-")
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ.pop("CELERY_BROKER_URL", None)
atexit.register(shutil.rmtree, scratch, ignore_errors=True)

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
