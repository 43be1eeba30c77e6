import type { Data, Loose } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { canvas, CONFIG, game, host, isV14 } from "../core/host.ts";
import {
  basics,
  DocumentIdField,
  EmbeddedCollectionField,
  flag,
  number,
  optionalNumber,
  optionalText,
  ReferenceField,
  text,
  typed,
} from "../data/document-fields.ts";
import { Document } from "./document.ts";
import { effectRegistry } from "./durations.ts";

export class Combat extends Document {
  static override documentName = "Combat";

  static override defineSchema(): Data {
    return {
      ...basics(),
      ...typed("Combat"),
      scene: new ReferenceField("scenes"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: optionalNumber(),
      sort: number(0),
    };
  }

  get combatant(): Loose {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return this.active && (!this.scene || this.scene === canvas.scene);
  }
  override get visible(): boolean {
    return true;
  }
  get settings(): Data {
    return game.settings.get("core", "combatTrackerConfig");
  }

  /** As in Foundry, the order is settled when combatants change, and not at each update of the combat. */
  override prepareDerivedData(): void {
    if (!this.turns) this.setupTurns();
  }
  setupTurns(): Loose[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current ??= this._getCurrentState();
    this.previous ??= { round: null, turn: null, combatantId: null, tokenId: null };
    return this.turns;
  }
  _sortCombatants(a: Loose, b: Loose): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }
  _getCurrentState(): Data {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  getCombatantsByToken(token: Loose): Loose[] {
    return this.combatants.filter((combatant: Loose) => combatant.tokenId === (token.id ?? token));
  }
  getCombatantsByActor(actor: Loose): Loose[] {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter((combatant: Loose) => combatant.actorId === (actor.id ?? actor));
  }

  async activate(): Promise<Loose> {
    const rivals = game.combats.filter((combat: Loose) => combat.scene === this.scene);
    return (this.constructor as Loose).updateDocuments(
      rivals.map((combat: Loose) => ({ _id: combat.id, active: combat === this })),
    );
  }

  async #advance(hook: string, changes: Data, direction: number): Promise<this> {
    const delta = (changes.round - this.round) * (this.started ? CONFIG.time.roundTime : 0);
    const options = { direction, worldTime: { delta } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
  /** The clock moves before the update arrives. Foundry moves it for a player too; here only a GM may. */
  override async update(changes: Data = {}, operation: Data = {}): Promise<Loose> {
    if (operation.worldTime?.delta && game.user.isGM) await game.time.advance(operation.worldTime.delta);
    return super.update(changes, operation);
  }
  #firstAble(from: number): number {
    return this.turns.findIndex(
      (combatant: Loose, turn: number) => turn >= from && !(this.settings.skipDefeated && combatant.isDefeated),
    );
  }

  async startCombat(): Promise<this> {
    await this.#advance("combatStart", { round: 1, turn: 0 }, 1);
    if (isV14()) await effectRegistry.refresh("combatStart", { combat: this });
    return this;
  }
  async nextTurn(): Promise<this> {
    const turn = this.#firstAble((this.turn ?? -1) + 1);
    return !this.started || turn < 0 ? this.nextRound() : this.#advance("combatTurn", { round: this.round, turn }, 1);
  }
  async previousTurn(): Promise<this> {
    if (!this.started) return this;
    if (this.turn === 0 || !this.turns.length) return this.previousRound();
    return this.#advance("combatTurn", { round: this.round, turn: (this.turn ?? this.turns.length) - 1 }, -1);
  }
  async nextRound(): Promise<this> {
    const turn = this.turn === null || !this.turns.length ? null : Math.max(0, this.#firstAble(0));
    return this.#advance("combatRound", { round: this.round + 1, turn }, 1);
  }
  async previousRound(): Promise<this> {
    if (!this.started) return this;
    const turn = this.round === 1 || this.turn === null || !this.turns.length ? null : this.turns.length - 1;
    return this.#advance("combatRound", { round: this.round - 1, turn }, -1);
  }
  async endCombat(): Promise<this> {
    const content = `<p>${game.i18n.localize("COMBAT.EndConfirmation")}</p>`;
    if (await host.DialogV2.confirm({ window: { title: "COMBAT.End" }, content })) await this.delete();
    return this;
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }
  async rollInitiative(ids: string | string[], { formula = null, messageOptions = {} }: Data = {}): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const whisper = combatant.hidden ? game.users.filter((user: Loose) => user.isGM) : [];
      await CONFIG.ChatMessage.documentClass.create({
        speaker: { alias: combatant.name },
        rolls: [roll],
        whisper,
        ...messageOptions,
      });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }
  #unrolled(): Loose[] {
    return this.combatants.filter((combatant: Loose) => combatant.isOwner && combatant.initiative === null);
  }
  async rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.#unrolled().map((combatant) => combatant.id),
      options,
    );
  }
  async rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.#unrolled()
        .filter((each) => each.isNPC)
        .map((each) => each.id),
      options,
    );
  }
  async resetAll(): Promise<this> {
    const combatants = this.combatants.map((combatant: Loose) => ({ _id: combatant.id, initiative: null }));
    await this.update({ turn: this.started ? 0 : null, combatants }, { diff: false, turnEvents: false });
    return this;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if ("combatants" in changes || "==combatants" in changes) this.setupTurns();
    this.#noteTurn(options.turnEvents !== false);
  }

  /** When the order changes, whoever changed it keeps the turn with the combatant who had it. */
  #onCombatants(...[, , , , options, userId]: Loose[]): void {
    const kept = this.turns.findIndex((combatant: Loose) => combatant.id === this.current.combatantId);
    const turn = options.combatTurn ?? (kept < 0 ? Math.min(this.turn, this.turns.length - 1) : kept);
    if (!this.started || this.turn === null || turn < 0) return;
    this.updateSource({ turn });
    if (userId === game.user.id && turn !== this.current.turn) {
      void this.update({ turn }, { diff: false, turnEvents: false });
    }
    this.#noteTurn(false);
  }
  override _onCreateDescendantDocuments(...args: Loose[]): void {
    this.#onCombatants(...args);
  }
  override _onUpdateDescendantDocuments(...args: Loose[]): void {
    this.#onCombatants(...args);
  }
  override _onDeleteDescendantDocuments(...args: Loose[]): void {
    this.#onCombatants(...args);
  }

  #noteTurn(turnEvents: boolean): void {
    const [before, now] = [this.current, this._getCurrentState()];
    if (["round", "turn", "combatantId"].every((key) => before[key] === now[key])) return;
    [this.previous, this.current] = [before, now];
    if (turnEvents) void this._manageTurnEvents();
  }

  /** The handlers run for the active GM, going forward only, and for each skipped turn too. */
  async _manageTurnEvents(): Promise<void> {
    const { previous, current, turns } = this;
    if (!this.started) return;
    const forward =
      current.round > previous.round || (current.round === previous.round && current.turn > (previous.turn ?? -1));
    if (forward && game.user.isActiveGM) {
      let [round, turn] = [previous.round, previous.round ? (previous.turn ?? -1) : turns.length];
      let skipped = false;
      while (round < current.round || turn < (current.turn ?? -1)) {
        if (turns[turn]) await this._onEndTurn(turns[turn], { round, turn, skipped });
        if (++turn >= turns.length && round < current.round) {
          if (round) await this._onEndRound({ round, skipped: round !== previous.round });
          [round, turn] = [round + 1, 0];
          await this._onStartRound({ round, skipped: round !== current.round });
        }
        skipped = round !== current.round || turn !== current.turn;
        if (turns[turn] && current.turn !== null) await this._onStartTurn(turns[turn], { round, turn, skipped });
      }
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }
  async _onEndTurn(_combatant: Loose, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Loose, _context: Data): Promise<void> {}
}

export class Combatant extends Document {
  static override documentName = "Combatant";

  static override defineSchema(): Data {
    return {
      ...basics(),
      ...typed("Combatant"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: optionalText(),
      initiative: optionalNumber(),
      hidden: flag(),
      defeated: flag(),
    };
  }

  get combat(): Loose {
    return this.parent;
  }
  get token(): Loose {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Loose {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players(): Loose[] {
    return game.users.filter((user: Loose) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }
  override getUserLevel(user: Loose): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }
  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || game.i18n.localize("COMBAT.UnknownCombatant");
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }
  getInitiativeRoll(formula?: string): Loose {
    return CONFIG.Dice.rolls[0].create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }
  async rollInitiative(formula?: string): Promise<Loose> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
