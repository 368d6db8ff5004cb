// The Invite dialog's switch for a public link. Only the browser that the server opened gets it.

import { find, setText } from "../dom.js";
import { toast } from "../table/toast.js";
import { call, Refused } from "./api.js";
import { confirmed, onClick, reveal } from "./controls.js";

/** @import { Session } from "./session.js" */
/** @typedef {{status: "off" | "starting" | "on" | "reconnecting", may_switch: boolean, problem: string | null}} Sharing */

const ASK_AGAIN_IN = { starting: 500, reconnecting: 2_000, on: 5_000 };
const STOPPING =
  "Stop sharing? Friends who came by this link are cut off, and it won't work again.";

/**
 * Returns what asks the server again.
 * @param {Session} session @param {() => Promise<void>} showLink for when the link has changed
 */
export function mountSharing(session, showLink) {
  /** @type {Sharing | undefined} */
  let known;
  let timer = 0;

  /** @param {{on: boolean}} [body] */
  async function ask(body) {
    /** @type {Sharing} */
    const sharing = await (await call("/api/sharing", { body })).json();
    const { status, may_switch, problem } = sharing;
    clearTimeout(timer);
    if (may_switch && status !== "off") timer = setTimeout(askQuietly, ASK_AGAIN_IN[status]);
    if (known && known.status !== status) {
      if (problem) toast("Sharing has stopped: see Invite");
      await showLink();
    }
    known = sharing;
    const facts = { [status]: true, owner: may_switch, problem };
    reveal(find("#invite-panel"), "data-sharing", facts);
    setText(find("#sharing-problem"), `Sharing stopped by itself (${problem}).`);
  }

  /** With the server away, the connection's return asks again. */
  function askQuietly() {
    ask().catch((error) => {
      if (!(error instanceof Refused)) throw error;
    });
  }

  onClick("#start-sharing", () => ask({ on: true }));
  onClick("#stop-sharing", async () => {
    if (known?.status === "starting" || (await confirmed(STOPPING, "Stop sharing"))) {
      await ask({ on: false });
    }
  });
  session.on("connection", (connected) => connected && askQuietly());
  return ask;
}
