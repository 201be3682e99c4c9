import type { PiiType } from '../../../core/taxonomy.ts';
import { validate } from '../../../validators/validate.ts';
import type { PredictedSpan } from '../../scoring/predictions.ts';
import { LABELLED_PATTERNS, type Match, matchesOf, PATTERNS, withoutOverlaps } from './patterns.ts';

interface Rule {
  scheme?: string;
  /** Looked for just before the value, in lower case and without accents or full stops. */
  label: RegExp;
  /** Whether a value counts with no label. */
  alone?: true;
}

interface Judged extends PredictedSpan {
  labelled: boolean;
}

const LABEL_REACH = 40;
const TITLE = /(?<!\p{L})(?:mrs?|ms|miss|dr|κ|κα|κος|κυρι\p{L}+|name|dear|ονομα\p{L}*|ονοματεπωνυμο)\P{L}*$/u;

const RULES: Readonly<Record<PiiType, Rule>> = {
  NAME: { label: TITLE, alone: true },
  ADDRESS: { label: /address|διευθυνσ|κατοικ/, alone: true },
  EMAIL: { scheme: 'email', label: /mail/, alone: true },
  PHONE: { label: /phone|mobile|\btel\b|\bcall|τηλ|κινητ/, alone: true },
  DATE_OF_BIRTH: { label: /birth|\bborn\b|\bdob\b|γενν/ },
  IBAN: { scheme: 'iban', label: /iban|ιβαν/, alone: true },
  CARD: { scheme: 'card', label: /card|καρτ/, alone: true },
  ACCOUNT_NUMBER: { label: /account|λογαριασμ/ },
  CUSTOMER_ID: {
    label: /(?:customer|client|member) (?:id|no|number|ref)|(?:κωδικ|αριθμ)\S* (?:πελατ|μελου)/,
  },
  IP_ADDRESS: { scheme: 'ip', label: /\bip\b/, alone: true },
  PASSPORT: { label: /passport|διαβατηρ/ },
  DRIVING_LICENCE: { label: /driv\S* licen[cs]e|διπλωμα|οδηγησ/ },
  PLATE: { label: /plate|registration|vehicle|πινακιδ|κυκλοφορ|οχημα/ },
  AFM: { scheme: 'gr.afm', label: /αφμ|φορολογικου μητρ|\b(?:afm|vat|tin)\b/, alone: true },
  AMKA: { scheme: 'gr.amka', label: /αμκα|\bamka\b/, alone: true },
  ID_CARD: { scheme: 'gr.id-card', label: /αδτ|ταυτοτητ|identity|\bid\b/ },
  PERSONAL_NUMBER: { label: /προσωπικ\S* αριθμ|(?<!\p{L})πα(?!\p{L})|personal number/u },
  SSN: { scheme: 'us.ssn', label: /\bssn\b|social security/ },
  ITIN: { scheme: 'us.itin', label: /\bitin\b|taxpayer/ },
  NINO: { scheme: 'gb.nino', label: /\bni(?:no)?\b|national insurance/, alone: true },
  NHS_NUMBER: { scheme: 'gb.nhs', label: /\bnhs\b/ },
  PPSN: { scheme: 'ie.ppsn', label: /\bppsn?\b/, alone: true },
  SIN: { scheme: 'ca.sin', label: /\bsin\b|social insurance/ },
  TFN: { scheme: 'au.tfn', label: /\btfn\b|tax file/ },
  MEDICARE: { scheme: 'au.medicare', label: /medicare/ },
  IRD: { scheme: 'nz.ird', label: /\bird\b|inland revenue/ },
};

/** A label belongs to the next number only, so the search stops at the one before. */
function wordsBefore(text: string, start: number): string {
  const near = text.slice(Math.max(0, start - LABEL_REACH), start).replace(/^.*\d{4}/s, '');
  return near
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}.]/gu, '');
}

/** No span, or one whose score is 0.5, and a quarter more each for a passed check and a label. */
function judge(text: string, match: Match, needsLabel: boolean): Judged[] {
  const { scheme, label, alone } = RULES[match.type];
  if (scheme && !validate(scheme, text.slice(match.start, match.end)).valid) return [];
  const labelled = label.test(wordsBefore(text, match.start));
  if (!labelled && (needsLabel || !alone)) return [];
  return [{ ...match, score: 0.5 + (scheme ? 0.25 : 0) + (labelled ? 0.25 : 0), labelled }];
}

/** Patterns, then check digits, then the words just before. */
export function rules(text: string): PredictedSpan[] {
  const spans = [
    ...matchesOf(text, PATTERNS).flatMap((match) => judge(text, match, false)),
    ...matchesOf(text, LABELLED_PATTERNS).flatMap((match) => judge(text, match, true)),
  ];
  // Where one string could be two types, a label decides.
  const ranked = spans.sort((a, b) => Number(b.labelled) - Number(a.labelled));
  return withoutOverlaps(ranked).map(({ labelled, ...span }) => span);
}
