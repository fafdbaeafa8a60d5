import json
import re

import pytest

from fingerpost.api.routes.scans import RankedFix
from tests.support.api import refusal
from tests.support.corridor import readings

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def test_the_docs_page_needs_nothing_from_outside(client):
    page = client.get("/docs").text
    assert "://" not in page
    addresses = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert {client.get(address).status_code for address in addresses} == {200}


def test_every_reference_resolves_and_errors_have_one_shape(client):
    description = client.get("/openapi.json").json()
    referred = set(re.findall(r"#/components/schemas/(\w+)", json.dumps(description)))
    assert {"ScanIn", "Failure"} <= referred <= description["components"]["schemas"].keys()
    assert "HTTPValidationError" not in referred
    assert refusal(client.get("/nowhere")) == (404, None)
    assert refusal(client.get("/locate?limit=0")) == (422, "limit")
    assert refusal(client.post("/rps", content='{"rps": [{"x": NaN}]}')) == (422, "rps.0.x")


def test_a_hand_built_answer_matches_its_description(client, model_id):
    answer = client.post("/locate", json={"readings": readings(0)}).json()
    assert RankedFix.model_validate(answer).model_dump() == answer


def test_probes_need_no_key(client):
    del client.headers["Authorization"]
    assert [client.get(path).status_code for path in ("/health", "/ready")] == [200, 200]
