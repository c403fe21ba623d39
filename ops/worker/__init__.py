"""The Celery worker's scheduler, and the embedded broker."""
