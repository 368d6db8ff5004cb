import { find } from "../dom.js";
import { remembered } from "../room/api.js";
import { onSubmit } from "../room/controls.js";
import { openTable, recall } from "./open-table.js";
import { mountRuleForm } from "./rule-form.js";

const form = find("#new-table", document, HTMLFormElement);
const read = mountRuleForm(form);
recall(form);

onSubmit(form, async ({ name, key }) => {
  const { games, settings } = read();
  // Without a title, the server names the table after its host.
  settings.title ||= undefined;
  await openTable({ ...games[0], other_games: games.slice(1), settings, name, key });
  remembered.set("name", name);
});
