// The summary is a plain page. This adds downloads, local dates and the host's settle-up terms.

import { find } from "../dom.js";
import { tokens } from "../room/api.js";
import { onClick, onSubmit } from "../room/controls.js";
import { download } from "../room/download.js";
import { Session } from "../room/session.js";

const tableId = find("#night").dataset.table ?? "";

const date = find("time", document, HTMLTimeElement);
date.textContent = new Date(date.dateTime).toLocaleDateString("en-GB", { dateStyle: "medium" });

onClick("[data-download]", ({ dataset }) => download(tableId, dataset.download ?? ""));

const terms = document.querySelector("#terms");
if (terms instanceof HTMLFormElement && tokens.get(tableId)) {
  const session = new Session(tableId);
  session.on("state", ({ table, you }) => {
    terms.hidden = you?.id !== table.host;
  });
  onSubmit(terms, async ({ backer, value }) => {
    await session.ask({ type: "settle", backer: backer || null, chip_value: asDecimal(value) });
    location.reload();
  });
}

/** Money as people type it: "£0.05", "0,05", "5p", "1,000". @param {string} text */
function asDecimal(text) {
  const typed = text.replace(/[\s£$€]/g, "");
  const pence = /^(\d+)[pc¢]$/i.exec(typed);
  if (pence) return String(Number(pence[1]) / 100);
  const hasThousands = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(typed);
  return typed.replaceAll(",", hasThousands ? "" : ".") || null;
}
