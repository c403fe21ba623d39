"""Who may use each route of the API. A route that is not here fails the tests."""

from dataclasses import dataclass, field

from tests.config.access.stage import CUP, MEMBERS, OUTSIDERS, PASSWORD

EVERYONE = MEMBERS + OUTSIDERS
ANYONE = (*EVERYONE, "nobody")
PLAYERS = ("host", "player", "bystander")


@dataclass
class May:
    """`who` succeed. Other members of the match get `members`, and outsiders a 404.

    `scope` is what an API key needs: `account` shuts keys out, and `public` needs no token.
    """

    who: tuple[str, ...]
    scope: str
    ids: tuple = ()
    body: dict | bytes | None = None
    members: int = 403
    unless: dict[str, int] = field(default_factory=dict)
    serves_suspended: bool = False

    @property
    def request(self):
        if isinstance(self.body, bytes):
            return {"content": self.body, "headers": {"Content-Type": "text/plain"}}
        return {} if self.body is None else {"body": self.body}

    def status_of(self, name, success):
        usual = success if name in self.who else self.members if name in MEMBERS else 404
        return self.unless.get(name, usual)


def decisions(stage):
    """By method and pattern, with requests that differ only in who sends them."""
    lobby, laying, ended, box = stage.lobby.id, stage.laying.id, stage.ended.id, stage.box.id
    seat, hook = (box, stage.seat), (stage.webhook,)
    login = {"username": "host", "password": PASSWORD}
    verdict = {"type": "verdict", "accusation": stage.pending, "verdict": "caught"}
    read, manage, act, hooks = "matches:read", "matches:manage", "matches:act", "webhooks:manage"
    host, keepers, parties = ("host",), ("host", "table"), ("host", "player")
    has_a_role = dict.fromkeys((*PLAYERS, "table", "referee"), 409)
    appointing = {"code": stage.referee_code["code"]}
    match = "matches/<uuid:id>/"
    party, its_id = "parties/<uuid:id>/", (stage.party["id"],)
    return {
        "POST guests/": May(EVERYONE, "public", body={"name": "Ada"}),
        "POST accounts/": May(
            (),
            "public or account",
            body={**login, "username": "new"},
            unless=dict.fromkeys(EVERYONE, 409),
        ),
        "POST tokens/": May(EVERYONE, "public", body=login),
        "DELETE tokens/current/": May(EVERYONE, "any", serves_suspended=True),
        "GET me/": May(EVERYONE, "any"),
        "PATCH me/": May(EVERYONE, "account", body={"name": "Ada"}),
        "POST me/transfer-codes/": May(EVERYONE, "account"),
        "POST tokens/transfer/": May(
            (), "public", body={"code": "MADEUP"}, unless=dict.fromkeys(ANYONE, 409)
        ),
        "GET tokens/": May(EVERYONE, "account"),
        "DELETE tokens/<uuid:id>/": May(host, "account", (stage.token,), members=404),
        "DELETE me/": May(EVERYONE, "account"),
        "GET me/data/": May(EVERYONE, "account"),
        "GET me/notices/": May(EVERYONE, read),
        "POST me/notices/read/": May(EVERYONE, manage, body={"seq": 1}),
        "GET me/stream/": May(EVERYONE, read),
        "POST me/stream/tickets/": May(EVERYONE, read),
        "POST me/blocks/": May(EVERYONE, "account", body={"user_id": stage.outsider}),
        "GET me/blocks/": May(EVERYONE, "account"),
        "DELETE me/blocks/<uuid:user_id>/": May(EVERYONE, "account", (stage.outsider,)),
        "POST reports/": May(
            (*MEMBERS[1:], "removed"),
            "account",
            body={"user_id": stage.host.user["id"], "reason": "abuse", "match_id": ended},
            unless={"host": 400},
        ),
        "GET me/email/": May(EVERYONE, "account"),
        "POST me/email/": May(
            EVERYONE, "account", body={"email": "ada@example.org", "password": PASSWORD}
        ),
        "DELETE me/email/": May(EVERYONE, "account"),
        "POST me/password/": May(
            EVERYONE, "account", body={"old_password": PASSWORD, "password": "seven moths now"}
        ),
        # No token helps here. tests/privacy/ has resets that succeed.
        "POST password-resets/": May(
            (), "public", body={"email": "ada@example.org"}, unless=dict.fromkeys(ANYONE, 409)
        ),
        "POST password-resets/confirm/": May(
            (),
            "public",
            body={"code": "made up", "password": PASSWORD},
            unless=dict.fromkeys(ANYONE, 409),
        ),
        "POST keys/": May(EVERYONE, "account", body={"label": "Bot", "scopes": [read]}),
        "GET keys/": May(EVERYONE, "account"),
        "DELETE keys/<uuid:id>/": May(host, "account", (stage.key,), members=404),
        "POST nonces/": May(EVERYONE, "public"),
        "POST tokens/id-token/": May(EVERYONE, "public", body=stage.new_identity | {"name": "Ada"}),
        "POST me/identities/": May(
            EVERYONE[1:], "account", body=stage.new_identity, unless={"host": 409}
        ),
        "GET me/identities/": May(EVERYONE, "account"),
        "DELETE me/identities/<uuid:id>/": May(host, "account", (stage.identity,), members=404),
        "GET server/": May(EVERYONE, "public"),
        "GET games/": May(EVERYONE, "public"),
        "GET games/banana/cues/": May(EVERYONE, "public"),
        "GET leaderboards/<str:game>/": May(EVERYONE, "public", ("moth",)),
        "GET leaderboards/<str:game>/me/": May(EVERYONE, read, ("moth",)),
        "GET me/ratings/<str:game>/": May(EVERYONE, read, ("moth",)),
        "GET me/statistics/": May(EVERYONE, read),
        "GET players/<uuid:id>/statistics/": May(EVERYONE, read, (stage.host.user["id"],)),
        "GET exports/": May(EVERYONE, "public"),
        "GET tournaments/exports/": May(EVERYONE, "public"),
        "GET exports/<str:table>.<str:extension>": [
            May(EVERYONE, "exports:read", ("matches", "csv")),
            May(
                ("superuser",),
                "exports:read",
                ("matches", "csv?everything=true"),
                unless={"stranger": 403, "removed": 403},
            ),
        ],
        "POST matches/": May(EVERYONE, manage, body={"game": "moth"}),
        "GET matches/": May(EVERYONE, read),
        "POST matches/join/": [
            May(EVERYONE, manage, body={"code": stage.lobby.code}, unless={"removed": 403}),
            May(
                ("referee",),
                manage,
                body={"code": stage.lobby.code, "role": "referee"},
                members=409,
                unless=dict.fromkeys(("spectator", *OUTSIDERS), 403),
            ),
            May(
                ("spectator", "table", *OUTSIDERS),
                manage,
                body={"code": stage.invitation["code"]},
                members=409,
            ),
        ],
        "POST matches/claim/": May(
            EVERYONE,
            manage,
            body={"code": stage.claim},
            unless={**has_a_role, "table": 200, "removed": 403},
        ),
        f"POST {match}leave/": May(MEMBERS, manage, (lobby,)),
        f"POST {match}remove/": May(host, manage, (lobby,), {"id": stage.lobby[1].user["id"]}),
        f"POST {match}options/": May(host, manage, (lobby,), {"options": {"deals": 2}}),
        f"POST {match}bots/": May(host, manage, (lobby,)),
        f"POST {match}host/": May(host, manage, (lobby,), unless=dict.fromkeys(PLAYERS[1:], 409)),
        f"POST {match}start/": May(host, manage, (lobby,)),
        f"POST {match}rematch/": May(MEMBERS, manage, (ended,)),
        f"POST {match}invitations/": [
            May(host, manage, (lobby,), {"role": "table"}),
            May(host, manage, (lobby,), {"user_id": stage.cast["superuser"].user["id"]}),
        ],
        f"GET {match}invitations/": May(host, manage, (lobby,)),
        f"DELETE {match}invitations/<uuid:invitation_id>/": May(
            host, manage, (lobby, stage.invitation["id"])
        ),
        "GET me/invitations/": May(EVERYONE, read),
        "POST me/invitations/<uuid:id>/accept/": May(
            ("stranger",), manage, (stage.asked,), members=404
        ),
        "POST me/invitations/<uuid:id>/decline/": May(
            ("stranger",), manage, (stage.asked,), members=404
        ),
        "GET me/matches/": May(EVERYONE, read),
        "POST me/referee-codes/": May(EVERYONE, manage, body={}),
        "GET me/referee-codes/": May(EVERYONE, manage),
        "DELETE me/referee-codes/<uuid:id>/": May(
            ("referee",), manage, (stage.referee_code["id"],), members=404
        ),
        f"POST {match}referee/": May(host, manage, (lobby,), appointing),
        f"POST {party}referee/": May(host, manage, its_id, appointing),
        "POST tournaments/<uuid:id>/referee/": May(host, manage, (stage.cup["id"],), appointing),
        "GET me/accusations/": May(EVERYONE, read),
        "GET me/recent-players/": May(EVERYONE, read),
        "GET codes/<typed:code>/": May(EVERYONE, "any", (stage.lobby.code,)),
        f"POST {match}seats/": May(keepers, manage, (box,), {"name": "Bao"}),
        f"POST {match}seats/<uuid:seat_id>/": May(keepers, manage, seat, {"name": "Bao"}),
        f"DELETE {match}seats/<uuid:seat_id>/": May(keepers, manage, seat),
        f"POST {match}seats/<uuid:seat_id>/claims/": May(keepers, manage, seat),
        f"POST {match}actions/": [
            May(
                host,
                act,
                (laying,),
                {"type": "lay", "card": 1},
                unless={"player": 409, "bystander": 409},
            ),
            May(("referee",), act, (stage.judging.id,), verdict),
            May(("table",), act, (stage.reporting.id,), {"type": "report_turn", "card": 3}),
        ],
        f"GET {match}": May(MEMBERS, read, (laying,)),
        f"GET {match}turns/": May(MEMBERS, read, (laying,)),
        f"GET {match}accusations/": May(MEMBERS, read, (laying,)),
        f"GET {match}events/": May(MEMBERS, read, (laying,)),
        f"GET {match}stream/": May(MEMBERS, read, (laying,)),
        f"POST {match}stream/tickets/": May(MEMBERS, read, (laying,)),
        f"GET {match}document/": [
            May((*MEMBERS, "superuser"), read, (ended,)),
            May((), read, (laying,), members=409, unless={"superuser": 409}),
        ],
        "POST queue/": May(EVERYONE, manage, body={"game": "moth"}),
        "GET queue/": May(("host",), read, members=404),
        "DELETE queue/": May(EVERYONE, manage),
        "POST parties/": May(EVERYONE, manage, body={}),
        "GET parties/": May(EVERYONE, read),
        "POST parties/join/": [
            May(EVERYONE, manage, body={"code": stage.party["code"]}, unless={"removed": 403}),
            May(
                ("table",),
                manage,
                body={"code": stage.party["code"], "role": "table"},
                members=409,
                unless=dict.fromkeys(("spectator", *OUTSIDERS), 403),
            ),
        ],
        f"GET {party}": May(MEMBERS, read, its_id),
        f"POST {party}matches/": May(host, manage, its_id, {"game": "moth"}),
        f"POST {party}me/": [
            May(MEMBERS, manage, its_id, {"role": "spectator"}),
            May(keepers, manage, its_id, {"role": "table"}),
        ],
        f"POST {party}leave/": May(MEMBERS, manage, its_id),
        f"POST {party}remove/": May(host, manage, its_id, {"id": stage.lobby[1].user["id"]}),
        f"POST {party}host/": [
            May(host, manage, its_id, unless=dict.fromkeys(PLAYERS[1:], 409)),
            May(
                host,
                manage,
                its_id,
                {"user_id": stage.cast["player"].user["id"]},
                unless={"player": 409},
            ),
        ],
        f"POST {party}invitations/": May(host, manage, its_id, {"role": "table"}),
        f"GET {party}invitations/": May(host, manage, its_id),
        f"DELETE {party}invitations/<uuid:invitation_id>/": May(
            host, manage, (*its_id, stage.party_invitation["id"])
        ),
        **_tournaments(stage),
        "POST accusations/<uuid:id>/disputes/": May(
            parties, "disputes:write", (stage.decided,), {"reason": "Not so."}
        ),
        "GET disputes/": May(EVERYONE, read),
        "GET disputes/<uuid:id>/": May((*parties, "referee"), read, (stage.dispute,), members=404),
        "POST disputes/<uuid:id>/statements/": May(
            ("player", "referee"),
            "disputes:write",
            (stage.dispute,),
            {"text": "It was."},
            members=404,
            unless={"host": 403},
        ),
        "POST me/devices/": May(EVERYONE, "account", body={"fcm_token": "a-phone"}),
        "GET me/devices/": May(EVERYONE, "account"),
        "DELETE me/devices/<uuid:id>/": May(host, "account", (stage.device,), members=404),
        "POST webhooks/": May(EVERYONE, hooks, body={"url": "https://receiver.test/"}),
        "GET webhooks/": May(EVERYONE, hooks),
        "GET webhooks/<uuid:id>/": May(host, hooks, hook, members=404),
        "DELETE webhooks/<uuid:id>/": May(host, hooks, hook, members=404),
        "POST webhooks/<uuid:id>/ping/": May(host, hooks, hook, members=404),
        "GET webhooks/<uuid:id>/deliveries/": May(host, hooks, hook, members=404),
    }


