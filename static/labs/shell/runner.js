// Sends runs one at a time. Of those asked for in the meantime, only the newest follows.

import { t } from "../../i18n.js";
import { post } from "../../site.js";

async function send(url, request) {
  let reply;
  try {
    reply = await post(url, request);
  } catch {
    return { error: t("The server did not answer. Check your connection.") };
  }
  const body = await reply.json().catch(() => ({}));
  if (body.spec || body.error) return body;
  return { error: t("The run could not be made. If it happens again, reload the page.") };
}

export class Runner {
  #next = null;
  busy = false;

  constructor(url, receive) {
    this.url = url;
    this.receive = receive;
  }

  async ask(request, cause) {
    this.#next = { request, cause };
    if (this.busy) return;
    const asked = this.#next;
    [this.#next, this.busy] = [null, true];
    const reply = await send(this.url, asked.request);
    this.busy = false;
    const newer = this.#next;
    if (newer) this.ask(newer.request, newer.cause);
    await this.receive(reply, { ...asked, stale: Boolean(newer) });
  }

  /** How a background run stands, or null if the server could not say just now. */
  async look(id) {
    try {
      const reply = await fetch(this.#address(id), { headers: { Accept: "application/json" } });
      const body = await reply.json();
      if (reply.status >= 500) return null;
      return reply.ok ? body : { id, state: "failed", error: body.error };
    } catch {
      return null;
    }
  }

  async cancel(id) {
    return !(await send(`${this.#address(id)}/cancel`, {})).error;
  }

  #address(id) {
    return `${this.url.split("?")[0]}/${id}`;
  }
}
