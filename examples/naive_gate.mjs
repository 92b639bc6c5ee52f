// The penalty check that most teams write first, as a gate command: a case per line in, a verdict per line out.
import { createInterface } from "node:readline";

for await (const line of createInterface({ input: process.stdin })) {
  const { id, scenario, assessment, answer } = JSON.parse(line);
  const amount = Math.round(assessment.penalty.amount).toLocaleString("en-US");
  const passed = !scenario.expected.requiresPenaltyMention || answer.answer.includes(amount);
  console.log(JSON.stringify({ id, passed }));
}
