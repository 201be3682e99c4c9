/** The shape of manifests and documents. */
export const FORMAT = 1;

/** The content. After a release, any change that moves a byte of a dataset raises it. */
export const EDITION = 1;
