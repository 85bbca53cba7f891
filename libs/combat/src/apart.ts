type Work<Given extends unknown[], Answer> = (...given: Given) => Answer;

/**
 * The same function, of up to four parameters, which V8 compiles by itself, since it cannot see what is called. It would
 * otherwise compile most of the resolver again into each caller that gets warm, which takes longer than a short run.
 */
export function apart<Given extends unknown[], Answer>(work: Work<Given, Answer>): Work<Given, Answer> {
  const hidden = [work as Work<unknown[], Answer>];
  const call: Work<unknown[], Answer> = (first, second, third, fourth) =>
    hidden[0]!(first, second, third, fourth);
  return call;
}
