"""For the browser tests of tournaments: confirming, and the part that is played by the API."""

from playwright.sync_api import expect

from tests.support.people import Party, ok
from tests.tournaments.cup import Cup


def confirm(screen, key, **values):
    screen.tap(key, **values)
    expect(screen.control("not_now")).to_be_visible()
    screen.tap(key, **values)
    expect(screen.find("dialog")).to_have_count(0)


class Cafe(Cup):
    def swap(self, *names):
        entrants = [self.entry(name) for name in names]
        ok(self.post(f"rounds/{self.view()['round']}/swap", {"entrants": entrants}))

    def seating(self):
        """Each name's table in the latest round."""
        names = {one["id"]: name for name, one in self.entrants().items()}
        return {names[entrant]: table for table in self.tables() for entrant in table["entrants"]}

    def table_of(self, name):
        return self.seating().get(name)

    def party_at(self, table):
        party = Party(self.world, self["Olga"], self.match(table))
        party.players = [self.people.get(name) for name in self.names_at(table)]
        return party

    def play_out(self):
        """Finishes the tables in play. One with real cards and a phone reports its totals."""
        for table in self.tables():
            if table["status"] != "playing":
                continue
            party = self.party_at(table)
            if table["cards"] == "virtual":
                party.finish_moth()
                continue
            scores = [10 * seat for seat, _ in enumerate(party.players)]
            if keeper := next(filter(None, party.players), None):
                party.act(keeper, "report_totals", scores=scores)
            else:
                ok(self.enter(table, scores))

    @classmethod
    def made_by(cls, organiser, tournament_id):
        """For a tournament that was made in a browser."""
        cafe = cls.__new__(cls)
        cafe.world, cafe.people = organiser.world, {"Olga": organiser}
        cafe.id, cafe.path = tournament_id, f"tournaments/{tournament_id}/"
        cafe.code = cafe.view()["code"]
        return cafe
