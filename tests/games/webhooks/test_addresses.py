import ssl
import threading
from ipaddress import IPv4Address, IPv4Network

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.webhooks import addresses, sending, services
from tests.games.webhooks.support import PUBLIC, Hook, Receiver, deliver, outcomes
from tests.support.people import at_once, refusal
from tests.support.programs import self_signed

NOT_PUBLIC = """
    127.0.0.1 127.9.9.9 10.0.0.1 172.16.0.1 192.168.1.1 169.254.0.7 100.64.0.1 0.0.0.0 0
    192.0.0.9 192.0.2.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    127.1 2130706433 0x7f000001 0177.0.0.1 0x7F.1 127.0.0.1. %31%32%37.0.0.1 １２７。０。０。１
    [::] [::1] [0:0:0:0:0:0:0:1] [fe80::1] [fc00::1] [fec0::1] [ff0e::1] [2001:db8::1]
    [::ffff:127.0.0.1] [::FFFF:a00:1] [::10.0.0.1] [::ffff:0:10.0.0.1] [64:ff9b::10.0.0.1]
    [64:ff9b:1::1] [2002:7f00:1::] [2001:0:4136:e378:8000:63bf:f5ff:fffe]
"""


def cause(person, url):
    answer = person.post("webhooks/", {"url": url})
    assert refusal(answer) == (400, "invalid"), url
    return answer.json()["errors"]["url"][0]


def test_addresses_that_are_not_public_are_refused_however_spelled(world, network):
    ada = world.guest()
    for host in NOT_PUBLIC.split():
        assert "not a public address" in cause(ada, f"http://{host}/hook"), host
    assert network.looked_up == network.dialled == ada.all("webhooks/") == []


@settings(derandomize=True, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(["127.0.0.0/8", "10.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12"]),
    st.integers(0, 2**16 - 1),
    st.sampled_from(["{a}", "{n}", "0x{n:x}", "0{n:o}", "[::ffff:{a}]", "[64:ff9b::{a}]"]),
)
def test_no_spelling_of_a_private_address_passes(block, offset, spelling):
    address = IPv4Network(block)[offset]
    target = addresses.Target.of(f"http://{spelling.format(a=address, n=int(address))}/")
    with pytest.raises(addresses.NotPublic):
        addresses.checked_addresses(target.host, 30)


@pytest.mark.parametrize("host", [PUBLIC, "2606:2800::1", f"::ffff:{PUBLIC}", f"64:ff9b::{PUBLIC}"])
def test_public_addresses_pass(host):
    assert len(addresses.checked_addresses(host, 30)) == 1


@pytest.mark.parametrize("found", [["10.0.0.1"], [PUBLIC, "::1"], ["fe80::1%eth0"]])
def test_a_name_with_any_private_address_is_refused(world, network, found):
    network.names["hook.test"] = found
    assert cause(world.guest(), "https://hook.test/").startswith("hook.test is not a public")


def test_a_bad_url_is_told_its_fault(world):
    ada = world.guest()
    for url in ("hook.test/x", "ftp://hook.test/", "file:///x", "http://", "http://hook.test:0/"):
        assert "starts with https://" in cause(ada, url)
    assert "password" in cause(ada, "https://ada:pw@hook.test/")
    assert "U+000D" in cause(ada, "https://hook.test/\r\nX: y")
    assert "No address was found for typo.test" in cause(ada, "https://typo.test/")
    assert "2000" in cause(ada, "https://hook.test/" + "x" * 2000)


def test_a_url_works_as_people_type_it(world, network, receiver):
    network.names["xn--strae-oqa.test"] = [PUBLIC]
    network.routes[PUBLIC, 80] = receiver
    Hook(world.guest(), " HTTP://Straße.test/bướm đêm?a=b c#part ").ping()
    deliver()
    [request] = receiver.requests
    assert request.path == "/b%C6%B0%E1%BB%9Bm%20%C4%91%C3%AAm?a=b%20c"
    assert request.headers["Host"] == "xn--strae-oqa.test"


