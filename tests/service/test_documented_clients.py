"""The examples of docs/api.md, against the real service."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dora.service.problems import Code
from dora.service.schemas import TurnReply, TurnRequest
from tests.service.harness import wait_until

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")


def examples(language, replica):
    blocks = re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.M | re.S)
    return [block.replace("127.0.0.1:8000", f"127.0.0.1:{replica.port}") for block in blocks]


def run(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, timeout=60).stdout


def test_the_page_lists_every_field_and_error_and_no_example_goes_unrun():
    names = [*TurnRequest.model_fields, *TurnReply.model_fields, *(code.label for code in Code)]
    assert [name for name in names if f"`{name}`" not in PAGE] == []
    assert set(re.findall(r"^```(\w+)", PAGE, re.M)) == {"sh", "python", "js"}


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not on the path")
def test_the_curl_examples_work(replica):
    turn, session, added, bookings, (rasa,) = (
        json.loads(run("sh", "-c", example)) for example in examples("sh", replica)
    )
    assert turn["venue"]["name"] == "Trattoria Sole"
    assert session["state"] == turn["state"]
    assert added in bookings["bookings"]
    assert rasa["text"] == turn["text"]


def test_the_python_example_books_a_table(replica):
    (example,) = examples("python", replica)
    _, confirmation, booking = run(sys.executable, "-c", example).splitlines()
    status, reference = booking.split()
    assert status == "confirmed"
    assert reference in confirmation


def test_the_javascript_examples_work(replica, browser):
    page = browser.new_page()
    page.goto(f"{replica.url}/healthz")
    page.evaluate("window.printed = []; console.log = (line) => printed.push(line); null")
    over_http, over_websocket = examples("js", replica)
    for example in (over_http, over_websocket):
        page.evaluate(f"async () => {{ {example} }}")
    wait_until(lambda: page.evaluate("printed.length") == 3)
    offer, phone, offer_again = page.evaluate("printed")
    assert "01632 960011" in phone
    assert offer == offer_again
