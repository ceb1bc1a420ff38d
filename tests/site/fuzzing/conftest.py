from dataclasses import fields, replace

import pytest
from django.conf import settings
from django.test import override_settings

_RATES = ("_an_hour", "_a_minute")


@pytest.fixture(scope="module", autouse=True)
def _few_games_and_no_rate_limits():
    names = [field.name for field in fields(settings.LIMITS) if field.name.endswith(_RATES)]
    limits = replace(settings.LIMITS, **dict.fromkeys(names, 10**9), games=24, print_faces=150)
    with override_settings(LIMITS=limits):
        yield
