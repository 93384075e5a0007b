// The chat, as both the widget and the demo page show it.

import { button, contactLink, element, fill } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { Connection } from "./connection.js";
import { Conversation } from "./conversation.js";
import { Log, bubble } from "./log.js";
import { keySheet, restartSheet } from "./sheets.js";
import { Suggestions } from "./suggestions.js";

const MAX_TEXT_LENGTH = 2000;
const STATUSES = {
  connecting: "Connecting…",
  online: "Online",
  busy: "Busy, trying again…",
  reconnecting: "Reconnecting…",
  offline: "Reconnecting…",
  locked: "Needs a key",
  unavailable: "Unavailable",
};

/** It fires `status`, with the new one as its detail, and `draw`. */
export class Chat extends EventTarget {
  assistant = null;
  log = new Log();
  #options;
  #connection;
  #started = false;
  #title = element("h2");
  #status = element("p.status", { role: "status" });
  #greeting = element("div.greeting");
  #typing = element("div.typing", { "aria-hidden": "true", hidden: true }, [1, 2, 3].map(() => element("i")));
  #trouble = element("p.notice", { hidden: true });
  #scroller = element("div.scroller", { tabindex: 0, role: "group", "aria-label": "Messages" });
  #sheet = element("div.sheets");
  #suggestions = new Suggestions((text, event) => {
    this.#say(text);
    // The button is about to go. A tap, though, should not raise the phone's keyboard.
    if (event.pointerType !== "touch") this.focus();
  });
  #text = element("input", {
    "aria-label": "Your message",
    placeholder: "Write a message",
    maxlength: MAX_TEXT_LENGTH,
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
    oninput: () => (this.conversation.draft = this.#text.value),
  });

  /**
   * `storage` names its place in the tab's storage. `own` may hold a `name` and a `greeting`, in
   * place of the service's. `tools` join its header. Without `asksForKey`, it never asks for one.
   */
  constructor({ storage, own = {}, tools = [], asksForKey = false }) {
    super();
    this.#options = { own, asksForKey };
    this.conversation = new Conversation(storage);
    this.conversation.addEventListener("change", () => this.#draw());
    this.#connection = new Connection(this.conversation, {
      assistant: (assistant) => this.introduce(assistant),
      status: (status) => this.#showStatus(status),
    });
    this.#text.value = this.conversation.draft;
    fill(this.#scroller, this.#greeting, this.log.element, this.#typing, this.#trouble);
    const parts = [this.#header(tools), this.#scroller, this.#suggestions.element, this.#sheet, this.#composer()];
    this.element = element("div.chat", parts);
    this.#showStatus("connecting");
    this.#followTheTab();
    // Opening the chat resizes it, and so does a phone's keyboard.
    new ResizeObserver(() => this.#scrollDown()).observe(this.#scroller);
  }

  /** Take what the service says of itself. */
  introduce(assistant) {
    const { own } = this.#options;
    const name = own.name || assistant.name || "DORA";
    this.assistant = { ...assistant, name };
    fill(this.#title, name);
    const kept = assistant.transcripts && element("p.kept", "Chats are kept for a while, and our staff may read them.");
    fill(this.#greeting, kept, bubble("dora", name, own.greeting || assistant.greeting));
    this.#draw();
  }

  /** Call it once the chat is on screen. A chat that nobody opens holds no socket. */
  start() {
    if (!this.#started) this.#connection.connect();
    this.#started = true;
  }

  focus() {
    this.#text.focus();
  }

  #header(tools) {
    const restart = { "aria-label": "New chat", title: "New chat", onclick: () => this.#askToRestart() };
    return element(
      "div.top",
      element("span.icon.brand", icon("chat")),
      element("div.title", this.#title, this.#status),
      button(".action.quiet", restart, icon("write")),
      tools,
    );
  }

  #composer() {
    const onsubmit = (event) => {
      event.preventDefault();
      const text = this.#text.value.trim();
      this.#text.value = this.conversation.draft = "";
      if (text) this.#say(text);
    };
    const send = element("button.send", { "aria-label": "Send" }, icon("send"));
    return element("form.composer", { onsubmit }, this.#text, send);
  }

  #followTheTab() {
    addEventListener("pagehide", () => this.#connection.close());
    // The Back button revives a page as it was, while the chat may have gone on elsewhere.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.conversation.load();
      this.#text.value = this.conversation.draft;
      if (this.#started) this.#connection.connect();
    });
    // While the tab was hidden, the session may have expired or staff may have changed a booking.
    document.addEventListener("visibilitychange", () => {
      const idle = this.#status.dataset.state === "online" && !this.conversation.outbox.length;
      if (idle && !document.hidden) this.#connection.connect();
    });
  }

  #say(text) {
    this.conversation.say(text);
    this.#connection.flush();
  }

  #draw() {
    if (!this.assistant) return;
    const grew = this.log.draw(this.conversation, this.assistant);
    this.#drawPrompts();
    if (grew) this.#scrollDown();
    this.dispatchEvent(new Event("draw"));
  }

  #drawPrompts() {
    const { outbox, sessionId, turns } = this.conversation;
    const { state } = this.#status.dataset;
    const offered = sessionId ? turns.at(-1)?.reply.suggestions : this.assistant?.suggestions;
    this.#suggestions.show(state === "online" && !outbox.length ? (offered ?? []) : []);
    this.#typing.hidden = !outbox.length || !["online", "busy"].includes(state);
  }

  /** To the end, or to the start of a last entry that is too long for the screen. */
  #scrollDown() {
    const last = this.log.element.lastElementChild;
    this.#scroller.scrollTop = last ? last.offsetTop - 12 : 0;
  }

  #showStatus(given) {
    const state = given === "locked" && !this.#options.asksForKey ? "unavailable" : given;
    if (state === "locked") this.#askForKey();
    if (state === this.#status.dataset.state) return;
    this.#status.dataset.state = state;
    fill(this.#status, STATUSES[state]);
    const contact = this.assistant?.contact && [" You can reach us: ", contactLink(this.assistant.contact)];
    fill(this.#trouble, "The chat cannot be reached just now.", contact);
    this.#trouble.hidden = !["offline", "unavailable"].includes(state);
    this.#drawPrompts();
    if (!this.#trouble.hidden) this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.dispatchEvent(new CustomEvent("status", { detail: state }));
  }

  #askForKey() {
    const unlock = (key) => {
      this.conversation.unlock(key);
      this.#closeSheet();
      this.#connection.connect();
    };
    const sheet = keySheet({ refused: Boolean(this.conversation.key), unlock });
    fill(this.#sheet, sheet);
    // The rest of a half-typed message must not land in the key's box.
    if (!this.#text.value) sheet.querySelector("input").focus();
  }

  #askToRestart() {
    if (!this.assistant) return;
    const bookings = [...this.conversation.latest.values()].map(({ reply }) => reply.booking);
    const standing = bookings.filter(({ status }) => status === "confirmed");
    const restart = () => {
      this.#closeSheet();
      this.conversation.restart();
      this.#connection.connect();
    };
    if (!standing.length) return restart();
    const keep = () => {
      this.#closeSheet();
      if (this.#status.dataset.state === "locked") this.#askForKey();
    };
    const sheet = restartSheet(standing, this.assistant, { keep, restart });
    fill(this.#sheet, sheet);
    sheet.querySelector("button").focus();
  }

  #closeSheet() {
    fill(this.#sheet);
    this.focus();
  }
}
