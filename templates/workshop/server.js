// Talks to the workshop's server.

/** The server said no, or could not be reached. `problems` says what is wrong with the input. */
export class Refusal extends Error {
  constructor({ message, problems = [], isAnswer = true }) {
    super(message);
    this.problems = problems;
    // Without an answer, what was asked may have been done all the same.
    this.isAnswer = isAnswer;
  }
}

export const get = (path) => send(path, {});

export function post(path, body = {}) {
  const headers = { "content-type": "application/json" };
  return send(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Asks again and again until `isLast` likes the answer. */
export async function poll(path, isLast) {
  for (;;) {
    const answer = await get(path);
    if (isLast(answer)) return answer;
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
}

async function send(path, options) {
  let response;
  try {
    response = await fetch(path, options);
  } catch {
    const message = "The workshop has stopped. Start it again, and this page will carry on.";
    throw new Refusal({ message, isAnswer: false });
  }
  const message = "The workshop hit a fault of its own. The window you started it in has details.";
  const answer = await response.json().catch(() => ({ message }));
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/** Makes `work` run one call at a time. Calls made meanwhile become one more run, afterwards. */
export function oneAtATime(work) {
  let running = null;
  let again = false;
  const run = async () => {
    try {
      while (again) {
        again = false;
        await work();
      }
    } finally {
      running = null;
    }
  };
  return () => {
    again = true;
    return (running ??= run());
  };
}
