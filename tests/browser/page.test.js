// The page of `--html`, used in Chromium. $PARLOR and $CHROMIUM name the two programs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "parlor-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
const line = (nodes) => range(nodes - 1).map((node) => [node, node + 1]);

/** A case file in which node N's multiplier is N's last digit, or 10. */
const game = (words, nodes, edges, bag) =>
  [
    words.length,
    ...words,
    `${nodes} ${edges.length}`,
    range(nodes)
      .map((node) => node % 10 || 10)
      .join(" "),
    ".".repeat(nodes),
    ...edges.map((ends) => ends.join(" ")),
    bag,
  ].join("\n");

const CABS = game(["AB", "CABS"], 7, line(4), "ABCD_");
const CABS_MOVES = "4 2 A 3 B 1 C 5 D 2 2 3 AB\n1 4 _ 4 1 2 3 4 CABS\n";

/** Opens the page of a game, and fails the test on any error or request of that page. */
async function open(context, input, moves, ...flags) {
  const [file, html] = [join(folder, "case.in"), join(folder, "game.html")];
  writeFileSync(file, input);
  const command = ["check", "scrabble", file, "-", "--html", html, ...flags];
  const checked = spawnSync(process.env.PARLOR, command, { input: moves });
  assert.ok([0, 1].includes(checked.status), `${checked.error ?? checked.stderr}`);

  const page = await browser.newPage();
  const problems = [];
  await page.route(/^http/, (route) => route.abort());
  page.on("pageerror", (error) => problems.push(error));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(pathToFileURL(html).href);
  return page;
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const shows = async (page, selector, ...expected) =>
  assert.deepEqual(await texts(page, selector), expected);

const boxOf = (page, selector) => page.locator(selector).boundingBox();

/** Follows a link, and waits until the page has shown its place. */
async function follow(page, selector) {
  await page.evaluate(`void (window.shown = new Promise((done) => (onhashchange = done)))`);
  await page.click(selector);
  await page.evaluate("shown.then(() => {})");
}

async function type(page, field, text) {
  await page.fill(field, text);
  await page.keyboard.press("Enter");
}

test("arrow keys, buttons and the slider go through the moves", async (context) => {
  const page = await open(context, CABS, `${CABS_MOVES}-1`);
  await shows(page, "#totals", "25 points");
  await shows(page, "#factors b", "2", "3.00", "1.83", "2.27");
  await shows(page, ".number", "1", "2", "3", "4", "5", "6", "7");
  await shows(page, "#sum", "2 + 9 = 11, making 11");
  await shows(page, ".walked .letter", "A", "B");

  await page.keyboard.press("ArrowRight");
  await shows(page, "#move h2", "Move 2: CABS, 14 points");
  await shows(page, "#sum", "3 + 2 + 9 + 0 = 14, making 25");
  await shows(page, ".walked .letter", "C", "A", "B", "s");
  assert.equal(await page.locator(".step").count(), 3);
  await page.click("#forward");
  assert.equal(await page.inputValue("#slider"), "2");

  await page.focus("#slider");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.inputValue("#move-number"), "1");
  await page.fill("#slider", "0");
  await shows(page, ".letter");
});

test("the best moves are listed and charted", async (context) => {
  const page = await open(context, CABS, `${CABS_MOVES}-1`);
  await shows(page, "#mean", "12.5 points a move");
  await shows(page, "#best li", "CABS14", "AB11");
  await follow(page, "#best >> text=CABS");
  await shows(page, "#move h2", "Move 2: CABS, 14 points");
  await follow(page, "#chart a >> nth=0");
  await shows(page, "#move h2", "Move 1: AB, 11 points");
});

test("a typed number gives the keys back, and one out of range is refused", async (context) => {
  const page = await open(context, CABS, `${CABS_MOVES}-1`);
  await type(page, "#move-number", "0");
  await page.keyboard.press("End");
  await shows(page, "#move h2", "Move 2: CABS, 14 points");
  for (const [field, text, refusal] of [
    ["#move-number", "3", "The moves are 0 to 2."],
    ["#node-number", "0", "The nodes are 1 to 7."],
    ["#move-number", "0.5", "The moves are 0 to 2."],
  ]) {
    await type(page, field, text);
    await shows(page, "#refusal", refusal);
    assert.equal(await page.inputValue("#slider"), "2");
  }
});

