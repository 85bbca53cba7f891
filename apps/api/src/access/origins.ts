import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** No name is looked up: one that resolves to loopback today is how another site's page gets in. */
export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, '$1');
  const family = isIP(address);
  return family === 0
    ? host.toLowerCase() === 'localhost'
    : LOOPBACK.check(address, family === 4 ? 'ipv4' : 'ipv6');
}

export function isForAnotherHost({ host }: IncomingHttpHeaders): boolean {
  return !isLoopback(host?.replace(/:\d+$/, '') ?? '');
}

const PROXY_HEADER =
  /^(forwarded|via|x-forwarded(-.+)?|x-original-.+|x-envoy-.+|tailscale-.+|.+-(real|client|connecting)-ip)$/;

/** A proxy on this machine makes any caller look local. Most add a header; nginx may only speak HTTP/1.0. */
export function isProxied({ headers, httpVersion }: IncomingMessage): boolean {
  return httpVersion === '1.0' || Object.keys(headers).some((name) => PROXY_HEADER.test(name));
}

/** Whether a browser says that another origin's page made this request. Following a link does not count. */
export function isFromAnotherOrigin(headers: IncomingHttpHeaders): boolean {
  const { origin, host, 'sec-fetch-site': site, 'sec-fetch-dest': destination } = headers;
  if (origin !== undefined) return origin !== `http://${host}` && origin !== `https://${host}`;
  return (site === 'cross-site' || site === 'same-site') && destination !== 'document';
}
