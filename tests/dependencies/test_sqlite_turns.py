"""A busy web process must not keep the worker's timers from SQLite."""

import threading
import time
from types import SimpleNamespace

from config.sqlite_backend import turns


def test_a_process_that_waits_goes_before_the_next_writer_of_the_one_that_wrote(
    tmp_path, monkeypatch
):
    # Two names of one file have a queue each, as two processes have.
    web, worker = f"{tmp_path}/db", f"{tmp_path}/./db"
    order, is_waiting = [], threading.Event()

    def write(database):
        with turns.turn_to_write(database, 30):
            order.append(database)

    def doze(_):
        is_waiting.set()
        time.sleep(0.05)

    monkeypatch.setattr(turns, "time", SimpleNamespace(monotonic=time.monotonic, sleep=doze))
    timer = threading.Thread(target=write, args=(worker,))
    with turns.turn_to_write(web, 30):
        timer.start()
        assert is_waiting.wait(30)
    write(web)
    timer.join()
    assert order == [worker, web]
