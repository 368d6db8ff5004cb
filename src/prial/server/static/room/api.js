// The HTTP routes, and the tokens that this browser holds for them.

const TOKEN_PREFIX = "prial:token:";

export class Refused extends Error {
  /** @param {import("../protocol.js").Refusal} refusal */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export const OFFLINE = { code: "offline", message: "The server can't be reached just now" };

/**
 * A GET, or with a body a POST. Anything but success is thrown as `Refused`.
 * @param {string} path after /api/tables
 * @param {{token?: string | null, body?: object}} options
 */
export function request(path, { token, body } = {}) {
  return answerTo(`/api/tables${path}`, {
    method: body ? "POST" : "GET",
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
  get: (tableId) => localStorage.getItem(TOKEN_PREFIX + tableId),
  /** @param {string} tableId @param {string} token */
  set: (tableId, token) => localStorage.setItem(TOKEN_PREFIX + tableId, token),
  /** @param {string} tableId */
  forget: (tableId) => localStorage.removeItem(TOKEN_PREFIX + tableId),
  tableIds: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(TOKEN_PREFIX))
      .map((key) => key.slice(TOKEN_PREFIX.length)),
};

/** Whatever else this browser keeps between visits, such as your "name". */
export const remembered = {
  /** @param {string} what */
  get: (what) => localStorage.getItem(`prial:${what}`) ?? "",
  /** @param {string} what @param {string} value */
  set: (what, value) => localStorage.setItem(`prial:${what}`, value),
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
  sessionStorage.setItem(`prial:errand:${tableId}`, command);
  location.assign(`/t/${tableId}`);
}

/** The command that `goToTable` left, once. @param {string} tableId */
export function takeErrand(tableId) {
  const command = sessionStorage.getItem(`prial:errand:${tableId}`);
  sessionStorage.removeItem(`prial:errand:${tableId}`);
  return command;
}
