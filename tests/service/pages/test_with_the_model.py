"""The pages over the real engine and the sample town."""

import pytest
from playwright.sync_api import expect

from scripts.faults.processes import Replica
from tests.service.pages.driving import send


@pytest.fixture(scope="module")
def town(browser):
    with Replica({"DORA_NOW": "2027-01-06T09:00", "DORA_TRANSCRIPT_DAYS": "1"}) as replica:
        yield replica


def test_a_booking_in_the_chat_reaches_the_staff_page(visit, town):
    page = visit(town.url)
    page.locator(".chip").first.click()
    expect(page.locator("#steps .command").first).to_be_visible()
    page.get_by_role("button", name="New chat").click()
    send(page, "A cheap Italian place in the centre")
    expect(page.locator(".card.venue")).to_contain_text("Trattoria Sole")
    send(page, "Book it for 4 people today at 7:30pm")
    reference = page.locator(".card.booking code").inner_text()
    page.get_by_role("link", name="Staff").click()
    expect(page.locator("li.booking")).to_contain_text(f"4 people · Trattoria Sole{reference}")


def test_an_answer_that_staff_add_is_given_on_the_next_turn(visit, town):
    question, answer = "Do you sell gift vouchers?", "Vouchers start at £20."
    chat = visit(town.url)
    send(chat, question)
    expect(chat.locator(".log .bubble.dora")).to_have_count(1)
    staff = visit(f"{town.url}/staff#review")
    staff.get_by_role("button", name="Add an answer").click()
    staff.get_by_label("Answer", exact=True).fill(answer)
    staff.get_by_role("button", name="Save the answer").click()
    expect(staff.get_by_text("Every question had an answer.")).to_be_visible()
    send(chat, question)
    expect(chat.locator(".log .bubble.dora").last).to_contain_text(answer)
