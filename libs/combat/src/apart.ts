/**
 * The same function, which V8 compiles by itself, since it cannot see what is called. It would otherwise compile most
 * of the resolver again into each caller that gets warm, and crowd a busy loop with what that seldom does.
 */
export function apart<Answer, First = void, Second = void>(
  work: (first: First, second: Second) => Answer,
): (first: First, second: Second) => Answer {
  const hidden = [work];
  return (first, second) => hidden[0]!(first, second);
}
