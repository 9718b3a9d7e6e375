// The editor as a page of its own, with no program running.
import { byId } from "../dom.js";
import { Link } from "../link.js";
import { savedView, startEditor } from "./editor.js";
import { editedFiles } from "./file_commands.js";
import { pathOf } from "./files.js";
import { editor, redraw, showError, views } from "./store.js";
import { sync } from "./sync.js";

const link = new Link();
Object.assign(editor, savedView());
startEditor(byId("editor"), { ask: (edit) => link.ask({ do: "edit", edit }), isConnected: () => link.open }, () => true);
views.push(() => {
  document.title = `${editedFiles().length > 0 ? "• " : ""}${editor.file ? pathOf(editor.file) : "Trees"} – Tree editor`;
});
link.start(() => {
  redraw();
  sync().catch(showError);
});
