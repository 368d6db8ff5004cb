// Taking a seat: with a name, or with a link from another device.

import { find, setText } from "../dom.js";
import { remembered } from "./api.js";
import { onSubmit, panel } from "./controls.js";

/** @import { Session } from "./session.js" */

const LIST = new Intl.ListFormat("en-GB");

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
  session.on("state", ({ table, players, you }) => {
    if (you) return join.close();
    const games = LIST.format(table.games.map((game) => game.title));
    const seated = players.filter((player) => player.chair !== null);
    const names = LIST.format(seated.map(({ name, bot }) => (bot ? `${name} (bot)` : name)));
    const company = names && `, with ${names}`;
    setText(
      find("#join-about"),
      `${games}${company}. You start with ${table.settings.buy_in} play chips.`,
    );
    if (offer && table.status !== "ended" && !table.locked) join.showModal();
    offer = false;
  });
}
