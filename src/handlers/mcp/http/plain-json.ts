// The SDK insists that a client takes event streams, and always answers with one. Scripts and
// curl do neither, so the stream is kept for calls that can use it.
import { isJSONRPCRequest, type RequestId } from "@modelcontextprotocol/server";

export const takesStreams = (request: Request): boolean =>
  request.headers.get("accept")?.includes("text/event-stream") ?? false;

const requestsOf = (body: unknown) => [body].flat().filter(isJSONRPCRequest);

export const requestIdsOf = (body: unknown): RequestId[] => requestsOf(body).map(({ id }) => id);

export const wantsProgress = (body: unknown): boolean =>
  requestsOf(body).some(({ params }) => params?._meta?.progressToken !== undefined);

/** An `initialize` written by hand often leaves these out, and the SDK would refuse it. */
export const withCapabilities = (body: unknown): unknown =>
  isJSONRPCRequest(body) && body.method === "initialize"
    ? {
        ...body,
        params: { capabilities: {}, clientInfo: { name: "unnamed", version: "" }, ...body.params },
      }
    : body;

export function acceptStreams(request: Request): void {
  request.headers.set("accept", "application/json, text/event-stream");
}

/** The responses in a stream, as one JSON body. */
export async function asPlainJson(response: Response, isBatch: boolean): Promise<Response> {
  if (!response.headers.get("content-type")?.startsWith("text/event-stream")) return response;
  const answers = (await response.text())
    .split("\n")
    .flatMap((line) =>
      line.startsWith("data: {") ? (JSON.parse(line.slice("data: ".length)) as object) : [],
    )
    .filter((message) => !("method" in message));
  // A cancelled request gets no answer.
  if (answers.length === 0) return new Response(null, { status: 202 });
  const headers = new Headers(response.headers);
  headers.set("content-type", "application/json");
  return Response.json(isBatch ? answers : answers[0], { headers });
}
