import json
import re

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import select, update

from app.accounts.api_tokens import MOST_TOKENS
from app.accounts.models import ApiToken, Person
from app.accounts.people import set_password
from app.domain.datasets.bundled import bundled_dataset
from app.domain.datasets.stored import store_dataset
from app.domain.experiments.kinds import KINDS, parse_spec, run_experiment
from tests.tokens import with_token


@pytest.fixture
def api(campus):
    return with_token(campus.student())


def api_routes(app):
    return {
        (method, route.path)
        for route in iter_route_contexts(app.routes)
        for method in route.methods or ()
        if route.path.startswith("/api/") and route.path != "/api/openapi.json"
    }


def test_a_token_is_shown_once_stored_as_a_digest_and_revoked_by_its_owner_alone(campus):
    student, other = campus.student(), campus.student()
    assert 'href="/account/tokens"' in student.get("/account").text
    page = student.post("/account/tokens", data={"name": "<b>portátil"}).text
    token = re.search(r'value="(dendrita_[\w-]+)"', page)[1]
    program = campus.visitor(headers={"Authorization": f"Bearer {token}"})
    with campus.database.read() as session:
        row = session.execute(select(ApiToken.__table__)).one()
    page = student.get("/account/tokens").text
    assert token not in page + str(row)
    assert "&lt;b&gt;portátil" in page
    assert "Never" in page

    other.post(f"/account/tokens/{row.id}/revoke")
    assert program.get("/api/runs").status_code == 200
    assert "Never" not in student.get("/account/tokens").text
    student.post(f"/account/tokens/{row.id}/revoke")
    assert program.get("/api/runs").status_code == 401


def test_tokens_need_a_name_and_are_few(campus):
    student = campus.student()
    names = [" ", *"x" * (MOST_TOKENS + 1)]
    statuses = [student.post("/account/tokens", data={"name": n}).status_code for n in names]
    assert statuses == [400, *[200] * MOST_TOKENS, 400]


def test_a_token_ends_with_its_account_or_its_password(campus):
    disabled, renewed = campus.student(), campus.student()
    programs = [with_token(disabled), with_token(renewed)]
    with campus.database.write() as session:
        session.execute(update(Person).filter_by(id=disabled.person.id).values(disabled=True))
        set_password(session, session.get(Person, renewed.person.id), "another")
    assert [program.get("/api/kinds").status_code for program in programs] == [401, 401]


def test_cookies_do_not_open_the_api_and_tokens_do_not_open_pages(campus, api):
    cookie = {"Authorization": f"Bearer {campus.admin.cookies['dendrita']}"}
    for method, path in api_routes(campus.app):
        for headers in ({}, cookie):
            reply = getattr(campus.admin, method.lower())(path, headers=headers)
            assert (reply.status_code, reply.headers["www-authenticate"]) == (401, "Bearer"), path
    assert api.get("/account").url.path == "/sign-in"


def test_a_run_gives_what_the_engine_gives_and_can_be_read_again(api):
    spec = {"kind": "backprop", "dataset": "xor", "seed": 5}
    run = api.post("/api/runs", json=spec).json()
    expected = json.loads(json.dumps(vars(run_experiment(parse_spec(spec), bundled_dataset))))
    assert run["result"] | {"summary": None} == expected | {"summary": None}
    assert (run["state"], run["summary"]["steps"]) == ("done", expected["summary"]["steps"])
    assert api.get(f"/api/runs/{run['id']}").json() == run


def test_runs_are_listed_in_pages_and_to_their_owner_alone(campus, api):
    ids = [api.post("/api/runs", json={"kind": "neuron"}).json()["id"] for _ in range(3)]
    assert [run["id"] for run in api.get("/api/runs?limit=2").json()] == [ids[2], ids[1]]
    assert [run["id"] for run in api.get(f"/api/runs?before={ids[1]}").json()] == [ids[0]]
    admin = with_token(campus.admin)
    assert admin.get("/api/runs").json() == []
    assert admin.get(f"/api/runs/{ids[0]}").status_code == 404
    assert admin.post(f"/api/runs/{ids[0]}/cancel").status_code == 404


def test_kinds_and_data_sets_are_described(campus, api):
    assert "som" in api.get("/api/kinds").json()
    assert api.get("/api/kinds/som").json()["properties"]["grid"]["default"] == [25, 25]
    iris = api.get("/api/datasets/iris").json()
    assert (iris["rows"], len(iris["attributes"])) == (150, 4)

    owner = campus.student()
    with campus.database.write() as session:
        store_dataset(session, "mine", bundled_dataset("xor"), owner_id=owner.person.id)
    assert "mine" in with_token(owner).get("/api/datasets").json()
    assert "mine" not in api.get("/api/datasets").json()
    assert api.get("/api/datasets/mine").status_code == 404


def test_a_data_set_is_never_a_file(api, tmp_path):
    table = tmp_path / "table.csv"
    table.write_text("x,y\n1,a\n2,b\n3,a\n4,b\n", encoding="utf-8")
    for name in (str(table), table.as_uri()):
        reply = api.post("/api/runs", json={"kind": "c45", "dataset": name})
        assert reply.status_code == 422
        assert "no data set called" in reply.json()["error"]


@pytest.mark.parametrize(
    ("body", "status", "field"),
    [
        ('{"kind": "alchemy"}', 422, "kind"),
        ('{"kind": "backprop", "learning_rate": NaN}', 422, "learning_rate"),
        ('{"kind": "neuron", "colour": 1}', 422, "colour"),
        (r'{"kind": "c45", "dataset": "\u0000"}', 422, None),
        (r'{"kind": "c45", "dataset": "\ud800"}', 422, "dataset"),
        (r'{"kind": "c45", "\ud800": 1}', 422, None),
        ("[]", 400, None),
        ("{", 400, None),
        pytest.param("[" * 100_000, 400, None, id="deep"),
    ],
)
def test_a_bad_body_gets_a_reason_in_json(api, body, status, field):
    reply = api.post("/api/runs", content=body, headers={"Content-Type": "application/json"})
    assert (reply.status_code, reply.json().get("field")) == (status, field)
    assert reply.json()["error"]


def test_other_errors_are_json_too(api):
    assert "limit" in api.get("/api/runs?limit=0").json()["error"]
    for path in ("/api/nothing", "/api/kinds/alchemy", "/api/runs/99999999999"):
        assert (api.get(path).status_code, list(api.get(path).json())) == (404, ["error"])


def test_the_document_has_every_route_and_kind_and_no_loose_reference(campus):
    reply = campus.visitor().get("/api/openapi.json")
    document, schemas = reply.json(), reply.json()["components"]["schemas"]
    listed = {(verb.upper(), path) for path, verbs in document["paths"].items() for verb in verbs}
    assert listed == api_routes(campus.app)
    assert set(re.findall(r'"\$ref":"#/components/schemas/([^"]+)"', reply.text)) <= set(schemas)
    specs = [schemas[one["$ref"].rpartition("/")[2]] for one in schemas["Spec"]["oneOf"]]
    assert {spec["properties"]["kind"]["const"] for spec in specs} == set(KINDS)
