// Lays a tree out from left to right, so that priority reads from top to bottom and reasons have room.
// Decorators stack on the node that they wrap, which keeps deep trees narrow.
/** @import {TreeNode} from "./model.js" */

/** Row heights and gaps in pixels. */
export const sizes = { decorator: 22, node: 42, service: 54, across: 34, down: 8 };

/**
 * @typedef {object} Card
 * @property {TreeNode[]} decorators
 * @property {TreeNode} node
 * @property {boolean} folded
 * @property {Card[]} below
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} band the height of the card with all below it
 */

/**
 * @param {TreeNode} root
 * @param {(node: TreeNode) => boolean} isFolded
 */
export function layOut(root, isFolded) {
  const top = measure(root, isFolded);
  /** @type {Card[]} */
  const cards = [];
  place(top, 0, 0, cards);
  return { cards, width: Math.max(...cards.map((card) => card.x + card.width)), height: top.band };
}

/** @param {TreeNode} node @param {(node: TreeNode) => boolean} isFolded @returns {Card} */
function measure(node, isFolded) {
  const decorators = [];
  for (; node.kind === "decorator" && node.children.length === 1; node = node.children[0]) decorators.push(node);
  const folded = node.children.length > 0 && isFolded(node);
  const below = folded ? [] : node.children.map((child) => measure(child, isFolded));
  const height = decorators.length * sizes.decorator + sizes.node + node.services.length * sizes.service;
  const plain = below.length > 0 && node.services.length === 0 && decorators.length === 0;
  const width = plain ? Math.min(Math.max(72 + 7.5 * node.name.length, 50 + 6 * node.type.length), 216) : 216;
  return { decorators, node, folded, below, x: 0, y: 0, width, height, band: Math.max(height, stack(below)) };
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
  return card.y + card.decorators.length * sizes.decorator + sizes.node / 2;
}
