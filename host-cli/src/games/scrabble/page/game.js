// The game, and what its board holds after any move. Nodes count from 0, and moves from 1.

/**
 * @typedef {object} Data
 * @property {number[]} multipliers
 * @property {string} tiles Each node's tile at the end, or `.`.
 * @property {Record<string, number>} values Each tile's points.
 * @property {[number, number][]} edges
 * @property {[word: string, points: number, placed: number[], walk: number[]][]} moves
 * @property {[name: string, figure: string][]} factors Their product is the score.
 * @property {[label: string, nodes: number[]][]} losses The last kind is the empty nodes.
 * @property {string | null} fault The verdict and its reason, unless the game was accepted.
 * @property {Attempt | null} attempt
 * @property {number | null} around The node to open at.
 */

/**
 * The illegal move that ended the game. It may name nodes that do not exist.
 * @typedef {object} Attempt
 * @property {string} word
 * @property {[node: number, tile: string][]} placed
 * @property {number[]} walk
 * @property {number[]} blamed The nodes at which it breaks the rule.
 */

/** @typedef {{ word: string, points: number, placed: number[], walk: number[] }} Move */

export class Game {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.size = data.multipliers.length;
    this.lastMove = data.moves.length;
    /** The last move that can be shown, legal or not. */
    this.end = this.lastMove + (data.attempt ? 1 : 0);
    /** The legal moves, the best first. */
    this.ranking = data.moves
      .map((_, before) => before + 1)
      .sort((a, b) => data.moves[b - 1][1] - data.moves[a - 1][1]);

    /** @type {number[][]} */
    this.neighbours = data.multipliers.map(() => []);
    for (const [a, b] of data.edges.filter(([a, b]) => a !== b)) {
      this.neighbours[a].push(b);
      this.neighbours[b].push(a);
    }

    /** The score after each move. */
    this.scores = [0];
    /** The move that fills each node, or 0 if none does. */
    this.filledBy = new Uint32Array(this.size);
    data.moves.forEach(([, points, placed], before) => {
      this.scores.push(this.scores[before] + points);
      for (const node of placed) this.filledBy[node] = before + 1;
    });

    /** Each node's place among the kinds of loss, or -1. */
    this.losses = new Int8Array(this.size).fill(-1);
    data.losses.forEach(([, nodes], kind) => nodes.forEach((node) => (this.losses[node] = kind)));
  }

  /**
   * Move 0 is the start, and does nothing. An illegal move has only the nodes that exist.
   * @param {number} number
   * @returns {Move}
   */
  move(number) {
    const { attempt } = this.data;
    if (attempt && number > this.lastMove) {
      const nodes = [attempt.placed.map(([node]) => node), attempt.walk];
      const [placed, walk] = nodes.map((list) => list.filter((node) => node < this.size));
      return { word: attempt.word, points: 0, placed, walk };
    }
    const [word, points, placed, walk] = this.data.moves[number - 1] ?? ["", 0, [], []];
    return { word, points, placed, walk };
  }

  /**
   * The node's tile after the move, or "". An illegal move's tiles lie on the nodes that were empty.
   * @param {number} node
   * @param {number} move
   * @returns {string}
   */
  tile(node, move) {
    const tile = this.filledBy[node] > move ? "" : this.data.tiles[node].replace(".", "");
    const tried = move > this.lastMove && this.data.attempt?.placed.find(([it]) => it === node);
    return tile || (tried ? tried[1] : "");
  }

  /**
   * The moves whose walks visit the node.
   * @param {number} node
   * @returns {number[]}
   */
  movesThrough(node) {
    return this.data.moves.flatMap(([, , , walk], index) => (walk.includes(node) ? index + 1 : []));
  }
}