def _tournaments(stage):
    read, manage, host = "matches:read", "matches:manage", ("host",)
    cup, its_id = "tournaments/<uuid:id>/", (stage.cup["id"],)
    entry, round = f"{cup}entrants/<uuid:entrant_id>/", f"{cup}rounds/<int:number>/"
    table, first_round, first_table = f"{round}tables/<int:table>/", (*its_id, 1), (*its_id, 1, 1)
    own, named = (*its_id, stage.entry), (*its_id, stage.named_entry)
    code, asked = stage.cup["code"], stage.cast["superuser"].user["id"]
    paper = {"match_id": stage.cup_table["match_id"], "scores": [4, 3, 2, 1]}
    return {
        "POST tournaments/": May(EVERYONE, manage, body=CUP),
        "GET tournaments/": May(EVERYONE, read),
        "POST tournaments/join/": [
            May(EVERYONE, manage, body={"code": code}, unless={"removed": 403}),
            May(
                ("referee",),
                manage,
                body={"code": code, "role": "referee"},
                unless={"host": 409} | dict.fromkeys(OUTSIDERS, 403),
            ),
            May(
                ("spectator", "table", "stranger", "superuser", "removed", *PLAYERS),
                manage,
                body={"code": stage.entry_claim},
                unless={"referee": 409},
            ),
        ],
        f"GET {cup}": May(MEMBERS, read, its_id),
        f"POST {cup}": May(host, manage, its_id, {"rounds": 4}),
        f"POST {cup}close/": May(host, manage, its_id),
        f"POST {cup}leave/": May(MEMBERS, manage, its_id),
        f"POST {cup}remove/": May(host, manage, its_id, {"id": stage.entry}),
        f"GET {cup}standings/": May(MEMBERS, read, its_id),
        f"GET {cup}exports/<str:table>.<str:extension>": May(
            (*MEMBERS, "superuser"), "exports:read", (*its_id, "results", "csv")
        ),
        f"GET {cup}entrants/": May(MEMBERS, read, its_id),
        f"POST {cup}entrants/": May(host, manage, its_id, {"name": "Bao"}),
        f"POST {cup}entrants/import/": May(host, manage, its_id, b"Bao\nCyrus\n"),
        f"POST {entry}": [
            May(("host", "player"), manage, own, {"withdrawn": True}),
            May(("player",), manage, own, {"name": "Bao"}),
            May(host, manage, named, {"name": "Bao"}),
        ],
        f"POST {entry}claims/": May(host, manage, named),
        f"POST {cup}rounds/": May(host, manage, (stage.unpaired_cup["id"],)),
        f"GET {cup}rounds/": May(MEMBERS, read, its_id),
        f"GET {round}": May(MEMBERS, read, first_round),
        f"DELETE {round}": May(host, manage, first_round),
        f"POST {round}start/": May(host, manage, first_round),
        f"POST {round}swap/": May(
            host, manage, first_round, {"entrants": [stage.entry, stage.named_entry]}
        ),
        f"POST {table}": May(host, manage, first_table, {"cards": "physical"}),
        f"POST {table}start/": May(host, manage, first_table),
        f"POST {table}cancel/": May(host, manage, first_table),
        f"POST {cup}results/": May(host, manage, its_id, paper),
        f"POST {cup}invitations/": May(host, manage, its_id, {"user_id": asked}),
        f"GET {cup}invitations/": May(host, manage, its_id),
        f"DELETE {cup}invitations/<uuid:invitation_id>/": May(
            host, manage, (*its_id, stage.cup_invitation["id"])
        ),
    }
