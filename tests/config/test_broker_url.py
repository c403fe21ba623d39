"""Which forms of CELERY_BROKER_URL are refused. tests/system/operations/ connects with the rest."""

import kombu
import pytest
from django.core.exceptions import ImproperlyConfigured

from config.env import broker_url


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("127.0.0.1:6379", "must look like redis://"),
        ("http://127.0.0.1", "must look like redis://"),
        ("redis://127.0.0.1:99999/0", "must look like redis://"),
        *(
            (f"{scheme}://ada:{password}@127.0.0.1/0", "percent-encoded")
            for scheme in ("redis", "amqp")
            for password in ("hunter2/x", "1/hunter2", "1?hunter2", "1#hunter2", "1;hunter2")
        ),
        ("redis://127.0.0.1/games", "database as a number"),
        ("redis://127.0.0.1/0?socket_timeuot=5", "unknown option 'socket_timeuot'"),
        ("redis://127.0.0.1/0?socket_timeout=5s", "socket_timeout as a number of seconds"),
        ("redis://127.0.0.1/0?socket_timeout=0", "above 0"),
        ("redis://127.0.0.1/0?master_name=games", "unknown option 'master_name'"),
        ("rediss://127.0.0.1/0?ssl_cert_reqs=no", "ssl_cert_reqs as required or none"),
        ("rediss://127.0.0.1/0?ssl_check_hostname=0", "true or false"),
        ("rediss://127.0.0.1/0?ssl_ca_certs=/no/such.pem", "a path that can be read"),
        ("rediss://127.0.0.1/0;redis://127.0.0.1/0", "one scheme"),
        ("redis+socket://run/redis.sock", "redis+socket:///PATH"),
        ("sentinel://127.0.0.1", "must name the master"),
        ("sentinel://127.0.0.1:1;sentinel://127.0.0.1:2/1?master_name=a", "the same password"),
    ],
)
def test_an_unusable_url_is_refused_with_its_cause_and_without_its_password(url, words):
    with pytest.raises(ImproperlyConfigured, match=r"^CELERY_BROKER_URL .*$") as refused:
        broker_url.read(url)
    assert words in str(refused.value)
    assert "hunter2" not in str(refused.value)


@pytest.mark.parametrize(
    "url",
    [
        "redis://",
        "redis://ada:p@ss%2F@[::1]:6380/3",
        "redis://127.0.0.1:1/0;redis://127.0.0.1:2/0",
        "redis+socket://:word@/run/redis@games/redis.sock?virtual_host=2",
        "amqps://ada:word@127.0.0.1/games?heartbeat=30&login_method=PLAIN",
    ],
)
def test_what_kombu_reads_well_means_the_same_as_without_us(url):
    assert kombu.Connection(broker_url.read(url).url).info() == kombu.Connection(url).info()
