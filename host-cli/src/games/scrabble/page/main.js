// Shows a place in the game, and answers the controls.

import { drawBoard, frameBoard, roomIn, saveBoard } from "./board.js";
import { drawChart, markMove } from "./chart.js";
import { byId, counted, grouped } from "./elements.js";
import { Game } from "./game.js";
import { viewAround } from "./layout.js";
import { describeMove, describeNode, describeView } from "./panels.js";
import { addressOf, lookUp, numberIn, placeAt, visit } from "./place.js";
import { describeBest, describeFactors, describeLosses } from "./summary.js";

/** @import { View } from "./layout.js" */
/** @import { Place } from "./place.js" */

/** Browsers refuse an address that changes as often as a held key repeats. */
const ADDRESS_DELAY_MS = 100;

/** @type {(id: string) => HTMLElement} */
const part = (id) => byId(id, HTMLElement);

const game = new Game(JSON.parse(part("data").textContent));
const board = byId("board", SVGSVGElement);
const slider = byId("slider", HTMLInputElement);
const moveNumber = byId("move-number", HTMLInputElement);
const nodeNumber = byId("node-number", HTMLInputElement);

/** @type {Place} */
let place = { move: 0, node: null };
/** @type {View | null} */
let view = null;
let addressTimer = 0;

/** @param {Place} next */
function show(next) {
  const { move, node } = next;
  // A node's words stay as they are, and keep the focus, while one after another is chosen.
  if (node !== place.node) showNode(node);
  place = next;
  for (const word of part("node").querySelectorAll("a")) {
    word.classList.toggle("current", word.getAttribute("href") === addressOf(place));
  }
  part("move").replaceChildren(...describeMove(game, move));
  part("refusal").textContent = "";
  slider.value = moveNumber.value = `${move}`;
  nodeNumber.value = node === null ? "" : `${node + 1}`;
  markMove(byId("now", SVGElement), game, move);
  showBoard();

  clearTimeout(addressTimer);
  addressTimer = setTimeout(
    () => history.replaceState(null, "", addressOf(next)),
    ADDRESS_DELAY_MS,
  );
}

/** Draws the board around the move, or around the chosen node if the move is elsewhere. */
function showBoard() {
  const { move, node } = place;
  const { walk, placed } = game.move(move);
  const moved = move > game.lastMove ? [...walk, ...placed] : walk;
  const core = node === null || moved.includes(node) ? moved : [node];
  const wanted = node === null ? core : [...core, ...game.neighbours[node]];
  // The view holds still for as long as it can.
  if (!view || !wanted.every((it) => view?.points.has(it))) {
    view = viewAround(game.neighbours, core.length ? core : [0], roomIn(part("pane")));
  }
  part("caption").textContent = describeView(game, view);
  drawBoard(board, game, view, place);
  const blamed = (move > game.lastMove && game.data.attempt?.blamed.slice(0, 1)) || [];
  frameBoard(board, part("pane"), view, node !== null ? [node] : blamed.length ? blamed : core);
}

/** @param {number | null} node */
function showNode(node) {
  part("node").replaceChildren(...(node === null ? [] : describeNode(game, node)));
  const loss = node === null ? undefined : game.data.losses[game.losses[node]];
  part("tour").hidden = !loss;
  if (node === null || !loss) return;
  const [label, nodes] = loss;
  const index = nodes.indexOf(node);
  const stop = (/** @type {number} */ it) => addressOf(visit(game, nodes[it % nodes.length]));
  part("stop").textContent = `${grouped(index + 1)} of ${grouped(nodes.length)} ${label}`;
  part("previous").setAttribute("href", stop(index + nodes.length - 1));
  part("next").setAttribute("href", stop(index + 1));
}

/** @type {(move: number) => void} */
const goTo = (move) => show({ move: Math.max(0, Math.min(game.end, move)), node: null });

/**
 * Goes to the place for a number that is typed in a field, or says why not.
 * @param {HTMLInputElement} field
 * @param {string} noun
 * @param {[number, number]} range
 * @param {(number: number) => Place} placeFor
 */
function takeNumbers(field, noun, [least, most], placeFor) {
  [field.min, field.max] = [`${least}`, `${most}`];
  field.addEventListener("change", () => {
    const number = numberIn(field.value, least, most);
    if (number !== null) show(placeFor(number));
    else if (field.value === "" && field.validity.valid) goTo(place.move);
    else part("refusal").textContent = `The ${noun}s are ${least} to ${grouped(most)}.`;
  });
  // Enter hands the arrow keys back to the page.
  field.addEventListener("keydown", ({ key }) => key === "Enter" && field.blur());
}

takeNumbers(moveNumber, "move", [0, game.end], (move) => ({ move, node: null }));
takeNumbers(nodeNumber, "node", [1, game.size], (number) => lookUp(game, number - 1, place.move));
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
part("back").addEventListener("click", () => goTo(place.move - 1));
part("forward").addEventListener("click", () => goTo(place.move + 1));
part("save").addEventListener("click", () => part("save").setAttribute("href", saveBoard(board)));
window.addEventListener("resize", showBoard);
window.addEventListener("hashchange", () => {
  show(placeAt(game, location.hash));
  // On a phone, the link may have been a screen away from the board.
  part("stage").scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (press) => {
  const isTyping = press.target === moveNumber || press.target === nodeNumber;
  const leap = Math.ceil(game.lastMove / 100);
  /** @type {Record<string, number | undefined>} */
  const steps = {
    ArrowLeft: -1,
    ArrowRight: 1,
    PageUp: -leap,
    PageDown: leap,
    Home: -Infinity,
    End: Infinity,
  };
  const step = steps[press.key];
  if (step === undefined || isTyping || press.altKey || press.ctrlKey || press.metaKey) return;
  press.preventDefault();
  goTo(place.move + step);
});

const { fault } = game.data;
const [score, moves] = [game.scores[game.lastMove], counted(game.lastMove, "move")];
part("totals").textContent = counted(score, "point");
part("fault").textContent = `The game scores 0. After ${moves} its verdict was ${fault}`;
part("fault").hidden = fault === null;
part("factors").replaceChildren(...describeFactors(game));
part("mean").textContent = `${(score / (game.lastMove || 1)).toFixed(1)} points a move`;
part("best").replaceChildren(...describeBest(game));
part("losses").replaceChildren(...describeLosses(game));
slider.max = `${game.end}`;
drawChart(byId("chart", SVGSVGElement), game);
show(placeAt(game, location.hash));
