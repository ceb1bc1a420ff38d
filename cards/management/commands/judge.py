"""The `judge` command, which plays rules scenarios."""

from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Any

from django.conf import settings

from cards.commands import ReleaseCommand
from cards.plugins.registry import CARD_PLUGINS, GameFeature, ScenarioResult
from cards.pools.lookup import OpenRelease
from cards.tabular.user_files import FileKind, read_bytes
from engine.core.errors import InputError

SCENARIO = FileKind("a scenario", "Write it as YAML text.")
_JUDGES = GameFeature(
    CARD_PLUGINS,
    lambda plugin: plugin.judge,
    lacking="has no judge: rules scenarios cannot be written for it.",
)


class Command(ReleaseCommand):
    help = (
        "Play rules scenarios and say what happens.\n\n"
        "Exits with 1 if an expectation fails or a step is refused. "
        "The format is in docs/designers/judge.md."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", metavar="FILE", nargs="+", help="a YAML file, or - for input")
        parser.add_argument("--quiet", action="store_true", help="show only what fails")
        parser.add_argument("--encoding", help="default: UTF-8, or else Windows-1252")
        super().add_arguments(parser)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        _JUDGES.of(release.pool.game)  # Refuses a game without one before any file is read.
        answers = [
            (path, answer)
            for path in options["files"]
            for answer in self._answers(path, release, options["encoding"])
        ]
        failed = sum(not answer.passed for _, answer in answers)
        if options["json"]:
            scenarios = [{"file": path} | answer.to_json() for path, answer in answers]
            self.write_json({"passed": not failed, "release": release.name, "scenarios": scenarios})
        else:
            for _, answer in answers:
                if not (options["quiet"] and answer.passed):
                    self.stdout.write("\n".join(answer.lines()) + "\n\n")
            if len(answers) > 1 or options["quiet"]:
                self.stdout.write(f"Scenarios: {len(answers) - failed} held, {failed} did not.")
        if failed:
            raise SystemExit(1)

    def _answers(
        self, path: str, release: OpenRelease, encoding: str | None
    ) -> Sequence[ScenarioResult]:
        limit = settings.LIMITS.scenario_bytes
        data = read_bytes(path, limit)
        try:
            SCENARIO.check_size(len(data), limit)
            text, notices = SCENARIO.decode(data, encoding)
            for notice in notices:
                self.stderr.write(f"Note: {path}: {notice}")
            return _JUDGES.of(release.pool.game)(SCENARIO.tidy(text), release.pool)
        except InputError as error:
            raise InputError(error.code, f"{path}: {error.message}", **error.details) from None
