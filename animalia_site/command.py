import os
import sys

from django.core.management import execute_from_command_line

from animalia_site.home import data_home


def main() -> int:
    os.environ["DJANGO_SETTINGS_MODULE"] = "animalia_site.settings"
    data_home().mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("ANIMALIA_SECRET_KEY", os.urandom(32).hex())
    execute_from_command_line(sys.argv)
    return 0
