"""A seeded random life of a service: a few people do all that can change an exported row.

A step picks a match that suits it, and may still be refused.
"""

import random
from contextlib import suppress

from django.db import transaction
from django.db.migrations.recorder import MigrationRecorder

from accounts import public_names
from accounts.models import User
from accounts.suspension import Refused
from apikit import clock as time
from apikit.problems import Problem
from games import referee
from games.bots.playing import move_due
from games.disputes import rulings
from games.disputes.models import Dispute
from games.engine.disclosure import SPECTATOR
from games.models import Accusation, Match, Member, Seat
from games.models.match import OPEN
from matchmaking.matchmaker import match_waiting
from privacy import erasure
from privacy.models import Erasure
from privacy.redaction import catalogue, copies, forgetting, redacting
from scoring.exports import permission
from scoring.ratings import updater
from tests.games.rules.physical.test_properties import parse, whim
from tests.games.rules.playout import pick
from tests.privacy.support import account, merge
from tests.support.people import NAMES, ok

STEPS = []


def step(weight):
    return lambda method: STEPS.extend([method] * weight) or method


class History:
    """`readers` are never deleted. The second may export everything."""

    def __init__(self, world, clock, seed):
        self.world, self.clock, self.dice = world, clock, random.Random(seed)
        self.readers = [account(world, name) for name in NAMES[:2]]
        self.people = self.readers + [world.guest(name) for name in NAMES[2:6]]
        self.admin = User.objects.create_superuser("root")
        permission.grant(User.objects.get(pk=self.readers[1].user["id"]))
        self.backup, self.tournaments, self.log = None, [], []

    def go_on(self, chosen=None):
        self.clock.advance(self.dice.choice((0.001, 1, 3)))
        chosen = chosen or self.dice.choice(STEPS)
        with suppress(NothingSuits, Problem, Refused):
            chosen(self)
            self.log.append(chosen.__name__)

    def one(self, among):
        if not (among := list(among)):
            raise NothingSuits
        return self.dice.choice(among)

    def match(self, **suits):
        return self.one(Match.objects.filter(**suits).distinct().order_by("created_at", "code"))

    def person(self, user_id):
        return self.one(one for one in self.people if one.user["id"] == str(user_id))

    def member(self, match, **suits):
        members = Member.objects.filter(match=match, **suits).order_by("pk")
        return self.person(self.one(members).user_id)

    def company(self, size):
        """The first reader is in most matches."""
        others = self.dice.sample(self.people[1:], size)
        chosen = [self.people[0], *others[1:]] if self.dice.random() < 0.8 else others
        return self.dice.sample(chosen, size)

    def post(self, person, path, body=None):
        answer = person.post(path, body)
        assert answer.status_code < 500, answer.text
        if not answer.is_success:
            raise NothingSuits
        return answer.json() if answer.content else None

    def text(self):
        return f"{self.one(self.people).user['name']} saw it."

    def game(self):
        if self.dice.random() < 0.6:
            return 2, {"game": "moth", "options": {"catch_seconds": 0}}
        return 4, {"game": "banana", "options": {"rounds": 2}}

    @step(1)
    def open_lobby(self):
        self.post(self.company(1)[0], "matches/", self.game()[1])

    @step(3)
    def start_match(self):
        size, terms = self.game()
        cards = self.dice.choice(("virtual", "physical"))
        judge = self.dice.choice(("referee", None))
        official, host, *others = self.company(size + 1)
        match = self.post(host, "matches/", terms | {"cards": cards, "judge": judge})
        path = f"matches/{match['id']}/"
        if judge:
            code = self.post(host, f"{path}invitations/", {"role": "referee"})["code"]
            self.post(official, "matches/join/", {"code": code})
        for person in others:
            self.post(person, "matches/join/", {"code": match["code"]})
        if cards == "physical":
            self.post(host, f"{path}seats/", {"name": "Gran"})
        self.post(host, f"{path}start/")
        self.move(match["id"], 30)

    @step(1)
    def start_rated_match(self):
        host, other = self.company(2)
        match = self.post(host, "matches/", {"game": "moth"})
        self.post(other, "matches/join/", {"code": match["code"]})
        self.post(host, f"matches/{match['id']}/start/")
        self.play_out(match["id"])

    @step(1)
    def meet_strangers(self):
        people = self.company(3)
        try:
            for person in people:
                self.post(person, "queue/", {"game": "moth", "players": 3})
            match_waiting()
        finally:
            match_ids = [person.get("queue/").json().get("match_id") for person in people]
            for person in people:
                person.delete("queue/")
        match = self.match(pk=match_ids[0])
        for person in people:
            self.post(person, "matches/join/", {"code": match.code})
        self.play_out(match.pk)

    def play_out(self, match_id):
        self.move(match_id, 12)
        with referee.locked(match_id) as sitting:
            sitting.run_out_timers()

    def move(self, match_id, times):
        for _ in range(times):
            self.clock.advance(0.5)
            with suppress(Problem), referee.locked(match_id) as sitting, suppress(NothingSuits):
                seen = sitting.snapshot
                if seen.position is None:
                    return
                if seen.match.cards == "physical":
                    state = seen.driver.view(seen.position, SPECTATOR).model_dump(mode="json")
                    action = parse(**whim(self.dice, state, len(seen.seats)))
                    role = seen.match.judge if "verdict" in action.type else "table"
                    user_id = self.one(one.user_id for one in seen.members if one.role == role)
                elif picked := pick(self.dice, seen.driver, seen.position, sitting.now):
                    viewer, action = picked
                    users = (one.user_id for one in seen.members)
                    user_id = self.one(one for one in users if seen.viewer(one) == viewer)
                else:
                    continue
                if action.type == "verdict":
                    action = action.model_copy(update={"note": self.text()})
                sitting.act(seen.viewer(user_id), action, user_id)

    @step(3)
    def play(self):
        self.move(self.match(status="playing").pk, self.dice.choice((1, 1, 20)))

    @step(2)
    def correct(self):
        self.move(self.match(cards="physical", status__in=("playing", "finished")).pk, 3)

    def keep_score(self):
        """Turns that can be retracted, which a careless table seldom leaves."""
        table = self.readers[0]
        match = self.post(table, "matches/", {"game": "moth", "cards": "physical"})
        path = f"matches/{match['id']}/"
        for name in ("Gran", "Gramps"):
            self.post(table, f"{path}seats/", {"name": name})
        self.post(table, f"{path}start/")
        for _ in range(2):
            self.post(table, f"{path}actions/", {"type": "report_turn", "card": 2})

    @step(2)
    def retract_every_turn(self):
        suits = {"cards": "physical", "game": "moth", "status": "playing", "turns__isnull": False}
        match = self.one(Match.objects.filter(**suits).order_by("-created_at")[:1])
        for _ in range(match.turns.count()):
            table = self.member(match, role="table")
            self.post(table, f"matches/{match.pk}/actions/", {"type": "retract_turn"})
        assert not match.turns.exists()

    @step(2)
    def finish(self):
        match = self.match(status="playing")
        if match.cards == "virtual":
            return self.play_out(match.pk)
        totals = {"type": "report_totals", "scores": [20 + n for n in range(match.seats.count())]}
        self.post(self.member(match, role="table"), f"matches/{match.pk}/actions/", totals)

    @step(1)
    def let_bots_move(self):
        move_due()

    @step(1)
    def let_timers_run(self):
        self.clock.advance(self.dice.choice((60, 60, 25 * 3600)))
        for match in Match.objects.filter(due_at__lte=time.now()):
            referee.catch_up(match.pk)

    @step(2)
    def join(self):
        role = self.dice.choice(("spectator", "spectator", None))
        self.post(self.company(1)[0], "matches/join/", {"code": self.match().code, "role": role})

    @step(3)
    def leave(self):
        match = self.match(status__in=OPEN) if self.dice.random() < 0.8 else self.match()
        self.post(self.member(match), f"matches/{match.pk}/leave/")

    @step(1)
    def remove(self):
        match = self.match(status__in=OPEN)
        whom = {"id": self.member(match).user["id"]}
        self.post(self.person(match.host_id), f"matches/{match.pk}/remove/", whom)

    @step(1)
    def rematch(self):
        match = self.match(status="finished")
        self.post(self.member(match), f"matches/{match.pk}/rematch/")

    @step(1)
    def rename_or_claim_a_seat(self):
        match = self.match(cards="physical", tournament_id=None)
        seat = self.one(Seat.objects.filter(match=match, user=None).order_by("number"))
        table, path = self.member(match, role="table"), f"matches/{match.pk}/seats/{seat.pk}/"
        if self.dice.random() < 0.5:
            return self.post(table, path, {"name": self.dice.choice(NAMES)})
        self.post(self.company(1)[0], "matches/claim/", self.post(table, f"{path}claims/"))

    @step(3)
    def dispute(self):
        decided = Accusation.objects.filter(verdict__in=("caught", "wrong"), dispute=None)
        accusation = self.one(decided.order_by("raised_at", "number"))
        party = self.person(accusation.accused.user_id or accusation.match.host_id)
        self.post(party, f"accusations/{accusation.pk}/disputes/", {"reason": self.text()})

    def open_dispute(self):
        return self.one(Dispute.objects.filter(status="open").order_by("opened_at"))

    @step(1)
    def answer(self):
        dispute = self.open_dispute()
        author = self.person(self.one((dispute.respondent.user_id, dispute.accusation.judge_id)))
        self.post(author, f"disputes/{dispute.pk}/statements/", {"text": self.text()})

    @step(2)
    def rule(self):
        dispute = self.open_dispute()
        points = tuple(self.dice.randint(0, 30) for _ in dispute.match.seats.all())
        remedy = self.one(rulings.possible_remedies(dispute.match))
        ruling = rulings.Ruling(self.one(("stands", "overturned")), self.text(), remedy, points)
        rulings.decide(dispute.pk, self.admin, ruling, rulings.basis(dispute.match, dispute))

    @step(1)
    def void(self):
        match = self.match(rated=True) if self.dice.random() < 0.7 else self.match()
        rulings.void_match(self.admin, match, self.text())

    @step(2)
    def rate(self):
        updater.catch_up()

    @step(1)
    def rename(self):
        person, name = self.one(self.people), self.dice.choice((*NAMES, "Thảo", "علی"))
        person.user = ok(person.patch("me/", {"name": name}))

    @step(2)
    def block_or_unblock(self):
        blocker, other = self.company(1)[0], self.one(self.people).user["id"]
        if blocked := blocker.all("me/blocks/"):
            return ok(blocker.delete(f"me/blocks/{blocked[0]['user_id']}/"), 204)
        self.post(blocker, "me/blocks/", {"user_id": other})

    @step(1)
    def reset_name(self):
        public_names.reset_name(User.objects.get(pk=self.one(self.people).user["id"]))

    def replace(self, person):
        self.people[self.people.index(person)] = self.world.guest(self.dice.choice(NAMES))

    @step(2)
    def merge(self):
        guest, into = self.one(self.people[2:]), self.one(self.readers)
        own = Member.objects.filter(user=guest.user["id"], match__status__in=OPEN).order_by("pk")
        for member in own:
            guest.post(f"matches/{member.match_id}/leave/")
        for member in own.filter(match__members__user=into.user["id"]):
            with referee.locked(member.match_id) as sitting:
                sitting.abandon("idle")
        if not merge(guest, into).is_success:
            raise NothingSuits
        self.replace(guest)

    @step(1)
    def delete_user(self):
        """At once, or left to the worker."""
        person = self.one(self.people[2:])
        if self.dice.random() < 0.5:
            ok(person.delete("me/"), 204)
        else:
            erasure.deactivate(person.user["id"])
        self.replace(person)

    @step(2)
    def erase_a_little(self):
        for waiting in Erasure.objects.order_by("pk"):
            erasure.finish(waiting.pk, self.dice.choice((1, 3, 100)))

    @step(3)
    def redact(self):
        user = User.objects.get(pk=self.one(self.people).user["id"])
        disputed = Match.objects.exclude(disputes=None).order_by("created_at")
        subject = self.one((user, self.match(), *disputed))
        redacting.redact(self.admin, subject, self.one(catalogue.of(subject)).key, "On request.")

    @step(2)
    def forget_names(self):
        forgetting.settle_all()
        copies.finish_all()

    @step(1)
    def hold_a_party(self):
        host, other = self.company(2)
        party = self.post(host, "parties/", {"name": self.text()})
        self.post(other, "parties/join/", {"code": party["code"]})
        self.post(host, f"parties/{party['id']}/matches/", {"game": "moth"})
        if self.dice.random() < 0.5:
            self.post(other, f"parties/{party['id']}/leave/")

    @step(1)
    def hold_a_tournament(self):
        organiser, *entrants = self.company(3)
        terms = {"name": "Cup", "game": "moth", "rounds": 2, "table_size": 3, "cards": "physical"}
        cup = self.post(organiser, "tournaments/", terms | {"pairing": "mixer"})
        path = f"tournaments/{cup['id']}/"
        for person in entrants:
            self.post(person, "tournaments/join/", {"code": cup["code"]})
        gran = self.post(organiser, f"{path}entrants/", {"name": "Gran"})
        self.post(organiser, f"{path}rounds/")
        self.tournaments.append((organiser, path, f"{path}entrants/{gran['id']}/"))

    @step(3)
    def organise(self):
        organiser, path, gran = self.one(self.tournaments)
        if not (first := organiser.get(f"{path}rounds/1/")).is_success:
            raise NothingSuits
        table, match_id = f"{path}rounds/1/tables/1/", first.json()["tables"][0]["match_id"]
        route, body = self.one(
            [
                (f"{table}start/", None),
                (f"{table}cancel/", None),
                (table, {}),
                (
                    f"{path}results/",
                    {"match_id": match_id, "scores": self.dice.sample(range(9), 3)},
                ),
                (gran, {"name": self.dice.choice(NAMES)}),
                (f"{gran}claims/", None),
                (path, {"name": self.text()}),
            ]
        )
        done = self.post(organiser, route, body)
        if route.endswith("claims/"):
            self.post(self.company(1)[0], "tournaments/join/", {"code": done["code"]})

    @step(1)
    def back_up_or_restore(self):
        """A savepoint stands in for the backup."""
        if self.backup is None:
            self.backup = transaction.savepoint(), list(self.people), list(self.tournaments)
        else:
            (savepoint, self.people, self.tournaments), self.backup = self.backup, None
            transaction.savepoint_rollback(savepoint)
            MigrationRecorder.Migration.objects.update(applied=time.now())  # As `restore` does.


class NothingSuits(Exception):
    pass
