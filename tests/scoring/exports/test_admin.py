import re

import pytest
from django.contrib.auth.models import Permission

from accounts.models import User
from scoring.exports import permission
from tests.scoring.exports.downloads import read_csv

MATCHES = "/admin/games/match/"


@pytest.fixture
def staff(client, db):
    user = User.objects.create_user("Noor", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_match"))
    client.force_login(user)
    return user


def download(client, address, **selection):
    """Choose the action, then send the page that follows with all of its hidden fields."""
    page = client.post(address, {"action": "export_matches", "index": 0, **selection}).text
    form = {"table": "seats", "format": "csv"}
    for name, value in re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page):
        form.setdefault(name, []).append(value)
    return {row["match_id"] for row in read_csv(client.post(address, form).getvalue())}


def test_the_action_exports_the_ticked_matches_or_all_that_the_list_shows(world, client, staff):
    permission.grant(staff)
    first, second, banana = world.moth(), world.moth(), world.banana()
    ticked = [first.id, banana.id]
    assert download(client, MATCHES, _selected_action=ticked) == set(ticked)
    listed = download(client, f"{MATCHES}?game=moth", _selected_action=first.id, select_across=1)
    assert listed == {first.id, second.id}


def test_the_action_needs_the_export_permission(world, client, staff):
    party = world.moth()
    assert "export_matches" not in client.get(MATCHES).text
    form = {"action": "export_matches", "_selected_action": party.id}
    response = client.post(MATCHES, {**form, "table": "seats", "format": "csv"})
    assert "Content-Disposition" not in response
