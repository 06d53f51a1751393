"""Django's settings. All that varies comes from the environment, and the command line sets that."""

import os
import secrets

from django.http.request import split_domain_port

from condotta.formats.package_files import PACKAGE, locale_folders, plugin_folders
from condotta.web.middleware.static_files import digest_of
from condotta.web.server import databases
from condotta.web.server.data_folder import data_folder
from condotta.web.server.public_address import public_address
from condotta.web.server.rate_limits import requests_a_second

PLUGIN_DIRS = plugin_folders("condotta.web")
DATA_DIR = data_folder()
LAN_ADDRESSES = os.environ.get("CONDOTTA_LAN_ADDRESSES", "").split()
DEMO = bool(os.environ.get("CONDOTTA_DEMO"))
PUBLIC = public_address()
# Anybody can send a forwarded header, so only these addresses' are believed.
PROXIES = os.environ.get("CONDOTTA_PROXIES", "127.0.0.1 ::1" if PUBLIC.netloc else "").split()
REQUESTS_A_SECOND = requests_a_second()

# Nothing is signed with it: links have their own key, in the data folder.
SECRET_KEY = secrets.token_hex(32)
ALLOWED_HOSTS = [
    *("localhost", "127.0.0.1", "[::1]"),
    *LAN_ADDRESSES,
    *filter(None, [split_domain_port(PUBLIC.netloc)[0]]),
    *os.environ.get("CONDOTTA_HOSTS", "").split(),
]
CSRF_TRUSTED_ORIGINS = [PUBLIC.geturl()] if PUBLIC.netloc else []

INSTALLED_APPS = ["django.contrib.staticfiles", "condotta.club", "condotta.web"]
MIDDLEWARE = [
    "condotta.web.middleware.headers.security_headers",
    "condotta.web.middleware.compression.CompressText",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "condotta.web.middleware.language.GameLocale",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "condotta.web.middleware.nul_filter.ReplaceNuls",
    "condotta.web.access.cookies.identify_new_browsers",
    "condotta.web.access.shared_device.SharedDeviceLock",
]
# A campaign under way is entered with a field for every place and every unit.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
ROOT_URLCONF = "condotta.web.urls"
CSRF_FAILURE_VIEW = "condotta.web.pages.errors.csrf_failure"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folder / "templates" for folder in (PACKAGE / "web", *PLUGIN_DIRS)],
        "OPTIONS": {
            "loaders": [
                (
                    "condotta.web.rendering.fragments.Loader",
                    ["django.template.loaders.filesystem.Loader"],
                )
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "condotta.web.access.shared_device.template_context",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "condotta.web.templatetags.condotta",
                "condotta.web.templatetags.controls",
            ],
        },
    }
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LOCK_SECONDS = databases.LOCK_SECONDS
DATABASES = {"default": databases.database_in(DATA_DIR)}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("it", "Italiano"), ("fr", "Français")]
LOCALE_PATHS = locale_folders()
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
TIME_ZONE = "UTC"

STATICFILES_DIRS = [
    static for folder in (PACKAGE / "web", *PLUGIN_DIRS) if (static := folder / "static").is_dir()
]
STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
# A change to any file gives them all new addresses, so browsers may cache them for good.
STATIC_URL = f"/static/{digest_of(STATICFILES_DIRS)}/"
WHITENOISE_IMMUTABLE_FILE_TEST = f"^{STATIC_URL}"
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacting": {
            "()": "condotta.web.server.logs.RedactingFormatter",
            "fmt": "%(asctime)s %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused request is the sender's business, and would let anybody fill the log.
    "loggers": {"django": {"level": "ERROR"}, "django.security": {"level": "CRITICAL"}},
}
