// Shows a place in the game, and answers the controls.

import { saveBoard, showBoard } from "./board.js";
import { byId, counted, grouped, part } from "./elements.js";
import { data, end, lastMove, lossAt, size } from "./game.js";
import { describeMove, describeNode } from "./panels.js";
import { addressOf, lookUp, numberIn, placeAt } from "./place.js";

/** @import { Place } from "./place.js" */

/** Browsers refuse an address that changes as often as a held key repeats. */
const ADDRESS_DELAY_MS = 100;

const slider = byId("slider", HTMLInputElement);
const moveNumber = byId("move-number", HTMLInputElement);
const nodeNumber = byId("node-number", HTMLInputElement);

/** @type {Place} */
let place = { move: 0, node: null };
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
  part("move").replaceChildren(...describeMove(move));
  part("refusal").textContent = "";
  slider.value = moveNumber.value = `${move}`;
  nodeNumber.value = node === null ? "" : `${node + 1}`;
  const share = Math.max(0, Math.min(1, (move - 0.5) / (lastMove || 1)));
  byId("now", SVGElement).setAttribute("x", `${100 * share}%`);
  showBoard(place);

  clearTimeout(addressTimer);
  addressTimer = setTimeout(
    () => history.replaceState(null, "", addressOf(next)),
    ADDRESS_DELAY_MS,
  );
}

/** @param {number | null} node */
function showNode(node) {
  part("node").replaceChildren(...(node === null ? [] : describeNode(node)));
  const loss = node === null ? undefined : data.losses[lossAt[node]];
  part("tour").hidden = !loss;
  if (node === null || !loss) return;
  const [label, nodes] = loss;
  const index = nodes.indexOf(node);
  const stop = (/** @type {number} */ it) => `#node=${nodes[it % nodes.length] + 1}`;
  part("stop").textContent = `${grouped(index + 1)} of ${grouped(nodes.length)} ${label}`;
  part("previous").setAttribute("href", stop(index + nodes.length - 1));
  part("next").setAttribute("href", stop(index + 1));
}

/** @type {(move: number) => void} */
const goTo = (move) => show({ move: Math.max(0, Math.min(end, move)), node: null });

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

takeNumbers(moveNumber, "move", [0, end], (move) => ({ move, node: null }));
takeNumbers(nodeNumber, "node", [1, size], (number) => lookUp(number - 1, place.move));
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
part("back").addEventListener("click", () => goTo(place.move - 1));
part("forward").addEventListener("click", () => goTo(place.move + 1));
part("save").addEventListener("click", () => part("save").setAttribute("href", saveBoard()));
window.addEventListener("resize", () => showBoard(place));
window.addEventListener("hashchange", ({ newURL }) => {
  // The timer may have put the last place back in `location` since the click.
  show(placeAt(new URL(newURL).hash));
  // On a phone, the link may have been a screen away from the board.
  part("stage").scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (press) => {
  const isTyping = press.target === moveNumber || press.target === nodeNumber;
  const leap = Math.ceil(lastMove / 100);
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

const played = counted(lastMove, "move");
part("fault").textContent = `The game scores 0. After ${played} its verdict was ${data.fault}`;
part("fault").hidden = data.fault === null;
slider.max = `${end}`;
show(placeAt(location.hash));
