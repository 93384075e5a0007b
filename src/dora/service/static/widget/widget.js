// The chat in a corner of someone else's page, in a shadow root so that no style crosses either way.

import { Chat } from "../chat/chat.js";
import { button, element } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { SERVICE, request } from "../shared/requests.js";
import { recall, remember } from "../shared/storage.js";
import { paint } from "./colour.js";

const STORAGE = `dora.chat.1 ${SERVICE}`;
const STYLES = ["shared/theme.css", "chat/chat.css", "widget/widget.css"];
const ADVICE = {
  unavailable: "the service needs a key. Set DORA_PUBLIC_CHAT=1 to let customers chat without one.",
  offline: `no connection. If the service is up, add ${location.origin} to DORA_CORS_ORIGINS.`,
};
const small = matchMedia("(max-width: 520px), (max-height: 480px)");

/** `options` are the script tag's data- attributes. A second tag adds no second chat. */
export async function mount(options) {
  if (document.readyState === "loading") {
    await new Promise((ready) => addEventListener("DOMContentLoaded", ready));
  }
  if (document.querySelector("dora-chat")) return;
  const root = document.body.appendChild(element("dora-chat")).attachShadow({ mode: "open" });
  const [assistant] = await Promise.all([request("assistant"), ...STYLES.map((path) => style(root, path))]);
  new Widget(root, assistant, options).restore();
}

function style(root, path) {
  const href = new URL(`static/${path}`, SERVICE);
  return new Promise((onload, onerror) => root.append(element("link", { rel: "stylesheet", href, onload, onerror })));
}

class Widget {
  #chat;
  #launcher;
  #panel;

  constructor(root, assistant, { name, greeting, colour, color, theme, side }) {
    const close = button(".action.quiet", { "aria-label": "Close the chat", onclick: () => this.#close() }, icon("close"));
    this.#chat = new Chat({ storage: STORAGE, own: { name, greeting }, tools: [close] });
    this.#chat.introduce(assistant);
    this.#chat.addEventListener("status", ({ detail }) => ADVICE[detail] && console.warn(`DORA: ${ADVICE[detail]}`));

    const label = { "aria-label": `Chat with ${this.#chat.assistant.name}` };
    const onclick = (event) => this.#open({ typing: event.pointerType !== "touch" });
    this.#launcher = button(".launcher", { ...label, "aria-haspopup": "dialog", onclick }, icon("chat"));
    const oncancel = () => this.#close();
    this.#panel = element("dialog.panel", { ...label, oncancel }, this.#chat.element);
    const frame = element("div.themed", { lang: assistant.locale, dir: "ltr", "data-theme": theme, "data-side": side });
    frame.append(this.#launcher, this.#panel);
    paint(frame, colour ?? color);
    root.append(frame);

    this.#keepKeys();
    this.#fitTheScreen();
    addEventListener("pageshow", ({ persisted }) => persisted && this.restore());
  }

  /** As it was on the last page. On a phone it would hide a new page, so only a reload reopens it. */
  restore() {
    const openOn = recall(`${STORAGE} open`);
    this.#show(Boolean(openOn) && (!small.matches || openOn === location.href));
  }

  #open({ typing }) {
    remember(`${STORAGE} open`, location.href);
    this.#show(true);
    if (typing) this.#chat.focus();
  }

  #close() {
    remember(`${STORAGE} open`, null);
    this.#show(false);
    this.#launcher.focus();
  }

  /** On a phone it covers the page, and is modal. Elsewhere it leaves the focus where it is. */
  #show(shown) {
    this.#panel.close();
    this.#launcher.hidden = shown;
    if (!shown) return;
    if (small.matches) this.#panel.showModal();
    else this.#panel.open = true;
    this.#chat.start();
  }

  /** The page cannot see that a box in here has the focus, and would take keys for its shortcuts. */
  #keepKeys() {
    for (const type of ["keydown", "keypress", "keyup"]) {
      this.#panel.addEventListener(type, (event) => event.stopPropagation());
    }
    this.#panel.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.defaultPrevented || event.isComposing) return;
      event.preventDefault();
      this.#close();
    });
  }

  /** A phone's keyboard covers the page without resizing it. */
  #fitTheScreen() {
    const fit = () => {
      const { offsetTop, offsetLeft, width, height } = visualViewport;
      const sizes = { top: offsetTop, left: offsetLeft, width, height };
      for (const [name, size] of Object.entries(sizes)) this.#panel.style.setProperty(`--seen-${name}`, `${size}px`);
    };
    visualViewport.addEventListener("resize", fit);
    visualViewport.addEventListener("scroll", fit);
    small.addEventListener("change", () => {
      const focused = this.#panel.getRootNode().activeElement;
      this.#show(this.#panel.open);
      focused?.focus();
    });
  }
}
