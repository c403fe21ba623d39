def test_the_worker_rates_a_match_that_nobody_asks_about(service):
    party = service.world.lobby("moth", 2).start()
    party.finish_moth()
    # Read through the shell, as a read through the API would do the work itself.
    code = f"""
from scoring.models import Rating
from tests.support.people import wait_until
wait_until(Rating.objects.filter(user="{party[0].user["id"]}", matches=1).exists)
"""
    answer = service.run("manage", "shell", "--command", code)
    assert answer.returncode == 0, answer.stderr
