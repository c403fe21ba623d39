"""A deleted user's name leaves with a ruling, and an admin redacts the rest, in a real browser."""

from playwright.sync_api import expect

from tests.games.disputes.cases import moth_case
from tests.support.people import ok

MAKE_ADMIN = """
from django.contrib.auth.models import Group
from accounts.models import User
user = User.objects.create_user("rima", "seven quiet moths", is_staff=True)
user.groups.add(*Group.objects.filter(name__in=("Dispute reviewers", "Redactors")))
"""


def test_a_ruling_frees_a_deleted_users_name_and_an_admin_redacts_words(
    service, live, new_page, screenshot
):
    made = service.run("manage", "shell", "--no-imports", "-c", MAKE_ADMIN)
    assert made.returncode == 0, made.stderr
    case = moth_case(live, note="Ada stole. Ring me on <b>555-0100</b>.")
    case.open(1, reason="ada چیزی برنداشت").party.finish_moth()
    ok(case.party[0].delete("me/"), 204)

    page = new_page(viewport={"width": 1280, "height": 800})
    page.goto(f"/admin/disputes/dispute/{case.id}/change/")
    page.get_by_label("Username").fill("rima")
    page.get_by_label("Password").fill("seven quiet moths")
    page.get_by_role("button", name="Log in").click()
    expect(page.locator("blockquote").first).to_contain_text("Ada stole.")
    page.get_by_label("The verdict stands").check()
    page.get_by_label("Reason").fill("Ada has left.")
    page.get_by_role("button", name="See the effect").click()
    page.get_by_role("button", name="Confirm the ruling").click()
    expect(page.locator(".messagelist")).to_contain_text("is decided")
    assert case.read(1)["decision"]["reason"] == "[deleted] has left."

    page.goto(f"/admin/games/match/{case.party.id}/change/")
    page.get_by_role("link", name="Redact a text").click()
    expect(page.locator("blockquote", has_text="[deleted] چیزی")).to_have_css("direction", "rtl")
    page.get_by_label("A note on a verdict").check()
    page.get_by_label("Only these words").fill("555-0100")
    page.get_by_label("Reason", exact=True).fill("555-0100 is private.")
    page.get_by_role("button", name="Redact").click()
    expect(page.locator(".messagelist")).to_contain_text("Your reason repeats")
    screenshot(page, "redaction")
    page.get_by_label("Reason", exact=True).fill("A phone number.")
    page.get_by_role("button", name="Redact").click()
    left = "[deleted] stole. Ring me on <b>[redacted]</b>."
    expect(page.locator("blockquote").first).to_have_text(left)
    assert case.read(1)["accusation"]["note"] == left
