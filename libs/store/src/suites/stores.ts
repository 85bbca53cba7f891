import { DeliveryStore } from './delivery-store';
import { HistoryStore } from './history-store';
import { ScheduleStore } from './schedule-store';
import { SuiteStore } from './suite-store';

export * from './delivery-store';
export * from './history-store';
export * from './schedule-store';
export * from './suite-store';

export const SUITE_STORES = [DeliveryStore, HistoryStore, ScheduleStore, SuiteStore];
