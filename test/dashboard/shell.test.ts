import { expect, it } from 'vitest';
import { describeDashboard } from './browser';

describeDashboard('the shell', (dashboard) => {
  const { service } = dashboard;

  it('serves the page under a policy that allows no inline code and no other host', async () => {
    const { status, headers } = await service.get('/');
    expect(status).toBe(200);
    expect(headers.get('content-security-policy')).toContain("default-src 'none'");
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|http|\*/);
  });

  it('leaves unknown API addresses and files to their 404', async () => {
    for (const address of ['/v1/nothing', '/assets/nothing.js']) {
      const { status, headers } = await service.get(address, { accept: 'text/html' });
      expect([status, headers.get('content-type')]).toEqual([404, expect.stringContaining('problem+json')]);
    }
  });

  it('says so when an address has no page, and remembers the theme', async () => {
    const page = await dashboard.open('/no/such/page');
    expect(await page.locator('h1').textContent()).toBe('No such page');
    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    const light = await background();
    await page.getByLabel('Theme').selectOption('dark');
    await page.reload();
    await page.locator('h1').waitFor();
    expect(await background()).not.toBe(light);
  });
});
