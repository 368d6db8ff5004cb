// Taking a seat: with a name, or with a link from another device.

import { find, setText } from "../dom.js";
import { toast } from "../table/toast.js";
import { figure, series } from "../table/words.js";
import { remembered } from "./api.js";
import { onSubmit, panel } from "./controls.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function mountJoining(session) {
  const join = panel("join");
  const claim = panel("claim");
  find("input", join, HTMLInputElement).value = remembered.get("name");

  onSubmit(find("form", join, HTMLFormElement), async ({ name }) => {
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

  let offer = !session.token && !session.claim && !location.hash;
  let wasPlayer = false;
  session.on("state", ({ table, players, you }) => {
    if (wasPlayer && !session.token) {
      for (const name of ["link", "players"]) panel(name).close();
      toast("Your seat is no longer on this device");
    }
    wasPlayer = you !== null;
    if (you) return join.close();
    const games = series(table.games.map((game) => game.title));
    const seated = players.filter((player) => player.chair !== null);
    const names = series(seated.map(({ name, bot }) => (bot ? `${name} (bot)` : name)));
    const title = table.settings.title && `${table.settings.title}: `;
    const company = names && `, with ${names}`;
    setText(
      find("#join-about"),
      `${title}${games}${company}. You start with ${figure(table.settings.buy_in)} play chips.`,
    );
    if (offer && table.status !== "ended" && !table.locked) join.showModal();
    offer = false;
  });
}
