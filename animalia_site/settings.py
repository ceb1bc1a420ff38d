"""Django's settings. Importing them writes nothing; docs/hosts/limits.md lists the variables."""

import os
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path

from animalia_site import environment
from animalia_site.data_folder import data_home, read_secret_key
from animalia_site.limits import Limits

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries fixtures/ and templates/ inside the package, a checkout beside it.
_SHIPPED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

DATA_HOME = data_home()
FIXTURES_DIR = _SHIPPED / "fixtures"
PUBLIC_URL = environment.public_url()
PROXIES = environment.whole_number("ANIMALIA_PROXIES")
FALLBACK_FONTS = environment.fallback_fonts()
LINK_HOSTS = environment.link_hosts()
LIMITS = Limits.from_environment(os.environ)

DEBUG = False
SECRET_KEY = os.environ.get("ANIMALIA_SECRET_KEY") or read_secret_key(DATA_HOME)
ALLOWED_HOSTS = environment.allowed_hosts(PUBLIC_URL)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
CSRF_FAILURE_VIEW = "animalia_site.errors.csrf_failure"
# A guest's decks belong to their session, so it outlasts a break between playtests.
SESSION_ENGINE = "animalia_site.accounts.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
# Cookies ignore ports: under the stock name, any other Django site on localhost would end it.
SESSION_COOKIE_NAME = "animalia_session"
# Percent-encoding can triple a pasted decklist, and the list's own limit should answer first.
DATA_UPLOAD_MAX_MEMORY_SIZE = max(2_621_440, 4 * LIMITS.decklist_bytes)

# Only a proxy can say that a request came over TLS. Without one, redirecting would never end.
if PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
SECURE_SSL_REDIRECT = PROXIES > 0 and PUBLIC_URL.startswith("https:")
SECURE_SSL_HOST = PUBLIC_URL.partition("://")[2] or None
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = environment.whole_number("ANIMALIA_HSTS_SECONDS")
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = SECURE_HSTS_SECONDS > 0

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'none'"],
        "script-src": ["'self'"],
        "style-src": ["'self'"],
        # The editor's preview of an unsaved card, and the API page's icons, are data: addresses.
        "img-src": ["'self'", "data:"],
        "connect-src": ["'self'"],
        "form-action": ["'self'"],
        "base-uri": ["'none'"],
        "frame-ancestors": ["'none'"],
    }
}

# Connecting anew for each request would cost more than answering a search.
_KEEP_CONNECTIONS = {"CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}
DATABASES = {"default": environment.database(DATA_HOME) | _KEEP_CONNECTIONS}
HUEY = environment.queue(DATA_HOME, DATABASES["default"])
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]

AXES_HANDLER = "animalia_site.accounts.lockout.AttemptHandler"
AXES_FAILURE_LIMIT = "animalia_site.accounts.lockout.failure_limit"
AXES_USERNAME_CALLABLE = "animalia_site.accounts.lockout.name_tried"
AXES_CLIENT_IP_CALLABLE = "animalia_site.clients.network_of"
AXES_LOCKOUT_CALLABLE = "animalia_site.accounts.lockout.locked_out"
# By name alone, anyone could lock the owner out; by address alone, one typist a whole room.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
# A failed attempt is stored with the fields of its form, apart from these and `password`.
AXES_SENSITIVE_PARAMETERS = ["old_password", "new_password1", "new_password2"]

INSTALLED_APPS = [
    "animalia_site",
    "animalia_site.accounts",
    "animalia_site.rates",
    "animalia_site.submissions",
    "cards",
    "decks",
    "decks.online",
    "decks.paper",
    "decks.play",
    "axes",
    "corsheaders",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "animalia_site.logs.RequestLogMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "animalia_site.api.middleware.PublicReadCorsMiddleware",
    "animalia_site.errors.BodyLimitMiddleware",
    "animalia_site.api.middleware.EtagMiddleware",
    "animalia_site.submissions.middleware.SubmitOnceMiddleware",
    "animalia_site.accounts.sessions.SessionMiddleware",
    "animalia_site.errors.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "animalia_site.accounts.draft_readers.DraftReaderMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "animalia_site.rates.admission.RateLimitMiddleware",
    "animalia_site.errors.InputErrorMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "animalia_site.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_SHIPPED / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "libraries": {
                "card_text": "cards.reference.card_text",
                "catalog": "cards.catalog.tags",
                "food_web": "cards.games.animalia.food_web.tags",
                "library": "decks.library.tags",
                "exports": "decks.exports.tags",
                "printing": "decks.printing.tags",
                "lab": "decks.lab.tags",
                "paper": "decks.paper.tags",
                "analysis": "decks.games.animalia.analysis.tags",
            },
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "animalia_site.navigation.navigation",
            ],
        },
    },
]

# It holds one rate counter for each visitor of the hour.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}

STATIC_URL = "/static/"
# Serving straight from the packages saves a collectstatic step.
WHITENOISE_USE_FINDERS = True

TIME_ZONE = "UTC"
USE_I18N = False

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["animalia_site.api.requests.TokenAuthentication"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "animalia_site.api.requests.ContentNegotiation",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_PARSER_CLASSES": ["animalia_site.api.requests.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["cards.web.shapes.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "animalia_site.api.schema.AutoSchema",
    "DEFAULT_THROTTLE_CLASSES": ["animalia_site.rates.admission.ApiThrottle"],
    "EXCEPTION_HANDLER": "animalia_site.api.exceptions.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    "URL_FORMAT_OVERRIDE": None,
}

CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_METHODS = ["GET", "HEAD"]
CORS_ALLOW_HEADERS = ["accept", "if-none-match"]
CORS_EXPOSE_HEADERS = ["etag", "retry-after"]

SPECTACULAR_SETTINGS = {
    "TITLE": "Animalia Workshop",
    "DESCRIPTION": "Cards, decks, proxy sheets and simulations. Errors are RFC 9457 problems.",
    "VERSION": version("animalia-workshop"),
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    # Otherwise a PATCH would seem to need none of its fields.
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_NAME_OVERRIDES": {
        "BotEnum": "engine.simulation.arena.BOT_NAMES",
        "SeatEnum": ["first", "second"],
        "SimulationKindEnum": "decks.lab.serializers.PLAYED_KINDS",
        "WhatIfKindEnum": "decks.lab.serializers.WHAT_IF_KINDS",
    },
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "cards.web.shapes.add_shapes",
        "animalia_site.api.schema.add_shared_answers",
    ],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": f"{STATIC_URL}icon.svg",
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "animalia_site.logs.Formatter",
            "format": "%(asctime)s %(levelname)s [%(process)d] %(name)s: %(message)s",
        }
    },
    "filters": {"no-addresses": {"()": "animalia_site.logs.WithoutAddresses"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["no-addresses"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "animalia_site": {"level": environment.log_level()},
        "decks": {"level": environment.log_level()},
        "django": {"handlers": [], "level": "ERROR"},
        # A mistyped password is no news, and may have been typed as the name.
        "axes": {"level": "ERROR"},
        # The caller is told what is wrong with the request; the host needs no traceback.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "django.security.RequestDataTooBig": {"level": "CRITICAL"},
    },
}
