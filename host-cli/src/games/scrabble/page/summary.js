// The text on the game as a whole: its score's factors, its best moves and its losses.

import { counted, grouped, html } from "./elements.js";
import { link, visit } from "./place.js";

/** @import { Content } from "./elements.js" */
/** @import { Game } from "./game.js" */

const BEST_LISTED = 8;

/** @type {(game: Game) => Content} */
export const describeFactors = ({ data: { factors } }) =>
  factors.flatMap(([name, figure], index) => [
    index ? " × " : "= ",
    html("span", {}, html("b", {}, figure), ` ${name}`),
  ]);

/** @type {(game: Game) => Content} */
export const describeBest = (game) =>
  game.ranking.slice(0, BEST_LISTED).map((move) => {
    const { word, points } = game.move(move);
    return html("li", {}, link({ move, node: null }, word), html("span", {}, grouped(points)));
  });

/**
 * @param {Game} game
 * @returns {Content}
 */
export function describeLosses(game) {
  const { losses, moves } = game.data;
  const rows = losses.map(([label, nodes], kind) =>
    html(
      "p",
      {},
      html("span", { class: `mark loss-${kind}` }),
      `${kind === losses.length - 1 ? counted(nodes.length, "node") : grouped(nodes.length)} ${label}`,
      nodes.length ? link(visit(game, nodes[0]), "visit") : "",
    ),
  );
  const tiles = moves.reduce((sum, [, , placed]) => sum + placed.length, 0);
  const idle = `${grouped(tiles - moves.length)} of ${counted(tiles, "tile")} completed no word:`;
  return [html("p", {}, idle), ...rows];
}
