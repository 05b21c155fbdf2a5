// The line to the host's computer. It mends itself, and loses no move: each is numbered, and is
// kept and sent again until the host has answered it.

/** The host sends a beat every three seconds. A phone can lose its socket without being told. */
const SILENT_MILLISECONDS = 9000;
const LONGEST_RETRY_MILLISECONDS = 4000;
const TOO_BIG = 1009;
/** After these there is no point in coming back unasked. */
const FINAL = ["stranger", "refused", "removed", "displaced", "over"];

/** Kept for this table alone. A browser that forbids storage plays on, until it is reloaded. */
export function stored(name, storage = "localStorage") {
  const key = `${location.pathname} ${name}`;
  const safely = (use) => {
    try {
      return use(window[storage]);
    } catch {
      return null;
    }
  };
  return {
    get: () => safely((place) => JSON.parse(place.getItem(key))),
    set: (value) => safely((place) => place.setItem(key, JSON.stringify(value))),
  };
}

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A new value with one of patches.py's changes made. What it leaves alone is shared. */
export function patched(value, [path, ...change]) {
  const [key, ...rest] = path;
  if (path.length === 0 && change.length === 1) return change[0];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (path.length === 0) copy.splice(change[0], change[1], ...change[2]);
  else if (rest.length === 0 && change.length === 0) delete copy[key];
  else copy[key] = patched(value[key], [rest, ...change]);
  return copy;
}

/**
 * `shown(state, storyPage)` is told of each change, `status(words)` of trouble with the line, and
 * `ended(why, words)` that it is closed until `open` is called again.
 */
export function newLine({ shown, status, ended }) {
  const [keptToken, keptOutbox] = [stored("token"), stored("outbox", "sessionStorage")];
  const token = keptToken.get() ?? newToken();
  keptToken.set(token);
  const waiting = new Map();
  let outbox = keptOutbox.get() ?? [];
  let [socket, hello, state, timer] = [null, null, null, null];
  let [isWelcome, lastNumber, lastQuery, failures] = [false, 0, 0, 0];

  function open(greeting = {}) {
    hello = { token, ...greeting };
    connect();
  }

  function connect() {
    hangUp();
    if (!hello) return;
    const address = new URL("line", location.href);
    address.protocol = location.protocol.replace("http", "ws");
    socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => heard(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === TOO_BIG) answered(outbox[0]?.n, { refusal: "That is too long to send." });
      lost();
    };
    timer = setTimeout(lost, SILENT_MILLISECONDS);
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    [socket, isWelcome] = [null, false];
    for (const key of waiting.keys()) {
      if (typeof key === "string") settle(key, { refusal: "The connection was lost." });
    }
  }

  function lost(words = "The connection is lost. Trying again…") {
    hangUp();
    status(words);
    timer = setTimeout(connect, Math.min(250 * 2 ** failures++, LONGEST_RETRY_MILLISECONDS));
  }

  function heard(message) {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENT_MILLISECONDS);
    if (message.beat && isWelcome) socket.send("{}");
    if ("welcome" in message) welcomed(message.welcome);
    if (message.done) answered(message.done, message);
    if (message.reply) settle(`query ${message.reply}`, message);
    if (message.state || message.patch || message.story) {
      state = (message.patch ?? []).reduce(patched, message.state ?? state);
      shown(state, message.story);
    }
    if (FINAL.includes(message.closed)) end(message);
    else if (message.closed) lost(message.words);
  }

  function welcomed(done) {
    [isWelcome, failures, lastNumber] = [true, 0, Math.max(done, outbox.at(-1)?.n ?? 0)];
    status("");
    for (const message of outbox) socket.send(JSON.stringify(message));
  }

  function end({ closed, words }) {
    hangUp();
    hello = null;
    for (const { n } of outbox) answered(n, { refusal: words });
    status("");
    ended(closed, words);
  }

  function answered(number, answer) {
    outbox = outbox.filter(({ n }) => n !== number);
    keptOutbox.set(outbox);
    settle(number, answer);
  }

  function settle(key, answer) {
    const { resolve, reject } = waiting.get(key) ?? {};
    waiting.delete(key);
    if (answer.refusal) reject?.(new Error(answer.refusal));
    else resolve?.(answer.result ?? answer);
  }

  const answerTo = (key) => new Promise((resolve, reject) => waiting.set(key, { resolve, reject }));

  /** Resolves once it is done, however long the line is down. */
  function act(action, body = {}) {
    const message = { ...body, do: action, n: ++lastNumber };
    outbox.push(message);
    keptOutbox.set(outbox);
    if (isWelcome) socket.send(JSON.stringify(message));
    return answerTo(message.n);
  }

  async function ask(query, body = {}) {
    if (!isWelcome) throw new Error("The connection is lost. Try again in a moment.");
    socket.send(JSON.stringify({ ...body, ask: query, id: ++lastQuery }));
    return answerTo(`query ${lastQuery}`);
  }

  // A socket that has slept in a pocket is not to be trusted for long.
  const wake = () => {
    if (!hello || document.hidden) return;
    clearTimeout(timer);
    timer = setTimeout(connect, isWelcome ? LONGEST_RETRY_MILLISECONDS : 0);
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  addEventListener("online", wake);
  return { open, act, ask };
}
