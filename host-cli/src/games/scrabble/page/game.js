// The game, and what its board holds after any move. Nodes count from 0, and moves from 1.

import { part } from "./elements.js";

/**
 * @typedef {object} Data
 * @property {number[]} multipliers
 * @property {string} tiles Each node's tile at the start, or `.`.
 * @property {Record<string, number>} values Each tile's points.
 * @property {[number, number][]} edges
 * @property {[word: string, points: number, laid: string, placed: number[], walk: number[]][]} moves
 * @property {number[] | null} blamed If the last move is illegal, the nodes at which it breaks the
 *   rule. Such a move may name nodes that do not exist.
 * @property {[label: string, nodes: number[]][]} losses
 * @property {string | null} fault The verdict and its reason, unless the game was accepted.
 * @property {number | null} around The node to open at.
 */

/** @typedef {{ word: string, laid: string, placed: number[], walk: number[] }} Play */
/** @typedef {Play & { points: number, score: number }} Move */

/** @type {Data} */
export const data = JSON.parse(part("data").textContent);
export const size = data.multipliers.length;
/** The last move that can be shown, and the last legal one. */
export const end = data.moves.length;
export const lastMove = end - (data.blamed ? 1 : 0);

/** @type {number[][]} */
export const neighbours = data.multipliers.map(() => []);
for (const [a, b] of data.edges.filter(([a, b]) => a !== b)) {
  neighbours[a].push(b);
  neighbours[b].push(a);
}

/**
 * Each with the score after it. Move 0 is the start, and does nothing.
 * @type {Move[]}
 */
export const moves = [{ word: "", points: 0, score: 0, laid: "", placed: [], walk: [] }];
/** Each node's tile at the end, or "", and the move that fills it, or 0. */
export const tiles = [...data.tiles].map((tile) => tile.replace(".", ""));
export const filledBy = new Uint32Array(size);
for (const [word, points, laid, placed, walk] of data.moves) {
  placed.forEach((node, index) => {
    if (tiles[node] === "") [tiles[node], filledBy[node]] = [laid[index], moves.length];
  });
  moves.push({ word, points, score: moves[moves.length - 1].score + points, laid, placed, walk });
}

/** Each node's place among the kinds of loss, or -1. */
export const lossAt = new Int8Array(size).fill(-1);
data.losses.forEach(([, nodes], kind) => nodes.forEach((node) => (lossAt[node] = kind)));

/** @type {(node: number, move: number) => string} */
export const tileAfter = (node, move) => (filledBy[node] > move ? "" : tiles[node]);
