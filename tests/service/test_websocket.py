import pytest
from starlette.websockets import WebSocketDisconnect

from dora.service.routes import websocket


def say(socket, text="hello", **fields):
    socket.send_json({"text": text, **fields})
    return socket.receive_json()


def assert_shut_out(socket, answer):
    assert answer["error"]["code"] == "unauthorized"
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    assert closed.value.code == 1008


def test_a_session_moves_between_sockets_and_http(service):
    with service.http.websocket_connect("/ws") as socket:
        session = say(socket)["session_id"]
        second = say(socket, "book it", request_id="r", customer={"name": "A. Guest"})
    assert service.say("book it", session_id=session, request_id="r") == second
    with service.http.websocket_connect(f"/ws?session_id={session}") as socket:
        assert say(socket)["turn"] == 3
    assert service.database.staff.get(second["booking"]["reference"]).customer.name == "A. Guest"


def test_a_bad_frame_gets_an_error_and_the_socket_lives(start):
    frames = {
        "": "invalid",
        "hello": "invalid",
        "[]": "invalid",
        "[" * 60000: "invalid",
        '{"text": " "}': "invalid",
        '{"text": 1}': "invalid",
        " " * 65537: "too_large",
        '{"text": "a bug"}': "internal",
    }
    with start(rate_limit=2).http.websocket_connect("/ws") as socket:
        for frame, code in frames.items():
            socket.send_text(frame)
            assert socket.receive_json()["error"]["code"] == code
        socket.send_bytes(b"\xff\x00")
        assert socket.receive_json()["error"]["code"] == "invalid"
        assert say(socket)["turn"] == 1
        error = say(socket)["error"]
        assert error["code"] == "rate_limited"
        assert error["retry_after"] >= 1


def test_the_key_comes_in_a_header_or_the_first_frame(start):
    connect = start(api_keys="secret").http.websocket_connect
    with connect("/ws", headers={"Authorization": "Bearer secret"}) as socket:
        assert say(socket)["turn"] == 1
    with connect("/ws") as socket:
        assert say(socket, key="secret")["turn"] == 1
        assert say(socket)["turn"] == 2
    with connect("/ws") as socket:
        socket.send_json({"key": "secret"})
        assert say(socket)["turn"] == 1


def test_a_socket_without_the_key_is_closed(start, monkeypatch):
    service = start(api_keys="secret")
    connect = service.http.websocket_connect
    for fields in ({}, {"key": "wrong"}, {"key": ["secret"]}):
        with connect("/ws") as socket:
            assert_shut_out(socket, say(socket, **fields))
    with connect("/ws", headers={"Authorization": "Bearer wrong"}) as socket:
        assert_shut_out(socket, socket.receive_json())
    monkeypatch.setattr(websocket, "_KEY_SECONDS", 0.01)
    with connect("/ws") as socket:
        assert_shut_out(socket, socket.receive_json())
    assert service.engine.batches == []


def test_public_chat_does_not_open_a_chosen_id(start):
    connect = start(api_keys="secret", public_chat=True).http.websocket_connect
    with connect("/ws") as socket:
        session = say(socket)["session_id"]
    with connect(f"/ws?session_id={session}") as socket:
        assert say(socket)["turn"] == 2
    with connect("/ws?session_id=chosen") as socket:
        assert_shut_out(socket, say(socket))


def test_a_bad_session_id_is_named(service):
    with service.http.websocket_connect("/ws?session_id=%00") as socket:
        assert "session_id" in socket.receive_json()["error"]["message"]


def test_only_its_own_origin_and_the_listed_ones_connect(start):
    connect = start(cors_origins="https://shop.example").http.websocket_connect
    for origin in ("http://testserver", "https://shop.example"):
        with connect("/ws", headers={"Origin": origin}) as socket:
            assert say(socket)["turn"] == 1
    for origin in ("https://other.example", "http://testserver:81", "null"):
        with pytest.raises(WebSocketDisconnect), connect("/ws", headers={"Origin": origin}):
            pass
