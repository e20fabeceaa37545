// Runs a function from a JavaScript file over gridcheck's --stream protocol, on descriptors 3 and 4.
//
// usage: adapter.cjs FILE NAME ENDS NUMBERS [USUAL_NAME...]
//
// language.hpp says what these are, and what it prints when its input ends.
'use strict';

const fs = require('fs');
const Module = require('module');
const path = require('path');
const url = require('url');

const [given, wanted, ends, numbers, ...usual] = process.argv.slice(2);
const [ALONE, WITH_ENDS] = [1 + Number(numbers), 3 + Number(numbers)]; // Counts of arguments.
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

const TAKES_OPTIONS = /^[^(]*\([^)]*,\s*(opt|conf|setting)\w*\s*\)/i;

/** @typedef {{name: string, value: Function, call: Function, text: string, exported: boolean}} Found */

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

/** @param {object} prototype @returns {[string, Function][]} Its methods, with those that it inherits. */
function methodsOf(prototype) {
  if (!prototype || prototype === Object.prototype || prototype === Function.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(prototype)).filter(
    ([name, { value }]) => name !== 'constructor' && typeof value === 'function',
  );
  return [
    ...own.map(([name, { value }]) => /** @type {[string, Function]} */ ([name, value])),
    ...methodsOf(Object.getPrototypeOf(prototype)),
  ];
}

/** @param {{exported: any, declared: object}} loaded @returns {Found[]} */
function functionsIn({ exported, declared }) {
  const main = exported?.default ?? exported;
  /** @type {Found[]} */
  const found = [];
  for (const owner of [
    typeof main === 'function' ? { [main.name || 'default']: main } : {},
    main,
    exported,
    declared,
  ]) {
    /** @param {string} name @param {Function} value @param {() => any} self */
    const add = (name, value, self) => {
      const text = Function.prototype.toString.call(value);
      if (found.some((other) => other.value === value && (other.name === name || name !== wanted))) return;
      const call = (/** @type {any[]} */ ...parts) => value.apply(self(), parts);
      found.push({ name, value, call, text, exported: owner !== declared });
    };
    for (const [name, value] of [...Object.entries(owner ?? {}), ...methodsOf(owner && Object.getPrototypeOf(owner))]) {
      if (typeof value !== 'function' || value === Reflect.get(globalThis, name)) continue;
      const methods = value.constructor.name.includes('Generator') ? [] : methodsOf(value.prototype);
      if (methods.length === 0 && !/^class\b/.test(String(value))) add(name, value, () => owner);
      for (const [part, method] of methodsOf(value)) add(`${name}.${part}`, method, () => value);
      // A class that has to be given something to be made cannot be called here.
      for (const [part, method] of value.length === 0 ? methods : []) add(`${name}.${part}`, method, () => new value());
    }
  }
  return found;
}

/** @param {Found} one */
const lastName = (one) => one.name.slice(one.name.lastIndexOf('.') + 1);

/** @param {Found} caller @param {Found} callee */
function mentions(caller, callee) {
  const before = callee.name.includes('.') ? '\\.' : '(?<![\\w$.])';
  return (
    caller !== callee && new RegExp(`${before}${lastName(callee).replace(/\W/g, '\\$&')}(?![\\w$])`).test(caller.text)
  );
}

/** Whether it can be called with the ends. A further parameter, for options, may be left out. @param {Found} one */
function takesEnds({ value, text }) {
  if (value.length === WITH_ENDS) return !TAKES_NUMBERS.test(text);
  return value.length === WITH_ENDS + 1 && numbers === '0' && TAKES_OPTIONS.test(text);
}

/**
 * The wanted function, or else the one that is plainly the solver.
 * @param {Found[]} all
 * @returns {Found[]} It, and then its rivals.
 */
function choose(all) {
  const withEnds = ends === 'yes';
  const first = withEnds ? 'a grid, a start and a goal' : 'a grid alone, or with a start and a goal';
  const takes = numbers === '0' ? first : `${first}, and then ${numbers} of --arg`;
  const isWanted = (/** @type {Found} */ one) => wanted === one.name || wanted === lastName(one);
  // What a file keeps to itself is no solver if it exports something.
  const offered = all.some((one) => one.exported) ? all.filter((one) => one.exported || isWanted(one)) : all;
  const fitting = offered.filter(
    (one) => takesEnds(one) || (withEnds ? isWanted(one) && one.value.length < WITH_ENDS : one.value.length === ALONE),
  );
  if (fitting.length === 0) fail(`no function that it ${offered === all ? 'declares' : 'exports'} takes ${takes}`);
  const names = (/** @type {Found[]} */ some) => some.map(({ name }) => name).join(', ');
  let left = fitting.filter((one) => wanted === '' || isWanted(one));
  if (left.length === 0) fail(`no function that takes ${takes} is named '${wanted}' (choose from ${names(fitting)})`);
  /** @type {((one: Found) => boolean)[]} */
  const preferences = [
    (one) => one.name === wanted || one.name.startsWith('Solution.'),
    (one) =>
      usual.includes(lastName(one)) ||
      !all.some((other) => mentions(other, one) && (fitting.includes(other) || one.value.length === ALONE)),
    (one) => one.value.length === ALONE,
    (one) => !/^[A-Z_]/.test(lastName(one)),
    (one) => !one.name.includes('.'),
    (one) => !left.some((other) => mentions(other, one)),
    (one) => usual.includes(lastName(one)),
  ];
  for (const prefer of preferences) left = left.some(prefer) ? left.filter(prefer) : left;
  if (left.length > 1) fail(`say which function to call with FILE:NAME (choose from ${names(left)})`);
  const [chosen] = left;
  const isARival = (/** @type {Found} */ one) =>
    mentions(one, chosen)
      ? one.value.length > 0
      : fitting.includes(one) && !one.name.includes('.') && !mentions(chosen, one);
  return [chosen, ...offered.filter((one) => one !== chosen && isARival(one))];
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
    const known = ['cost', 'route', 'path'].filter((key) => answer[key] !== undefined);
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
    const parts = Array.isArray(asked)
      ? [asked]
      : [asked.grid, asked.from, asked.to, ...(asked.args ?? [])].filter((part) => part !== undefined);
    const cells = parts[0].length * parts[0][0].length;
    say(spelled(await solver.call(...parts), 4 * cells + 1001));
  }
  const hasEnds = ends === 'yes' || takesEnds(solver) ? 'yes' : 'no';
  say([solver.name, hasEnds, rivals.map(({ name }) => name).join(', '), process.execPath].join('\n'));
  process.exit(0);
}

process.on('beforeExit', () => fail('its promise was never settled', 1));
serve().catch(failWith);
