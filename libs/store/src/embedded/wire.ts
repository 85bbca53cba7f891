/** The little of Postgres's wire protocol that the bridge reads. */

export interface Message {
  /** A letter, or nothing for the messages that open a connection. */
  readonly type: string;
  readonly bytes: Buffer;
  readonly body: Buffer;
}

const LENGTH_BYTES = 4;
const PROTOCOL_MAJOR = 3;

function messageAt(bytes: Buffer, start: number, typeBytes: 0 | 1): Message {
  const end = start + typeBytes + bytes.readInt32BE(start + typeBytes);
  return {
    type: bytes.toString('latin1', start, start + typeBytes),
    bytes: bytes.subarray(start, end),
    body: bytes.subarray(start + typeBytes + LENGTH_BYTES, end),
  };
}

export function* serverMessages(reply: Buffer): Generator<Message> {
  for (let start = 0; start < reply.length;) {
    const message = messageAt(reply, start, 1);
    start += message.bytes.length;
    yield message;
  }
}

/** A client may first ask for encryption, in a message that has no type either. */
export function isStartup(message: Message): boolean {
  return message.type === '' && message.body.readInt16BE(0) === PROTOCOL_MAJOR;
}

export async function* clientMessages(stream: AsyncIterable<Buffer>): AsyncGenerator<Message> {
  let typeBytes: 0 | 1 = 0;
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = LENGTH_BYTES;
  for await (const chunk of stream) {
    chunks.push(chunk);
    held += chunk.length;
    // Joining only once a whole message is here keeps a large one from being copied for each chunk.
    if (held < needed) continue;
    let bytes = Buffer.concat(chunks);
    for (;;) {
      needed = typeBytes + LENGTH_BYTES;
      if (bytes.length >= needed) needed = Math.max(needed, typeBytes + bytes.readInt32BE(typeBytes));
      if (bytes.length < needed) break;
      const message = messageAt(bytes, 0, typeBytes);
      if (isStartup(message)) typeBytes = 1;
      bytes = bytes.subarray(needed);
      yield message;
    }
    chunks = [bytes];
    held = bytes.length;
  }
}