test("a node is shown once it is filled, and a reload keeps the place", async (context) => {
  const page = await open(context, CABS, `${CABS_MOVES}-1`);
  await type(page, "#node-number", "4");
  await page.waitForURL(/#move=2&node=4$/);
  await page.reload();
  await shows(page, "#move h2", "Move 2: CABS, 14 points");
  await shows(page, "#node b", "Node 4, ×4, 1 edge: ");
});

test("all of a node's words are listed, and stay when one is chosen", async (context) => {
  const leaves = [..."BCDEFGHIJKLMNOP"];
  const words = leaves.map((leaf) => `A${leaf}`);
  const star = range(15).map((leaf) => [1, leaf + 1]);
  const moves = leaves.map(
    (leaf, at) => `${at ? 1 : "2 1 A"} ${at + 2} ${leaf} 2 1 ${at + 2} A${leaf}`,
  );
  const input = game(words, 16, star, `A${leaves.join("")}`);
  const page = await open(context, input, `${moves.join("\n")}\n-1`, "--around", "1");
  await follow(page, "#node >> text=AP");
  await shows(page, "#move h2", "Move 15: AP, 19 points");
  await shows(page, "#node span a", ...words);
  await shows(page, "#node .current", "AP");
});

test("each kind of loss is counted, marked, and can be visited", async (context) => {
  const page = await open(context, CABS, `${CABS_MOVES}-1`);
  assert.equal((await texts(page, "#losses p"))[0], "3 of 5 tiles completed no word:");
  for (const [kind, nodes] of [["2"], ["1"], ["5"], ["6", "7"]].entries()) {
    await shows(page, `.spot.loss-${kind} .number`, ...nodes);
  }
  await follow(page, "#losses a >> nth=3");
  for (const [stop, node, link] of [
    ["1 of 2 left empty", "7", "#next"],
    ["2 of 2 left empty", "6", "#previous"],
    ["1 of 2 left empty", "7", "#losses a >> nth=1"],
  ]) {
    await shows(page, "#stop", stop);
    assert.equal(await page.inputValue("#node-number"), node);
    await follow(page, link);
  }
  await shows(page, "#stop", "1 of 1 placed off the walk, for a later word");
  await shows(page, "#node", "Node 1, ×1, 1 edge: C in move 1. In 1 word: CABS");
});

test("on a phone the labels can be read, and a visited node is on the screen", async (context) => {
  const page = await open(context, game(["A"], 50, [...line(50), [1, 50]], "A"), "-1");
  await page.setViewportSize({ width: 390, height: 660 });
  for (const link of ["#losses a", "#next", "#next"]) {
    await follow(page, link);
    const [node, pane] = [await boxOf(page, ".halo"), await boxOf(page, "#pane")];
    assert.ok(node.x >= pane.x && node.x + node.width <= 390, JSON.stringify(node));
    assert.ok(node.y >= Math.max(0, pane.y) && node.y + node.height <= pane.y + pane.height);
    assert.ok((await boxOf(page, "#next")).y < 660);
  }
  assert.ok((await boxOf(page, ".multiplier >> nth=0")).height >= 9);
  assert.ok((await page.evaluate("document.documentElement.scrollWidth")) <= 390);
});

test("a rejected game opens at its illegal move, which is drawn", async (context) => {
  const page = await open(context, CABS, "2 2 A 3 B 2 2 3 AB\n2 1 C 6 _ 4 1 2 3 6 CABS");
  await shows(page, "#move h2", "Move 2: CABS is illegal");
  await shows(page, ".illegal .new .letter", "C", "s");
  await shows(page, ".spot:has(.blame) .number", "3", "6");
  assert.equal(await page.locator(".leap").count(), 1);
  await page.keyboard.press("ArrowLeft");
  await shows(page, ".letter", "A", "B");
});

test("an illegal move may name nodes that do not exist", async (context) => {
  const page = await open(context, game(["AB"], 60, line(60), "AB"), "1 99 A 2 99 98 AB");
  await shows(page, "#move p", "Places A on 99.", "Walks along 99, 98.");
});

test("the board can be saved as a picture", async (context) => {
  const page = await open(context, CABS, `${CABS_MOVES}-1`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  assert.match(readFileSync(await download.path(), "utf8"), /^<svg xmlns=.*>B<\/text>.*<style>/);
});

test("a refused game says why, and a solver's markup stays text", async (context) => {
  const page = await open(context, CABS, `${CABS_MOVES}</script><i>`);
  assert.match(await page.innerText("#fault"), /After 2 moves.*malformed.*found '<\/script><i>'/);
  assert.equal(await page.inputValue("#slider"), "2");
  assert.equal(await page.locator("i").count(), 0);
});

test("a game without moves shows its board", async (context) => {
  const page = await open(context, game(["A"], 1, [[1, 1]], "A"), "-1");
  await page.keyboard.press("End");
  await shows(page, "#move h2", "Before the first move");
  await shows(page, ".loss-3 .number", "1");
  assert.ok(await page.isHidden("#fault"));
});

test("a link is followed though the last place's address is written meanwhile", async (context) => {
  const page = await open(context, CABS, CABS_MOVES);
  await page.evaluate(`new Promise((done) => {
    onhashchange = () => done();
    location.hash = "#move=2";
    history.replaceState(null, "", "#move=1");
  })`);
  assert.equal(await page.inputValue("#move-number"), "2");
});

test("a board of 100,000 nodes is shown around the current move", async (context) => {
  const input = game(["AB", "BA"], 100_000, line(100_000), "ABAB");
  const moves = "2 7 A 8 B 2 7 8 AB\n2 99998 B 99999 A 2 99998 99999 BA\n-1";
  const page = await open(context, input, moves, "--around", "99999");
  await shows(page, ".walked .number", "99998", "99999");
  await page.keyboard.press("ArrowLeft");
  await shows(page, ".walked .number", "7", "8");
  assert.ok((await page.locator(".spot").count()) <= 50);

  await type(page, "#node-number", "50000");
  await follow(page, '.spot[href$="node=50001"] .hole');
  await shows(page, "#node", "Node 50001, ×1, 2 edges: left empty.");
});

const pairs = (nodes) => range(nodes).flatMap((a) => range(a - 1).map((b) => [a, b]));
for (const [shape, nodes, edges] of [
  ["a star", 50, range(49).map((leaf) => [1, leaf + 1])],
  ["a binary tree", 200, range(199).map((node) => [node + 1, Math.ceil(node / 2)])],
  ["a complete graph", 60, pairs(60)],
  ["a ring", 30, [...line(30), [30, 1]]],
  ["a graph without edges", 50, []],
]) {
  test(`no node covers another on ${shape}`, async (context) => {
    const page = await open(context, game(["A"], nodes, edges, "A"), "-1");
    const boxes = await page.$$eval(".hole", (all) => all.map((it) => it.getBoundingClientRect()));
    assert.ok(boxes.length >= 9);
    for (const [a, b] of pairs(boxes.length).map((ends) => ends.map((end) => boxes[end - 1]))) {
      assert.ok(Math.hypot(a.x - b.x, a.y - b.y) > 1.4 * a.width, JSON.stringify([a, b]));
    }
  });
}
