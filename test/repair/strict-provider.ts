import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { Rig } from "../support/rig.ts";

/** The most characters of conversation that the provider takes. */
export const WINDOW = 150_000;
/** The provider refuses any request that holds this, as a content filter would. */
export const FORBIDDEN = "forbidden-phrase";

function refusalOf(body, { window, refusesAll }) {
  if (refusesAll) return "Model Not Exist";
  let isWellFormed = true;
  const { messages } = JSON.parse(body, (_key, value) => {
    if (typeof value === "string") isWellFormed &&= value.isWellFormed();
    return value;
  });
  const ids = messages.flatMap(({ content }) => content).flatMap((block) => block.id ?? []);
  if (!isWellFormed) {
    return "Failed to parse the request body as JSON: unexpected end of hex escape";
  }
  if (JSON.stringify(messages).length > window) {
    return "This model's maximum context length is exceeded";
  }
  if (new Set(ids).size < ids.length) return "tool_use ids must be unique";
  return body.includes(FORBIDDEN) ? "Content Exists Risk" : undefined;
}

/** A rig whose scripted model stands behind a provider that refuses what real ones do. */
async function create() {
  const rig = await Rig.create();
  const model = rig.env.DEEPSEEK_BASE_URL;
  /** Every request, as it came. `refusesAll` stands for a fault in the settings. */
  rig.provider = { requests: [], window: WINDOW, refusesAll: false };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { url, method, headers } = request;
    if (!url.includes("/messages")) return void response.writeHead(404).end();
    const refusal = refusalOf(body, rig.provider);
    rig.provider.requests.push({
      body,
      refusal,
      sessionId: headers["x-deepseek-harness-session-id"],
    });
    if (refusal) {
      return void response.writeHead(400).end(JSON.stringify({ error: { message: refusal } }));
    }
    const passed = Object.entries(headers).filter(([name]) => name.startsWith("x-"));
    const answer = await fetch(model + url, { method, headers: passed, body });
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") });
    Readable.fromWeb(answer.body)
      .on("error", () => response.destroy())
      .pipe(response);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  rig.env.DEEPSEEK_BASE_URL = `http://127.0.0.1:${server.address().port}`;
  return rig;
}

let shared;
export const strictRig = () => (shared ??= create());

/** Ends the session's client and its host, and loads the session in new ones. */
export async function restart(rig, session, options) {
  await session.client.close();
  await rig.run(["stop"]);
  return (await rig.connect(options)).open(session);
}

/** Closes the session's agent, so that the next prompt starts from the log, and loads it in a new client. */
export async function reopen(rig, session, meanwhile = () => {}) {
  await session.request("session/close");
  await session.client.close();
  await meanwhile();
  return (await rig.connect()).open(session);
}
