"""The demo page and /docs."""

from playwright.sync_api import expect

from tests.service.pages.driving import KEY, PHONE, overflow, say, send


def test_the_inspector_shows_what_each_turn_heard_and_changed(visit, shop):
    page = visit(shop.url)
    expect(page.get_by_label("Your message")).to_be_focused()
    say(page, "thai 🍜")
    page.reload()
    say(page, "greek")
    steps = page.locator("#steps")
    expect(steps.locator(".command .origin")).to_have_text("“greek” · 0:5 · model")
    expect(steps.locator(".row.changed")).to_contain_text("thai 🍜 greek")
    expect(steps.locator(".row.removed")).to_contain_text("restaurant inform choice")
    expect(steps.locator(".pill")).to_have_text(["restaurant", "name-a-venue"])
    page.get_by_label("Earlier turn").click()
    expect(page.locator("#turn")).to_have_text("Turn 1")
    expect(steps.locator(".sentence mark")).to_have_text("thai 🍜")

    page.set_viewport_size({"width": 320, "height": 568})
    expect(page.locator("#inspector")).to_be_hidden()
    say(page, "w" * 300)
    assert overflow(page.locator("html")) == overflow(page.locator(".scroller")) == 0
    page.get_by_role("button", name="Inspector").click()
    assert overflow(steps) == 0
    page.keyboard.press("Escape")
    expect(page.get_by_label("Your message")).to_be_visible()


def test_a_restart_that_lost_the_session_and_wants_a_key_is_noticed_at_once(visit, site, shop):
    page = visit(shop.url, PHONE)
    say(page, "book restaurant")
    box, status = page.get_by_label("Your message"), page.get_by_role("status")
    try:
        shop.kill()
        expect(status).to_have_text("Reconnecting…")
        assert overflow(status) == 0
        box.fill("half ")
        shop.environment["DORA_PUBLIC_CHAT"] = "0"
        shop.start()
        expect(page.get_by_role("dialog")).to_contain_text("Ask whoever")
        page.keyboard.type("typed")
        expect(box).to_have_value("half typed")
        for key, prompt in (("wrong", "Ask whoever"), (KEY, "was refused")):
            expect(page.get_by_role("dialog")).to_contain_text(prompt)
            page.get_by_label("Key", exact=True).fill(key)
            page.keyboard.press("Enter")
        expect(status).to_have_text("Online")
        expect(page.locator(".log .notice")).to_contain_text("What you booked stands")
        expect(page.locator(".chip")).to_have_text(["show salon", "book restaurant"])

        customer = visit(site.url)
        customer.get_by_role("button", name="Chat with").click()
        expect(customer.locator(".notice")).to_contain_text("You can reach us: 01632 960777")
        expect(customer.get_by_label("Key", exact=True)).to_have_count(0)
    finally:
        shop.kill()
        shop.environment["DORA_PUBLIC_CHAT"] = "1"
        send(page, "written in the outage")
        shop.start()
    expect(page.locator(".log .bubble.dora").last).to_contain_text("heard: written in the outage")


def test_the_api_reference_needs_no_other_host(visit, shop):
    page = visit(f"{shop.url}/docs")
    page.get_by_text("Take Turn").click()
    expect(page.get_by_text("a cheap italian place in the centre").first).to_be_visible()
