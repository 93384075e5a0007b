// The websocket. It reconnects, and sends the unanswered message again under the same request id.

const LONGEST_PAUSE_MS = 5000;
const ANSWER_MS = 30000;

/** A version 4 UUID. `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function requestId() {
  const digit = () => crypto.getRandomValues(new Uint8Array(1))[0] % 16;
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => digit().toString(16));
}

export class Connection {
  #socket = null;
  #timer = null;
  #failures = 0;

  /** `chat` gives `sessionId`, `key` and `outbox`; `on` has status, reply, refusal and signIn. */
  constructor(chat, on) {
    this.chat = chat;
    this.on = on;
  }

  connect() {
    this.#drop();
    const url = new URL("ws", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    if (this.chat.sessionId) url.searchParams.set("session_id", this.chat.sessionId);
    this.#socket = Object.assign(new WebSocket(url), {
      onopen: () => this.#opened(),
      onmessage: (event) => this.#received(JSON.parse(event.data)),
      onclose: () => this.#lost(),
    });
  }

  /** Send the oldest unanswered message, unless an answer or a retry is awaited. */
  flush() {
    const [message] = this.chat.outbox;
    if (!message || this.#timer || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    // A network that vanishes closes nothing.
    this.#after(ANSWER_MS, () => this.#lost());
  }

  #opened() {
    this.#failures = 0;
    this.on.status("online", "Online");
    if (this.chat.key) this.#socket.send(JSON.stringify({ key: this.chat.key }));
    this.flush();
  }

  #received(answer) {
    this.#cancelTimer();
    const { error } = answer;
    if (error?.code === "unauthorized") {
      this.#drop();
      this.on.status("offline", "Needs a key");
      this.on.signIn();
    } else if (error?.retry_after) {
      this.on.status("connecting", "Busy, trying again…");
      this.#after(error.retry_after * 1000, () => this.flush());
    } else {
      this.on.status("online", "Online");
      if (error) this.on.refusal(error);
      else this.on.reply(answer);
      this.flush();
    }
  }

  #lost() {
    this.#drop();
    this.on.status("connecting", "Reconnecting…");
    // The jitter keeps every page from coming back to a restarted service at once.
    const pause = Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.#failures++);
    this.#after(pause * (0.5 + Math.random() / 2), () => this.connect());
  }

  #drop() {
    this.#cancelTimer();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #after(milliseconds, action) {
    this.#timer = setTimeout(() => {
      this.#timer = null;
      action();
    }, milliseconds);
  }

  #cancelTimer() {
    clearTimeout(this.#timer);
    this.#timer = null;
  }
}
