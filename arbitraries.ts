export {
  type ChunkedDocument,
  chunkedDocument,
  type DocumentConstraints,
  document,
} from './sets/arbitraries/documents.ts';
export { type IdentifierScheme, identifier, nearMiss } from './sets/arbitraries/identifiers.ts';
export { type GreekName, type GreekNameConstraints, greekName } from './sets/arbitraries/names.ts';
