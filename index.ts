export type { Bait, Document, Part, Range, Span } from './core/document.ts';
export { AuditError, DetectorError, InputError, PagidaError } from './core/errors.ts';
export { type PiiType, TYPES } from './core/labels/taxonomy.ts';
export type { Random } from './core/random.ts';
export type {
  Detector,
  DetectorAnswer,
  DetectorFunction,
  DetectorInput,
} from './evaluation/detectors/answers/detector.ts';
export { type RunOptions, type RunResult, run } from './evaluation/detectors/run/run.ts';
export { type ReportOptions, type ReportResult, report } from './evaluation/reports/report.ts';
export { type ScoreFileOptions as ScoreOptions, score } from './evaluation/reports/score-to-files.ts';
export { type RoundtripOptions, type RoundtripResult, roundtrip } from './evaluation/roundtrip/roundtrip.ts';
export {
  type CalibrateOptions,
  type CalibrationResult,
  calibrate,
} from './evaluation/scoring/calibration/calibrate.ts';
export { type DiffOptions, type DiffResult, diff } from './evaluation/scoring/diff.ts';
export type { Gate } from './evaluation/scoring/gate/rules.ts';
export type { Mistake } from './evaluation/scoring/mistakes.ts';
export type { ScoreResult } from './evaluation/scoring/result.ts';
export type { BaitMaker } from './generators/baits/kind.ts';
export { transliterate } from './language/greek/elot743.ts';
export { type AuditOptions, type AuditResult, audit } from './sets/audit/audit.ts';
export { type Conversion, type ConvertOptions, convert } from './sets/data/convert.ts';
export type { Manifest } from './sets/data/manifest.ts';
export { type DraftOptions, type DraftResult, draft } from './sets/draft/draft.ts';
export { type GenerateOptions, type GenerateResult, generate } from './sets/generate.ts';
export { type ListOptions, type ListResult, list } from './sets/list.ts';
export { type RetireOptions, type RetireResult, retire } from './sets/retire/retire.ts';
export { type VerifyOptions, type VerifyResult, verify } from './sets/verify/verify.ts';
export { type ShowOptions, type ShowResult, show } from './show.ts';
export { type Validation, validate } from './validators/validate.ts';
