// Usage: node broken-driver.mjs FAULT. A shipped driver, with one fault put in.
import { DRIVER_FAULTS, FAULTS } from "./faults.mjs";

const [fault] = process.argv.slice(2);
(FAULTS[fault] ?? DRIVER_FAULTS[fault])();
await import(`../../drivers/${fault.startsWith("mcp/") ? "mcp" : "typescript"}/driver.mjs`);
