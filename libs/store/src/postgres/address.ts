/** Not by `URL`, which refuses addresses that Postgres's clients take, such as one with no host. */
export function parameterOf(url: string, name: string): string | undefined {
  return new URLSearchParams(url.split('?')[1]).getAll(name).at(-1) || undefined;
}

/** Of two values for a parameter, the later holds. */
export function withParameters(url: string, parameters: Record<string, string>): string {
  return `${url}${url.includes('?') ? '&' : '?'}${new URLSearchParams(parameters).toString()}`;
}

/** Has `pg` read `sslmode` as `psql` does. Left alone, it takes each mode for `verify-full`. */
export function withStandardTls(url: string): string {
  const mode = parameterOf(url, 'sslmode') ?? '';
  const root = parameterOf(url, 'sslrootcert');
  if (root === 'system' || (mode === 'verify-ca' && root === undefined)) {
    return withParameters(url, { sslmode: 'verify-full', sslrootcert: '' });
  }
  return ['prefer', 'require', 'verify-ca'].includes(mode)
    ? withParameters(url, { uselibpqcompat: 'true' })
    : url;
}
