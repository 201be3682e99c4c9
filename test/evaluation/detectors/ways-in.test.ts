import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { PLACES } from '../../../evaluation/detectors/reach/gateway/model-api.ts';
import { run, score } from '../../../index.ts';
import { pagida } from '../../support/cli.ts';
import { scratchFile } from '../../support/scratch.ts';
import { freePort, serve, serveGateway } from '../../support/servers.ts';
import { found, readPredictions, workspace } from './support.ts';

const RECORDS = [1, 2, 3, 4].map((number) => ({
  id: `doc/${number}`,
  lang: 'el',
  text: `😀 Ελένη: "αίτηση" ${number} {{lang}} $&`,
  spans: [{ start: 2, end: 7, type: 'NAME' }],
}));
const masking = (text) => text.replace('Ελένη', '[NAME_1]');

async function ran(options, records = RECORDS) {
  const { data, out } = workspace(records);
  const result = await run(data, { out, ...options });
  return { ...result, data, spans: found(records, out).flat(), file: readFileSync(out, 'utf8') };
}

const all = (span) => RECORDS.map(() => span);

describe('a function', () => {
  it.each([
    [({ text }) => masking(text), 'NAME Ελένη'],
    [({ text }) => ({ masked: text.replace('Ελένη', '█') }), 'UNLABELLED Ελένη'],
    [({ text }) => ({ spans: [], masked: masking(text) }), 'NAME Ελένη'],
    [() => ['Ελένη', 'Άννα'], 'UNLABELLED Ελένη'],
    [() => [{ text: 'Ελένη', type: 'PER' }], 'PER Ελένη'],
  ])('may answer with no offsets, and no text is stored: %s', async (detector, span) => {
    const { spans, file } = await ran({ detector });
    expect([spans, file]).toEqual([all(span), expect.not.stringContaining('Ελένη')]);
  });

  it('has its doubts counted in the file, and its typed views not measured if it gives no labels', async () => {
    const { data, out, warnings } = await ran({ detector: () => ['Ελένη', 'Άννα'] });
    const result = await score(data, out);
    expect([warnings, result.answers.notInText, result.labelled]).toEqual([
      [expect.stringContaining(': 4')],
      4,
      false,
    ]);
    expect(result.results[0]).toMatchObject({ leak: { recall: 1 }, exact: { recall: null } });
    await expect(
      score(data, out, { gate: { rules: [{ figure: 'exact.recall', min: 0.5 }] } }),
    ).rejects.toThrow('labels');
  });

  it('is run though the options hold keys of the caller that later became ours', async () => {
    expect(
      (await ran({ detector: () => [], url: 7, model: {}, filter: () => true, mode: 1 })).documents,
    ).toBe(4);
  });
});

describe('a filter', () => {
  const script = (body) => [process.execPath, '-e', `const text = fs.readFileSync(0, 'utf8'); ${body}`];

  it('is started for each document, several at once', () => {
    const { data, out } = workspace(RECORDS);
    const command = script("console.log(text.replace('Ελένη', '<PERSON>'))");
    expect(
      pagida(['run', data, '--out', out, '--concurrency', '2', '--filter', '--', ...command]).status,
    ).toBe(0);
    expect(found(RECORDS, out).flat()).toEqual(all('PERSON Ελένη'));
  });

  it.each([
    ["console.error('no model'); process.exit(4)", 120, /code 4.*no model/s],
    ['setInterval(() => {}, 99)', 0.5, 'no answer for 0.5 s'],
  ])('fails the run when it does %s', async (body, timeout, message) => {
    await expect(ran({ filter: script(body), timeout })).rejects.toThrow(message);
  });

  it('gets no credit for printing nothing', async () => {
    expect(await ran({ filter: script('') }, RECORDS.slice(0, 1))).toMatchObject({
      spans: [],
      answers: { unrelated: 1 },
    });
  });
});

