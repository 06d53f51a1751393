from random import Random

import pytest

from condotta.web import api
from tests.club.table import REALMS, Table, everything_stored
from tests.web.visiting import Program


@pytest.fixture
def aldmark(table):
    program = Program(table, "aldmark")
    program.game()
    return program


def test_a_game_has_the_promised_shape(table, aldmark):
    game = aldmark.game()
    assert set(game) == {"over", "view", "waiting_for", "questions"}
    assert (game["over"], game["waiting_for"]) == (False, list(REALMS))
    assert game["view"]["seat"] == "aldmark"
    [question] = game["questions"]
    assert set(question) == {"id", "blocking", "prompt", "options", "form", "default"}
    assert question["form"] is None
    assert set(question["options"][0]) == {"value", "label"}
    assert [option["value"] for option in question["options"]] == table.asked("aldmark").options


def test_a_form_lists_its_fields_and_blocking_questions_come_first(table, aldmark):
    table.in_diplomacy()
    slip, deals = aldmark.game()["questions"]
    assert (slip["blocking"], deals["blocking"], slip["options"]) == (True, False, None)
    [field] = slip["form"]
    assert (field["kind"], field["name"], field["least"]) == ("many", "against", 0)
    assert field["options"][0] == {"value": "belcastro", "label": "Belcastro"}


def test_a_repeated_key_is_200_and_a_stale_answer_409_and_neither_has_any_effect(table, aldmark):
    question = table.asked("aldmark")
    assert aldmark.answer(question.id, question.default, "one").status_code == 200
    before = everything_stored()
    assert aldmark.answer(question.id, question.default, "one").status_code == 200
    stale = aldmark.answer(question.id, question.default, "two")
    assert (stale.status_code, "no longer open" in stale.json()["detail"]) == (409, True)
    assert everything_stored() == before


def test_an_illegal_answer_is_422_with_its_clause_and_leaves_its_key_unspent(table, aldmark):
    question = table.asked("aldmark")
    reply = aldmark.answer(question.id, "atlantis", "one")
    assert reply.status_code == 422
    assert reply.json() == {
        "detail": "The army musters in one of your own cities.",
        "clause": "impetus/secret-placement",
    }
    aldmark.answer(question.id, question.default, "one")
    assert "aldmark" not in aldmark.game()["waiting_for"]


MALFORMED = [
    *(b"", b"{", b"\xff\xfe\xfd", b"null", b"5", b'"text"', b"[]", b"{}", b"[" * 100_000),
    b'{"question": "ID"}',
    b'{"question": 5, "value": 1}',
    b'{"question": "\\ud800", "value": 1}',
    b'{"question": "ID", "value": 1, "key": "\\ud800"}',
    b'{"question": "ID", "value": 1, "key": "\\u0000"}',
    b'{"question": "ID", "value": 1, "key": ["a"]}',
    b'{"question": "ID", "value": 1, "key": "%s"}' % (b"k" * 201),
    *(
        b'{"question": "ID", "value": %s}' % value
        for value in (
            *(b"null", b"true", b"NaN", b"1e999", b"9" * 40, b"9" * 5000, b'"\\ud800"'),
            *(b'{"\\ud800": 1}', b'{"against": 5}', b"[" * 500 + b"]" * 500),
            b'"%s"' % (b"x" * 3_000_000),
        )
    ),
]


def test_a_malformed_body_gets_a_reason_and_changes_nothing(table, aldmark):
    question = table.in_diplomacy().asked("aldmark").id.encode()
    before = everything_stored()
    for body in MALFORMED:
        reply = aldmark.send(body.replace(b"ID", question))
        assert reply.status_code in (400, 413, 422), body[:60]
        assert isinstance(reply.json()["detail"], str), body[:60]
    assert everything_stored() == before


@pytest.mark.parametrize("after", ["-1", "x", "1.5", "9" * 30])
def test_a_malformed_cursor_is_422(aldmark, after):
    reply = aldmark.get(f"{aldmark.base}/events", {"after": after})
    assert (reply.status_code, reply.json()["detail"][:6]) == (422, "after:")


@pytest.mark.parametrize("page", [1, 3, 200])
def test_pages_of_events_join_up_oldest_first(table, aldmark, monkeypatch, page):
    table.in_diplomacy()
    monkeypatch.setattr(api, "PAGE", page)
    reply = aldmark.events()
    events = reply["events"]
    while reply["next"] is not None:
        reply = aldmark.events(after=reply["next"])
        assert 0 < len(reply["events"]) <= page
        events += reply["events"]
    assert [event["text"] for event in events] == table.story("aldmark")
    assert aldmark.events(after=events[-1]["cursor"]) == {"events": [], "next": None}


def test_a_cursor_still_holds_after_an_undo(table, aldmark):
    table.defaults("aldmark", "belcastro")
    cursor = aldmark.events()["events"][-1]["cursor"]
    table.undo("aldmark")
    assert [e["data"]["event"] for e in aldmark.events(after=cursor)["events"]] == ["taken_back"]
    assert aldmark.events()["events"][int(cursor) - 1]["void"]


def test_openapi_describes_each_route_and_healthz_needs_no_token(db, client):
    described = client.get("/api/v1/openapi.json").json()["paths"]
    game = "/api/v1/games/{game}"
    assert set(described) == {game, f"{game}/answers", f"{game}/events"}
    assert {"200", "401", "403", "409", "422"} <= {
        *described[f"{game}/answers"]["post"]["responses"]
    }
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize("at_random", [False, True])
def test_a_whole_game_is_played_by_defaults_or_by_listed_options(db, at_random):
    table, rng = Table.of_impetus(real_dice=at_random), Random(2)
    programs = {name: Program(table, name) for name in (*REALMS, "spectator")}
    while not (public := programs["spectator"].game())["over"]:
        program = programs[rng.choice(public["waiting_for"])]
        question = program.game()["questions"][0]
        value = question["default"]
        if at_random and question["options"]:
            value = rng.choice(question["options"])["value"]
        elif at_random and "against" in value:
            value = {"against": [option["value"] for option in question["form"][0]["options"][:1]]}
        assert program.answer(question["id"], value, str(rng.random())).status_code == 200
    assert (public["waiting_for"], programs["aldmark"].game()["questions"]) == ([], [])
