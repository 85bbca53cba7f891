import { expect } from 'vitest';
import type { Dashboard } from '../dashboard/browser';
import { FILES } from './pack';

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** What a designer does on the editor's pages. */
export function editing(dashboard: Dashboard) {
  const { service } = dashboard;
  const field = (path: string) => dashboard.page.getByLabel(path, { exact: true });
  const press = (name: string | RegExp) => dashboard.page.getByRole('button', { name, exact: true }).click();
  return {
    field,
    press,
    filesOf: async (ref: string) => (await service.get(`/v1/content/${ref}/files`)).body.files,
    differences: () => dashboard.page.locator('.differences tbody tr[aria-busy=false]').allInnerTexts(),
    notesBeside: (path: string) => dashboard.page.locator('.single', { has: field(path) }).innerText(),
    open: async (address: string, ref: string, files: object = FILES) => {
      await service.upload({ files }, ref);
      return dashboard.open(`${address}${address.includes('?') ? '&' : '?'}content=${ref}`);
    },
    save: async () => {
      await press('Save');
      await dashboard.page.getByText('Saved as version').waitFor();
    },
  };
}
