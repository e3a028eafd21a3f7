import { serveAcp } from "../../handlers/acp/serve.ts";
import type { Service } from "../service.ts";

export const acp: Service = { answer: () => null, serve: serveAcp };
