import asyncio
import threading

import httpx
import pytest
from a2wsgi import WSGIMiddleware
from django.contrib import admin
from django.core.wsgi import get_wsgi_application

from config.urls import TOPICS
from ops.middleware.body_buffering import with_whole_body
from ops.server import password_queue
from tests.support import contract
from tests.support.people import refusal

LOG_IN = "/api/v1/tokens/"


def test_every_route_that_takes_a_password_is_queued():
    operations = [one for topic in TOPICS for one in topic.operations if one.method == "POST"]
    taking = {one.path for one in operations if "password" in getattr(one.body, "model_fields", ())}
    queued = {
        one.path for one in operations if password_queue.PATHS.fullmatch(f"/api/v1/{one.path}")
    }
    assert taking == queued
    pages = [f"/admin/{page.pattern}" for page in admin.site.get_urls()]
    assert sum(bool(password_queue.PATHS.fullmatch(page)) for page in pages) == 2


class Rig:
    """The real Django on one web thread. What would hash waits for `proceed` instead."""

    def __init__(self):
        self.proceed, self.hashed = threading.Event(), []
        django = WSGIMiddleware(get_wsgi_application(), workers=1)
        self.application = with_whole_body(password_queue.PasswordQueue(django, self._hash, 1))

    def _hash(self, environ, start_response):
        self.hashed.append(environ["REMOTE_ADDR"])
        assert self.proceed.wait(30)
        start_response("204 No Content", [])
        return []

    async def send(self, address, method="POST", path=LOG_IN, **options):
        transport = httpx.ASGITransport(self.application, client=(address, 1))
        async with httpx.AsyncClient(transport=transport, base_url="http://testserver") as http:
            return await http.request(method, path, **options)

    async def queue(self, *addresses):
        tasks = [asyncio.create_task(self.send(address)) for address in addresses]
        assert (await self.send("reader", "GET", "/api/v1/games/")).status_code == 200
        return tasks


@pytest.fixture
def rig(monkeypatch):
    monkeypatch.setattr(password_queue, "MOST_REQUESTS", 5)
    monkeypatch.setattr(password_queue, "MOST_PER_ADDRESS", 3)
    rig = Rig()
    yield rig
    rig.proceed.set()


def test_addresses_take_turns_and_past_the_queue_the_refusal_does_not_wait(rig):
    async def scene():
        waiting = await rig.queue("a", "a", "a")
        refused = [await rig.send("a", headers={"Accept-Language": "vi"})]
        waiting += await rig.queue("b", "c")
        refused += [await rig.send("d"), await rig.send("d", path="/admin/login/")]
        assert rig.hashed == ["a"]
        rig.proceed.set()
        return await asyncio.gather(*waiting), refused, await rig.send("d")

    served, (own, anyones, admins), later = asyncio.run(scene())
    assert [answer.status_code for answer in (*served, later)] == [204] * 6
    assert rig.hashed == ["a", "b", "c", "a", "a", "d"]
    for answer in (own, anyones):
        contract.check(answer)
        assert (*refusal(answer), answer.headers["Retry-After"]) == (429, "too_many_logins", "5")
    assert "mật khẩu" in own.json()["detail"]
    assert (admins.status_code, admins.text) == (429, anyones.json()["detail"])