describe('a service', () => {
  it('is asked about so many documents at once, under opaque ids', async () => {
    let [open, most] = [0, 0];
    const { url, requests } = await serve(async ({ text }) => {
      most = Math.max(most, ++open);
      await new Promise((resolve) => setTimeout(resolve, 60));
      open--;
      return { masked: masking(text) };
    });
    expect((await ran({ url, concurrency: 3 })).spans).toEqual(all('NAME Ελένη'));
    expect([most, requests[0].body]).toEqual([3, { id: 'd0', lang: 'el', text: expect.any(String) }]);
  });

  it('is asked again after the wait that it names', async () => {
    const times = [];
    const { url } = await serve((_, response) =>
      times.push(performance.now()) === 1
        ? response.writeHead(429, { 'retry-after': '0.3' }).end()
        : { spans: [] },
    );
    await ran({ url });
    expect(times[1] - times[0]).toBeGreaterThan(290);
  });

  it.each([
    [503, { 'retry-after': '0' }, '{"spans":[]}', '5 times over', 5],
    [429, { 'retry-after': '3600' }, '', 'a wait of 3600 s', 1],
    [307, { location: '/other' }, '', 'never followed', 1],
    [400, {}, '{"spans":[]}', 'status 400', 1],
    [200, {}, '<html>', 'not with JSON', 1],
    [200, {}, '{"error":"x","spans":[]}', 'with an error', 1],
    [200, {}, '{"masked":null}', 'must be the masked text', 1],
  ])('fails on status %i with %j %s', async (status, headers, body, message, asked) => {
    const { url, requests } = await serve((_, response) => response.writeHead(status, headers).end(body));
    await expect(ran({ url })).rejects.toMatchObject({
      exitCode: 3,
      message: expect.stringContaining(message),
    });
    expect(requests).toHaveLength(asked);
  });

  it('is resumed after a failure', async () => {
    const { url, requests } = await serve((_, response) =>
      requests.length === 4 ? response.writeHead(400).end() : { spans: [] },
    );
    const { data, out } = workspace(RECORDS);
    await expect(run(data, { url, out })).rejects.toThrow('2 of 4 answers are kept');
    expect(await run(data, { url, out, resume: true })).toMatchObject({ documents: 4, resumed: 2 });
  });
});

