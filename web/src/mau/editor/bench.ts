/** The rule editor without its looks: a script is stored, checked, run, tried and put to use. */

import { Bench } from "../../lab/bench.ts";
import { errorsIn } from "../../lab/checker.ts";
import { keptWork, type Work } from "../../lab/desk.ts";
import { Memory } from "../../lab/memory.ts";
import { preselect, preselected } from "../library/preselection.ts";
import { readRule } from "../library/rules.ts";
import { checkScript } from "./calls.ts";
import { BLANK_RULE, ofBlank, ofReference } from "./openings.ts";
import { Practice, type Setting } from "./practice.ts";
import { type Outcome, outcomeOf } from "./trial.tsx";

type RuleQuestion = { readonly kind: "stack" } | { readonly kind: "publish" };

const memory = new Memory<{ work: Work; setting: Setting }>(
  "cardwright.rule-editor",
  ({ setting: { players, before } }) =>
    Number.isInteger(players) &&
    before.every(({ name, text }) => typeof name === "string" && typeof text === "string"),
);

export class RuleBench extends Bench<RuleQuestion> {
  readonly practice = new Practice(() => this.changed());
  /** The latest trial, and the text that it was of. */
  trial: { readonly text: string; readonly outcome: Outcome } | null = null;

  constructor() {
    super({ prefix: "cardwright.rule-editor.", extension: ".js", examiner: checkScript });
  }

  /** The rule that the address names, or else what the tab had open, the Draft or a blank rule. */
  async arrive(reference: string | null, returning: boolean): Promise<void> {
    const visit = memory.recall();
    if (visit) this.practice.setting = visit.setting;
    const wanted = reference && !(returning && visit?.work.game === reference);
    const asked =
      wanted && (await ofReference(reference).catch(this.failed("That cannot be opened")));
    const [draft] = this.desk.shelf.list("draft");
    this.take(asked || (visit ?? (draft ? { work: keptWork(draft) } : ofBlank(BLANK_RULE))));
  }

  take({ work }: { work: Work }): void {
    this.lay(work);
    this.trial = null;
    this.practice.clear();
    this.checker.consider(this.text);
    this.changed();
    void this.run(false);
  }

  edit(text: string): void {
    if (text === this.text) return;
    this.desk.edit(text);
    this.checker.consider(text);
    this.changed();
  }

  async dealAgain(): Promise<void> {
    await this.run();
  }

  /** Whether the rule has gone to the table. */
  async run(asked = true): Promise<boolean> {
    const { name, rules: text } = this.desk.work;
    const { document } = this;
    if (!(await this.compiles(asked ? "run" : null)) || document !== this.document) return false;
    await this.practice.start({ name, text });
    return this.practice.trouble === null;
  }

  set(change: Partial<Setting>): void {
    const { practice } = this;
    practice.setting = { ...practice.setting, ...change };
    if (change.sameDeal === undefined) void this.run();
    this.changed();
  }

  async stack(reference: string): Promise<void> {
    this.ask(null);
    const rule = await readRule(reference).catch(this.failed("That rule cannot be added"));
    const { before } = this.practice.setting;
    if (rule) this.set({ before: [...before, { name: rule.name, text: rule.text }] });
  }

  async try(): Promise<void> {
    const { text } = this;
    if (this.trial?.text === text && this.trial.outcome.kind === "running") return;
    const trial = { text, outcome: { kind: "running" } } as const;
    this.trial = trial;
    this.changed();
    const outcome = await outcomeOf(text, this.practice.setting.players);
    if (this.trial === trial) this.trial = { text, outcome };
    this.changed();
  }

  /** It is the text as it is now that is kept. Asked of that same text, it is given up again. */
  async useWhenWinning(): Promise<void> {
    const { text } = this;
    if (preselected()?.reference === text) {
      preselect(null);
      return this.say("You will be asked for a rule when you win.");
    }
    if (!(await this.compiles("be used"))) return;
    const { name } = this.desk.work;
    const stored = preselect({ reference: text, name });
    this.say(
      stored
        ? `When you next win a round of Mau, you add “${name}”.`
        : "This browser would not store the choice.",
    );
  }

  async publish(): Promise<void> {
    if (await this.compiles("be published")) this.ask({ kind: "publish" });
  }

  /** Until it is saved, a rule goes by the name that it was published under. */
  entitle(name: string): void {
    this.desk.retitle(name);
    this.changed();
  }

  override leave(): void {
    super.leave();
    this.practice.leave();
  }

  protected remember(): void {
    memory.remember({ work: this.desk.work, setting: this.practice.setting });
  }

  /**
   * Whether the text compiles. If not, and the author asked for this `deed`, they are shown why.
   * With the server away it is taken to, and whatever is asked next says what is wrong.
   */
  private async compiles(deed: string | null): Promise<boolean> {
    const { checked } = this.checker;
    const known = checked?.text === this.text ? checked : null;
    const diagnosis = known ?? (await this.checker.examine(this.text).catch(() => null));
    const [error] = errorsIn(diagnosis?.findings ?? []);
    if (error && deed) {
      this.goTo({ ...error, asked: true });
      this.say(`Mend line ${error.line}, and the rule can ${deed}.`);
    }
    return !error;
  }
}
