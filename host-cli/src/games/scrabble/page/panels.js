// The text on the current place: the move, the nodes in view, and the chosen node.

import { counted, grouped, html } from "./elements.js";
import { link, lookUp } from "./place.js";

/** @import { Content } from "./elements.js" */
/** @import { Game } from "./game.js" */
/** @import { View } from "./layout.js" */

/** @type {(items: Content[]) => Content} */
const listed = (items) => items.flatMap((item, index) => (index ? [", ", ...item] : item));

/**
 * @param {Game} game
 * @param {number} move
 * @returns {Content}
 */
export function describeMove(game, move) {
  if (move === 0) return [html("h2", {}, "Before the first move")];
  const { word, points, placed, walk } = game.move(move);
  const { tiles, values, multipliers, attempt } = game.data;
  /** @type {(node: number) => Node | string} */
  const name = (node) =>
    node < game.size ? link(lookUp(game, node, move), `${node + 1}`) : `${node + 1}`;
  /** @type {(placements: [number, string][], walk: number[]) => HTMLElement} */
  const places = (placements, walk) => {
    const aside = (/** @type {number} */ node) => (walk.includes(node) ? "" : " (off the walk)");
    const items = placements.map(([node, tile]) => [`${tile} on `, name(node), aside(node)]);
    return html("p", {}, "Places ", ...listed(items), ".");
  };
  if (attempt && move > game.lastMove) {
    return [
      html("h2", {}, `Move ${grouped(move)}: ${word} is illegal`),
      places(attempt.placed, attempt.walk),
      html("p", {}, "Walks along ", ...listed(attempt.walk.map((node) => [name(node)])), "."),
    ];
  }
  const steps = walk.map((node, step) =>
    html(
      "li",
      { class: placed.includes(node) ? "new" : "" },
      html("b", {}, tiles[node] === "_" ? word[step].toLowerCase() : word[step]),
      html("span", {}, `${values[tiles[node]]}×${multipliers[node]}`),
      name(node),
    ),
  );
  const terms = walk.map((node) => values[tiles[node]] * multipliers[node]).join(" + ");
  return [
    html("h2", {}, `Move ${grouped(move)}: ${word}, ${counted(points, "point")}`),
    places(
      placed.map((node) => [node, tiles[node]]),
      walk,
    ),
    html("ol", { class: "steps" }, ...steps),
    html("p", { id: "sum" }, `${terms} = ${points}, making ${grouped(game.scores[move])}`),
  ];
}

/**
 * @param {Game} game
 * @param {View} view
 * @returns {string}
 */
export function describeView(game, { points, edgesLeftOut }) {
  const part = `${points.size} of ${counted(game.size, "node")}`;
  const dense = edgesLeftOut ? `, without ${grouped(edgesLeftOut)} of the edges between them` : "";
  return `${part}${dense}. Click a node for its words.`;
}

/**
 * @param {Game} game
 * @param {number} node
 * @returns {Content}
 */
export function describeNode(game, node) {
  const [move, tile] = [game.filledBy[node], game.tile(node, game.lastMove)];
  const edges = counted(game.neighbours[node].length, "edge");
  const name = html("b", {}, `Node ${node + 1}, ×${game.data.multipliers[node]}, ${edges}: `);
  if (!tile) return [name, "left empty."];
  const origin = move
    ? [`${tile} in `, link({ move, node }, `move ${grouped(move)}`)]
    : [`${tile} from the start`];
  const moves = game.movesThrough(node);
  // A hub can be in more words than a call takes arguments.
  const words = html("span", {}, moves.length ? ` In ${counted(moves.length, "word")}:` : "");
  for (const move of moves) words.append(" ", link({ move, node }, game.move(move).word));
  return [name, ...origin, ".", words];
}
