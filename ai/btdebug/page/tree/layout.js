// Lays a tree out from left to right, so that priority reads from top to bottom and reasons have room.
// Decorators stack on the node that they wrap, which keeps deep trees narrow.
/** @import {TreeNode} from "./model.js" */

/** Row heights, widths and gaps in pixels. */
const sizes = { decorator: 22, node: 42, slim: 24, description: 15, service: 54, card: 216, across: 34, scored: 66, down: 7 };

/**
 * One line of a card. `y` is from the top of the card.
 * @typedef {{node: TreeNode, look: "decorator" | "node" | "slim" | "service", described: boolean, y: number, height: number}} Row
 */

/**
 * @typedef {object} Card
 * @property {TreeNode} top its outermost decorator, or else its node
 * @property {TreeNode} node
 * @property {Row[]} rows in the order in which they tick
 * @property {number} port how far below its top the edges meet it
 * @property {boolean} folded
 * @property {Card[]} below
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} band the height of the card with all below it
 */

/** Says which nodes hide their children, and which need only one line. @typedef {Record<"folded" | "slim", (node: TreeNode) => boolean>} Room */
/** @typedef {{cards: Card[], width: number, height: number}} Layout */

/** @param {TreeNode} root @param {Room} room @returns {Layout} */
export function layOut(root, room) {
  const top = measure(root, room);
  /** @type {Card[]} */
  const cards = [];
  place(top, 0, 0, cards);
  return { cards, width: cards.reduce((most, card) => Math.max(most, card.x + card.width), 0), height: top.band };
}

/** Reports whether a node's parent ranks it by a score. @param {TreeNode} node */
export function isScored(node) {
  return node.parent?.type === "utility_selector";
}

/** @param {TreeNode} top @param {Room} room @returns {Card} */
function measure(top, room) {
  /** @type {Row[]} */
  const rows = [];
  let height = 0;
  /** @param {TreeNode} node @param {Row["look"]} look */
  const add = (node, look) => {
    const described = Boolean(node.description) && look !== "slim" && !(look === "decorator" && room.slim(node));
    rows.push({ node, look, described, y: height, height: sizes[look] + (described ? sizes.description : 0) });
    height += rows[rows.length - 1].height;
  };
  let node = top;
  for (; node.kind === "decorator" && node.children.length === 1 && node.services.length === 0; node = node.children[0]) add(node, "decorator");
  const folded = node.children.length > 0 && room.folded(node);
  const below = folded ? [] : node.children.map((child) => measure(child, room));
  node.services.filter((service) => service.before).forEach((service) => add(service, "service"));
  const look = below.length === 0 && room.slim(node) ? "slim" : "node";
  const port = height + sizes[look] / 2;
  add(node, look);
  node.services.filter((service) => !service.before).forEach((service) => add(service, "service"));
  const plain = below.length > 0 && rows.length === 1 && !node.description && node.args.every((arg) => arg.isDefault);
  const width = plain ? Math.min(Math.max(84 + 8 * node.name.length, 44 + 7 * node.type.length, 132), sizes.card) : sizes.card;
  return { top, node, rows, port, folded, below, x: 0, y: 0, width, height, band: Math.max(height, stack(below)) };
}

/** @param {Card[]} cards */
function stack(cards) {
  return cards.reduce((sum, card) => sum + card.band + sizes.down, -sizes.down);
}

/** @param {Card} card @param {number} x @param {number} top @param {Card[]} cards */
function place(card, x, top, cards) {
  cards.push(Object.assign(card, { x, y: Math.round(top + (card.band - card.height) / 2) }));
  let y = top + (card.band - stack(card.below)) / 2;
  for (const child of card.below) {
    place(child, x + card.width + (isScored(child.top) ? sizes.scored : sizes.across), y, cards);
    y += child.band + sizes.down;
  }
}
