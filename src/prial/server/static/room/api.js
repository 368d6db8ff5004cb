// The HTTP routes, and the tokens that this browser holds for them.

import { lasting, thisTab } from "../storage.js";

const TOKEN_PREFIX = "prial:token:";

export class Refused extends Error {
  /** @param {import("../protocol.js").Refusal} refusal */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export const OFFLINE = { code: "offline", message: "The server can't be reached just now" };

/** @typedef {{token?: string | null, body?: object, method?: string}} Options */

/**
 * A GET, or with a body a POST. Anything but success is thrown as `Refused`.
 * @param {string} path after /api/tables
 * @param {Options} [options]
 */
export function request(path, options) {
  return call(`/api/tables${path}`, options);
}

/** The same, for any route. @param {string} address @param {Options} options */
export function call(address, { token, body, method = body ? "POST" : "GET" } = {}) {
  return answerTo(address, {
    method,
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
}

/**
 * Part of a page, which the server has rendered and escaped.
 * @param {string} address
 */
export async function fragment(address) {
  return document.createRange().createContextualFragment(await (await answerTo(address)).text());
}

/** @param {string} address @param {RequestInit} [options] */
async function answerTo(address, options) {
  const response = await fetch(address, options).catch(() => null);
  if (response?.ok) return response;
  throw new Refused((await response?.json().catch(() => null)) ?? OFFLINE);
}

export const tokens = {
  /** @param {string} tableId */
  get: (tableId) => lasting.get(TOKEN_PREFIX + tableId),
  /** @param {string} tableId @param {string} token */
  set: (tableId, token) => lasting.set(TOKEN_PREFIX + tableId, token),
  /** @param {string} tableId */
  forget: (tableId) => lasting.remove(TOKEN_PREFIX + tableId),
  tableIds: () =>
    lasting
      .keys()
      .filter((key) => key.startsWith(TOKEN_PREFIX))
      .map((key) => key.slice(TOKEN_PREFIX.length)),
};

/** Whatever else this browser keeps between visits, such as your "name". */
export const remembered = {
  /** @param {string} what */
  get: (what) => lasting.get(`prial:${what}`) ?? "",
  /** @param {string} what @param {string} value */
  set: (what, value) => lasting.set(`prial:${what}`, value),
};

/** When this browser last sat at a table, as whom, and whether as its host. */
export const visits = {
  /** @param {string} tableId @returns {{at: number, you?: string, hosting?: boolean}} */
  get: (tableId) => ({ at: 0, ...JSON.parse(remembered.get(`visit:${tableId}`) || "{}") }),
  /** @param {string} tableId @param {string} you @param {boolean} hosting */
  note: (tableId, you, hosting) =>
    remembered.set(`visit:${tableId}`, JSON.stringify({ at: Date.now(), you, hosting })),
};

/**
 * Go to a table, and there press the host's button for a command, as soon as there is one.
 * @param {string} tableId @param {string} [command]
 */
export function goToTable(tableId, command = "") {
  thisTab.set(`prial:errand:${tableId}`, command);
  // With storage blocked, cookies usually are too, and a new host would arrive as a stranger.
  const seat = lasting.unsaved.get(TOKEN_PREFIX + tableId);
  location.assign(`/t/${tableId}${seat ? `#${new URLSearchParams({ seat, command })}` : ""}`);
}

/** Take what `goToTable` had to put in the address. @param {string} tableId */
export function arriveAt(tableId) {
  const carried = new URLSearchParams(location.hash.slice(1));
  const seat = carried.get("seat");
  if (!seat) return;
  history.replaceState(null, "", location.pathname);
  // Where storage works, this link isn't ours, and mustn't replace a seat.
  if (lasting.works()) return;
  tokens.set(tableId, seat);
  thisTab.set(`prial:errand:${tableId}`, carried.get("command") ?? "");
}

/** The command that `goToTable` left, once. @param {string} tableId */
export function takeErrand(tableId) {
  const command = thisTab.get(`prial:errand:${tableId}`);
  thisTab.remove(`prial:errand:${tableId}`);
  return command;
}
