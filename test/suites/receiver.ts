import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A webhook on this machine, for one test. It answers with `statuses` in turn, where 0 hangs up, and then with 204. */
export async function startReceiver(...statuses: number[]) {
  const calls = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      calls.push({ path: request.url, headers: request.headers, body, json: JSON.parse(body) });
      const status = statuses.shift() ?? 204;
      if (status === 0) response.destroy();
      else response.writeHead(status, { location: '/elsewhere' }).end();
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { calls, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook` };
}
