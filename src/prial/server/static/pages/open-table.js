// What the two forms that open a table share.

import { findAll } from "../dom.js";
import { goToTable, remembered, request, tokens } from "../room/api.js";

/** Fill in the name and the key that this browser last used. @param {HTMLFormElement} form */
export function recall(form) {
  for (const input of findAll("[name=name], [name=key]", form)) {
    if (input instanceof HTMLInputElement) input.value ||= remembered.get(input.name);
  }
}

/**
 * @param {{key?: string} & Record<string, unknown>} body
 * @param {string} [command] for the host to give on arrival
 */
export async function openTable(body, command) {
  const { table, token } = await (await request("", { body })).json();
  tokens.set(table, token);
  if (body.key) remembered.set("key", body.key);
  goToTable(table, command);
}
