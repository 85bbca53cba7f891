import { expect, it } from 'vitest';
import { makeKey } from '../operations/common';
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

  it('asks for a key once the service wants one, and starts nothing with one that may only read', async () => {
    const { key } = await makeKey(service, 'read');
    await expect.poll(async () => (await service.get('/v1/refs')).status, { timeout: 30_000 }).toBe(401);
    const page = await dashboard.open('/');
    await page.getByLabel('Key', { exact: true }).fill(key);
    await page.keyboard.press('Enter');
    await page.getByText('This version has not been fought yet.').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
    dashboard.expectRefusal(401);
    dashboard.expectRefusal(403);
  });
});
