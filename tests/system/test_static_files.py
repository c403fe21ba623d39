from tests.support.people import refusal


def test_files_are_served_and_an_unknown_one_is_a_problem(live):
    picture = live.nobody.get("/static/web/art/moth.svg")
    assert (picture.status_code, picture.headers["Content-Type"]) == (200, "image/svg+xml")
    assert refusal(live.nobody.get("/static/nothing.svg")) == (404, "not_found")
