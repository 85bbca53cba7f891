/**
 * The same function, which V8 compiles by itself, since it does not inline through a proxy. It would otherwise
 * compile most of the resolver again into each caller that gets warm.
 */
export function apart<Work extends (...args: never[]) => unknown>(work: Work): Work {
  return new Proxy(work, {});
}
