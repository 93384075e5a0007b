import datetime as dt

import pytest
import sqlalchemy as sa

from dora.db.tables.operations import transcripts
from dora.db.transcripts import Transcripts
from dora.errors import StoreUnavailableError
from dora.evaluation.conversation_files import read_file
from tests.service.harness import HOSTILE_NAME, error_of, wait_until


@pytest.fixture
def service(start):
    return start(transcript_days=7, timezone="Asia/Tokyo")


def stored(service):
    return service.database.store.read(lambda c: c.scalars(sa.select(transcripts.c.text)).all())


def troubled(service):
    return service.http.get("/transcripts").json()["conversations"]


def test_nothing_is_kept_by_default(start):
    service = start()
    service.say("corkage?")
    assert service.http.get("/transcripts").json() == {"days": 0, "conversations": []}
    assert stored(service) == []


def test_only_troubled_conversations_are_listed_and_each_whole(service):
    service.say("all is well")
    for text in ("hello", "corkage?", "corkage?", "thanks"):
        service.say(text, session_id="secret", request_id=text)
    (conversation,) = troubled(service)
    assert (conversation["text"], conversation["troubles"]) == ("corkage?", ["unanswered"])
    transcript = service.http.get(f"/transcripts/{conversation['id']}")
    turns = [(turn["text"], turn["troubles"]) for turn in transcript.json()["turns"]]
    assert turns == [("hello", []), ("corkage?", ["unanswered"]), ("thanks", [])]
    assert "secret" not in transcript.text
    assert error_of(service.http.get("/transcripts/other")) == (404, "not_found")


def test_like_questions_are_counted_until_they_are_answered(service):
    for text in ("any parking?", "what is corkage?", "I am Ada. Any corkage?", "Any corkage?"):
        service.say(text)
    corkage, parking = service.http.get("/questions").json()["questions"]
    assert (corkage["question"], corkage["count"], parking["count"]) == ("Any corkage?", 3, 1)
    answer = {"question": "Do you charge corkage?", "answer": "£10.", "venue": corkage["venue"]}
    added = service.http.post("/faq", json={**answer, "settles": corkage["wordings"]})
    assert (added.status_code, added.json()) == (201, answer)
    assert [entry.answer for entry in service.database.faq.entries()] == ["£10."]
    assert service.http.get("/questions").json()["questions"] == [parking]
    assert error_of(service.http.post("/faq", json={**answer, "venue": "X"})) == (422, "invalid")


def test_a_download_is_a_test_file_in_which_words_stay_words(service, tmp_path):
    texts = [HOSTILE_NAME, "yes", 'a"\n- user: b\r\x85\u2028\x1b #c: [\\', "🍝 " * 600 + "null?"]
    for text in texts:
        service.say(text, session_id="a")
    download = service.http.get(f"/transcripts/{troubled(service)[0]['id']}/test")
    assert download.headers["content-disposition"].startswith("attachment")
    (tmp_path / "a.yaml").write_bytes(download.content)
    file = read_file(tmp_path / "a.yaml")
    assert [turn.text for turn in file.scripts[0].turns] == texts
    assert file.now == dt.datetime(2026, 12, 30, 18)


@pytest.mark.parametrize(
    ("days", "later", "kept"),
    [(7, 6, True), (7, 7, False), (2, 3, False), (30, 8, False), (0, 6, True), (0, 7, False)],
)
def test_a_turn_stays_for_the_lesser_of_its_own_days_and_todays(service, days, later, kept):
    service.say("corkage?")
    wait_until(lambda: stored(service))
    now = service.engine.time + dt.timedelta(days=later)
    after = Transcripts(service.database.store, days=days, clock=lambda: now)
    assert bool(after.troubled()) is (kept and days > 0)
    after.prune()
    assert bool(stored(service)) is kept


def test_a_replica_deletes_what_has_expired_when_it_starts(start):
    earlier = start(transcript_days=1)
    earlier.engine.time -= dt.timedelta(days=2)
    earlier.say()
    wait_until(lambda: stored(earlier))
    start()
    wait_until(lambda: not stored(earlier))


def test_forgetting_a_session_or_a_customer_erases_their_turns(service):
    service.say("mine?", session_id="a")
    service.say("book it?", customer={"name": "Ada", "phone": "01632 960999"})
    service.say("theirs?")
    assert len(troubled(service)) == 3
    service.say("still to be written", session_id="a")
    service.http.delete("/sessions/a").raise_for_status()
    service.database.staff.forget(phone="01632 960999")
    assert len(troubled(service)) == 1
    assert stored(service) == ["theirs?"]


def test_turns_go_on_while_transcripts_cannot_be_written_and_none_is_lost(service, monkeypatch):
    def away(*_):
        raise StoreUnavailableError

    with monkeypatch.context() as patch:
        patch.setattr(Transcripts, "add", away)
        assert [service.say("why?", session_id="a")["turn"] for _ in range(2)] == [1, 2]
        assert troubled(service) == []
    wait_until(lambda: stored(service) == ["why?", "why?"])
