import { array, assert, constantFrom, property, record, boolean } from "fast-check";
import { expect, test } from "vitest";
import { CommandLog } from "../../src/core/feed/command-log.ts";
import { OutputSchema } from "../../src/core/tasks/output-schema.ts";

const commands = array(
  record({ code: constantFrom(0, 0, 1, 2), isLate: boolean(), isChild: boolean() }),
  { maxLength: 40, size: "max" },
);

test("however commands overlap, every failure is counted, and the last five are shown", async () => {
  await assert(
    property(commands, (all) => {
      const log = new CommandLog();
      const late = [];
      all.forEach(({ code, isLate, isChild }, index) => {
        const [callId, jobId] = [`call-${index}`, `job-${index}`];
        const add = (type, data) =>
          log.add(
            isChild
              ? { type: "bridge/child", data: { childId: "child", event: { type, data } } }
              : { type, data },
            0,
          );
        const settle = () =>
          add("job/settled", { jobId, status: "completed", detail: `exit code: ${code}` });
        add("tool/call", {
          callId,
          name: "bash",
          arguments: JSON.stringify({ command: `${index}` }),
        });
        add("job/registered", { jobId, toolCall: { callId } });
        if (isLate) late.push(settle);
        else settle();
        add("tool/result", { message: { toolCallId: callId, content: [] } });
      });
      for (const settle of late) settle();

      const { last, failures } = log.of([{ index: 0 }]);
      const truth = all.map(({ code }, index) => ({ command: `${index}`, exitCode: code }));
      const failed = (list) => list.filter(({ exitCode }) => exitCode !== 0);
      expect(failures).toBe(failed(truth).length);
      expect(last).toMatchObject([...failed(truth.slice(0, -5)).slice(-3), ...truth.slice(-5)]);
    }),
    { seed: 65, numRuns: 200 },
  );
});

test.each([
  ['{"a":[1]}', { a: [1] }],
  ['Before {x}.\r\n```json\r\n{"a":1}\r\n```\r\nAfter.', { a: 1 }],
  ['The list is [{"a":1},{"a":2}].', [{ a: 1 }, { a: 2 }]],
  ["null", null],
])("the answer in %j is found", (reply, output) => {
  expect(new OutputSchema({}).read(reply)).toEqual({ output });
});

test("a draft-07 schema works, and a pattern that never ends does not hold the host", () => {
  const tuple = { $schema: "http://json-schema.org/draft-07/schema#", items: [{ type: "string" }] };
  expect(new OutputSchema(tuple).read("[1]")).toEqual({ error: "output/0 must be string." });
  const { error } = new OutputSchema({ pattern: "^(a+)+$" }).read(`"${"a".repeat(60)}!"`);
  expect(error).toContain("took too long");
});
