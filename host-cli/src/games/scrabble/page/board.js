// Draws the nodes in view as they stand after a move, and that move's walk.

import { byId, counted, grouped, part, svg } from "./elements.js";
import { data, lastMove, lossAt, moves, neighbours, size, tileAfter } from "./game.js";
import { viewAround } from "./layout.js";
import { addressOf, lookUp } from "./place.js";

/** @import { Point, View } from "./layout.js" */
/** @import { Place } from "./place.js" */

/** Below the least scale the labels cannot be read, so a larger board scrolls in its pane. */
const SCALE = { least: 0.8, most: 1.2 };
const MARGIN = 36;

const [board, pane] = [byId("board", SVGSVGElement), part("pane")];
/** @type {View} */
let view = { points: new Map(), edges: [], edgesLeftOut: 0 };

/**
 * Draws the board around the move, or around the chosen node if the move is elsewhere.
 * @param {Place} place
 */
export function showBoard(place) {
  const { move, node } = place;
  const { walk, placed } = moves[move];
  const moved = move > lastMove ? [...walk, ...placed].filter((it) => it < size) : walk;
  const core = node === null || moved.includes(node) ? moved : [node];
  const wanted = node === null ? core : [...core, ...neighbours[node]];
  // The view holds still for as long as it can.
  if (!view.points.size || !wanted.every((it) => view.points.has(it))) {
    const [x, y] = [pane.offsetWidth, pane.offsetHeight].map((it) => it / SCALE.least - 2 * MARGIN);
    view = viewAround(core.length ? core : [0], { x, y });
  }
  const { points, edges, edgesLeftOut } = view;
  const dense = edgesLeftOut ? `, without ${grouped(edgesLeftOut)} of the edges between them` : "";
  part("caption").textContent = `${points.size} of ${counted(size, "node")}${dense}.`;

  board.classList.toggle("illegal", move > lastMove);
  board.replaceChildren(
    ...edges.flatMap(([a, b]) => drawLink("edge", a, b)),
    ...walk.slice(1).flatMap((to, step) => drawLink("step", walk[step], to)),
    ...[...points].map(([node, at]) => drawSpot(node, at, place)),
  );
  const blamed = move > lastMove ? data.blamed?.[0] : undefined;
  const focus = node ?? blamed;
  frame(focus === undefined ? core : [focus]);
}

/**
 * Scales the board to its pane, and scrolls to the middle of the nodes in `focus`.
 * @param {number[]} focus
 */
function frame(focus) {
  const { points } = view;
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
 * @returns {string}
 */
export function saveBoard() {
  const copy = board.cloneNode(true);
  copy.appendChild(svg("style", {}, document.querySelector("style")?.textContent ?? ""));
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
}

/**
 * An edge, or a step of a walk, if both nodes are in view. A step is an arrow that keeps to its
 * right, so that a walk there and back shows as two.
 * @type {(kind: "edge" | "step", a: number, b: number) => Element[]}
 */
const drawLink = (kind, a, b) => {
  const [from, to] = [view.points.get(a), view.points.get(b)];
  if (!from || !to || a === b) return [];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const transform = `translate(${from.x} ${from.y}) rotate(${degrees})`;
  const d =
    kind === "edge" ? `M0 0 H${length}` : `M0 4 H${length} M${length / 2 - 4} -1 l8 5 l-8 5`;
  return [svg("path", { class: neighbours[a].includes(b) ? kind : "step leap", d, transform })];
};

/**
 * @param {number} node
 * @param {Point} at
 * @param {Place} place
 * @returns {Element}
 */
function drawSpot(node, at, { move, node: chosen }) {
  const { word, placed, walk } = moves[move];
  const [tile, multiplier] = [tileAfter(node, move), data.multipliers[node]];
  const transform = `translate(${at.x} ${at.y})`;
  const spot = svg("a", { class: "spot", href: addressOf(lookUp(node, move)), transform });
  spot.classList.toggle("walked", walk.includes(node));
  spot.classList.toggle("new", placed.includes(node));
  const isIllegal = move > lastMove;
  const isLoss = lossAt[node] >= 0 && !isIllegal;
  if (isLoss) spot.classList.add(`loss-${lossAt[node]}`);

  if (isIllegal && data.blamed?.includes(node))
    spot.append(svg("circle", { class: "blame", r: 32 }));
  if (node === chosen) spot.append(svg("circle", { class: "halo", r: 34 }));
  if (tile) {
    // A blank shows the letter that it stands for in this move.
    const letter = tile === "_" ? (word[walk.indexOf(node)] ?? "").toLowerCase() : tile;
    const fill = `hsl(42 88% ${101 - 4.4 * multiplier}%)`;
    spot.append(
      svg("rect", { class: "face", x: -17, y: -17, width: 34, height: 34, rx: 5, fill }),
      svg("text", { class: "letter", x: -4, y: -1 }, letter),
      svg("text", { class: "value", x: 9, y: 10 }, `${data.values[tile]}`),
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
