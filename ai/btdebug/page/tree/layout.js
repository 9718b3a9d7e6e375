// Lays a tree out from left to right, so that priority reads from top to bottom and reasons have room.
// Decorators stack on the node that they wrap, which keeps deep trees narrow.
/** @import {TreeNode} from "./model.js" */

/** Row heights and gaps in pixels. */
export const sizes = { decorator: 22, node: 42, slim: 24, service: 54, across: 34, down: 7 };

/**
 * @typedef {object} Card
 * @property {TreeNode[]} decorators
 * @property {TreeNode} node
 * @property {boolean} folded
 * @property {number} row the height of the node's own row
 * @property {Card[]} below
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} band the height of the card with all below it
 */

/** Says which nodes hide their children, and which need only one line. @typedef {Record<"folded" | "slim", (node: TreeNode) => boolean>} Room */

/** @param {TreeNode} root @param {Room} room */
export function layOut(root, room) {
  const top = measure(root, room);
  /** @type {Card[]} */
  const cards = [];
  place(top, 0, 0, cards);
  return { cards, width: Math.max(...cards.map((card) => card.x + card.width)), height: top.band };
}

/** @param {TreeNode} node @param {Room} room @returns {Card} */
function measure(node, room) {
  const decorators = [];
  for (; node.kind === "decorator" && node.children.length === 1; node = node.children[0]) decorators.push(node);
  const folded = node.children.length > 0 && room.folded(node);
  const below = folded ? [] : node.children.map((child) => measure(child, room));
  const row = below.length === 0 && room.slim(node) ? sizes.slim : sizes.node;
  const height = decorators.length * sizes.decorator + row + node.services.length * sizes.service;
  const plain = below.length > 0 && node.services.length === 0 && decorators.length === 0;
  const width = plain ? Math.min(Math.max(72 + 7.5 * node.name.length, 44 + 7 * node.type.length), 216) : 216;
  return { decorators, node, folded, row, below, x: 0, y: 0, width, height, band: Math.max(height, stack(below)) };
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
    place(child, x + card.width + sizes.across, y, cards);
    y += child.band + sizes.down;
  }
}

/** Returns the height at which edges meet a card. @param {Card} card */
export function port(card) {
  return card.y + card.decorators.length * sizes.decorator + card.row / 2;
}
