// Asking the host for your seat back, in a browser that holds no token for it.

import { element, find, setText } from "../dom.js";
import { isolated } from "../table/words.js";
import { Refused, remembered, request } from "./api.js";
import { onClick, panel } from "./controls.js";

/** @import { State } from "../protocol.js" */
/** @import { Session } from "./session.js" */
/** @typedef {{id: string, name: string}} Person */
/** @typedef {{id: string, player: string, name: string, code: string, ticket: string, until: number}} Asked */

/** The seats that may be asked for, and this browser's request for one. */
export class Returning {
  /** @type {Person[]} */
  away = [];
  /** Stored, since a phone may close the page while its owner is passing on the code. @type {Asked | null} */
  asked;

  #session;
  #expiry = 0;
  #claiming = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.asked = JSON.parse(remembered.get(`asked:${session.tableId}`) || "null");
    onClick("[data-ask]", ({ dataset }) => this.#ask(dataset.ask));
    onClick("#ask-again", () => {
      panel("ask").close();
      panel("join").showModal();
    });
    session.on("state", (state) => this.#follow(state));
  }

  async listAway() {
    const { away } = await (await this.#session.fetch("seats")).json();
    if (JSON.stringify(away) === JSON.stringify(this.away)) return;
    this.away = away;
    find("#returning").hidden = away.length === 0;
    find("#returning .names").replaceChildren(
      ...this.away.map(({ id, name }) =>
        element("button", { type: "button", dir: "auto", "data-ask": id }, name),
      ),
    );
  }

  /** Show the code of the request that is waiting. */
  show() {
    if (!this.asked) return;
    setText(find("#ask-code"), this.asked.code);
    setText(find("#ask-name"), this.asked.name);
    find("#ask-waiting").hidden = false;
    panel("join").close();
    if (!panel("ask").open) panel("ask").showModal();
    clearTimeout(this.#expiry);
    // An approval outlasts its request, and may have come while the page was closed.
    this.#expiry = setTimeout(() => this.#claim(), this.asked.until - Date.now());
    if (this.#session.state) this.#follow(this.#session.state);
  }

  /** @param {string} [player] */
  async #ask(player) {
    if (this.asked?.player !== player) {
      const path = `/${this.#session.tableId}/seat-requests`;
      const made = await (await request(path, { body: { player } })).json();
      this.#keep({ ...made, until: Date.now() + 1000 * made.left });
    }
    this.show();
  }

  /** @param {State} state */
  #follow(state) {
    const { asked } = this;
    if (!asked) return;
    if (state.you) return this.#end();
    const status = state.table.seat_requests.find(({ id }) => id === asked.id)?.status;
    if (status === "approved") this.#claim();
    else if (status === "refused") this.#end("The host said no to that request.");
    else setText(find("#ask-status"), waitingFor(state, asked));
  }

  async #claim() {
    if (!this.asked || this.#claiming) return;
    const { ticket, name } = this.asked;
    this.#claiming = true;
    try {
      await this.#session.redeem(ticket);
      remembered.set("name", name);
      this.#end();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.code === "not_found") this.#end("That request has expired.");
      else setText(find("#ask-status"), `${error.message}.`);
    } finally {
      this.#claiming = false;
    }
  }

  /** @param {string} [failure] */
  #end(failure) {
    clearTimeout(this.#expiry);
    this.#keep(null);
    if (!failure) return panel("ask").close();
    find("#ask-waiting").hidden = true;
    setText(find("#ask-status"), failure);
    if (!panel("ask").open) panel("ask").showModal();
  }

  /** @param {Asked | null} asked */
  #keep(asked) {
    this.asked = asked;
    remembered.set(`asked:${this.#session.tableId}`, JSON.stringify(asked));
  }
}

/** @param {State} state @param {Asked} asked */
function waitingFor({ table, players }, asked) {
  if (players.some(({ id, connected }) => id === asked.player && connected)) {
    return `${isolated(asked.name)} is connected on another device now. Choose “Move my seat” there.`;
  }
  const host = players.find(({ id }) => id === table.host);
  if (host?.connected) return `Waiting for ${isolated(host.name)} to let you in…`;
  if (table.host !== asked.player) return "The host isn't here. Ask them to open the table.";
  return "This is the host's seat. Another player can let you in once they are standing in, and so can whoever runs the server, with “prial tables --host-link”.";
}
