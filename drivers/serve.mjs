import { createInterface } from "node:readline";

/** The driver's side of the conversation with the runner. `start` gives a client with `act`, `look` and `stop`. */
export async function serve(start) {
  let client;
  for await (const line of createInterface({ input: process.stdin })) {
    const { do: action, ...fields } = JSON.parse(line);
    if (action === "start") client = start(fields);
    else if (action === "stop") await client.stop();
    else if (action !== "look") client.act(action, fields);
    console.log(JSON.stringify(action === "look" ? client.look(fields) : {}));
  }
  process.exit();
}
