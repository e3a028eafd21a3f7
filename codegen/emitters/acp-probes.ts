import type { ValidateFunction } from "ajv/dist/2020.js";
import { readLeniently } from "../../src/support/rpc/lenient.ts";
import type { Output } from "../lib/output.ts";
import { shapeOf } from "../lib/shapes.ts";
import { literal, sourceFile } from "../lib/source.ts";
import { pathsIn, withValueAt } from "../lib/values.ts";
import {
  closedValidator,
  definitions,
  inboundValidators,
  methods,
  sdkValidators,
  type Method,
} from "../model/acp.ts";

const FROM = "schemas/acp/methods.yaml";

interface Probe {
  name: string;
  params: unknown;
  isAccepted: boolean;
  result?: unknown;
}

export async function emit(): Promise<Output[]> {
  const rows = methods.map((row) => ({
    method: row.method,
    side: row.side,
    isRequest: row.resultType !== undefined,
    advertises: row.advertises,
    needs: row.needs,
    probes: probesOf(row),
  }));
  return [
    await sourceFile("src/generated/acp/probes.gen.ts", FROM, (source) => {
      source.importTypes("/src/generated/acp/capabilities.gen.ts", ["Capability"]);
      source.add([
        "/** `$session` and `$cwd` stand for a new session and its folder. */\nexport interface Probe { name: string; params: unknown; isAccepted: boolean; result?: object }",
        'export interface MethodProbes { method: string; side: "agent" | "client"; isRequest: boolean; advertises?: object; needs?: Capability; probes: Probe[] }',
        `export const METHOD_PROBES: MethodProbes[] = ${literal(rows)};`,
      ]);
    }),
    await contractTest(),
  ];
}

/** Each example, then each example with one field missing or of the wrong type. */
function probesOf({ side, paramsType, examples }: Method): Probe[] {
  const closed = closedValidator(paramsType);
  const receiver = side === "agent" ? sdkValidators.of(paramsType) : closed;
  const shape = side === "agent" ? shapeOf(definitions[paramsType]!, definitions) : {};
  const bridge = side === "agent" ? inboundValidators.of(paramsType) : closed;
  const passes = (validate: ValidateFunction, params: unknown) => validate(structuredClone(params));
  const probes = new Map<string, Probe>();

  examples.forEach(({ params, result }, i) => {
    probes.set(`${i}`, { name: `accepts example ${i + 1}`, params, isAccepted: true, result });
    const declared = Object.keys(definitions[paramsType]!.properties ?? {}).map((key) => [key]);
    for (const path of [...pathsIn(params), ...declared]) {
      const faults: [string, unknown][] = [["mistyped", [[7]]]];
      if (typeof path.at(-1) === "string") faults.push(["missing", undefined]);
      for (const [fault, value] of faults) {
        const broken = withValueAt(params, path, value);
        const subject = `a ${fault} ${path.join(".")}`;
        if (passes(closed, broken) || probes.has(subject)) continue;
        const isAccepted = passes(receiver, broken);
        // Other agents get these probes too, so where the bridge forgives more there is none.
        if (isAccepted !== passes(bridge, readLeniently(broken, shape))) continue;
        const name = `${isAccepted ? "forgives" : "refuses"} ${subject}`;
        probes.set(subject, { name, params: broken, isAccepted });
      }
    }
  });
  return [...probes.values()];
}

function contractTest(): Promise<Output> {
  return sourceFile("test/generated/acp-methods.gen.test.ts", FROM, (source) => {
    source.import("vitest", ["describe", "test"]);
    source.import("/test/support/method-contract.ts", ["checkGate", "checkProbe"]);
    for (const row of methods) {
      const method = literal(row.method);
      const tests = probesOf(row).map(
        ({ name }) => `test(${literal(name)}, () => checkProbe(${method}, ${literal(name)}));`,
      );
      const gate = row.needs
        ? `needs the ${row.needs} capability`
        : row.advertises && "is advertised";
      if (gate) tests.push(`test(${literal(gate)}, () => checkGate(${method}));`);
      source.add(`describe(${method}, () => {${tests.join("\n")}});`);
    }
  });
}
