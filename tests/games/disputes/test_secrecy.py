"""While a match is in play, all that a bystander can read is the same whatever an admin ruled."""

from types import SimpleNamespace

from games.models import Match
from scoring.exports.tables import TABLES
from tests.games.api.test_secrets import IDS, PATHS, same_seed  # noqa: F401
from tests.games.disputes.cases import moth_case
from tests.games.disputes.desk import Admin
from tests.games.disputes.test_rulings import two_disputes
from tests.games.live.listening import Listening, read
from tests.games.webhooks.conftest import network, receiver  # noqa: F401
from tests.games.webhooks.support import Hook
from tests.scoring.exports.downloads import exporter, fetch
from tests.support.people import ok
from tests.tournaments.cup import Cup

HOOKED = ["dispute_decided", "result_revised", "ruling_published", "match_ended"]


def after_ruling(world, admin, analyst, url, *ruling):
    """What a third player, a spectator, a table and a full exporter get, ids aside."""
    case = moth_case(world, players=3, steals=1, verdict="wrong").open(1)
    party = case.party
    bystanders = [party[2], party.join(role="spectator"), party.invite("table")]
    hooks = [Hook(one, url, types=HOOKED) for one in bystanders]
    listeners = [Listening(party, one, events=True) for one in bystanders]
    read(*listeners)
    if ruling:
        admin.rule(case, *ruling, reason=f"Ada had stolen a 1, so: {ruling}.", points=[-14, 0, 0])
    routes = [party.path + path for path in PATHS]
    routes += ["matches/", "me/matches/", "me/notices/", "disputes/", case.path]
    exports = [(one, {}) for one in bystanders[:2]] + [(analyst, {"everything": "true"})]
    seen = {
        "frames": [frames.decode() for frames in read(*listeners)],
        "webhooks": [str(hook.payloads()) for hook in hooks],
        **{route: [one.get(route).text for one in bystanders] for route in routes},
        **{
            table: [fetch(one, f"{table}.ndjson", **query).text for one, query in exports]
            for table in TABLES
        },
    }
    events = [event for event in listeners[0].events if "void" in event["type"]]
    Match.objects.filter(pk=party.id).delete()  # Its seed gave the accusation its id.
    blind = {IDS.sub("ID", key): [IDS.sub("ID", one) for one in all] for key, all in seen.items()}
    return blind, events


def test_bystanders_learn_only_that_the_match_is_to_be_voided(world, clock, same_seed, receiver):  # noqa: F811
    given = world, Admin(), exporter(world), receiver.url()
    undecided = after_ruling(*given)
    assert undecided[1] == []
    for ruling in (("stands", "none"), ("overturned", "adjust")):
        assert after_ruling(*given, *ruling)[0] == undecided[0]

    seen, [event] = after_ruling(*given, "overturned", "void")
    assert (event["type"], event["data"]) == ("void_announced", {})
    assert all('"/to_be_voided","value":true' in frames for frames in seen["frames"])
    assert after_ruling(*given, "stands", "void")[0] == seen
    differing = {key for key in seen if seen[key] != undecided[0][key]}
    assert differing == {"frames", "matches/", "matches/ID/", "matches/ID/events/"}
    assert "stolen a 1" not in str(seen)


def test_a_second_void_is_not_announced_again(world):
    first, second = two_disputes(world)
    for case in (first, second):
        Admin().rule(case, remedy="void")
    assert len(first.party.events(type="void_announced")) == 1


def test_a_tournaments_table_stays_disputed_until_its_match_ends(world):
    cup = Cup(world, 2, cards="physical", judge="referee")
    cup.add_referee()
    [table] = cup.open_round()
    Admin().rule(SimpleNamespace(id=cup.dispute(table)), points=[3, 0])
    assert cup.tables()[0]["disputed"]
    entered = ok(cup.enter(table, [1, 2]))
    assert (entered["disputed"], entered["result"]["scores"]) == (False, [4, 2])
