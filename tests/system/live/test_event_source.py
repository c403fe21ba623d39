"""A real browser's `EventSource`."""

import re

from tests.support.people import ok
from tests.support.service import ROOT
from tests.system.browser.conftest import chromium, new_page  # noqa: F401
from tests.system.live.streams import Stream

FOLLOW = """url => {
  window.heard = [];
  window.source = new EventSource(url + "&match=true");
  source.onmessage = message => heard.push(JSON.parse(message.data));
  source.addEventListener("match", message => window.match = JSON.parse(message.data));
  source.addEventListener("refused", message => window.refused = JSON.parse(message.data));
}"""


def test_a_browser_follows_by_ticket_resumes_by_itself_and_stops_at_the_end(live, new_page):  # noqa: F811
    party, page = live.moth(), new_page()
    page.goto("/healthz")
    page.evaluate(FOLLOW, ok(party[0].post(f"{party.path}stream/tickets/"), 201)["url"])
    page.wait_for_function("() => window.match?.legal_actions.some(one => one.type == 'lay')")
    # The eighth of these takes the browser's place, so its stream ends mid-match.
    rivals = [Stream(party[0], party, "after=1") for _ in range(8)]
    for rival in rivals:
        rival.close()
    seq = party.act(0, "lay", card=5)["seq"]
    page.wait_for_function("seq => window.refused && match.seq == seq", arg=seq)
    assert page.evaluate("heard") == party.events(0)
    ended = party.finish_moth()
    page.wait_for_function("() => source.readyState == EventSource.CLOSED")
    assert page.evaluate("heard.map(event => event.seq)") == list(range(1, ended["seq"] + 1))
    assert page.evaluate("match.result") == ended["result"]


def test_the_docs_example_outlasts_a_503_which_closes_an_event_source(live, new_page):  # noqa: F811
    party, page = live.moth(), new_page()
    example = re.search(r"```js\n(.*?)```", (ROOT / "docs/live.md").read_text(), re.DOTALL)[1]
    page.goto("/healthz")
    page.route(re.compile(r"/stream/\?"), lambda route: route.fulfill(status=503), times=1)
    run = f"([id, token]) => {{ {example} follow(id, token, match => window.match = match, 10) }}"
    with page.expect_response(lambda answer: "/stream/?" in answer.url and answer.status == 200):
        page.evaluate(run, [party.id, party[0].token])
    seq = party.act(0, "lay", card=5)["seq"]
    page.wait_for_function("seq => match.seq == seq", arg=seq)
    assert "503" in page.errors.pop()
