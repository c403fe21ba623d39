"""Real Redis servers behind the forms of CELERY_BROKER_URL: passwords, TLS and sentinels."""

import subprocess
from contextlib import ExitStack, suppress
from tempfile import TemporaryDirectory

import kombu
import pytest
import redis

from config.env import broker_url
from tests.support.people import wait_until
from tests.support.programs import program, self_signed
from tests.support.service import REDIS, free_port

pytestmark = pytest.mark.skipif(not REDIS, reason="belongs to the run on servers")

PASSWORD, ENCODED = "hunter2/?#;@", "hunter2%2F%3F%23%3B%40"


class Server:
    """Listens on `port` without TLS, and on `tls_port` with a certificate that nobody signed."""

    def __init__(self, directory, stack, *lines, flags=(), name="IP:127.0.0.1"):
        self.port, self.tls_port = free_port(), free_port()
        directory = directory / str(self.port)
        directory.mkdir()
        self.certificate, key = self_signed(directory, name)
        settings = (
            *("bind 127.0.0.1", f"port {self.port}", f"dir {directory}", 'save ""'),
            *(f"tls-port {self.tls_port}", "tls-auth-clients no"),
            *(f"tls-cert-file {self.certificate}", f"tls-key-file {key}"),
            f'requirepass "{PASSWORD}"',
        )
        (directory / "redis.conf").write_text("\n".join((*settings, *lines, "")))
        command = [program("redis-server"), directory / "redis.conf", *flags]
        self.process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
        stack.callback(self.process.kill)
        self.client = stack.enter_context(
            redis.Redis("127.0.0.1", self.port, password=PASSWORD, retry=None)
        )
        wait_until(self._answers)

    def _answers(self):
        with suppress(redis.ConnectionError):
            return self.client.ping()

    def worker(self):
        try:
            clients = self.client.client_list()
        except redis.ConnectionError:  # Sentinel ends all connections to a replica it promotes.
            return None
        return next((one for one in clients if one["cmd"] == "brpop"), None)


@pytest.fixture
def server(tmp_path):
    with ExitStack() as stack:
        yield lambda *lines, **options: Server(tmp_path, stack, *lines, **options)


def start(service, url):
    """With no sweep, only a task that went through the broker ends a round."""
    service.environment |= {
        "CELERY_BROKER_URL": url,
        "DJANGO_SETTINGS_MODULE": "tests.drill.planted.no_sweep",
    }
    return service.start()


def a_task_closes_a_round(service):
    party = service.world.banana(rounds=1, round_seconds=1)
    party.act(0, "flip")
    wait_until(lambda: party.view()["state"]["phase"] == "over")


def test_tls_with_a_private_authority_an_encoded_password_and_options(own_service, server):
    broker = server()
    options = f"ssl_ca_certs={broker.certificate}&socket_timeout=5&client_name=games"
    start(own_service, f"rediss://:{ENCODED}@127.0.0.1:{broker.tls_port}/3?{options}")
    worker = wait_until(broker.worker)
    assert (worker["name"], worker["db"]) == ("games", "3")
    a_task_closes_a_round(own_service)
    assert own_service.world.http.get("/readyz").json()["checks"]["broker"] == "ok"


def test_a_wrong_certificate_is_refused_and_the_log_says_why(own_service, server):
    broker = server()
    start(own_service, f"rediss://:{ENCODED}@127.0.0.1:{broker.tls_port}/0")
    processes = own_service.children()
    wait_until(lambda: own_service.log.count("certificate verify failed") > 1)
    assert own_service.world.http.get("/readyz").json()["checks"]["broker"] == "down"
    assert (broker.worker(), own_service.children()) == (None, processes)
    assert "hunter2" not in own_service.log


def connect(url):
    read = broker_url.read(url)
    with kombu.Connection(read.url, ssl=read.tls, transport_options=read.transport_options) as one:
        return one.channel().client.client_info()


def test_the_hosts_name_is_checked_too_unless_the_operator_says_not_to(server):
    broker = server(name="DNS:elsewhere.test")
    url = f"rediss://:{ENCODED}@127.0.0.1:{broker.tls_port}/0"
    trusting = f"{url}?ssl_ca_certs={broker.certificate}"
    with pytest.raises(redis.ConnectionError, match="IP address mismatch"):
        connect(trusting)
    for lenient in (
        f"{trusting}&ssl_check_hostname=false",
        f"{url}?ssl_cert_reqs=none",
        f"{url}?ssl_cert_reqs=CERT_NONE",
    ):
        assert connect(lenient)["laddr"].endswith(f":{broker.tls_port}")


def test_a_unix_socket_takes_options(server):
    with TemporaryDirectory() as short:  # A socket's path has at most 107 bytes.
        server(f"unixsocket {short}/redis.sock")
        for name in ("db", "virtual_host"):
            url = f"redis+socket://:{ENCODED}@{short}/redis.sock?{name}=2&socket_timeout=5"
            assert connect(url)["db"] == 2


def sentinel_of(server, port, *lines):
    watching = (f"sentinel monitor games 127.0.0.1 {port} 1", *lines)
    return server(*watching, f'sentinel auth-pass games "{PASSWORD}"', flags=["--sentinel"])


def test_a_worker_follows_a_failover_while_one_sentinel_is_down(own_service, server):
    master = server("repl-diskless-sync-delay 0")
    replica = server(f"replicaof 127.0.0.1 {master.port}", f'masterauth "{PASSWORD}"')
    wait_until(lambda: replica.client.info("replication")["master_link_status"] == "up")
    sentinel = sentinel_of(server, master.port, "sentinel down-after-milliseconds games 1000")
    urls = [f"sentinel://:{ENCODED}@127.0.0.1:{port}/2" for port in (free_port(), sentinel.port)]
    start(own_service, f"{';'.join(urls)}?master_name=games&sentinel_password={ENCODED}")
    processes = own_service.children()
    assert wait_until(master.worker)["db"] == "2"
    a_task_closes_a_round(own_service)
    master.process.kill()
    wait_until(replica.worker, seconds=60)
    a_task_closes_a_round(own_service)
    assert own_service.children() == processes
    assert "hunter2" not in own_service.log


def test_sentinels_over_tls_have_their_certificates_checked(server, tmp_path):
    master = server()
    trusted = ("tls-replication yes", f"tls-ca-cert-file {master.certificate}")
    sentinel = sentinel_of(server, master.tls_port, *trusted)
    both = tmp_path / "both.pem"
    both.write_text(master.certificate.read_text() + sentinel.certificate.read_text())
    url = f"sentinel://:{ENCODED}@127.0.0.1:{sentinel.tls_port}"
    url += f"?master_name=games&sentinel_password={ENCODED}&ssl_ca_certs="
    assert connect(f"{url}{both}")["laddr"].endswith(f":{master.tls_port}")
    for only in (master, sentinel):
        with pytest.raises(redis.ConnectionError, match="certificate verify failed"):
            connect(f"{url}{only.certificate}")
