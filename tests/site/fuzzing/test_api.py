"""No request gets a server error, or an answer that the OpenAPI schema does not describe."""

import json
from functools import cache
from itertools import product
from random import Random
from urllib.parse import quote

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode, checks

from animalia_site.api.schema_view import schema_json
from tests.site.fuzzing.odd_values import ODD_JSON, ODD_TEXTS, SCALE, some, spoiled
from tests.site.fuzzing.sound_requests import field_values, path_values, sound_body, sound_query
from tests.site.fuzzing.stage import GAMES, Stage

pytestmark = pytest.mark.django_db

JSON = "application/json"


@pytest.fixture(scope="module")
def stage(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        built = Stage()
        # The connection holds the test's transaction. The stage's own client reconnects these.
        for signal in (request_started, request_finished):
            signal.disconnect(close_old_connections)
        yield built
        transaction.set_rollback(True)
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


@cache
def operations():
    schema = schemathesis.openapi.from_dict(json.loads(schema_json()))
    schema.app = WSGIHandler()
    schema.config.generation.update(with_security_parameters=False)
    return [result.ok() for result in schema.get_all_operations()]


def name_of(operation):
    return operation.definition.raw["operationId"]


def sound_case(operation, things, **changes):
    real = path_values(operation.path, things)
    parts = {
        "path_parameters": {one.name: real[one.name] for one in operation.path_parameters},
        "query": sound_query(name_of(operation), things),
    }
    if operation.body:
        parts["body"] = sound_body(name_of(operation), things)
        parts["media_type"] = operation.body[0].media_type
        assert parts["body"] is not None, f"sound_body() lacks {name_of(operation)}"
    return operation.Case(**parts | changes)


class Caller:
    """Undoes each request, and keeps every fault so that one run shows them all."""

    def __init__(self, stage):
        self.stage, self.faults, self.answered, self.calls = stage, {}, set(), 0

    def call(self, case, as_designer=True):
        with transaction.atomic():
            response = case.call(headers=self.stage.headers if as_designer else {})
            transaction.set_rollback(True)
        self.calls += 1
        if response.status_code < 300:
            self.answered.add(name_of(case.operation))
        try:
            case.validate_response(response, checks=_conformance_checks())
        except schemathesis.errors.FailureGroup as found:
            asked = ascii((case.path_parameters, case.query, case.body))[:400]
            for fault in found.exceptions:
                self.faults.setdefault(f"{case.operation.label}: {fault.message[:300]!a}", asked)

    def report(self):
        return "\n".join(f"{fault}\n    {asked}" for fault, asked in self.faults.items())


def _conformance_checks():
    return [
        checks.not_a_server_error,
        checks.status_code_conformance,
        checks.content_type_conformance,
        checks.response_headers_conformance,
        checks.response_schema_conformance,
    ]


@pytest.fixture
def caller(stage, record_testsuite_property):
    yield (caller := Caller(stage))
    record_testsuite_property("API requests", caller.calls)


def test_every_operation_answers_a_sound_request_as_described(stage, caller):
    for operation in operations():
        for game in sorted(GAMES, key=lambda game: Random(operation.label + game).random()):
            if SCALE > 1 or name_of(operation) not in caller.answered:
                caller.call(sound_case(operation, stage.things[game]))
    assert not caller.faults, caller.report()
    assert {name_of(operation) for operation in operations()} == caller.answered


def test_an_odd_value_anywhere_is_no_server_error(stage, caller):
    for operation in operations():
        changes = [
            (things, change)
            for things in stage.things.values()
            for place, change in enumerate(_odd_changes(operation, sound_case(operation, things)))
            # The games share most code, so the other two get a part of the values.
            if things.game == "animalia" or place % 7 == 0
        ]
        for things, change in some(changes, 2, operation.label):
            caller.call(sound_case(operation, things, **change))
    assert not caller.faults, caller.report()


def _odd_changes(operation, sound):
    for name, odd in product(sound.path_parameters or (), filter(None, ODD_TEXTS)):
        yield {"path_parameters": sound.path_parameters | {name: quote(odd, safe="")}}
    for parameter, odd in product(operation.query, ODD_TEXTS):
        yield {"query": sound.query | {parameter.name: odd}}
    if sound.media_type == JSON:
        yield from ({"body": body} for body in spoiled(sound.body))
        for name, odd in product(sorted(_fields_of(operation) - sound.body.keys()), ODD_JSON):
            yield {"body": sound.body | {name: odd}}
            yield {"body": sound.body | {name: [odd]}}
    elif sound.media_type == "multipart/form-data":
        for name, odd in product(sorted(_fields_of(operation)), ODD_TEXTS):
            yield {"body": sound.body | {name: odd}}
    elif operation.body:
        yield from ({"body": odd} for odd in ODD_TEXTS)


def _fields_of(operation):
    [content] = operation.definition.raw["requestBody"]["content"].values()
    name = content["schema"]["$ref"].rpartition("/")[2]
    return set(json.loads(schema_json())["components"]["schemas"][name]["properties"])


@pytest.mark.thorough
def test_generated_requests_get_described_answers(stage, caller):
    for operation in operations():
        _call_generated(operation, caller)
    assert not caller.faults, caller.report()
    assert len(caller.answered) > len(operations()) / 2


def _call_generated(operation, caller):
    chance, cases = Random(operation.label), operation.as_strategy()
    if SCALE > 1:
        cases |= operation.as_strategy(generation_mode=GenerationMode.NEGATIVE)

    @settings(
        max_examples=3 * SCALE, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )
    @given(cases)
    def call(case):
        things = caller.stage.things[chance.choice(["animalia", *GAMES])]
        caller.call(_nearer_to_sound(case, things, chance), as_designer=chance.random() < 0.7)

    call()


def _nearer_to_sound(case, things, chance):
    """Left as it was generated, a request would nearly always stop at its first name."""
    sound, real = sound_case(case.operation, things), field_values(things)

    def mixed(generated, base):
        kept = {name: value for name, value in generated.items() if chance.random() < 0.4}
        return base | {
            name: real[name] if name in real and chance.random() < 0.7 else value
            for name, value in kept.items()
        }

    if chance.random() < 0.9:
        case.path_parameters = sound.path_parameters
    case.query = mixed(case.query or {}, sound.query)
    if isinstance(case.body, dict) and isinstance(sound.body, dict):
        case.body = mixed(case.body, sound.body)
    return case
