import json

from playwright.sync_api import expect

from tests.support.people import ok
from tests.system.browser.web.devices import UNHURRIED_MOTH
from tests.system.live.streams import shell

WRITE_CODE = """
from pathlib import Path
from accounts import models, passwords
user = models.User.objects.get(email={email!r})
Path({path!r}).write_text(passwords.reset_code(user))
"""


def test_a_player_resets_the_password_takes_the_data_and_goes(device, service, tmp_path):
    party = service.world.moth(**UNHURRIED_MOTH)
    username, email = party.id[:20], f"{party.code}@example.org"
    first = device("vi").open(person=party[0])
    first.tap("account")
    first.type("account.username", username)
    first.type("account.password", "six moths in the garden")
    first.type("account.email", email)
    first.inspect("account")
    first.tap("account.register")
    expect(first.find("dialog")).to_have_count(0)

    shell(service, WRITE_CODE.format(email=email, path=str(tmp_path / "code")))
    phone = device("fa").open(f"reset/{(tmp_path / 'code').read_text()}")
    phone.type("reset.password", "seven ripe bananas")
    phone.inspect("reset")
    phone.tap("reset.save")
    expect(first.find("#name")).to_be_visible()  # The reset logs other browsers out.
    first.forgive("401")
    phone.tap("account.log_in")
    phone.type("account.username", username)
    phone.type("account.password", "seven ripe bananas")
    phone.tap("account.log_in")
    expect(phone.find(".greeting")).to_be_visible()
    person = phone.person(service.world)

    phone.tap("account")
    with phone.page.expect_download() as saved:
        phone.tap("account.download")
    data = json.loads(saved.value.path().read_bytes())
    assert (data["user"]["email"], data["matches"][0]["match"]["id"]) == (email, party.id)
    phone.tap("account.delete")
    phone.inspect("delete")
    ok(person.get("me/"))
    phone.tap("account.delete.yes")
    phone.sees("account.deleted")
    expect(phone.find("#name")).to_be_visible()
    assert person.get("me/").status_code == 401
    assert party.view(1)["seats"][0]["user_id"] is None
