type Method = (...args: unknown[]) => unknown;

/**
 * A plug-in's export behind proxies, through which V8 does not inline. A profile would otherwise
 * give the time of a small function to the harness that called it.
 */
export function withoutInlining<Value extends object>(value: Value): Value {
  if (typeof value === 'function') return new Proxy(value, {});
  return new Proxy({} as Value, {
    get(_, key) {
      const member: unknown = Reflect.get(value, key);
      if (typeof member !== 'function') return member;
      const method = new Proxy((member as Method).bind(value), {});
      // What a Solver begins has the methods that do the work.
      return key === 'begin'
        ? (query: unknown) => withoutInlining(method(query) as object)
        : method;
    },
    set: (_, key, member) => Reflect.set(value, key, member),
    has: (_, key) => key in value,
  });
}
