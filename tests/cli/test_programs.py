"""The real server, under answers that come at once and requests that Schemathesis makes up."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.cli.visitors import seated
from tests.support.serving import Server, new_game
from tests.web.every_route.crawling import THOROUGH


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture(scope="module")
def club(server):
    return seated(server, new_game(server.data, "impetus", "--players", 4))


def at_once(*sendings):
    barrier = Barrier(len(sendings))

    def send(sending):
        barrier.wait()
        return sending().status_code

    with ThreadPoolExecutor(len(sendings)) as pool:
        return sorted(pool.map(send, sendings))


def from_the_page(visitor, path, **fields):
    visitor.http.get(f"{visitor.base}link")
    fields["csrfmiddlewaretoken"] = visitor.http.cookies["csrftoken"]
    return lambda: visitor.http.post(visitor.base + path, data=fields)


@pytest.mark.parametrize(("seat", "key"), [("aldmark", "tap"), ("dravia", "")])
def test_an_answer_sent_at_once_by_pages_and_programs_acts_once_and_so_does_its_undo(
    club, seat, key
):
    player = club[seat]
    player.http.get(player.base)  # Or the log would tell of this browser among the answers.
    question, told = player.game()["questions"][0], len(player.events())
    fields = {"question": question["id"], "value": f'"{question["default"]}"', "key": key}
    sendings = [from_the_page(player, "answer", **fields), lambda: player.reply_to(question, key)]
    statuses = at_once(*sendings * 3)
    assert statuses.count(409) == (0 if key else 5)
    assert {*statuses} <= {200, 302, 409}
    [answered] = player.events()[told:]

    undo = from_the_page(player, "undo", answered=question["id"], key=key)
    assert at_once(*[undo] * 4) == [302] * 4
    assert player.events()[told:-1] == [answered]
    assert player.game()["questions"][0] == question


def test_a_message_sent_at_once_arrives_once(club):
    message = from_the_page(club["aldmark"], "message", to="dravia", text="At dawn.", key="tap")
    assert at_once(*[message] * 4) == [302] * 4
    assert club["dravia"].http.get(club["dravia"].base).text.count("At dawn.") == 1


def test_schemathesis_finds_no_server_error_and_no_reply_that_breaks_the_schema(server, club):
    import schemathesis
    from schemathesis.checks import not_a_server_error
    from schemathesis.specs.openapi.checks import (
        response_schema_conformance,
        status_code_conformance,
    )

    checks = [not_a_server_error, response_schema_conformance, status_code_conformance]
    schema = schemathesis.openapi.from_url(f"{server.url}/api/v1/openapi.json")
    ours = {"game": club["aldmark"].game_id}
    cases = [
        operation.ok().as_strategy(mode, path_parameters=ours)
        for operation in schema.get_all_operations()
        for mode in schemathesis.GenerationMode
    ]
    statuses = set()

    @settings(
        max_examples=1000 if THOROUGH else 50,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(cases), st.sampled_from(sorted(club)), st.booleans())
    def tried(case, name, of_an_open_question):
        visitor = club[name]
        if of_an_open_question and isinstance(case.body, dict):
            for question in visitor.game()["questions"][:1]:
                case.body["question"] = question["id"]
        bearer = {"Authorization": f"Bearer {visitor.token}"}
        statuses.add(case.call_and_validate(headers=bearer, checks=checks).status_code)

    tried()
    assert statuses >= {200, 409, 422}
