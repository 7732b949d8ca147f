// Plays a LeetCode `findSecretWord` against the judge. What the solution prints goes to stderr.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

// Longer than the words of any list, so the reply to it is -1.
const NO_WORD = "notalowercaseword";

/** @returns {string} */
function readLine() {
  const byte = Buffer.alloc(1);
  let line = "";
  while (!line.endsWith("\n")) {
    if (fs.readSync(0, byte) === 0) process.exit();
    line += byte.toString();
  }
  return line.trim();
}

const master = {
  /** @param {unknown} word */
  guess(word) {
    const isWord = typeof word === "string" && /^[a-z]{1,16}$/.test(word);
    fs.writeSync(1, `${isWord ? word : NO_WORD}\n`);
    return Number(readLine());
  },
};

Object.defineProperty(process, "stdout", { value: process.stderr });
const words = Array.from({ length: parseInt(readLine()) }, readLine);
const source = fs.readFileSync(path.join(__dirname, "solution.js"), "utf8");
const load = vm.compileFunction(`${source}\n;return findSecretWord;`, ["require", "module"], {
  filename: "solution.js",
});
load(require, { exports: {} })(words, master);
