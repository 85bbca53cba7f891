import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { apiKey, storeKey } from '../api/key';
import { Card } from '../ui/page';

export function KeyPrompt(): ReactNode {
  const client = useQueryClient();
  const submit = (form: FormData): void => {
    storeKey((form.get('key') as string).trim());
    void client.resetQueries();
  };
  return (
    <Card
      title="API key"
      about={`This service needs a key, which stays in this browser. ${
        apiKey()
          ? 'Enter another, or leave it empty to forget the stored one.'
          : 'Its operator can make you one.'
      }`}
    >
      <form className="row" action={submit}>
        <input name="key" type="password" aria-label="Key" pattern="[ -~]*" size={48} autoFocus />
        <button className="primary">Use this key</button>
      </form>
    </Card>
  );
}
