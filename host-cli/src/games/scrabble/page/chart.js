// The points of each move as bars. In a long game one bar stands for a run of moves.

import { counted, grouped, svg } from "./elements.js";
import { addressOf } from "./place.js";

/** @import { Game } from "./game.js" */

const CHART = { width: 390, height: 110, top: 16, bottom: 94 };
const MOST_BARS = 78;

/**
 * Each bar shows its run's mean in front of its best move, and leads to that move.
 * @param {SVGSVGElement} chart
 * @param {Game} game
 */
export function drawChart(chart, game) {
  const { width, height, top, bottom } = CHART;
  const { scores, lastMove, ranking } = game;
  const most = game.move(ranking[0] ?? 0).points;
  const count = Math.min(MOST_BARS, lastMove);
  const bars = Array.from({ length: count }, (_, index) => {
    const [before, last] = [index, index + 1].map((it) => Math.floor((it * lastMove) / count));
    const best = ranking.find((move) => before < move && move <= last) ?? last;
    const { word, points } = game.move(best);
    /** @type {(kind: string, value: number) => Element} */
    const bar = (kind, value) => {
      const [step, tall] = [width / count, ((bottom - top) * value) / (most || 1)];
      const box = { x: step * index, y: bottom - tall, width: step, height: tall };
      return svg("rect", { class: kind, ...box });
    };
    return svg(
      "a",
      { href: addressOf({ move: best, node: null }), tabindex: -1 },
      svg("title", {}, `Move ${grouped(best)}: ${word}, ${counted(points, "point")}`),
      bar("column", most),
      bar("best", points),
      bar("mean", (scores[last] - scores[before]) / (last - before)),
    );
  });
  const key = count < lastMove ? "each bar: the mean and the best" : "";
  chart.setAttribute("viewBox", `0 0 ${width} ${height}`);
  chart.replaceChildren(
    ...bars,
    svg("text", { y: top - 9 }, counted(most, "point")),
    svg("text", { y: bottom + 10 }, key),
    svg("text", { class: "last", x: width, y: bottom + 10 }, counted(lastMove, "move")),
    svg("path", { id: "now", d: `M0 ${top} V${bottom}` }),
  );
}

/**
 * @param {SVGElement} marker
 * @param {Game} game
 * @param {number} move
 */
export function markMove(marker, { lastMove }, move) {
  const share = Math.max(0, Math.min(1, (move - 0.5) / (lastMove || 1)));
  marker.setAttribute("transform", `translate(${CHART.width * share})`);
}
