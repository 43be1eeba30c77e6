import type { Value } from "./command.ts";
import { isId } from "./ids.ts";
import type { Area } from "./map/scene-map.ts";
import type { Option } from "./answers.ts";
import type { Fighter, RulesetTypes } from "./state.ts";
import type { Context } from "./context.ts";
import { type Label, type Text, text } from "./text.ts";

/** Something the user may set before acting. Its label is the text `<scope>.param.<name>`. */
export type Param<R extends RulesetTypes = RulesetTypes> = {
  name: string;
  /** A person must see this parameter before acting, so the dialog always opens. */
  prompt?: boolean;
} & (
  | {
      kind: "pick";
      /** The first is the initial value. */
      options(use: Use<R>): Option[];
      /** The refusal when there is nothing to pick. */
      none?: Text;
      /** The palette gives each option a row of its own, as for weapons or spells. */
      spread?: boolean;
    }
  | { kind: "number"; min: number; max: number; step?: number; initial?(use: Use<R>): number }
  | { kind: "flag"; initial?(use: Use<R>): boolean }
  | { kind: "text" }
);

export interface Provoked {
  id: string;
  /** The reaction's name. */
  reaction: Label;
}

export type Intent = "help" | "harm";

/** Typed as a method, like an action's other functions, so that one ruleset's action passes for any. */
type IntentOf<R extends RulesetTypes> = { of(use: Use<R>): Intent | undefined }["of"];

/** One thing that can be done. Its name and one-line rule are the texts `<scope>.action.<id>.name` and `.rule`. */
export interface Action<R extends RulesetTypes = RulesetTypes> {
  id: string;
  /** The palette's section, labelled `<scope>.group.<group>`. An action with none is reached some other way. */
  group?: string;
  /** Only a GM may command it. */
  gm?: boolean;
  /** The action has no actor, and works on its targets or on the fight. */
  impersonal?: boolean;
  /** The action changes nothing and asks nobody, so a player can do it with no GM online. */
  harmless?: boolean;
  /** Its target is a chest or a merchant, which no other action may name. */
  withContainer?: boolean;
  /** Its targets may belong to different rulesets. Each ruleset runs it on its own, and the results make one card. */
  acrossRulesets?: boolean;
  /** The action reports to a tally, so odds can be shown for it. */
  attack?: boolean;
  /** What it does to its targets, given its parameters. Help for an enemy and harm for an ally are confirmed first. */
  intent?: Intent | IntentOf<R>;
  /** Whom the intent falls on, where that is not just the targets, as with an area. */
  affects?(use: Use<R>): Fighter<R>[];
  /** The shape that `command.aim` places, if the action has one with these parameters. */
  area?(use: Use<R>): Area | undefined;
  /** Those who could react to the command's path. */
  provokes?(use: Use<R>): Provoked[];
  /** It depends on how far off the enemy is even with no target, so with no map the dialog asks. */
  needsDistance?: boolean;
  /** The fewest and the most targets; none if left out. */
  targets?: readonly [number, number];
  params?: readonly Param<R>[];
  /** The key of the rules journal's page on it. */
  rule?: string;
  /** False hides the action, as with Choke outside a grapple. It is called with no parameters and maybe no target. */
  offered?(use: Use<R>): boolean;
  /** The action's cost in a few words. It may be called with no target. */
  cost?(use: Use<R>): Label;
  /** Calls `refuse` or `limit` on the context. It rolls and writes nothing, and checks the actor before the target. */
  check?(use: Use<R>): void;
  run(use: Use<R>): void;
}

/** One use of an action: who, on whom, and with which values. */
export class Use<R extends RulesetTypes = RulesetTypes> {
  readonly values: Record<string, Value> = {};
  private actor: Fighter<R> | undefined;

  constructor(
    readonly ctx: Context<R>,
    readonly action: Action<R>,
  ) {}

  get self(): Fighter<R> {
    return (this.actor ??= this.ctx.fighter(this.ctx.command.actor ?? this.ctx.refuse(text("refused.noActor"))));
  }

  get targets(): Fighter<R>[] {
    return (this.ctx.command.targets ?? []).map((id) => this.ctx.fighter(id));
  }

  get target(): Fighter<R> {
    return this.ctx.fighter(this.ctx.command.targets?.[0] ?? this.ctx.refuse(text("refused.noTarget")));
  }

  /** The value of a `pick` or a `text`. */
  pick(name: string): string {
    return String(this.values[name] ?? "");
  }

  number(name: string): number {
    return Number(this.values[name] ?? 0);
  }

  flag(name: string): boolean {
    return this.values[name] === true;
  }
}

function valueOf<R extends RulesetTypes>(use: Use<R>, param: Param<R>): Value {
  const given = use.ctx.command.options?.[param.name];
  // A document's id would tell its reader nothing.
  const wrong = (): never =>
    use.ctx.refuse(
      isId(given) ? text("refused.itemGone") : text("refused.option", { name: param.name, value: String(given) }),
    );
  switch (param.kind) {
    case "pick": {
      const options = param.options(use);
      const first = options[0] ?? use.ctx.refuse(param.none ?? text("refused.nothingToPick"));
      return given === undefined ? first.id : (options.find(({ id }) => id === String(given))?.id ?? wrong());
    }
    case "number": {
      if (given === undefined) return param.initial?.(use) ?? Math.min(param.max, Math.max(param.min, 0));
      const fits = typeof given === "number" && given >= param.min && given <= param.max;
      return fits && (Number.isInteger(given) || (param.step ?? 1) < 1) ? given : wrong();
    }
    case "flag":
      return given === undefined ? (param.initial?.(use) ?? false) : typeof given === "boolean" ? given : wrong();
    case "text":
      return String(given ?? "");
  }
}

/** Settles the parameters in order, so that a later one may depend on an earlier one. */
export function resolveParams<R extends RulesetTypes>(use: Use<R>): void {
  const params = use.action.params ?? [];
  for (const name in use.ctx.command.options) {
    if (!params.some((param) => param.name === name)) use.ctx.refuse(text("refused.unknownOption", { name }));
  }
  for (const param of params) use.values[param.name] = valueOf(use, param);
}

/** Refuses whatever the action's definition or its own check rules out. */
export function checkUse<R extends RulesetTypes>(use: Use<R>): void {
  const { ctx, action } = use;
  const [fewest, most] = action.targets ?? [0, 0];
  const named = ctx.command.targets ?? [];
  if (named.length > most) ctx.refuse(text("refused.tooManyTargets", { most }));
  if (named.length > 1 && new Set(named).size < named.length) ctx.refuse(text("refused.sameTarget"));
  if (ctx.command.aim && !action.area?.(use)) ctx.refuse(text("area.notAimed"));
  action.check?.(use);
  if (named.length < fewest)
    ctx.refuse(fewest === 1 ? text("refused.noTarget") : text("refused.fewTargets", { fewest }));
  if (action.offered?.(use) === false) ctx.refuse(text("refused.notNow"));
}
