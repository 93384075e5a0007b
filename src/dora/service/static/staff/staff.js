// The staff page: the key, the tabs, and keeping what is on screen fresh.

import { byId, element, fill } from "../shared/dom.js";
import { request } from "../shared/requests.js";
import { DayView } from "./day.js";
import { MessagesView } from "./messages.js";
import { ReviewView } from "./review.js";
import { service } from "./service.js";
import { WebhooksView } from "./webhooks.js";

const REFRESH_MS = 15000;

// A view has a `title`, an `element` and `refresh()`. One that is `watched` is refreshed even while
// another is shown, and has a `count` of what waits. One that is `unused` has no tab.
const makeViews = () => ({
  bookings: new DayView(refresh),
  messages: new MessagesView(),
  review: new ReviewView(),
  webhooks: new WebhooksView(),
});

let views = makeViews();
let signedOut = false;
let freshAt = null;

const chosen = () => Object.keys(views).find((name) => `#${name}` === location.hash) ?? "bookings";
const tabs = Object.entries(views).map(([name, { title }]) => {
  const count = element("span.count");
  return { name, count, link: element("a", { href: `#${name}` }, title, " ", count) };
});

function drawFrame() {
  const shown = views[chosen()].element;
  if (!shown.isConnected) fill(byId("view"), shown);
  for (const { name, link, count } of tabs) {
    link.ariaCurrent = name === chosen() ? "page" : null;
    link.hidden = Boolean(views[name].unused);
    fill(count, views[name].count && String(views[name].count));
  }
  byId("tabs").hidden = false;
  byId("lock").hidden = !service.key;
}

async function refresh() {
  if (signedOut) return;
  try {
    service.assistant = await request("assistant");
    const { name, staff_needs_key } = service.assistant;
    fill(byId("name"), name ?? "DORA");
    document.title = `Staff · ${name ?? "DORA"}`;
    if (staff_needs_key && !service.key) return signOut();
    const due = Object.values(views).filter((view) => view.watched || view === views[chosen()]);
    await Promise.all(due.map((view) => view.refresh()));
    freshAt = new Date().toLocaleTimeString(service.assistant.locale, { timeStyle: "short" });
    fill(byId("stale"));
  } catch (error) {
    const warning = `${error.message} ${freshAt ? `This is how things stood at ${freshAt}.` : "Trying again."}`;
    if (!signedOut && byId("stale").textContent !== warning) fill(byId("stale"), warning);
  }
  if (!signedOut && service.assistant) drawFrame();
}

/** Takes every customer's details off the screen. */
function signOut(cause = "Enter one of the service's keys. It is kept in this tab only.") {
  signedOut = true;
  service.useKey(null);
  views = makeViews();
  for (const id of ["view", "stale", "toast"]) fill(byId(id));
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("tabs").hidden = byId("lock").hidden = true;
  byId("sign-in").hidden = false;
  fill(byId("sign-in-cause"), cause);
  byId("key").focus();
}

byId("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  service.useKey(byId("key").value.trim());
  byId("key").value = "";
  byId("sign-in").hidden = true;
  signedOut = false;
  refresh();
});
byId("lock").addEventListener("click", () => signOut());
service.addEventListener("refused", () => signOut("That key was refused. Try another."));
service.addEventListener("wrote", refresh);
addEventListener("hashchange", () => {
  if (!byId("tabs").hidden) drawFrame();
  refresh();
});
addEventListener("online", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
setInterval(() => document.hidden || refresh(), REFRESH_MS);

fill(byId("tabs"), tabs.map(({ link }) => link));
refresh();
