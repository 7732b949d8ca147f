// The text on the current place: the move, and the chosen node.

import { counted, grouped, html } from "./elements.js";
import { data, filledBy, lastMove, moves, neighbours, size, tiles } from "./game.js";
import { link, lookUp } from "./place.js";

/** @import { Content } from "./elements.js" */

/** @type {(items: Content[]) => Content} */
const listed = (items) => items.flatMap((item, index) => (index ? [", ", ...item] : item));

/**
 * @param {number} move
 * @returns {Content}
 */
export function describeMove(move) {
  if (move === 0) return [html("h2", {}, "Before the first move")];
  const { word, points, score, laid, placed, walk } = moves[move];
  const { values, multipliers } = data;
  /** @type {(node: number) => Node | string} */
  const name = (node) => (node < size ? link(lookUp(node, move), `${node + 1}`) : `${node + 1}`);
  const placements = placed.map((node, index) => {
    return [`${laid[index]} on `, name(node), walk.includes(node) ? "" : " (off the walk)"];
  });
  const places = html("p", {}, "Places ", ...listed(placements), ".");
  if (move > lastMove) {
    const along = html("p", {}, "Walks along ", ...listed(walk.map((node) => [name(node)])), ".");
    return [html("h2", {}, `Move ${grouped(move)}: ${word} is illegal`), places, along];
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
    places,
    html("ol", { class: "steps" }, ...steps),
    html("p", { id: "sum" }, `${terms} = ${points}, making ${grouped(score)}`),
  ];
}

/**
 * @param {number} node
 * @returns {Content}
 */
export function describeNode(node) {
  const [move, tile] = [filledBy[node], tiles[node]];
  const edges = counted(neighbours[node].length, "edge");
  const name = html("b", {}, `Node ${node + 1}, ×${data.multipliers[node]}, ${edges}: `);
  if (!tile || move > lastMove) return [name, "left empty."];
  const origin = move
    ? [`${tile} in `, link({ move, node }, `move ${grouped(move)}`)]
    : [`${tile} from the start`];
  const through = [...moves.keys()].filter((it) => it <= lastMove && moves[it].walk.includes(node));
  // A hub can be in more words than a call takes arguments.
  const words = html("span", {}, through.length ? ` In ${counted(through.length, "word")}:` : "");
  for (const move of through) words.append(" ", link({ move, node }, moves[move].word));
  return [name, ...origin, ".", words];
}