def test_only_the_allowed_networks_are_opened(world, network, settings):
    settings.WEBHOOK_ALLOWED_NETWORKS = ["192.168.1.0/24", "127.0.0.1"]
    network.names["localhost"] = ["::1", "127.0.0.1"]
    ada = world.guest()
    Hook(ada, "http://192.168.1.7/")
    Hook(ada, "http://[::ffff:192.168.1.7]/")
    assert "not a public" in cause(ada, "http://192.168.2.7/")
    assert addresses.checked_addresses("localhost", 30) == [IPv4Address("127.0.0.1")]


@pytest.mark.parametrize("entry", ["lan", "10.0.0.0/33", "192.168.1.5/24"])
def test_a_bad_allowed_network_stops_the_start(settings, entry):
    settings.WEBHOOK_ALLOWED_NETWORKS = ["10.0.0.0/8", entry]
    with pytest.raises(ImproperlyConfigured, match=f"WEBHOOK_ALLOWED_NETWORKS.*but.*{entry}"):
        apps.get_app_config("webhooks").ready()


def test_a_name_that_turns_private_is_refused_at_delivery(world, network):
    network.names["hook.test"] = [PUBLIC]
    hook = Hook(world.guest(), "http://hook.test/")
    network.names["hook.test"] = ["10.0.0.1"]
    hook.ping()
    deliver()
    assert outcomes(hook.log()[0]) == ["address_refused"]
    assert network.dialled == []


def test_the_addresses_that_were_checked_are_the_ones_dialled(world, network, receiver):
    answers = [[PUBLIC], ["2606:2800::1", PUBLIC], ["10.0.0.1"]]
    network.names["hook.test"] = lambda: answers.pop(0)
    network.routes[PUBLIC, 80] = receiver
    hook = Hook(world.guest(), "http://hook.test/")
    hook.ping()
    deliver()
    assert outcomes(hook.log()[0]) == [204]
    assert network.dialled == ["2606:2800::1", PUBLIC]
    assert len(network.looked_up) == 2


def test_a_redirect_is_a_failure_and_is_not_followed(world, receiver):
    moved = f"HTTP/1.1 307 Moved\r\nLocation: {receiver.url('/there')}\r\n\r\n".encode()
    hook = Hook(world.guest(), receiver.url("/", moved))
    hook.ping()
    deliver()
    [delivery] = hook.log()
    assert (delivery["status"], outcomes(delivery)) == ("failed", [307])
    assert [request.path for request in receiver.requests] == ["/"]


def test_a_silent_name_server_holds_two_web_threads_at_most(network, monkeypatch):
    monkeypatch.setattr(services, "SECONDS_TO_LOOK_UP", 30)
    refused = threading.Event()
    network.names["slow.test"] = lambda: refused.wait() and []

    def register():
        with pytest.raises(services.Problem) as caught:
            services.register(None, "http://slow.test/", [])
        refused.set()
        return caught.value.reason.status

    assert sorted(at_once([register] * 3)) == [400, 400, 429]


def test_a_look_up_has_a_time_limit(network):
    never = threading.Event()
    network.names["slow.test"] = lambda: never.wait(10) or [PUBLIC]
    with pytest.raises(addresses.UnknownHost):
        addresses.checked_addresses("slow.test", 0.05)


def test_tls_is_verified_against_the_host_name(world, network, tmp_path, monkeypatch):
    certificate, key = self_signed(tmp_path, "DNS:hook.test")
    serving = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    serving.load_cert_chain(certificate, key)
    network.names = {"hook.test": [PUBLIC], "other.test": [PUBLIC]}

    def attempt(url):
        hook = Hook(world.guest(), url)
        hook.ping()
        deliver()
        [made] = hook.log()[0]["attempts"]
        return made["http_status"] or f"{made['error']}: {made['detail']}"

    with Receiver(serving) as receiver:
        network.routes[PUBLIC, 443] = receiver
        assert attempt("https://hook.test/") == "tls_failed: self-signed certificate"
        trusting = sending.tls_context.__wrapped__()
        trusting.load_verify_locations(certificate)
        monkeypatch.setattr(sending, "tls_context", lambda: trusting)
        assert attempt("https://other.test/").startswith("tls_failed: Hostname mismatch")
        assert receiver.requests == []
        assert attempt("https://hook.test/") == 204
