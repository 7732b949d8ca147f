// What the page shows is a move, and perhaps a node. Its address holds both, so every link is a
// plain link, and a reload or the Back button needs nothing more.

import { html } from "./elements.js";
import { data, end, filledBy, lastMove, size, tileAfter } from "./game.js";

/** @typedef {{ move: number, node: number | null }} Place */

/** @type {(place: Place) => string} */
export const addressOf = ({ move, node }) =>
  `#move=${move}${node === null ? "" : `&node=${node + 1}`}`;

/** @type {(place: Place, text: string) => HTMLElement} */
export const link = (place, text) => html("a", { href: addressOf(place) }, text);

/**
 * The number in the text, if it is a whole one in the range.
 * @type {(text: string | null, least: number, most: number) => number | null}
 */
export const numberIn = (text, least, most) =>
  text && /^\d+$/.test(text) && least <= +text && +text <= most ? +text : null;

/**
 * The place that an address names, or else the one that the page opens at.
 * @param {string} address
 * @returns {Place}
 */
export function placeAt(address) {
  const fields = new URLSearchParams(address.slice(1));
  const move = numberIn(fields.get("move"), 0, end);
  const number = numberIn(fields.get("node"), 1, size);
  if (move !== null) return { move, node: number === null ? null : number - 1 };
  const node = number === null ? data.around : number - 1;
  if (node !== null) return visit(node);
  return { move: data.fault === null ? Math.min(1, end) : end, node };
}

/**
 * A node just after the move that fills it, or else at the end.
 * @type {(node: number) => Place}
 */
const visit = (node) => ({ move: filledBy[node] || lastMove, node });

/**
 * A node as seen from a move. If it is still empty then, the game goes on until it is not.
 * @type {(node: number, move: number) => Place}
 */
export const lookUp = (node, move) => ({
  move: tileAfter(node, move) ? move : Math.max(move, visit(node).move),
  node,
});
