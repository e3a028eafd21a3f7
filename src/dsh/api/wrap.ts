import type { Services, WrappedMethods } from "../../generated/dsh/services.gen.ts";
import type { DshContext } from "./context.ts";

type Method = (...args: never[]) => unknown;
type Undo = () => unknown;

/** Runs `use` on a service, and again whenever dsh replaces it, as it does when its settings change. */
export function withService<Name extends keyof Services>(
  ctx: DshContext,
  name: Name,
  use: (service: Services[Name]) => Undo | undefined,
): void {
  const start = () => {
    const service = ctx.get(name as string) as Services[Name] | undefined;
    return service && use(service);
  };
  let undo = start();
  ctx.on("internal/service", (changed) => {
    if (changed !== name) return;
    undo?.();
    undo = start();
  });
  ctx.effect(() => () => void undo?.());
}

/**
 * Wraps a method of one of dsh's services, for as long as the bridge is loaded. A method that dsh lacks
 * is passed over here. If it is a guard's, the start-up check and the check of each call refuse.
 */
export function wrap<Name extends keyof WrappedMethods>(
  ctx: DshContext,
  name: Name,
  around: (inner: WrappedMethods[Name]) => WrappedMethods[Name],
): void {
  const [service, key] = name.split(".") as [keyof Services, string];
  withService(ctx, service, (found) => override(found, key, around));
}

/** Replaces a method on the instance behind Cordis's proxy, and returns the way back. */
function override<M extends Method>(
  service: object,
  key: string,
  around: (inner: M) => M,
): Undo | undefined {
  const instance = (Reflect.get(service, Symbol.for("cordis.original")) ?? service) as Record<
    string,
    Method
  >;
  const original = instance[key];
  if (!original) return undefined;
  const wasInherited = !Object.hasOwn(instance, key);
  let isActive = true;
  function wrapper(this: unknown, ...args: never[]) {
    const inner = original!.bind(this) as M;
    return (isActive ? around(inner) : inner)(...args);
  }
  instance[key] = wrapper;
  return () => {
    isActive = false;
    // Another plugin that has wrapped it since still calls ours.
    if (instance[key] !== wrapper) return;
    if (wasInherited) delete instance[key];
    else instance[key] = original;
  };
}

/** Puts a listener before the others, which may never call the next: in the web profile one waits for a browser. */
export const FIRST = { prepend: true } as const;
