// The summary is a plain page. This adds downloads, local dates and the host's settle-up terms.

import { find } from "../dom.js";
import { Refused, request, tokens, visits } from "../room/api.js";
import { onClick, onSubmit } from "../room/controls.js";
import { download } from "../room/download.js";
import { Session } from "../room/session.js";

const tableId = find("#night").dataset.table ?? "";

const date = find("time", document, HTMLTimeElement);
date.textContent = new Date(date.dateTime).toLocaleDateString("en-GB", { dateStyle: "medium" });

onClick("[data-download]", ({ dataset }) => download(tableId, dataset.download ?? ""));

const terms = document.querySelector("#terms");
if (terms instanceof HTMLFormElement && tokens.get(tableId)) {
  onSubmit(terms, async ({ backer, value }) => {
    const command = { type: "settle", backer: backer || null, chip_value: asDecimal(value) };
    // Only for a moment: the table takes an open socket for a player who is there to be dealt in.
    const session = new Session(tableId);
    await new Promise((resolve) => session.on("connection", resolve));
    await session.ask(command).finally(() => session.close());
    location.reload();
  });
  const { table } = await (await request(`/${tableId}`)).json();
  // Someone may be standing in only because the host is here, and not at the table.
  const { you, hosting } = visits.get(tableId);
  terms.hidden = !hosting && you !== table.host;
}

/** Money as people type it: "£0.05", "0,05", "5p", "1,000". @param {string} text */
function asDecimal(text) {
  const typed = text.replace(/[\s£$€]/g, "");
  const pence = /^(\d+)[pc¢]$/i.exec(typed);
  if (pence) return String(Number(pence[1]) / 100);
  const hasThousands = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(typed);
  const decimal = typed.replaceAll(",", hasThousands ? "" : ".");
  if (/^\d*\.?\d*$/.test(decimal)) return decimal || null;
  throw new Refused({ code: "invalid", message: "Give a chip's value as a number, such as 0.05" });
}
