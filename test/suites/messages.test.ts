import { expect, it } from 'vitest';
import { slackBody } from '../../apps/worker/src/webhooks/slack';

it("keeps a pack's words inside the code fence and out of mentions, within each receiver's limit", () => {
  const { text, blocks } = slackBody([['```@everyone <@1>'], ['&'.repeat(1_000)]]) as any;
  expect(text).toMatch(/^```\n'''@\u200beveryone &lt;@\u200b1&gt;\n\n(&amp;)+…\n```$/);
  expect(text.length).toBeLessThanOrEqual(2_000);
  expect(blocks[1].text.text).toBe(`${'&amp;'.repeat(599)}…`);
});
