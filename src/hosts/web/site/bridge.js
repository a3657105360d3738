/** Carries messages to the program, and its orders and queries back. `bridge.rs` is the other end. */

/** @import { Bytes, Exports, Handlers, Message } from "./protocol.js" */

import { loadProgram } from "./load.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const NO_BYTES = new Uint8Array();

/** @type {Exports | undefined} It is missing until the program starts, and once it has failed. */
let program;
let isBusy = false;
/** @type {(reason: string) => void} */
let reportFailure;

/**
 * @param {Handlers} handlers
 * @param {Promise<void>} handlersAreReady The program is fetched meanwhile.
 */
export async function startProgram(handlers, handlersAreReady) {
  /** @type {(json: number, jsonLength: number, bytes: number, length: number) => void} */
  const call = (json, jsonLength, bytes, length) => {
    const text = decoder.decode(view(exports, json, jsonLength));
    const answer = dispatch(handlers, text, view(exports, bytes, length));
    if (answer instanceof Uint8Array) {
      fillInbox(exports, answer, NO_BYTES);
    } else if (answer !== undefined) {
      fillInbox(exports, encoder.encode(JSON.stringify(answer)), NO_BYTES);
    }
  };
  const instance = await loadProgram({ shell: { call } });
  const exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  await handlersAreReady;
  reportFailure = handlers.fail;
  exports.start(performance.now());
  program = exports;
}

/**
 * Returns false if the browser should do what it usually does with the event.
 *
 * @param {Message} message
 * @param {Uint8Array} bytes
 */
export function send(message, bytes = NO_BYTES) {
  if (program === undefined) {
    return false;
  }
  // An order can cause an event, as moving the focus does. The program must finish first.
  if (isBusy) {
    queueMicrotask(() => send(message, bytes));
    return true;
  }
  isBusy = true;
  try {
    const json = encoder.encode(JSON.stringify(message, withWholeCharacters));
    fillInbox(program, json, bytes);
    return program.receive(json.length, performance.now()) !== 0;
  } catch (error) {
    stopProgram();
    reportFailure(String(error));
    return false;
  } finally {
    isBusy = false;
  }
}

/** The program gets no more messages, and so saves nothing more. */
export function stopProgram() {
  program = undefined;
}

/**
 * A browser's text may hold half of a surrogate pair, and the program's may not.
 *
 * @param {string} _name
 * @param {unknown} value
 */
function withWholeCharacters(_name, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

/**
 * A request is a handler's name, or an object that has that name as its one key.
 *
 * @param {Handlers} handlers
 * @param {string} json
 * @param {Bytes} bytes
 */
function dispatch(handlers, json, bytes) {
  /** @type {string | Record<string, unknown>} */
  const request = JSON.parse(json);
  const [name, value] = typeof request === "string" ? [request] : Object.entries(request)[0];
  const handler = handlers[/** @type {keyof Handlers} */ (name)];
  return /** @type {(value: unknown, bytes: Bytes) => unknown} */ (handler)(value, bytes);
}

/**
 * @param {Exports} exports
 * @param {Uint8Array} first
 * @param {Uint8Array} second
 */
function fillInbox(exports, first, second) {
  const length = first.length + second.length;
  const inbox = view(exports, exports.inbox(length), length);
  inbox.set(first);
  inbox.set(second, first.length);
}

/**
 * @param {Exports} exports
 * @param {number} address It comes as a signed number.
 * @param {number} length
 * @returns {Bytes}
 */
function view(exports, address, length) {
  return new Uint8Array(exports.memory.buffer, address >>> 0, length);
}
