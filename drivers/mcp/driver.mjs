import { serve } from "../serve.mjs";
import { Host } from "./host.mjs";

await serve((fields) => new Host(fields));
