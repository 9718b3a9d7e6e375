// Turns a draft into tree files. They are JSON with a node on each line, so that
// the line of a problem names its node. The game turns them into YAML.
/** @import {TreeNode} from "../tree/model.js" */
import { flatten } from "../tree/model.js";

/** @param {TreeNode} root */
export function write(root) {
  /** @type {string[]} */
  const lines = [];
  /** The node that each line belongs to. @type {string[]} */
  const ids = [];
  /** @param {TreeNode} node @param {string} end */
  const add = (node, end) => {
    const line = (/** @type {string} */ text) => {
      lines.push(text);
      ids.push(node.id);
    };
    line(JSON.stringify({ type: node.type, name: node.name, ...node.args }).slice(0, -1));
    const below = node.type === "subtree" ? [] : node.children;
    for (const [key, list] of /** @type {const} */ ([["services", node.services], ["children", below]])) {
      if (list.length === 0) continue;
      const single = key === "children" && node.kind === "decorator";
      lines[lines.length - 1] += single ? ', "child":' : `, "${key}": [`;
      list.forEach((item, i) => add(item, i < list.length - 1 ? "," : ""));
      if (!single) line(" ]");
    }
    lines[lines.length - 1] += `}${end}`;
  };
  add(root, "");
  return { text: lines.join("\n "), ids };
}

/** Writes a tree's own file and those of its subtrees. @param {string} file @param {TreeNode} root */
export function filesOf(file, root) {
  const subtrees = flatten(root).flatMap((node) => (node.file ? [/** @type {const} */ ([node.file, write(node.children[0])])] : []));
  return new Map([[file, write(root)], ...subtrees]);
}

/** Hands the user a tree file. @param {string} file its name or path in the run @param {string} yaml */
export function download(file, yaml) {
  const anchor = document.createElement("a");
  anchor.download = `${file.replace(/^.*[/\\]|\.(ya?ml|json)$/gi, "")}.yaml`;
  anchor.href = URL.createObjectURL(new Blob([yaml], { type: "application/yaml" }));
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
