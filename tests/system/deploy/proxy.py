"""Runs deploy/nginx.conf on loopback, with only its addresses and paths changed."""

import socket
import ssl
import subprocess
from contextlib import contextmanager

from tests.support.people import wait_until
from tests.support.programs import program
from tests.support.service import ROOT, free_port

# What Debian's nginx.conf sets around it, and the types that operators often add.
MAIN = """
daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
http {
  types { text/csv csv; } tcp_nopush on; gzip on; access_log default.log;
  gzip_types application/json text/csv text/event-stream;
  client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
  uwsgi_temp_path tmp; scgi_temp_path tmp;
  include site.conf;
}
"""


class Proxy:
    def __init__(self, directory):
        self.directory, self.port, self.plain_port = directory, free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate = directory / "fullchain.pem"
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
        names = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        files = "-keyout privkey.pem -out fullchain.pem"
        command = [program("openssl"), *f"{request} {names} {files}".split()]
        subprocess.run(command, cwd=directory, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=self.certificate)

    @property
    def logs(self):
        return "".join(path.read_text() for path in self.directory.glob("*.log"))

    @contextmanager
    def before(self, service_port):
        site = (ROOT / "deploy/nginx.conf").read_text()
        for shipped, ours in {
            "server 127.0.0.1:8000;": f"server 127.0.0.1:{service_port};",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen [::]": "# ",
            "/etc/letsencrypt/live/games.example.com": str(self.directory),
            "/var/log/nginx": str(self.directory),
        }.items():
            assert shipped in site
            site = site.replace(shipped, ours)
        (self.directory / "site.conf").write_text(site)
        (self.directory / "nginx.conf").write_text(MAIN)
        command = [program("nginx"), "-p", self.directory, "-c", "nginx.conf", "-e", "stderr"]
        with subprocess.Popen(command) as nginx:
            try:
                wait_until(lambda: nginx.poll() is not None or self._listens())
                assert nginx.poll() is None, self.logs
                yield self
            finally:
                nginx.terminate()

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
