"""The documents that the right to export everything opens."""

from accounts.models import User
from scoring.exports import permission
from tests.scoring.exports.downloads import exporter
from tests.support.people import Person, ok, refusal


def test_an_exporter_gets_any_match_s_document_once_it_has_ended(world):
    party, analyst = world.moth(), exporter(world)
    path = f"{party.path}document/"
    assert refusal(analyst.get(path)) == (409, "wrong_phase")
    party.finish_moth()
    assert analyst.get(path).content == party[0].get(path).content
    assert (
        refusal(analyst.get(party.path)) == refusal(world.guest().get(path)) == (404, "not_found")
    )

    for scopes, status in ((["matches:read"], 403), (["matches:read", "exports:read"], 200)):
        key = ok(analyst.post("keys/", {"label": "Nightly", "scopes": scopes}), 201)
        assert Person(world, key["token"]).get(path).status_code == status
    permission.revoke(User.objects.get(pk=analyst.user["id"]))
    assert refusal(analyst.get(path)) == (404, "not_found")
