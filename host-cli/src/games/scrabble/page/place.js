// What the page shows is a move, and perhaps a node. Its address holds both, so every link is a
// plain link, and a reload or the Back button needs nothing more.

import { html } from "./elements.js";

/** @import { Game } from "./game.js" */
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
 * @param {Game} game
 * @param {string} address
 * @returns {Place}
 */
export function placeAt(game, address) {
  const fields = new URLSearchParams(address.slice(1));
  const move = numberIn(fields.get("move"), 0, game.end);
  const number = numberIn(fields.get("node"), 1, game.size);
  if (move !== null) return { move, node: number === null ? null : number - 1 };
  const node = number === null ? game.data.around : number - 1;
  if (node !== null) return visit(game, node);
  return { move: game.data.fault === null ? Math.min(1, game.end) : game.end, node };
}

/**
 * A node just after the move that fills it, or else at the end.
 * @type {(game: Game, node: number) => Place}
 */
export const visit = (game, node) => ({ move: game.filledBy[node] || game.lastMove, node });

/**
 * A node as seen from a move. If it is still empty then, the game goes on until it is not.
 * @type {(game: Game, node: number, move: number) => Place}
 */
export const lookUp = (game, node, move) => ({
  move: game.tile(node, move) ? move : Math.max(move, visit(game, node).move),
  node,
});
