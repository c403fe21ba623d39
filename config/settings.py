"""Every setting that an operator may change comes from the environment: see docs/running.md."""

from pathlib import Path

from config.env import app_links, data_dir, database, operator, public_url, push, sign_in, variables
from config.env.broker import *  # noqa: F403
from config.env.mail import *  # noqa: F403
from ops import secret_key

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = data_dir.prepare(data_dir.chosen())

DEBUG = False
GIVEN_SECRET_KEY = variables.text("BANANAMOTH_SECRET_KEY")
SECRET_KEY = GIVEN_SECRET_KEY or secret_key.read_or_create(DATA_DIR)
PUBLIC_URL = public_url.checked(variables.text("BANANAMOTH_PUBLIC_URL"))
# With no public address, phones at a party reach the server by whatever address it has.
ALLOWED_HOSTS = public_url.hosts("BANANAMOTH_ALLOWED_HOSTS", PUBLIC_URL)
TRUSTED_PROXIES = variables.networks("BANANAMOTH_TRUSTED_PROXIES", "127.0.0.1, ::1")
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
# Asked by address and over plain HTTP, so neither the allowed hosts nor the redirect apply.
PROBE_PATHS = ("/healthz", "/readyz", "/metrics")
if PUBLIC_URL.startswith("https:"):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = [f"^{path.removeprefix('/')}$" for path in PROBE_PATHS]
    # Browsers' preload lists take a host only from a year on, so that stays the operator's choice.
    SECURE_HSTS_SECONDS = variables.whole_number("BANANAMOTH_HSTS_SECONDS", 180 * 24 * 60 * 60)
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
METRICS_TOKEN = variables.text("BANANAMOTH_METRICS_TOKEN")
APPLE_APP_IDS = app_links.apple_app_ids("BANANAMOTH_APPLE_APP_IDS")
ANDROID_APPS = app_links.android_apps("BANANAMOTH_ANDROID_APPS")
SIGN_IN_PROVIDERS = sign_in.providers("BANANAMOTH_SIGN_IN_PROVIDERS")
CONTACT_URL = operator.contact("BANANAMOTH_CONTACT")
TERMS_URL = operator.page("BANANAMOTH_TERMS_URL")
PRIVACY_URL = operator.page("BANANAMOTH_PRIVACY_URL")
FCM_ACCOUNT = push.account()

_ORIGINS = variables.origins("BANANAMOTH_CORS_ORIGINS")
CORS_ALLOWED_ORIGINS = [origin for origin in _ORIGINS if origin != "*"]
CORS_ALLOW_ALL_ORIGINS = "*" in _ORIGINS
CORS_URLS_REGEX = r"^/(api|static/pictures)/"
CORS_ALLOW_HEADERS = (
    "authorization",
    "content-type",
    "idempotency-key",
    "if-none-match",
    "last-event-id",
    "prefer",
    "x-request-id",
)
CORS_EXPOSE_HEADERS = (
    "content-disposition",
    "etag",
    "export-edition",
    "idempotent-replayed",
    "next-updated-since",
    "retry-after",
    "x-request-id",
)

ABANDON_MATCH_SECONDS = variables.whole_number("BANANAMOTH_ABANDON_MATCH_SECONDS", 60 * 60)
ABANDON_LOBBY_SECONDS = variables.whole_number("BANANAMOTH_ABANDON_LOBBY_SECONDS", 24 * 60 * 60)
ABANDON_TOURNAMENT_SECONDS = variables.whole_number(
    "BANANAMOTH_ABANDON_TOURNAMENT_SECONDS", 60 * 24 * 60 * 60
)
CLOSE_PARTY_SECONDS = variables.whole_number("BANANAMOTH_CLOSE_PARTY_SECONDS", 24 * 60 * 60)
WEBHOOK_ALLOWED_NETWORKS = variables.entries("BANANAMOTH_WEBHOOK_ALLOWED_NETWORKS")
STREAMS_PER_ADDRESS = variables.whole_number("BANANAMOTH_STREAMS_PER_ADDRESS", 1000)
STREAM_HEARTBEAT_SECONDS = variables.whole_number("BANANAMOTH_STREAM_HEARTBEAT_SECONDS", 10)
STREAM_CHECK_SECONDS = variables.whole_number("BANANAMOTH_STREAM_CHECK_SECONDS", 3)
WEB_THREADS = variables.whole_number("BANANAMOTH_WEB_THREADS", 8)
PASSWORD_THREADS = variables.whole_number("BANANAMOTH_PASSWORD_THREADS", 1)
SHUTDOWN_SECONDS = variables.whole_number("BANANAMOTH_SHUTDOWN_SECONDS", 10)
GUEST_DAYS = variables.whole_number("BANANAMOTH_GUEST_DAYS", 90)
BARRED_NAMES = variables.entries("BANANAMOTH_BARRED_NAMES")
ALLOWED_NAMES = variables.entries("BANANAMOTH_ALLOWED_NAMES")

