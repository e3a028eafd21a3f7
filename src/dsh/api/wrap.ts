import type { DshContext, Services } from "./context.ts";

type Method = (...args: never[]) => unknown;

/** Gives a function that wraps a method of one of dsh's services, for as long as the bridge is loaded. */
export const wrapperOf =
  (ctx: DshContext) =>
  <M extends Method>(name: keyof Services, key: string, around: (inner: M) => M): void => {
    let restore = override(ctx.get(name), key, around);
    // dsh makes a new service when its settings change.
    ctx.on("internal/service", (changed: string) => {
      if (changed !== name) return;
      restore?.();
      restore = override(ctx.get(name), key, around);
    });
    ctx.effect(() => () => restore?.());
  };

/** Replaces a method on the instance behind Cordis's proxy, and returns the way back. */
function override<M extends Method>(
  service: object | undefined,
  key: string,
  around: (inner: M) => M,
): (() => void) | undefined {
  if (!service) return undefined;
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