describe('a connector', () => {
  const SECRET = 'k3y/of-the+day';

  it.each([
    [
      'presidio',
      'PRESIDIO_URL',
      [{ start: 2, end: 7, entity_type: 'PERSON', score: 0.7 }],
      ({ text }) => text,
    ],
    [
      'azure',
      'AZURE_LANGUAGE_ENDPOINT',
      {
        results: {
          errors: [],
          documents: [
            { entities: [{ offset: 2, length: 5, text: 'Ελένη', category: 'PERSON', confidenceScore: 0.7 }] },
          ],
        },
      },
      ({ analysisInput }) => analysisInput.documents[0].text,
    ],
    [
      'google',
      'GOOGLE_DLP_ENDPOINT',
      {
        result: {
          findings: [
            {
              location: { codepointRange: { start: '2', end: '7' } },
              infoType: { name: 'PERSON' },
              likelihood: 'LIKELY',
            },
          ],
        },
      },
      ({ item }) => item.value,
    ],
  ])('for %s reads a mock of its documented shape', async (connector, variable, reply, textOf) => {
    const { url, requests } = await serve(() => reply);
    for (const name of ['AZURE_LANGUAGE_KEY', 'GOOGLE_ACCESS_TOKEN', 'GOOGLE_CLOUD_PROJECT'])
      vi.stubEnv(name, SECRET);
    vi.stubEnv(variable, url);
    const { spans, out, file } = await ran({ connector });
    expect([spans, readPredictions(out).answers[0].spans[0].score]).toEqual([all('PERSON Ελένη'), 0.7]);
    expect(RECORDS.map(({ text }) => text)).toContain(textOf(requests[0].body));
    expect(file).not.toMatch(/k3y|127\.0/);
  });

  it('hides a key that comes back escaped', async () => {
    const { url } = await serve((_, response) =>
      response.writeHead(401).end('"k3y\\\\/of-the\\u002Bday" k3y/of-the%2bday'),
    );
    vi.stubEnv('AZURE_LANGUAGE_ENDPOINT', url);
    vi.stubEnv('AZURE_LANGUAGE_KEY', SECRET);
    await expect(ran({ connector: 'azure' })).rejects.toThrow(/^(?!.*k3y).*status 401/s);
  });

  it.each([
    [{ result: {} }, undefined],
    [
      {
        result: {
          findings: [
            { location: { codepointRange: { end: '1' } }, infoType: { name: 'X' }, likelihood: 'LIKELY' },
          ],
        },
      },
      undefined,
    ],
    [{ error: `bad key ${SECRET}` }, /nothing at result\.findings.*bad key \$\{GOOGLE_ACCESS_TOKEN\}/],
    [{ result: { findingsTruncated: true } }, /findingsTruncated/],
  ])('tells no findings from a failure in %j', async (reply, failure) => {
    vi.stubEnv('GOOGLE_DLP_ENDPOINT', (await serve(() => reply)).url);
    vi.stubEnv('GOOGLE_CLOUD_PROJECT', 'p');
    vi.stubEnv('GOOGLE_ACCESS_TOKEN', SECRET);
    const outcome = await ran({ connector: 'google' }).then(
      ({ documents }) => `${documents} answers`,
      String,
    );
    expect(outcome).toMatch(failure ?? /^4 answers$/);
  });

  it.each([
    [
      `url: \${NOT_SET_HERE}\nrequest: "{{text}}"\nanswer: { spans: . }`,
      'a.yaml:1: set the environment variable NOT_SET_HERE',
    ],
    ['url: http://127.0.0.1\nrequest: "{{txet}}"\nanswer: { spans: . }', 'a.yaml:2: unknown field "txet"'],
    ['url: http://127.0.0.1\nrequest: "{{text}}"\nanswer: {}', 'one of "spans"'],
    ['url: file:///a\nrequest: "{{text}}"\nanswer: { masked: . }', 'starts with http'],
  ])('is refused for %j', async (yaml, message) => {
    await expect(ran({ connector: scratchFile('a.yaml', yaml) })).rejects.toThrow(message);
  });
});

describe.each(['openai', 'anthropic'])('a gateway that speaks to %s', (api) => {
  const everywhere = (body) => JSON.parse(JSON.stringify(body).replaceAll('Ελένη', '[NAME_1]'));

  it.each(PLACES)('masks in %s, where the control leaks', async (place) => {
    const through = await ran({ ...(await serveGateway(everywhere)), api, place, concurrency: 3 });
    const control = await ran({ gateway: 'none', api, place });
    expect([through.spans, control.spans, control.warnings]).toEqual([all('NAME Ελένη'), [], []]);
  });

  it('leaks through the history if it masks only the last message', async () => {
    const way = await serveGateway((body) => ({
      ...body,
      messages: body.messages.with(-1, everywhere(body.messages.at(-1))),
    }));
    expect([
      (await ran({ ...way, api })).spans.length,
      (await ran({ ...way, api, place: 'history' })).spans,
    ]).toEqual([4, []]);
  });

  it('leaks a value that it masks, and passes on somewhere else', async () => {
    const way = await serveGateway((body) => ({
      ...everywhere(body),
      metadata: { found: JSON.stringify({ '[NAME_1]': 'Ελένη' }) },
    }));
    expect((await ran({ ...way, api })).spans).toEqual([]);
  });

  it('is not blamed for the words of a system message of its own', async () => {
    const note = 'An example: keep each placeholder.';
    const way = await serveGateway((body) => {
      const { system, messages, ...rest } = JSON.parse(
        JSON.stringify(body).replace('ann@example.org', '[EMAIL_1]'),
      );
      const parts = system && [note, system].map((text) => ({ type: 'text', text }));
      return {
        ...rest,
        system: parts,
        messages: system ? messages : [{ role: 'system', content: note }, ...messages],
      };
    });
    const records = [{ id: 'a', text: 'Write to ann@example.org today', spans: [] }];
    expect((await ran({ ...way, api, place: 'system' }, records)).spans).toEqual(['EMAIL ann@example.org']);
  });

  it('is followed when it moves the text', async () => {
    const way = await serveGateway(({ system, messages, ...rest }) => ({
      ...rest,
      messages: [{ role: 'user', content: `Rules: ${masking(system ?? messages[0].content)}` }],
    }));
    expect((await ran({ ...way, api, place: 'system' })).spans).toEqual(all('NAME Ελένη'));
  });
});

