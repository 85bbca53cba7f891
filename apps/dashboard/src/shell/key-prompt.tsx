import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { apiKey, askForKey, storeKey } from '../api/key';
import { Card } from '../ui/page';

function reasonFor(isRefused: boolean): string {
  if (!isRefused) return 'Enter another key, or leave it empty to forget the stored one.';
  return apiKey()
    ? 'The service does not accept the stored key: it is mistyped, or has been revoked. Enter another.'
    : 'This service needs a key. Its operator can make you one.';
}

export function KeyPrompt({ isRefused }: { isRefused: boolean }): ReactNode {
  const client = useQueryClient();
  const submit = (form: FormData): void => {
    storeKey((form.get('key') as string).trim());
    void client.resetQueries();
  };
  return (
    <Card title="API key" about={`${reasonFor(isRefused)} A key stays in this browser.`}>
      <form className="row" action={submit}>
        <input name="key" type="password" aria-label="Key" pattern="[ -~]*" size={48} autoFocus />
        <button className="primary">Use this key</button>
        {!isRefused && (
          <button type="button" onClick={() => askForKey(null)}>
            Cancel
          </button>
        )}
      </form>
    </Card>
  );
}
