// Serves promptfoo's assertions by the protocol of host.py. Each request is an argument for its runAssertions.
const { name, atOnce, throwingRejects, python, folders, types } = JSON.parse(process.argv[2]);
const CRASH = /^(Custom function threw error|(Python|Ruby) code execution failed|Error running (Python|Ruby)|API (call )?error)/;

// The protocol keeps standard output. What an assertion prints goes to standard error.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
const send = (...values) => write(`${JSON.stringify(values)}\n`);

// With its telemetry off, promptfoo still reports that it is off.
const realFetch = globalThis.fetch;
globalThis.fetch = async (url, options) =>
  String(options?.body).includes('"feature":"telemetry disabled"') ? new Response() : realFetch(url, options);

process.env.PROMPTFOO_CACHE_ENABLED = "false"; // A judge that is asked again must really be asked.
process.env.PROMPTFOO_PYTHON ??= python;

function load() {
  let path;
  try {
    path = require.resolve("promptfoo", { paths: folders });
  } catch {
    throw new Error("promptfoo is not installed for it. In its folder, run: npm install promptfoo");
  }
  const { assertions, BaseAssertionTypesSchema } = require(path);
  const isKnown = (type) => type.startsWith("promptfoo:") || BaseAssertionTypesSchema.safeParse(type.replace(/^not-/, "")).success;
  const unknown = types.find((type) => !isKnown(type));
  if (unknown !== undefined) throw new Error(`promptfoo has no assertion of type '${unknown}'. Check its spelling.`);
  return assertions;
}

// promptfoo reports a crash in an assertion's code as a failure, which would pass for a catch.
async function reply(assertions, request) {
  try {
    const result = await assertions.runAssertions(request);
    const crash = result.componentResults?.find((each) => !each.pass && CRASH.test(each.reason));
    if (crash && !throwingRejects) throw new Error(crash.reason.split("\nStack Trace")[0]);
    return { graded: [result.pass, result.pass ? "" : String(result.reason).slice(0, 2000)] };
  } catch (error) {
    return { raised: "an error in promptfoo", message: String(error?.message ?? error).slice(0, 2000), isAssertion: false };
  }
}

// Not readline, which would also end a line at U+2028.
async function* lines() {
  let unfinished = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const pieces = chunk.split("\n");
    pieces[0] = unfinished + pieces[0];
    unfinished = pieces.pop();
    yield* pieces;
  }
}

async function serve() {
  let assertions;
  try {
    assertions = load();
  } catch (error) {
    return send({ error: `${name}: ${error.message}` });
  }
  send({});
  for await (const line of lines()) {
    const waiting = JSON.parse(line).entries();
    const work = async () => {
      for (const [index, request] of waiting) {
        const started = performance.now();
        send(index, { ...(await reply(assertions, request)), seconds: (performance.now() - started) / 1000 });
      }
    };
    await Promise.all(Array.from({ length: atOnce }, work));
  }
}

serve();
