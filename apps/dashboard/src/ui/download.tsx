import type { ReactNode } from 'react';
import { request, saveFile } from '../api/client';
import { useAction } from '../api/use-action';
import { Failure } from './states';

/** A button that saves one of the service's answers as a file. */
export function Download({
  address,
  name,
  children,
}: {
  address: string;
  name: string;
  children: ReactNode;
}): ReactNode {
  const download = useAction({
    mutationFn: async () => saveFile(name, await (await request(address)).blob()),
  });
  return (
    <>
      {download.error && <Failure error={download.error} />}
      <button disabled={download.isPending} onClick={() => download.run()}>
        {children}
      </button>
    </>
  );
}
