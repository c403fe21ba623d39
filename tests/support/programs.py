import os
import shutil
import subprocess

import pytest


def program(name):
    """Its path. Without it the test is skipped, except in CI, which must have installed it."""
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def self_signed(directory, name):
    """The files of a new certificate and its key. `name` is like DNS:a.test or IP:127.0.0.1."""
    certificate, key = directory / "certificate.pem", directory / "key.pem"
    request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -days 1"
    names = ("-subj", f"/CN={name.partition(':')[2]}", "-addext", f"subjectAltName={name}")
    command = [program("openssl"), *request.split(), *names, "-out", certificate, "-keyout", key]
    subprocess.run(command, check=True, capture_output=True)
    return certificate, key
