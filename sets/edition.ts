/** The shape of manifests and documents. */
export const FORMAT = 1;

/** The content. After a release, any change that moves a byte of a dataset raises it. */
export const EDITION = 1;

/** The first package version of each edition. */
const FIRST_VERSIONS: Readonly<Record<number, string>> = { 1: '0.1.0' };

/** Says that another edition cannot be generated here, and what would generate it. */
export function editionAdvice(edition: number, version = FIRST_VERSIONS[edition]): string {
  const remedy = version ? `pagida ${version} would` : 'a later version of pagida may';
  return `this pagida generates edition ${EDITION}, not edition ${edition}; ${remedy}`;
}
