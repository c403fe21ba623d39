"""Admins at the desk, through Django's test client."""

import re
import uuid
from html import unescape
from urllib.parse import urljoin

from django.contrib.auth.models import Group
from django.test import Client

from accounts.models import User

QUEUE = "/admin/disputes/dispute/"
_HANDLER = Client().handler


def text_of(response):
    """What a reader sees, on one line."""
    assert response.status_code == 200, response.status_code
    page = re.sub(r"</?(bdi|strong)>", "", response.content.decode())
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", page)).split())


def link_in(response, text):
    """Where the first link with this text leads."""
    links = re.findall(r'(?s)<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', response.content.decode())
    href = next(href for href, inner in links if text in re.sub(r"<[^>]*>", "", inner))
    return urljoin(response.wsgi_request.path, unescape(href))


def new_client():
    """All share one handler: loading the middleware lists every static file."""
    client = Client()
    client.handler = _HANDLER
    return client


class Admin:
    """A reviewer, or a superuser. Given a `person` of the API, that user becomes one."""

    def __init__(self, person=None, *, superuser=False):
        self.user = User.objects.get(pk=person.user["id"]) if person else User(name="Admin")
        self.user.username = f"admin-{uuid.uuid4().hex[:8]}"
        self.user.is_staff, self.user.is_superuser = True, superuser
        self.user.save()
        if not superuser:
            self.user.groups.add(Group.objects.get(name="Dispute reviewers"))
        self.client = new_client()
        self.client.force_login(self.user)

    def get(self, path, **query):
        return self.client.get(path, query)

    def open(self, case):
        return self.get(f"{QUEUE}{case.id}/change/")

    def proposal(self, case):
        return [field.value() for field in self.open(case).context["form"].points]

    def fill(self, case, status="overturned", remedy="adjust", reason="Because.", points=None):
        """The form as the desk offers it now, with these answers."""
        form = self.open(case).context["form"]
        points = points or [field.value() for field in form.points]
        answers = {
            "status": status,
            "remedy": remedy,
            "reason": reason,
            "seen": form["seen"].value(),
        }
        return answers | {f"points_{seat}": change for seat, change in enumerate(points)}

    def send(self, case, form, button=None):
        data = form | ({button: ""} if button else {})
        return self.client.post(f"{QUEUE}{case.id}/change/", data, follow=True)

    def rule(self, case, *answers, **named):
        page = text_of(self.send(case, self.fill(case, *answers, **named), "confirm"))
        assert "is decided" in page, page

    def act(self, path, action, ids, **fields):
        data = {"action": action, "_selected_action": list(ids), **fields}
        return self.client.post(path, data, follow=True)
