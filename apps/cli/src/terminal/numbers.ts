export * from '@quintain/wording';
