// The staff routes, called with the key that this tab holds.

import { request } from "../shared/requests.js";
import { recall, remember } from "../shared/storage.js";

const STORAGE = "dora.staff.1";

/** It fires `refused` when the key is, and `wrote` after each write. */
class Service extends EventTarget {
  key = recall(STORAGE)?.key ?? null;
  /** What `GET /assistant` last said: the name, the locale and today's date. */
  assistant = null;

  useKey(key) {
    this.key = key;
    remember(STORAGE, { key });
  }

  read(path, query = {}) {
    const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
    return this.#call(given.size ? `${path}?${given}` : path, {});
  }

  async write(path, { method = "POST", ...options } = {}) {
    const answer = await this.#call(path, { method, ...options });
    this.dispatchEvent(new Event("wrote"));
    return answer;
  }

  async #call(path, options) {
    const { key } = this;
    try {
      return await request(path, { key, ...options });
    } catch (error) {
      if (error.code === "unauthorized" && key === this.key) this.dispatchEvent(new Event("refused"));
      throw error;
    }
  }
}

export const service = new Service();
