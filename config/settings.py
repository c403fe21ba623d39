"""Every setting that an operator may change comes from the environment: see docs/running.md."""

from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from config import data_dir

env = environ.Env()


def _whole_number(name: str, default: int) -> int:
    text = env.str(name, "").strip() or str(default)
    if not text.isdecimal() or int(text) < 1:
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, not {text!r}")
    return int(text)


def _list(name: str, default: str = "") -> list[str]:
    return [entry.strip() for entry in (env.str(name, "") or default).split(",") if entry.strip()]


BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = data_dir.prepare(Path(env.str("BANANAMOTH_DATA_DIR", "") or BASE_DIR / "data"))

DEBUG = False
SECRET_KEY = env.str("BANANAMOTH_SECRET_KEY", "") or data_dir.secret_key(DATA_DIR)
# Phones at a party reach the server by whatever address it has.
ALLOWED_HOSTS = _list("BANANAMOTH_ALLOWED_HOSTS", "*")
CORS_ALLOWED_ORIGINS = [
    origin.rstrip("/") for origin in _list("BANANAMOTH_CORS_ORIGINS") if origin != "*"
]
CORS_ALLOW_ALL_ORIGINS = "*" in _list("BANANAMOTH_CORS_ORIGINS")
CORS_URLS_REGEX = r"^/(api|static/pictures)/"
CORS_ALLOW_HEADERS = (
    "authorization",
    "content-type",
    "idempotency-key",
    "if-none-match",
    "last-event-id",
)
CORS_EXPOSE_HEADERS = (
    "content-disposition",
    "etag",
    "idempotent-replayed",
    "next-updated-since",
    "retry-after",
)

ABANDON_MATCH_SECONDS = _whole_number("BANANAMOTH_ABANDON_MATCH_SECONDS", 60 * 60)
ABANDON_LOBBY_SECONDS = _whole_number("BANANAMOTH_ABANDON_LOBBY_SECONDS", 24 * 60 * 60)
WEBHOOK_ALLOWED_NETWORKS = _list("BANANAMOTH_WEBHOOK_ALLOWED_NETWORKS")
STREAMS_PER_ADDRESS = _whole_number("BANANAMOTH_STREAMS_PER_ADDRESS", 1000)
STREAM_HEARTBEAT_SECONDS = _whole_number("BANANAMOTH_STREAM_HEARTBEAT_SECONDS", 10)
STREAM_CHECK_SECONDS = _whole_number("BANANAMOTH_STREAM_CHECK_SECONDS", 3)
WEB_THREADS = _whole_number("BANANAMOTH_WEB_THREADS", 8)

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "apikit",
    "accounts",
    "games",
    "games.live",
    "games.webhooks",
    "games.disputes",
    "games.bots",
    "games.web",
    "scoring",
    "scoring.exports",
    "scoring.documents",
    "config",
]

MIDDLEWARE = [
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "config.errors.refuse_unfit_requests",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
TIME_ZONE = "UTC"
USE_I18N = False

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

STATIC_URL = "/static/"
# Served from where they lie, so there is no `collectstatic` step.
SERVESTATIC_USE_FINDERS = True

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]


def _database(url: str) -> dict[str, Any]:
    if not url.startswith(("postgres://", "postgresql://", "sqlite://")) and url:
        raise ImproperlyConfigured(
            "DATABASE_URL must start with postgres://, postgresql:// or sqlite://"
        )
    try:
        database = env.db_url_config(url) if url else {"NAME": str(DATA_DIR / "bananamoth.sqlite3")}
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME"
        ) from None
    if url.startswith("postgres"):
        options = {"connect_timeout": 5, **database.get("OPTIONS", {})}
        return {**database, "OPTIONS": options, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    options = {
        # SQLite has no row locks, so a transaction takes the write lock before it reads.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
    return {**database, "ENGINE": "config.sqlite_backend", "OPTIONS": options, "CONN_MAX_AGE": None}


DATABASES = {"default": _database(env.str("DATABASE_URL", "").strip())}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

if CELERY_BROKER_URL := env.str("CELERY_BROKER_URL", "").strip():
    if not CELERY_BROKER_URL.startswith(
        ("redis://", "rediss://", "redis+socket://", "sentinel://", "amqp")
    ):
        raise ImproperlyConfigured("CELERY_BROKER_URL must look like redis://HOST:PORT/0")
    CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {
        "max_retries": 0,
        "socket_connect_timeout": 2,
        "socket_timeout": 5,
    }
else:
    CELERY_BROKER_URL = "memory://embedded"  # A label only: the transport decides.
    CELERY_BROKER_TRANSPORT = "config.embedded_broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"directory": str(DATA_DIR / "broker")}
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
# Without this, Celery connects to the database anew for every task.
CELERY_DB_REUSE_MAX = 100_000
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = 4
# Tasks that wait for their time must not use up a prefetch limit.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_TIMER_PRECISION = 0.1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.tokens.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "apikit.responses.handle_exception",
    "UNAUTHENTICATED_USER": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "bananamoth",
    "VERSION": "1",
    "DESCRIPTION": (BASE_DIR / "config" / "api_description.md").read_text(encoding="utf-8"),
    "LICENSE": {"name": "MIT"},
    "POSTPROCESSING_HOOKS": [
        "apikit.openapi.add_shapes",
        "scoring.exports.openapi.name_the_format",
    ],
    "AUTHENTICATION_WHITELIST": [],
    "SORT_OPERATIONS": False,
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    # The validator badge would be fetched from the internet.
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused move is ordinary play, not a warning.
    "loggers": {"django.request": {"level": "ERROR"}},
}
