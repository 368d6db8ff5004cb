// Taking a seat: with a name, with a link from another device, or by asking for your own.

import { find, setText } from "../dom.js";
import { toast } from "../table/toast.js";
import { figure, isolated, series } from "../table/words.js";
import { Refused, remembered } from "./api.js";
import { attempt, onClick, onSubmit, panel } from "./controls.js";
import { mountDeleting } from "./deleting.js";
import { Returning } from "./returning.js";

/** @import { Session } from "./session.js" */

const SAME = new Intl.Collator("en", { sensitivity: "base" });

/** @param {Session} session */
export function mountJoining(session) {
  const join = panel("join");
  const claim = panel("claim");
  find("input", join, HTMLInputElement).value = remembered.get("name");

  const returning = new Returning(session);
  const listAway = () => attempt(find("#returning"), () => returning.listAway());
  onClick("[data-open=join], #ask-again", listAway);
  mountDeleting(session);

  /** A name is questioned once: it may really be someone else's. */
  let questioned = "";
  onSubmit(find("form", join, HTMLFormElement), async ({ name }) => {
    const known = returning.away.find((person) => SAME.compare(person.name, name.trim()) === 0);
    if (known && questioned !== known.id) {
      questioned = known.id;
      find(`[data-ask=${known.id}]`).focus();
      const message = `${isolated(known.name)} has played here before. If that's you, pick your name to keep your chips and standings`;
      throw new Refused({ code: "not_now", message });
    }
    await session.join(name);
    remembered.set("name", name);
    join.close();
  });
  onSubmit(find("form", claim, HTMLFormElement), async () => {
    await session.redeem();
    claim.close();
    join.close();
  });

  if (session.claim) claim.showModal();
  session.on("claim", () => claim.showModal());

  let offer = !session.claim && !location.hash;
  let present = "";
  let wasPlayer = false;
  session.on("state", async ({ table, players, you }) => {
    if (wasPlayer && !session.token) {
      for (const name of ["link", "players"]) panel(name).close();
      toast("Your seat is no longer on this device");
    }
    wasPlayer = you !== null;
    const offering = offer && !session.token;
    offer = false;
    if (you) return join.close();
    const games = series(table.games.map((game) => game.title));
    const seated = players.filter((player) => player.chair !== null);
    const names = series(seated.map(({ name, bot }) => isolated(name) + (bot ? " (bot)" : "")));
    const title = table.settings.title && `${table.settings.title}: `;
    const company = names && `, with ${names}`;
    setText(
      find("#join-about"),
      `${title}${games}${company}. You start with ${figure(table.settings.buy_in)} play chips.`,
    );

    const before = present;
    present = players.map(({ id, connected }) => connected && id).join();
    if (offering || (join.open && present !== before)) await listAway();
    if (!offering || session.token) return;
    const hasRoom = table.status !== "ended" && !table.locked;
    if (returning.asked) returning.show();
    else if (hasRoom || returning.away.length > 0) join.showModal();
  });
}
