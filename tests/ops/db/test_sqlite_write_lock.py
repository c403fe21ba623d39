"""A busy web process must not keep the worker's timers from SQLite."""

import threading
import time
from types import SimpleNamespace

from ops.db.sqlite import write_lock


def test_a_process_that_waits_goes_before_the_next_writer_of_the_one_that_wrote(
    tmp_path, monkeypatch
):
    # Two names of one file have a queue each, as two processes have.
    web, worker = f"{tmp_path}/db", f"{tmp_path}/./db"
    order, is_waiting = [], threading.Event()

    def write(database):
        with write_lock.write_lock(database, 30):
            order.append(database)

    def doze(_):
        is_waiting.set()
        time.sleep(0.05)

    monkeypatch.setattr(write_lock, "time", SimpleNamespace(monotonic=time.monotonic, sleep=doze))
    timer = threading.Thread(target=write, args=(worker,))
    with write_lock.write_lock(web, 30):
        timer.start()
        assert is_waiting.wait(30)
    write(web)
    timer.join()
    assert order == [worker, web]
