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
export async function request(path, { token, body } = {}) {
  const response = await fetch(`/api/tables${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  }).catch(() => null);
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

/** What saves typing next time: "name", the server's "key". */
export const remembered = {
  /** @param {string} what */
  get: (what) => localStorage.getItem(`prial:${what}`) ?? "",
  /** @param {string} what @param {string} value */
  set: (what, value) => localStorage.setItem(`prial:${what}`, value),
};
