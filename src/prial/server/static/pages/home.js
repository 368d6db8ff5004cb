import { drawCards } from "../cards.js";
import { find, findAll, fromTemplate } from "../dom.js";
import { goToTable, remembered, request, tokens, visits } from "../room/api.js";
import { onSubmit } from "../room/controls.js";
import { openTable, recall } from "./open-table.js";

/** @import { Player, Table } from "../protocol.js" */
/** @typedef {{table: Table, players: Player[], at: number, you?: string}} Visit */

const BOTS = 3;
const TABLES_IN_SIGHT = 3;
const STATUS = { lobby: "not started", playing: "open", paused: "paused", ended: "ended" };

drawCards(document);

const form = find("#quick-game", document, HTMLFormElement);
recall(form);
onSubmit(form, ({ level, key }, button) => {
  const table = {
    game: button?.getAttribute("value"),
    name: remembered.get("name") || "Guest",
    bots: Array(BOTS).fill(level),
    settings: { title: "Against the bots", clock: 0, betting_window: 0 },
    key,
  };
  return openTable(table, "start");
});

addEventListener("pageshow", listTables);

async function listTables() {
  const answers = await Promise.allSettled(tokens.tableIds().map(visitTo));
  const tables = answers.flatMap((answer) => (answer.status === "fulfilled" ? [answer.value] : []));
  // Practice against bots mustn't push the weekly game out of sight.
  tables.sort((a, b) => Number(hasFriends(b)) - Number(hasFriends(a)) || b.at - a.at);
  const rows = tables.map(tableRow);
  const [latest, older] = findAll("#your-tables ul");
  latest.replaceChildren(...rows.slice(0, TABLES_IN_SIGHT));
  older.replaceChildren(...rows.slice(TABLES_IN_SIGHT));
  find("#your-tables details").hidden = rows.length <= TABLES_IN_SIGHT;
  find("#your-tables").hidden = rows.length === 0;
}

/** @param {string} tableId @returns {Promise<Visit>} */
async function visitTo(tableId) {
  const about = await (await request(`/${tableId}`)).json();
  return { ...visits.get(tableId), ...about };
}

/** @param {Visit} visit */
function hasFriends({ table, players }) {
  return table.night > 1 || players.filter((player) => !player.bot).length > 1;
}

/** @param {Visit} visit */
function tableRow({ table, at, you }) {
  const row = fromTemplate("table-row");
  const games =
    table.games.length > 2
      ? [`${table.games.length} games`]
      : table.games.map((game) => game.title);
  const day = at && new Date(at).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  const details = [games.join(", "), `night ${table.night}, ${STATUS[table.status]}`, day];
  find("strong", row).textContent = table.settings.title || "A table";
  find(".hint", row).textContent = details.filter(Boolean).join(" · ");
  find("[data-summary]", row, HTMLAnchorElement).href = `/t/${table.id}/summary`;
  find("[data-table]", row, HTMLAnchorElement).href = `/t/${table.id}`;
  const mayReopen = table.status === "ended" && table.host === you;
  find(mayReopen ? "[data-table]" : "button", row).hidden = true;
  find("button", row).addEventListener("click", () => goToTable(table.id, "again"));
  return row;
}
