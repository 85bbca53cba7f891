import { useMutation, type UseMutationOptions, type UseMutationResult } from '@tanstack/react-query';
import { useRef } from 'react';

/** A mutation that ignores a second click. That comes before React has drawn the button as disabled. */
export function useAction<Answer, Input = void>(
  options: UseMutationOptions<Answer, Error, Input>,
): Pick<UseMutationResult<Answer, Error, Input>, 'data' | 'error' | 'isPending' | 'reset'> & {
  readonly run: (input: Input) => void;
} {
  const { mutateAsync, data, error, isPending, reset } = useMutation(options);
  const isBusy = useRef(false);
  const run = (input: Input): void => {
    if (isBusy.current) return;
    isBusy.current = true;
    const release = (): void => void (isBusy.current = false);
    mutateAsync(input).then(release, release);
  };
  return { run, data, error, isPending, reset };
}
