from django.db import OperationalError

from ops.worker.scheduler import PeriodicJobs


def test_a_job_outlives_its_failures_and_is_soon_back_after_a_lost_connection(monkeypatch, caplog):
    failures, pauses, jobs = [OperationalError, OperationalError, KeyError], [], PeriodicJobs(None)

    def job():
        if failures:
            raise failures.pop(0)
        jobs.stop(None)

    monkeypatch.setattr("ops.worker.scheduler.close_old_connections", lambda: None)
    monkeypatch.setattr(jobs._stopping, "wait", pauses.append)
    jobs._repeat("job", job, 0.1)
    assert pauses == [0.4, 0.4, 2, 0.1]
    assert caplog.text.count("can't use the database") == 1
