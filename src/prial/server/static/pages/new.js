import { find } from "../dom.js";
import { remembered } from "../room/api.js";
import { onSubmit } from "../room/controls.js";
import { openTable, recall } from "./open-table.js";
import { mountRuleForm } from "./rule-form.js";

const form = find("#new-table", document, HTMLFormElement);
const read = mountRuleForm(form);
recall(form);

onSubmit(form, async ({ name, key }) => {
  const wanted = await read();
  if (!wanted) return;
  const { settings } = wanted;
  const [{ title, ...first }, ...others] = wanted.games;
  // Without a title, the server names the table after its host.
  settings.title ||= undefined;
  await openTable({ ...first, game_title: title, other_games: others, settings, name, key });
  remembered.set("name", name);
});
