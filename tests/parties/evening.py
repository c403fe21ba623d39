"""A party and its people, by name."""

from accounts.models import User
from games import referee
from notices.models import Notice
from parties.locking import locked
from parties.membership import admit
from tests.support.people import NAMES, ok


class Evening:
    def __init__(self, world, players, **body):
        """The first is the host. If the host is no player, there is one player less."""
        self.world, self.people = world, {NAMES[0]: world.guest(NAMES[0])}
        party = ok(self["Ada"].post("parties/", body), 201)
        self.id, self.code, self.path = party["id"], party["code"], f"parties/{party['id']}/"
        for name in NAMES[1:players]:
            self.join(name)

    def __getitem__(self, name):
        if name not in self.people:
            self.people[name] = self.world.guest(name)
        return self.people[name]

    def id_of(self, name):
        return self[name].user["id"]

    def join(self, name, **body):
        return ok(self[name].post("parties/join/", {"code": self.code, **body}))

    def add_official(self, name, role):
        user = User.objects.get(pk=self.id_of(name))
        with locked(self.id) as party:
            admit(party, user, role)

    def post(self, name, route, body=None):
        return self[name].post(f"{self.path}{route}/", body)

    def view(self, name="Ada"):
        return ok(self[name].get(self.path))

    def roles(self, name="Ada"):
        return {one["name"]: one["role"] for one in self.view(name)["members"]}

    def host(self, name="Ada"):
        party = self.view(name)
        return next(one["name"] for one in party["members"] if one["user_id"] == party["host_id"])

    def standings(self, name="Ada"):
        columns = ("name", "rank", "points", "matches", "wins")
        return [tuple(row[key] for key in columns) for row in self.view(name)["standings"]]

    def open(self, game, by="Ada", **body):
        return ok(self.post(by, "matches", {"game": game, **body}), 201)

    def match(self, name="Ada"):
        return ok(self[name].get(f"matches/{self.view(name)['match_id']}/"))

    def at(self, match, name, route, body=None):
        return self[name].post(f"matches/{match['id']}/{route}/", body)

    def start(self, match, by="Ada"):
        return ok(self.at(match, by, "start"))

    def finish(self, match):
        with referee.locked(match["id"]) as sitting:
            sitting.run_out_timers()

    def play(self, game, by="Ada", **body):
        """With virtual cards. Returns the match as it was started."""
        match = self.start(self.open(game, by, **body), by)
        self.finish(match)
        return match

    def score(self, points, by="Ada", **body):
        """A Moth with physical cards, which ends with these points (1 to 5) by name."""
        match = self.start(self.open("moth", by, cards="physical", **body), by)
        nectar = [[points[name]] for name in seated(match)]
        action = {"type": "report_nectar", "nectar_by_seat": nectar}
        return ok(self.at(match, by, "actions", action))

    def changes_told(self, name):
        own = Notice.objects.filter(user_id=self.id_of(name), type="party_changed").order_by("seq")
        return [notice.data["change"] for notice in own]


def seated(match):
    return [seat["name"] for seat in match["seats"]]


def unready(match):
    return [seat["name"] for seat in match["seats"] if not seat["ready"]]


def host_of(match):
    return [one["name"] for one in match["seats"] + match["officials"] if one["is_host"]][:1]
