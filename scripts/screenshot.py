"""`python -m scripts.screenshot`: book a table on the demo page, and save the README's picture."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from scripts.faults.processes import Replica

PICTURE = Path(__file__).parents[1] / "docs" / "demo.png"
SAID = (
    "A cheap Italian place in the centre",
    "Yes, for four of us on Friday",
    "Half seven",
)


def main() -> None:
    program = shutil.which("chromium") or sys.exit("error: it needs chromium on the path")
    expect.set_options(timeout=120_000)
    with Replica({"DORA_NOW": "2027-01-06T09:00"}) as replica, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        page = browser.new_page(viewport={"width": 1180, "height": 1054}, device_scale_factor=1.5)
        page.set_default_timeout(120_000)
        page.goto(replica.url)
        replies = page.locator(".log .bubble.dora")
        for turn, text in enumerate(SAID, 1):
            page.get_by_label("Your message").fill(text)
            page.keyboard.press("Enter")
            expect(replies).to_have_count(turn)
        print(*page.locator(".bubble").all_text_contents(), sep="\n")
        if not page.locator(".card.booking").count():
            sys.exit(f"error: the model booked no table, so {PICTURE.name} is unchanged")
        page.screenshot(path=PICTURE, animations="disabled")


if __name__ == "__main__":
    main()
