from tests.games.rules.physical.tables import claim, claim_code, moth
from tests.support.people import at_once


def test_one_of_several_who_race_for_a_seat_gets_it(live):
    party = moth(live, 2)
    code, people = claim_code(party, 0), [live.guest() for _ in range(5)]
    answers = at_once(lambda person=person: claim(person, code) for person in people)
    assert sorted(answer.status_code for answer in answers) == [200, 404, 404, 404, 404]
