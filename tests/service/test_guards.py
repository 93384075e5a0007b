import pytest

from dora.service.server import exposure_warning
from dora.settings import Settings
from tests.service.harness import error_of, unique

KEYS = "first-key,second-key"

PRIVATE = [
    ("POST", "/turn", {"text": "hello", "session_id": "chosen"}),
    ("GET", "/sessions/chosen", None),
    ("DELETE", "/sessions/chosen", None),
    ("GET", "/bookings", None),
    ("GET", "/bookings/ABC", None),
    ("POST", "/bookings/ABC/cancel", None),
    *(("GET", path, None) for path in ("/handoffs", "/transcripts", "/questions", "/deliveries")),
    ("POST", "/webhooks/rest/webhook", {"sender": "a", "message": "hello"}),
]


@pytest.mark.parametrize("public_chat", [False, True])
def test_private_routes_need_a_key(start, public_chat):
    http = start(api_keys=KEYS, public_chat=public_chat).http
    for method, path, body in PRIVATE:
        for refused in (
            "",
            "Bearer",
            "Bearer first",
            "Basic first-key",
            f"Bearer {KEYS}",
            "Bearer é",
        ):
            headers = {"Authorization": refused.encode()}
            response = http.request(method, path, json=body, headers=headers)
            assert error_of(response) == (401, "unauthorized"), (path, refused)
            assert response.headers["www-authenticate"] == "Bearer"
        for accepted in ("Bearer first-key", "bearer second-key"):
            response = http.request(method, path, json=body, headers={"Authorization": accepted})
            assert response.status_code in (200, 204, 404), path


def test_only_the_operations_routes_are_open(start):
    service = start(api_keys=KEYS)
    assert error_of(service.post()) == (401, "unauthorized")
    paths = service.http.get("/openapi.json").json()["paths"]
    unguarded = {path for path in paths for spec in paths[path].values() if "security" not in spec}
    assert unguarded == {"/healthz", "/readyz", "/metrics", "/assistant"}
    assert all(service.http.get(path).is_success for path in (*unguarded, "/", "/docs"))


def test_public_chat_is_open_on_ids_that_any_replica_made(start):
    service = start(api_keys=KEYS, public_chat=True)
    session = service.say()["session_id"]
    assert service.say(session_id=session)["turn"] == 2
    assert service.http.get(f"/sessions/{session}").is_success
    assert service.http.delete(f"/sessions/{session}").is_success
    assert start(api_keys="newer-key", public_chat=True).say(session_id=session)["turn"] == 1
    assert error_of(service.post(session_id=session[::-1])) == (401, "unauthorized")


def test_cors_is_closed_but_to_the_listed_origins(start):
    def allowed(service, origin):
        asking = {
            "Origin": origin,
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "authorization, content-type",
        }
        response = service.http.options("/turn", headers=asking)
        return response.is_success and response.headers["access-control-allow-origin"] == origin

    assert not allowed(start(), "https://shop.example")
    service = start(cors_origins="https://Shop.example/")
    assert allowed(service, "https://shop.example")
    assert not allowed(service, "https://other.example")
    refused = service.http.post(
        "/turn", content="a" * 70000, headers={"Origin": "https://shop.example"}
    )
    assert refused.headers["access-control-allow-origin"] == "https://shop.example"


def test_curl_may_leave_the_type_out_and_a_page_may_not(service):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert service.http.post("/turn", content='{"text": "a"}', headers=form).is_success
    from_a_page = {**form, "Origin": "https://other.example"}
    response = service.http.post("/turn", content='{"text": "a"}', headers=from_a_page)
    assert error_of(response) == (422, "invalid")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_holds_at_most_64_kib(service, chunked):
    def post(size):
        body = b'{"text": "a"}'.ljust(size)
        return service.http.post("/turn", content=iter([body[:9], body[9:]]) if chunked else body)

    assert post(65536).is_success
    assert error_of(post(65537)) == (413, "too_large")


def test_a_session_is_limited_alone_and_may_still_replay(start, store_url):
    service, session = start(redis_url=store_url, rate_limit=2), unique()
    service.say(session_id=session)
    last = service.say(session_id=session, request_id="r")
    refused = service.post(session_id=session)
    assert error_of(refused) == (429, "rate_limited")
    assert 1 <= int(refused.headers["retry-after"]) <= 60
    assert service.say(session_id=session, request_id="r") == last
    assert service.say(session_id=unique())["turn"] == 1


def test_new_sessions_are_limited_whether_made_or_chosen(start):
    service = start(rate_limit=2, new_session_limit=None)
    sessions = [service.say()["session_id"] for _ in range(10)]
    assert error_of(service.post()) == (429, "rate_limited")
    assert error_of(service.post(session_id="chosen")) == (429, "rate_limited")
    assert service.say(session_id=sessions[0])["turn"] == 2


def test_a_rate_limit_of_0_turns_both_limits_off(start):
    service = start(rate_limit=0, new_session_limit=None)
    assert [service.say(session_id="a")["turn"] for _ in range(130)][-1] == 130


def test_listening_beyond_loopback_without_keys_is_warned_of():
    assert "DORA_API_KEYS" in exposure_warning("0.0.0.0", Settings())
    assert exposure_warning("0.0.0.0", Settings(api_keys=("a",))) is None
    assert exposure_warning("127.0.0.1", Settings()) is None
    assert exposure_warning("::1", Settings()) is None
