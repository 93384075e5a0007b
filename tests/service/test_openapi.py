import json
import os
from pathlib import Path

import hypothesis
import pytest
import schemathesis
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

COMMITTED = Path(__file__).parents[2] / "docs" / "openapi.json"


def test_the_committed_file_is_current(service):
    served = service.http.get("/openapi.json").json()
    if os.environ.get("DORA_TEST_REWRITE"):
        COMMITTED.write_text(json.dumps(served, indent=2, ensure_ascii=False) + "\n", "utf-8")
    assert served == json.loads(COMMITTED.read_bytes()), "run this test with DORA_TEST_REWRITE=1"


@pytest.fixture
def served_schema(replica):
    return schemathesis.openapi.from_url(f"{replica.url}/openapi.json")


schema = schemathesis.pytest.from_fixture("served_schema")


@schema.parametrize()
@hypothesis.settings(max_examples=25, derandomize=True, database=None, deadline=None)
def test_generated_requests_get_documented_answers_and_no_5xx(case):
    case.call_and_validate(
        checks=[
            schemathesis.checks.not_a_server_error,
            status_code_conformance,
            content_type_conformance,
            response_schema_conformance,
        ]
    )
