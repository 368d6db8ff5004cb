// Deleting a table, and what its page shows afterwards.

import { find } from "../dom.js";
import { request, tokens } from "./api.js";
import { onSubmit, panel } from "./controls.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function mountDeleting(session) {
  const { tableId } = session;
  onSubmit(find("form", panel("delete"), HTMLFormElement), async () => {
    await request(`/${tableId}`, { method: "DELETE", token: session.token });
    session.close();
    tokens.forget(tableId);
    location.replace("/");
  });

  const gone = panel("gone");
  session.on("gone", () => gone.open || gone.showModal());
  session.on("state", () => gone.close());
}
