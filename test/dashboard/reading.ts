import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

export const card = (page: Page, name: string | RegExp) => page.getByRole('region', { name });

/** Waits until a card's table reads as expected. Its rows are lists of their cells' texts. */
export function expectRows(page: Page, name: string | RegExp, columns?: number[]) {
  const read = async () => {
    const rows: string[][] = await card(page, name)
      .locator('tbody tr')
      .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent.trim())));
    return columns ? rows.map((row) => columns.map((column) => row[column])) : rows;
  };
  return expect.poll(read, { timeout: 60_000 });
}

export function expectTile(page: Page, name: string) {
  return expect.poll(() => page.getByRole('group', { name, exact: true }).locator('strong').textContent(), {
    timeout: 60_000,
  });
}

export async function fill(page: Page, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).last().fill(value);
}

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

export const follow = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).first().click();

/** Two clicks with no time between them for the page to be drawn again. */
export const pressTwice = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).evaluate((button: any) => {
    button.click();
    button.click();
  });

export const expectText = (locator: Locator) =>
  expect.poll(() => locator.first().textContent(), { timeout: 60_000 });

export const valueOf = (page: Page, label: string) => page.getByLabel(label, { exact: true }).inputValue();
