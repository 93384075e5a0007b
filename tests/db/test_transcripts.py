import datetime as dt
from dataclasses import replace

from dora.db.transcripts import KeptTurn, Transcripts
from dora.dialogue.turns import Trouble

NOW = dt.datetime(2027, 1, 6, 9, tzinfo=dt.UTC)
HELLO = KeptTurn(conversation="a", turn=1, at=NOW, text="hi", reply="Hello", actions=("x-greet",))
ASKED = replace(HELLO, turn=2, troubles=(Trouble.UNANSWERED, Trouble.REPEATED), question="Why?")


def test_turns_are_kept_once_then_settled_and_then_expire(database):
    def transcripts(later):
        return Transcripts(database.store, days=1, clock=lambda: NOW + dt.timedelta(hours=later))

    kept = transcripts(23)
    kept.add([ASKED])
    kept.add([HELLO, ASKED])
    assert (kept.conversation("a"), kept.unanswered(), kept.prune()) == (
        [HELLO, ASKED],
        [ASKED],
        False,
    )
    kept.settle({"Why?"})
    assert (kept.unanswered(), kept.troubled()) == ([], [replace(ASKED, question=None)])
    assert transcripts(24).prune()
    assert kept.conversation("a") == []
