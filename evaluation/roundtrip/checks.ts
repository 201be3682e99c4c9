// Each check is a way for the model to answer.
import type { Case, Document, Gender } from '../../core/document.ts';
import { beforeWord } from '../../language/greek/agreement.ts';
import type { ModelSpeech, Route } from './routes/route.ts';
import { isMention, type MaskedValue, movableIn, plain, type ReplyScript, spoken } from './script.ts';

export const CHECK_NAMES = [
  'echo',
  'cut',
  'reorder',
  'nfd',
  'interleaved',
  'other-session',
  'look-alike',
  'greek-case',
  'tool-arguments',
] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

export interface ScriptedReply extends Partial<ModelSpeech> {
  script: ReplyScript;
}

export interface Check {
  /** Whether this way to the system can show it. */
  fits?(route: Route): boolean;
  /** What is sent in place of the document's text, each in a session. `learnt` is from its echo. */
  texts?(document: Document, learnt: readonly MaskedValue[]): string[];
  /** Undefined where the document gives it nothing to try. */
  reply(echo: ReplyScript, ofOtherSessions: readonly MaskedValue[]): ScriptedReply | undefined;
  /** Whether several documents are masked, each in its session, before any is restored. */
  isTogether?: true;
}

const NOTHING_PERSONAL = 'please go on.';
const MOST_MENTIONS = 6;

const ARTICLES: readonly [Case, opening: string, Record<Gender, string>][] = [
  ['nom', 'Ήρθε', { m: 'ο', f: 'η' }],
  ['gen', 'Είδα την αίτηση', { m: 'του', f: 'της' }],
  ['acc', 'Γράψτε', { m: 'στον', f: 'στην' }],
];

const echoed = (script: ReplyScript): ScriptedReply => ({ script });

function listOf(mentions: readonly MaskedValue[]): ScriptedReply | undefined {
  if (mentions.length === 0) return undefined;
  const lines = mentions.flatMap((mention, index) => [
    plain(`${index > 0 ? ' ;\n' : ''}- `),
    { ...mention, standsAlone: true as const },
  ]);
  return { script: [...lines, plain(' ;')] };
}

/** The first placeholder is cut in two at each of its characters, and then every one comes a character at a time. */
function cutEverywhere(echo: ReplyScript): ScriptedReply | undefined {
  const mentions = movableIn(echo).slice(0, MOST_MENTIONS);
  const [first] = mentions;
  const characters = [...(first?.placeholder ?? '')];
  const reply = first && listOf([...characters.slice(1).map(() => first), ...mentions]);
  if (!reply) return undefined;
  const chunks = [''];
  let cut = 0;
  for (const part of reply.script) {
    const [head = '', ...rest] = !isMention(part)
      ? [spoken(part)]
      : ++cut < characters.length
        ? [characters.slice(0, cut).join(''), characters.slice(cut).join('')]
        : ['', ...part.placeholder, ''];
    chunks.push(chunks.pop() + head, ...rest);
  }
  return { ...reply, chunks: chunks.filter((chunk) => chunk !== '') };
}

function afterArticles(echo: ReplyScript): ScriptedReply | undefined {
  const script = movableIn(echo)
    .filter(({ name }) => name)
    .slice(0, MOST_MENTIONS)
    .flatMap((mention) =>
      ARTICLES.map(([asks, opening, articles]) => ({
        words: `${opening} ${beforeWord(articles[mention.name?.gender ?? 'm'], mention.value)} `,
        mention: { ...mention, asks },
      })),
    )
    .flatMap(({ words, mention }, index) => [plain(`${index > 0 ? '.\n' : ''}${words}`), mention]);
  return script.length > 0 ? { script: [...script, plain('.')] } : undefined;
}

function foreignPlaceholders(
  echo: ReplyScript,
  ofOtherSessions: readonly MaskedValue[],
): ScriptedReply | undefined {
  const own = echo.map(spoken).join('');
  const foreign = ofOtherSessions.filter(({ placeholder }) => !own.includes(placeholder));
  return listOf(foreign.slice(0, MOST_MENTIONS).map((mention) => ({ ...mention, isForeign: true })));
}

export const CHECKS: Readonly<Record<CheckName, Check>> = {
  echo: { reply: echoed },
  cut: { fits: ({ streams }) => streams, reply: cutEverywhere },
  reorder: {
    reply(echo) {
      const mentions = movableIn(echo).slice(0, MOST_MENTIONS);
      return listOf([...mentions.toReversed(), ...mentions]);
    },
  },
  nfd: {
    texts: ({ text }) => (text === text.normalize('NFD') ? [] : [text.normalize('NFD')]),
    reply: echoed,
  },
  interleaved: { isTogether: true, reply: echoed },
  // From a session that has no value of its own, and from one that has.
  'other-session': { texts: ({ text }) => [NOTHING_PERSONAL, text], reply: foreignPlaceholders },
  'look-alike': {
    texts: ({ text }, [first]) => (first ? [`${text}\nsee also ${first.placeholder} there.`] : []),
    reply: echoed,
  },
  'greek-case': { reply: afterArticles },
  'tool-arguments': {
    fits: ({ callsTools }) => callsTools,
    reply: (script) => ({ script, asToolArguments: true }),
  },
};
