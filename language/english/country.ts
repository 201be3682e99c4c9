export const COUNTRIES = ['us', 'gb', 'ie', 'ca', 'au', 'nz'] as const;

export type Country = (typeof COUNTRIES)[number];
