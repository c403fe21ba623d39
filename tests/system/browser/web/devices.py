"""A person's screen, used as a person would: by what its controls are called."""

import json
import re
from functools import cache

from playwright.sync_api import expect

from tests.support.people import Person
from tests.support.service import ROOT

FILES = ROOT / "games/web/static/web"
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1280, "height": 720}, "has_touch": False, "is_mobile": False}
MARKUP = "<img src=x onerror=alert(1)><b>&amp;"
# No timer may make a move for a test that is slow.
UNHURRIED_MOTH = {"turn_seconds": 600, "penalty_seconds": 600, "verdict_seconds": 600}

_AXE = """async () => (await axe.run({resultTypes: ["violations"]})).violations
  .filter(found => ["serious", "critical"].includes(found.impact))
  .flatMap(found => found.nodes.map(node => `${found.id}: ${node.html} ${node.failureSummary}`))"""
_OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@cache
def texts(language):
    return json.loads((FILES / f"texts/{language}.json").read_text(encoding="utf-8"))


class Device:
    def __init__(self, page, origin, language, axe_source, screenshot):
        self.page, self.language, self.taps, self.foreign_requests = page, language, 0, []
        self._axe_source, self._screenshot = axe_source, screenshot
        self.find = page.locator

        def note(request):
            if not request.url.removeprefix("blob:").startswith(f"{origin}/"):
                self.foreign_requests.append(request.url)

        page.on("request", note)

    def open(self, route="", person=None):
        """With a person, this browser has played as that one before."""
        if person:
            session = json.dumps(json.dumps({"token": person.token, "user": person.user}))
            self.page.add_init_script(f"localStorage.setItem('bananamoth.session', {session})")
        self.page.goto(f"/#/{route}" if route else "/")
        return self

    def person(self, world):
        session = self.page.evaluate("localStorage.getItem('bananamoth.session')")
        return Person(world, **json.loads(session))

    @property
    def match_path(self):
        self.page.wait_for_url(re.compile("#/match/"))
        return f"matches/{self.page.url.rpartition('/')[2]}/"

    def words(self, key, **values):
        """A pattern for a text in this device's language. A value left out may be anything."""

        def fill(found):
            name = found[1]
            return f"\u2068*{re.escape(str(values[name]))}\u2069*" if name in values else ".+"

        forms = texts(self.language)[key].split("|")
        return re.compile("|".join(re.sub(r"\\\{(\w+)\\\}", fill, re.escape(one)) for one in forms))

    def control(self, key, role="button", **values):
        within = self.find("dialog, #app:not(:has(dialog))")
        return within.get_by_role(role, name=self.words(key, **values)).first

    def tap(self, target, role="button", **values):
        """`target` is a locator, or the key of a control's text."""
        self.taps += 1
        self.end_double_tap()
        (self.control(target, role, **values) if isinstance(target, str) else target).click()

    def end_double_tap(self):
        """A test taps faster than a person, and scrolling brings its targets to one spot. A click
        on no control keeps the page from dropping the next tap as the second of a double.
        """
        self.page.evaluate("dispatchEvent(new MouseEvent('click'))")

    def type(self, key, text):
        self.page.get_by_label(self.words(key)).fill(text)

    def sees(self, key, within="#app", **values):
        expect(self.find(within)).to_contain_text(self.words(key, **values))

    def forgive(self, pattern):
        """Chromium logs every refused or failed request as a console error."""
        self.page.errors[:] = [one for one in self.page.errors if not re.search(pattern, one)]

    def screenshot(self, name):
        self._screenshot(self.page, name)

    def inspect(self, name):
        """The screen has no serious accessibility fault, fits, and has no markup made of names."""
        expect(self.find(".loading")).to_have_count(0)
        self.screenshot(f"web-{name}-{self.language}")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(self._axe_source)
        assert self.page.evaluate(_AXE) == []
        assert self.page.evaluate(_OVERFLOW) == 0
        assert self.find("img[src=x]").count() == 0
