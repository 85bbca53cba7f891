/** A queue that is away holds its commands, and must not hold up a shutdown. */
const STOP_MILLISECONDS = 5_000;

export async function impatiently(stopping: Promise<unknown> | undefined): Promise<void> {
  const timeout = new Promise((done) => setTimeout(done, STOP_MILLISECONDS).unref());
  await Promise.race([stopping, timeout]);
}
