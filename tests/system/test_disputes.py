from tests.games.disputes.cases import moth_case
from tests.support.people import at_once


def test_both_parties_opening_at_once_make_one_dispute(live):
    case = moth_case(live)
    answers = at_once([lambda seat=seat: case.attempt(seat) for seat in (0, 1, 0, 1)])
    assert sorted(answer.status_code for answer in answers) == [201, 409, 409, 409]