it("credits a mask that breaks the JSON of a tool's arguments, and still sees a leak beside it", async () => {
  const text = 'reg 01/11/2017\tMICHALAK.P@WEBMAIL.TEST\trang twice\nΕλένη';
  const spans = [
    { start: 15, end: 38, type: 'EMAIL' },
    { start: 50, end: 55, type: 'NAME' },
  ];
  // The pattern takes the t of \t for the start of the address.
  const gateway = await serveGateway((body) => {
    for (const { function: call } of body.messages.flatMap(({ tool_calls = [] }) => tool_calls))
      call.arguments = call.arguments.replace(/[\w.]+@[\w.]+/, '<EMAIL:6e51080d>');
    return body;
  });
  expect((await ran({ ...gateway, place: 'tool-arguments' }, [{ id: 'a', text, spans }])).spans).toEqual([
    'EMAIL MICHALAK.P@WEBMAIL.TEST',
  ]);
});

describe("a gateway's refusal", () => {
  const refusing = (sign, status = 403) =>
    serveGateway((body) => (sign.test(JSON.stringify(body.messages)) ? status : body));

  it('masks that document whole', async () => {
    expect(await ran(await refusing(/ 2 /))).toMatchObject({
      spans: [`UNLABELLED ${RECORDS[1].text}`],
      answers: { blocked: 1 },
    });
  });

  it('is no clean sheet when it is of every document', async () => {
    const { data, out } = workspace(RECORDS);
    await expect(run(data, { ...(await refusing(/Ελένη/)), out })).rejects.toMatchObject({ exitCode: 3 });
    await expect(score(data, out)).rejects.toThrow('refused every one');
  });

  it('is not what a cached answer to the warm-up is', async () => {
    const seen = new Set();
    const caching = await serveGateway((body) =>
      seen.has(body.messages[0].content) ? 200 : seen.add(body.messages[0].content) && body,
    );
    expect(await ran(caching)).toMatchObject({ spans: [], answers: { blocked: 0 } });
  });

  it.each([401, 402, 200])('is told from a failure with status %i', async (status) => {
    await expect(ran(await refusing(/ 2 /, status))).rejects.toThrow(`status ${status}`);
  });

  it('sends no document to a gateway that leads elsewhere', async () => {
    const { url, requests } = await serve(() => ({ choices: [] }));
    await expect(ran({ gateway: url, upstreamPort: await freePort() })).rejects.toThrow(
      'No document was sent',
    );
    expect(JSON.stringify(requests)).not.toContain('Ελένη');
  });
});

it.each([
  [['--url', 'http://127.0.0.1', '--detector', 'rules'], 'give either'],
  [['--detector', 'rules', '--place', 'system'], '--place goes with --gateway'],
  [['--gateway', 'http://127.0.0.1'], '--upstream-port'],
  [['--filter', '--url', 'http://127.0.0.1'], '--filter needs a command'],
])('refuses the flags %j', (flags, message) => {
  const { data, out } = workspace(RECORDS);
  writeFileSync(out, '');
  expect(pagida(['run', data, '--out', out, ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
