import { serve } from "../serve.mjs";
import { Editor } from "./editor.mjs";
import { sdk } from "./sdk.mjs";

await serve((fields) => new Editor(sdk, fields));
