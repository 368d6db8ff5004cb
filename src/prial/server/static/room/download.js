import { element } from "../dom.js";
import { request, tokens } from "./api.js";

const TIME_TO_SAVE = 60_000;

/**
 * Save a file as this browser's seat may see it. A plain link couldn't carry the token.
 * @param {string} tableId @param {string} path relative to /api/tables/ID/
 */
export async function download(tableId, path) {
  const response = await request(`/${tableId}/${path}`, { token: tokens.get(tableId) });
  const name = response.headers.get("Content-Disposition")?.split('"')[1];
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
}