OPEN_MATCHES_PER_USER = variables.whole_number("BANANAMOTH_OPEN_MATCHES_PER_USER", 50)
RATES = {
    name: variables.rate(f"BANANAMOTH_RATE_{name.upper()}", default)
    for name, default in {
        "guests": "300/min",
        "matches": "120/min",
        "parties": "120/min",
        "party_matches": "120/10min",
        "tournaments": "30/h",
        "tournament_matches": "2000/h",
        "tournament_changes": "2000/h",
        "tickets": "60/min",
        "tickets_per_address": "1200/min",
        "actions": "2500/10s",
        "renames": "20/h",
        "passwords": "60/min",
        "wrong_passwords": "10/15min",
        "id_tokens": "300/min",
        "wrong_codes": "20/10min",
        "wrong_codes_per_address": "300/10min",
        "wrong_transfer_codes": "60/10min",
        "transfer_codes": "30/h",
        "merges": "5/30d",
        "joins": "200/d",
        "joins_per_address": "2000/d",
        "changes": "1000/d",
        "invitations": "60/h",
        "invitations_to_one": "10/h",
        "invitations_to_one_per_address": "30/h",
        "declines": "3/d",
        "devices": "120/h",
        "blocks": "200/h",
        "reports": "20/d",
        "reports_per_address": "200/d",
        "reports_of_one_per_address": "20/d",
        "exports": "120/min",
        "own_data": "5/h",
        "mails": "5/h",
        "mails_per_address": "60/h",
    }.items()
}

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
    "signin",
    "games",
    "games.live",
    "games.webhooks",
    "games.disputes",
    "games.bots",
    "games.web",
    "scoring.ratings",
    "scoring.exports",
    "scoring.documents",
    "notices",
    "notices.push",
    "parties",
    "tournaments",
    "matchmaking",
    "moderation",
    "privacy",
    "ops",
    "ops.monitoring",
    "ops.backup",
]

MIDDLEWARE = [
    "ops.monitoring.request_log.note_route",
    "ops.middleware.compression.compress",
    "ops.middleware.security_headers.add_content_security_policy",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "ops.middleware.errors.refuse_unfit_requests",
    "ops.middleware.static_files.serve_static_files",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"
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


DATABASES = {"default": database.from_url(variables.text("DATABASE_URL"), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.tokens.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "accounts.tokens.handle_exception",
    "UNAUTHENTICATED_USER": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "bananamoth",
    "VERSION": "1",
    "DESCRIPTION": (BASE_DIR / "config" / "api_description.md").read_text(encoding="utf-8"),
    "LICENSE": {"name": "MIT", "url": "https://spdx.org/licenses/MIT.html"},
    "SERVERS": [{"url": "/", "description": "The server that gave this document."}],
    "POSTPROCESSING_HOOKS": [
        "apikit.openapi.paths.add_shapes",
        "scoring.exports.openapi.name_the_format",
    ],
    "AUTHENTICATION_WHITELIST": [],
    "SORT_OPERATIONS": False,
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    # The validator badge would be fetched from the internet. A long list is drawn only as far as
    # it is scrolled, so the browser's own search misses most routes: hence the filter.
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "filter": True, "validatorUrl": None},
}

_LOG_FORMAT = variables.choice("BANANAMOTH_LOG_FORMAT", "json", "text")
_LOG_LEVEL = variables.choice("BANANAMOTH_LOG_LEVEL", "warning", "info", "error").upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"ours": {"()": f"ops.monitoring.logs.{_LOG_FORMAT.title()}"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "ours"}},
    # Below a warning, libraries tell of every task and connection.
    "root": {"handlers": ["console"], "level": "ERROR" if _LOG_LEVEL == "ERROR" else "WARNING"},
    "loggers": {
        # The modules of `ops` log under the names that they were released with.
        "config": {"level": _LOG_LEVEL},
        # Without Django's own handler, which mails whole requests to the admins.
        "django": {"handlers": [], "level": "NOTSET"},
        # A refused move is ordinary play, not a warning.
        "django.request": {"level": "ERROR"},
    },
}

ENVIRONMENT_WARNINGS = variables.unread()
