// Runs a function from a JavaScript file over gridcheck's --stream protocol, on descriptors 3 and 4.
//
// usage: adapter.cjs FILE NAME ARGUMENTS [USUAL_NAME...]
//
// language.hpp says what these are, and what it prints when its input ends.
'use strict';

const fs = require('fs');
const Module = require('module');
const path = require('path');
const url = require('url');

const [given, wanted, wantedArguments, ...usual] = process.argv.slice(2);
const file = fs.realpathSync(given);

/** What LeetCode offers with no import, and the packages that it comes from. */
const IMPLICIT = {
  lodash: ['_'],
  '@datastructures-js/priority-queue': ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'],
  '@datastructures-js/queue': ['Queue'],
  '@datastructures-js/deque': ['Deque'],
};

// Going by its second parameter, a function of three takes sizes or coordinates.
const TAKES_NUMBERS = /^[^(]*\([^,]*,\s*(s?[rcijxy]\d?|[nmhwk]|rows?|cols?|width|height|grid)\s*,/i;

/** @typedef {{name: string, call: Function, text: string, exported: boolean}} Found */

/** @param {string} line */
function say(line) {
  const bytes = Buffer.from(line + '\n');
  for (let at = 0; at < bytes.length;) at += fs.writeSync(4, bytes, at);
}

/** @param {string} message @returns {never} */
function fail(message, status = 2) {
  fs.writeSync(2, message + '\n');
  process.exit(status);
}

/** @param {any} error @returns {never} */
function failWith(error) {
  const text = String(error?.stack ?? error);
  const missing = /^(\w+) is not defined/.exec(error?.message)?.[1] ?? '';
  const source = Object.entries(IMPLICIT).find(([, names]) => names.includes(missing))?.[0];
  if (source) say(`gridcheck cannot run it: it needs LeetCode's ${missing}: run npm install ${source} beside it`);
  const isOurs = (/** @type {string} */ line) => line.includes(__filename) || line.includes('node:internal');
  fail(
    text
      .split('\n')
      .filter((line) => !isOurs(line))
      .join('\n'),
    1,
  );
}

/**
 * Gives the file those of LeetCode's names that it mentions, where their packages are installed.
 * @param {string} code
 */
function offerImplicitNames(code) {
  for (const [source, names] of Object.entries(IMPLICIT)) {
    for (const name of names.filter((known) => new RegExp(`\\b${known}\\b`).test(code))) {
      try {
        const loaded = Module.createRequire(file)(source);
        Object.assign(globalThis, { [name]: name === '_' ? loaded : loaded[name] });
      } catch {
        // It may be the file's own name.
      }
    }
  }
}

/** @returns {Promise<{exported: any, declared: object}>} Its exports, and what a script declares at its top level. */
async function load() {
  const code = fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  offerImplicitNames(code);
  process.argv = [process.argv[0], file];
  const isModule = /^\s*(import\s*[\w{*'"]|export\s)/m.test(code);
  if (file.endsWith('.mjs') || (isModule && !file.endsWith('.cjs'))) {
    return { exported: await import(url.pathToFileURL(file).href), declared: {} };
  }
  const names = [...code.matchAll(/\b(?:function[\s*]+([\w$]+)\s*\(|(?:var|let|const)\s+([\w$]+)\s*=)/g)];
  const probes = names.map(([, one, other]) => `try { gridcheckDeclared.${one ?? other} = ${one ?? other}; } catch {}`);
  const declared = {};
  Object.assign(globalThis, { gridcheckDeclared: declared });
  const anyModule = /** @type {any} */ (Module);
  const script = Object.assign(new anyModule(file), {
    filename: file,
    paths: anyModule._nodeModulePaths(path.dirname(file)),
  });
  script._compile(`${code}\n;${probes.join('')}`, file);
  return { exported: script.exports, declared };
}

/** @param {{exported: any, declared: object}} loaded @returns {Found[]} */
function functionsIn({ exported, declared }) {
  const main = exported?.default ?? exported;
  /** @type {Found[]} */
  const found = [];
  for (const owner of [typeof main === 'function' ? { [main.name || 'default']: main } : main, exported, declared]) {
    for (const [name, value] of Object.entries(owner ?? {})) {
      if (typeof value !== 'function' || value === Reflect.get(globalThis, name)) continue;
      const text = Function.prototype.toString.call(value);
      const isKnown = found.some((other) => other.text === text && (other.name === name || name !== wanted));
      if (!isKnown && !/^class\b/.test(text))
        found.push({ name, call: value.bind(owner), text, exported: owner !== declared });
    }
  }
  return found;
}

/** @param {Found} caller @param {Found} callee */
function mentions(caller, callee) {
  return (
    caller !== callee && new RegExp(`(?<![\\w$.])${callee.name.replace(/\W/g, '\\$&')}(?![\\w$])`).test(caller.text)
  );
}

/**
 * The wanted function, or else the one that is plainly the solver.
 * @param {Found[]} all
 * @returns {Found[]} It, and then its rivals.
 */
function choose(all) {
  const withEnds = wantedArguments === '3';
  const takes = withEnds ? 'a grid, a start and a goal' : 'a grid alone, or with a start and a goal';
  const fitting = all.filter(({ name, call, text }) =>
    call.length === 3 ? !TAKES_NUMBERS.test(text) : withEnds ? name === wanted && call.length < 3 : call.length === 1,
  );
  if (fitting.length === 0) fail(`no function that it exports or declares takes ${takes}`);
  const names = (/** @type {Found[]} */ some) => some.map(({ name }) => name).join(', ');
  let left = fitting.filter(({ name }) => wanted === '' || name === wanted);
  if (left.length === 0) fail(`no function that takes ${takes} is named '${wanted}' (choose from ${names(fitting)})`);
  /** @type {((one: Found) => boolean)[]} */
  const preferences = [
    (one) => one.exported,
    (one) =>
      usual.includes(one.name) ||
      !all.some((other) => mentions(other, one) && (fitting.includes(other) || one.call.length === 1)),
    (one) => one.call.length === 1,
    (one) => !/^[A-Z_]/.test(one.name),
    (one) => !left.some((other) => mentions(other, one)),
    (one) => usual.includes(one.name),
  ];
  for (const prefer of preferences) left = left.some(prefer) ? left.filter(prefer) : left;
  if (left.length > 1) fail(`say which function to call with FILE:NAME (choose from ${names(left)})`);
  return [
    left[0],
    ...fitting.filter((one) => one !== left[0] && one.exported === left[0].exported && !mentions(left[0], one)),
  ];
}

/**
 * A cost as it prints, and anything with parts as JSON would have it. A route without end is cut short.
 * @param {any} answer
 * @param {number} mostParts
 * @returns {string}
 */
function spelled(answer, mostParts) {
  if (answer === undefined || answer === null) return 'null';
  if (typeof answer !== 'object') return String(answer).replace(/\s+/g, ' ').trim() || "''";
  if (!(Symbol.iterator in answer)) {
    const known = ['cost', 'route', 'path'].filter((key) => key in answer);
    const plain = Object.keys(answer).filter((key) => typeof answer[key] !== 'object');
    const parts = (known.length > 0 ? known : plain).map(
      (key) => `${JSON.stringify(key)}: ${spelled(answer[key], mostParts)}`,
    );
    return `{${parts.join(', ')}}`;
  }
  const parts = [];
  for (const part of answer) if (parts.push(spelled(part, mostParts)) >= mostParts) break;
  return `[${parts.join(',')}]`;
}

/** @returns {Generator<string>} */
function* questions() {
  const chunk = Buffer.alloc(1 << 16);
  let line = '';
  for (let size; (size = fs.readSync(3, chunk)) > 0;) {
    const pieces = chunk.toString('latin1', 0, size).split('\n');
    for (const piece of pieces.slice(0, -1)) {
      yield line + piece;
      line = '';
    }
    line += pieces[pieces.length - 1];
  }
}

async function serve() {
  const [solver, ...rivals] = choose(functionsIn(await load()));
  for (const line of questions()) {
    const asked = JSON.parse(line);
    const parts = Array.isArray(asked) ? [asked] : [asked.grid, asked.from, asked.to];
    const cells = parts[0].length * parts[0][0].length;
    say(spelled(await solver.call(...parts), 4 * cells + 1001));
  }
  const count = wantedArguments === '3' ? 3 : solver.call.length;
  say([solver.name, count, rivals.map(({ name }) => name).join(', '), process.execPath].join('\n'));
  process.exit(0);
}

process.on('beforeExit', () => fail('its promise was never settled', 1));
serve().catch(failWith);
