// Moves a branch to a file of its own, so that the tree does what it did before.
/** @import {Entry, Part, TreeDocument} from "../types.js" */
import { declare, freeName, keyUses, paramUses } from "./declarations.js";
import { declared, entriesOf, option, settingsOf } from "./nodes.js";
import { allParts, assign, get, mapping, sameWord, scalar, set, spellOut, textOf } from "./parts.js";
import { moveFields, replace } from "./structure.js";

/**
 * Puts a subtree node in a branch's place, and returns the new file. The params and the local keys
 * that the branch uses become its arguments.
 * @param {TreeDocument} document @param {Entry} entry @param {string} name @returns {TreeDocument}
 */
export function extract(document, entry, name) {
  const branch = entry.node;
  const caller = mapping([["type", scalar("subtree")], ["tree", scalar(name)]]);
  // The name stays in view, and the comment stays where it explains the branch's place.
  set(caller, ["name"], get(branch, "name") && structuredClone(get(branch, "name")));
  Object.assign(caller, { id: branch.id, above: branch.above?.map((line) => line.trim()) });
  moveFields(branch, caller, [option(entry, "enabled") ?? []].flat());
  replace(document, entry, caller);
  spellOut(branch);
  Object.assign(branch, { id: undefined, key: undefined, above: undefined, inline: false });

  /** @param {string} param @param {Part} value */
  const pass = (param, value) => {
    declare(branch, "params", param, { shape: "null" });
    set(caller, ["with", param], value);
  };
  const used = paramUses(branch);
  for (const { key = "" } of declared(document.root, "params")) {
    if (used.some((use) => sameWord(use.text, key))) pass(key, mapping([["param", scalar(key)]]));
  }
  for (const declaration of declared(document.root, "keys")) {
    const key = declaration.key ?? "";
    const uses = [...keyUses(branch), ...subtreeArguments(branch)].filter((use) => use.text === key);
    if (uses.length === 0) continue;
    if (/^(true|yes|on)$/i.test(textOf(declaration, "local"))) {
      const param = freeName(key, declared(branch, "params"));
      uses.forEach((use) => assign(use, mapping([["param", scalar(param)]])));
      pass(param, scalar(key));
    } else {
      declare(branch, "keys", key, mapping([["type", scalar(textOf(declaration, "type") || "any")]]));
    }
  }
  return { root: branch };
}

/** Lists the words that a branch passes to its own subtrees, any of which may name a key. @param {Part} branch */
function subtreeArguments(branch) {
  const given = entriesOf(branch).flatMap(settingsOf).filter((field) => sameWord(field.key, "with"));
  return given.flatMap(allParts).filter((part) => part.shape === "scalar" && !sameWord(part.key, "param"));
}
