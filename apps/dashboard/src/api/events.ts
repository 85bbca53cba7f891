import { EventSourceParserStream } from 'eventsource-parser/stream';

/** The data of a response's server-sent events. The browser's own EventSource cannot send an API key. */
export async function* eventsOf<Data>({ body }: Response): AsyncGenerator<Data> {
  const events = body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  const reader = events.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    yield JSON.parse(next.value.data) as Data;
  }
}
