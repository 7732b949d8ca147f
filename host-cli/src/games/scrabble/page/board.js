// Draws the nodes in view as they stand after a move, and that move's walk.

import { svg } from "./elements.js";
import { addressOf, lookUp } from "./place.js";

/** @import { Game } from "./game.js" */
/** @import { Point, View } from "./layout.js" */
/** @import { Place } from "./place.js" */

/** Below the least scale the labels cannot be read, so a larger board scrolls in its pane. */
const SCALE = { least: 0.8, most: 1.2 };
const MARGIN = 36;

/**
 * The size of a board that fills the pane without scrolling.
 * @type {(pane: HTMLElement) => Point}
 */
export const roomIn = ({ offsetWidth, offsetHeight }) => ({
  x: offsetWidth / SCALE.least - 2 * MARGIN,
  y: offsetHeight / SCALE.least - 2 * MARGIN,
});

/**
 * @param {SVGSVGElement} board
 * @param {Game} game
 * @param {View} view
 * @param {Place} place
 */
export function drawBoard(board, game, { points, edges }, place) {
  /** @type {(a: number, b: number, draw: (from: Point, to: Point) => Element) => Element[]} */
  const between = (a, b, draw) => {
    const [from, to] = [points.get(a), points.get(b)];
    return from && to && a !== b ? [draw(from, to)] : [];
  };
  const { walk } = game.move(place.move);
  const steps = walk.slice(1).flatMap((node, step) => {
    const arrows = between(walk[step], node, drawStep);
    arrows[0]?.classList.toggle("leap", !game.neighbours[node].includes(walk[step]));
    return arrows;
  });
  board.classList.toggle("illegal", place.move > game.lastMove);
  board.replaceChildren(
    ...edges.flatMap(([a, b]) => between(a, b, drawEdge)),
    ...steps,
    ...[...points].map(([node, at]) => drawSpot(game, node, at, place)),
  );
}

/**
 * Scales the board to its pane, and scrolls to the middle of the nodes in `focus`.
 * @param {SVGSVGElement} board
 * @param {HTMLElement} pane
 * @param {View} view
 * @param {number[]} focus
 */
export function frameBoard(board, pane, { points }, focus) {
  const all = boxAround([...points.values()]);
  const fit = Math.min(pane.offsetWidth / all.width, pane.offsetHeight / all.height);
  const scale = Math.max(SCALE.least, Math.min(SCALE.most, fit));
  board.setAttribute("viewBox", `${all.x} ${all.y} ${all.width} ${all.height}`);
  board.setAttribute("width", `${Math.floor(scale * all.width)}`);
  board.setAttribute("height", `${Math.floor(scale * all.height)}`);

  const { x, y, width, height } = boxAround(focus.flatMap((node) => points.get(node) ?? []));
  pane.scrollTo(
    scale * (x + width / 2 - all.x) - pane.clientWidth / 2,
    scale * (y + height / 2 - all.y) - pane.clientHeight / 2,
  );
}

/**
 * @param {Point[]} points
 * @returns {DOMRect}
 */
function boxAround(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return new DOMRect(left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top);
}

/**
 * The address of an SVG file that holds the board as it is drawn.
 * @param {SVGSVGElement} board
 * @returns {string}
 */
export function saveBoard(board) {
  const copy = board.cloneNode(true);
  copy.appendChild(svg("style", {}, document.querySelector("style")?.textContent ?? ""));
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
}

/** @type {(from: Point, to: Point) => Element} */
const drawEdge = (from, to) =>
  svg("line", { class: "edge", x1: from.x, y1: from.y, x2: to.x, y2: to.y });

/**
 * An arrow that keeps to its right, so that a walk there and back shows as two.
 * @type {(from: Point, to: Point) => Element}
 */
const drawStep = (from, to) => {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    class: "step",
    d: `M0 4 H${length} M${length / 2 - 4} -1 l8 5 l-8 5`,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
  });
};

/**
 * @param {Game} game
 * @param {number} node
 * @param {Point} at
 * @param {Place} place
 * @returns {Element}
 */
function drawSpot(game, node, at, { move, node: chosen }) {
  const { word, placed, walk } = game.move(move);
  const tile = game.tile(node, move);
  const multiplier = game.data.multipliers[node];
  const transform = `translate(${at.x} ${at.y})`;
  const spot = svg("a", { class: "spot", href: addressOf(lookUp(game, node, move)), transform });
  spot.classList.toggle("walked", walk.includes(node));
  spot.classList.toggle("new", placed.includes(node));
  const isIllegal = move > game.lastMove;
  const isLoss = game.losses[node] >= 0 && !isIllegal;
  if (isLoss) spot.classList.add(`loss-${game.losses[node]}`);

  if (isIllegal && game.data.attempt?.blamed.includes(node)) {
    spot.append(svg("circle", { class: "blame", r: 32 }));
  }
  if (node === chosen) spot.append(svg("circle", { class: "halo", r: 34 }));
  if (tile) {
    // A blank shows the letter that it stands for in this move.
    const letter = tile === "_" ? (word[walk.indexOf(node)] ?? "").toLowerCase() : tile;
    const fill = `hsl(42 88% ${101 - 4.4 * multiplier}%)`;
    spot.append(
      svg("rect", { class: "face", x: -17, y: -17, width: 34, height: 34, rx: 5, fill }),
      svg("text", { class: "letter", x: -4, y: -1 }, letter),
      svg("text", { class: "value", x: 9, y: 10 }, `${game.data.values[tile]}`),
    );
    if (isLoss) spot.append(svg("circle", { class: "flag", cx: -16, cy: -16, r: 6 }));
  } else {
    spot.append(svg("circle", { class: "hole", r: 15 }));
  }
  spot.append(
    svg("rect", { class: "badge", x: 2, y: -26, width: 28, height: 15, rx: 7.5 }),
    svg("text", { class: "multiplier", x: 16, y: -18.5 }, `×${multiplier}`),
    svg("text", { class: "number", y: 27 }, `${node + 1}`),
  );
  return spot;
}
