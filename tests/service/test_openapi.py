import json
import os
from pathlib import Path

import hypothesis
import schemathesis
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

COMMITTED = Path(__file__).parents[2] / "docs" / "openapi.json"
SCHEMA = schemathesis.openapi.from_path(COMMITTED)


def test_the_committed_file_is_current(service):
    served = service.http.get("/openapi.json").json()
    if os.environ.get("DORA_TEST_REWRITE"):
        COMMITTED.write_text(json.dumps(served, indent=2, ensure_ascii=False) + "\n", "utf-8")
    assert served == json.loads(COMMITTED.read_bytes()), "run this test with DORA_TEST_REWRITE=1"


@SCHEMA.parametrize()
@hypothesis.settings(max_examples=25, derandomize=True, database=None, deadline=None)
def test_generated_requests_get_documented_answers_and_no_5xx(replica, case):
    case.call_and_validate(
        base_url=replica.url,
        checks=[
            schemathesis.checks.not_a_server_error,
            status_code_conformance,
            content_type_conformance,
            response_schema_conformance,
        ],
    )
