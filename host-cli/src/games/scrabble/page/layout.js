// Chooses the nodes around a walk, and a point for each. Only these are ever drawn, so a game of
// any size is as quick to show as a small one.

import { neighbours } from "./game.js";

/** @typedef {{ x: number, y: number }} Point */

/**
 * @typedef {object} View
 * @property {Map<number, Point>} points The nodes in view.
 * @property {[number, number][]} edges
 * @property {number} edgesLeftOut Those between nodes in view that are too many to draw.
 */

/** A board of up to this many nodes is shown whole, and holds still. */
const WHOLE_BOARD = 50;
/** Of a larger one, a node is shown for each such area of the room, and at least a few. */
const NODE_AREA = 15_000;
const FEWEST = 12;
/** The most nodes that one brings in, so that a hub leaves room. */
const FAN = 8;
/** With more edges for each node than this, only those that led to a node are drawn. */
const DENSEST = 2;
/** The length that an edge tries to have, and the least distance between two nodes. */
const EDGE = 88;
const CLEARANCE = 70;
/** The least distance between a node and an edge that is not its own. */
const VERGE = 34;
/** The distance, in edges, between nodes that no path joins. */
const APART = 5;
const ROUNDS = 100;

/**
 * @param {number[]} walk At least one node.
 * @param {Point} room
 * @returns {View}
 */
export function viewAround(walk, room) {
  const most = Math.max(FEWEST, Math.min(WHOLE_BOARD, Math.floor((room.x * room.y) / NODE_AREA)));
  const { nodes, paths } = explore(walk, most);
  const places = new Map(nodes.map((node, place) => [node, place]));
  const all = nodes.flatMap((a) =>
    [...new Set(neighbours[a])].filter((b) => a < b && places.has(b)).map((b) => pair(a, b)),
  );
  const edges = all.length <= DENSEST * nodes.length ? all : paths;
  const links = edges.map(([a, b]) => pair(nodes.indexOf(a), nodes.indexOf(b)));
  const hops = countHops(nodes.length, links);

  // The lower end, so that a line reads in the order of its nodes.
  const ends = nodes.filter((_, place) => hops[place].includes(nodes.length - 1));
  const points = ends.length
    ? fold(hops[nodes.indexOf(Math.min(...ends))], room)
    : settle(hops, links);
  return {
    points: new Map(nodes.map((node, place) => [node, points[place]])),
    edges,
    edgesLeftOut: all.length - edges.length,
  };
}

/** @type {(a: number, b: number) => [number, number]} */
const pair = (a, b) => [a, b];

/**
 * The walk's nodes and the nearest others, with the edges that led to them.
 * @param {number[]} walk
 * @param {number} most
 * @returns {{ nodes: number[], paths: [number, number][] }}
 */
function explore(walk, most) {
  const whole = neighbours.length <= WHOLE_BOARD;
  const nodes = new Set(whole ? [0] : walk);
  const steps = [...nodes].slice(1).map((node) => pair(walk[walk.indexOf(node) - 1], node));
  // An illegal walk may step where there is no edge.
  const paths = steps.filter(([from, to]) => neighbours[from].includes(to));
  // Each node of the walk gets its share of the room.
  const fan = Math.max(1, Math.min(FAN, Math.floor(most / nodes.size) - 1));
  // A set's loop also visits what is added meanwhile, so this is breadth first.
  for (const node of nodes) {
    const room = whole ? WHOLE_BOARD : Math.max(0, Math.min(fan, most - nodes.size));
    const unseen = new Set(neighbours[node].filter((next) => !nodes.has(next)));
    for (const next of [...unseen].slice(0, room)) {
      nodes.add(next);
      paths.push([node, next]);
    }
  }
  if (whole) neighbours.forEach((_, node) => nodes.add(node));
  return { nodes: [...nodes], paths };
}

/**
 * The fewest links between each two of `count` points, or Infinity.
 * @param {number} count
 * @param {[number, number][]} links
 * @returns {number[][]}
 */
function countHops(count, links) {
  const places = [...Array(count).keys()];
  const hops = places.map((a) => places.map((b) => (a === b ? 0 : Infinity)));
  for (const [a, b] of links) hops[a][b] = hops[b][a] = 1;
  for (const via of places) {
    for (const row of hops) {
      for (const b of places) row[b] = Math.min(row[b], row[via] + hops[via][b]);
    }
  }
  return hops;
}

/**
 * A line, in rows that run to and fro.
 * @param {number[]} places Each point's distance from the line's start.
 * @param {Point} room
 * @returns {Point[]}
 */
function fold(places, room) {
  const columns = Math.max(2, Math.floor(room.x / EDGE) + 1);
  return places.map((place) => {
    const [row, step] = [Math.floor(place / columns), place % columns];
    return { x: EDGE * (row % 2 ? columns - 1 - step : step), y: EDGE * row };
  });
}

/**
 * Pulls each two points towards their distance in the graph, ever more gently, and then parts
 * those that still touch.
 * @param {number[][]} hops
 * @param {[number, number][]} links
 * @returns {Point[]}
 */
function settle(hops, links) {
  const points = hops.map((_, place) => ({ x: Math.cos(place), y: Math.sin(place) }));
  // A fixed order that favours no point.
  const pairs = hops
    .flatMap((_, a) => hops.slice(0, a).map((_, b) => pair(a, b)))
    .map((ends, index) => ({ ends, key: Math.sin(index * index) }))
    .sort((a, b) => a.key - b.key);
  for (let round = 0; round < 1.5 * ROUNDS; round++) {
    const strength = round < ROUNDS ? 100 * 0.0003 ** (round / ROUNDS) : 0;
    if (2 * round > ROUNDS) for (const [a, b] of links) clearEdge(points, points[a], points[b]);
    for (const { ends } of pairs) {
      const [a, b] = [points[ends[0]], points[ends[1]]];
      const distance = Math.hypot(a.x - b.x, a.y - b.y) || 1;
      const path = hops[ends[0]][ends[1]];
      const steps = path === Infinity ? APART : path;
      // The power bends long paths, so that they fit.
      const wanted = Math.min(1, strength / steps ** 2) * (EDGE * steps ** 0.8 - distance);
      const shift = (distance < CLEARANCE ? CLEARANCE - distance : wanted) / distance / 2;
      const [dx, dy] = [(a.x - b.x) * shift, (a.y - b.y) * shift];
      nudge(a, dx, dy);
      nudge(b, -dx, -dy);
    }
  }
  return points;
}

/** @type {(point: Point, dx: number, dy: number) => void} */
const nudge = (point, dx, dy) => {
  point.x += dx;
  point.y += dy;
};

/**
 * Parts an edge from the points that it would pass behind, and so seem to join.
 * @param {Point[]} points
 * @param {Point} a
 * @param {Point} b
 */
function clearEdge(points, a, b) {
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
  for (const point of points.filter((point) => point !== a && point !== b)) {
    const [x, y] = [point.x - a.x, point.y - a.y];
    const [along, aside] = [x * dx + y * dy, y * dx - x * dy];
    if (along > 0 && along < length && Math.abs(aside) < VERGE) {
      const shift = ((aside < 0 ? -VERGE : VERGE) - aside) / 2;
      nudge(point, -dy * shift, dx * shift);
      for (const tip of [a, b]) nudge(tip, dy * shift, -dx * shift);
    }
  }
}
