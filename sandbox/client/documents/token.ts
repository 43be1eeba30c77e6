import { applyDelta } from "../../common/hierarchy.ts";
import { type Data, getProperty, type Loose, randomID } from "../../common/objects.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { canvas, CONFIG, game, isV14 } from "../core/host.ts";
import { DocumentIdField, flag, group, number, optionalText, text } from "../data/document-fields.ts";
import { ObjectField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { lightData } from "./light.ts";
import { changesRegions, measured, meetsWall } from "./movement.ts";

const positionKeys = (): string[] => ["x", "y", "elevation", "width", "height", ...(isV14() ? ["level"] : [])];
const positionIn = (data: Data, rest: Data = {}): Data =>
  Object.fromEntries(positionKeys().map((key) => [key, data[key] ?? rest[key]]));

/** The fields that a token shares with an actor's prototype token. */
export const tokenLooks = (): Data => ({
  name: text(),
  displayName: number(0),
  displayBars: number(0),
  actorLink: flag(),
  width: number(1, { positive: true }),
  height: number(1, { positive: true }),
  texture: group({
    src: optionalText(CONST.DEFAULT_TOKEN),
    tint: text("#ffffff"),
    scaleX: number(1),
    scaleY: number(1),
  }),
  rotation: number(0),
  lockRotation: flag(),
  disposition: number(-1, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
  bar1: group({ attribute: optionalText(game.system.primaryTokenAttribute ?? null) }),
  bar2: group({ attribute: optionalText(game.system.secondaryTokenAttribute ?? null) }),
  sight: group({ enabled: flag(), range: number(0, { nullable: true }) }),
  light: lightData(),
  appendNumber: flag(),
  flags: new ObjectField(),
});

export class TokenDocument extends Document {
  static override documentName = "Token";

  static override defineSchema(): Data {
    return {
      _id: new DocumentIdField(),
      ...tokenLooks(),
      actorId: new DocumentIdField(),
      delta: new ObjectField({ nullable: true }),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      sort: number(0),
      hidden: flag(),
      locked: flag(),
      movementAction: optionalText(),
      ...(isV14() && { level: text("defaultLevel0000") }),
    };
  }

  get baseActor(): Loose {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get actor(): Loose {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    if (this._syntheticActor?.id !== base.id) {
      const value = new CONFIG.Actor.documentClass(applyDelta(base._source, this._source.delta), { parent: this });
      Object.defineProperty(this, "_syntheticActor", { value, configurable: true });
      base._unlinkedTokens.add(this);
    }
    return this._syntheticActor;
  }

  /** Builds the synthetic actor's data again, in the same instance. */
  _refreshActor(): void {
    const [actor, base] = [this._syntheticActor, this.baseActor];
    if (!actor || !base) return;
    actor._source = actor._initializeSource(applyDelta(base._source, this._source.delta));
    actor.reset();
    this.delta = this._source.delta;
  }

  /** The token on the board, when its scene is the one in view. */
  get object(): Loose {
    return (this.parent === canvas.scene && canvas.tokens.get(this.id)) || null;
  }
  get isSecret(): boolean {
    return this.disposition === -2 && !this.testUserPermission(game.user, "OBSERVER");
  }
  get combatant(): Loose {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat(): boolean {
    return Boolean(this.combatant);
  }
  override getUserLevel(user: Loose): number {
    return this.baseActor?.getUserLevel(user) ?? 0;
  }
  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getSize({ width = this.width, height = this.height }: Data = {}): Data {
    return { width: width * this.parent.grid.sizeX, height: height * this.parent.grid.sizeY };
  }
  getCenterPoint(data: Data = {}): Data {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getBarAttribute(bar: string, { alternative }: Data = {}): Data | null {
    const attribute = alternative ?? this[bar]?.attribute;
    const system = this.actor?.system;
    const data = attribute && getProperty(system, attribute);
    const stored = (path: string): boolean => !system.schema || Boolean(system.schema.getField(path));
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: stored(attribute) };
    if (!data || typeof data !== "object" || !("value" in data && "max" in data)) return null;
    return { type: "bar", attribute, value: data.value, max: data.max, editable: stored(`${attribute}.value`) };
  }

  static async createCombatants(tokens: Loose[], { combat = game.combat }: Data = {}): Promise<Loose[]> {
    if (!combat && !game.user.isGM) throw new Error(game.i18n.localize("COMBAT.NoneActive"));
    combat ??= await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true });
    const data = tokens
      .filter((token) => !combat.getCombatantsByToken(token).length)
      .map((token) => ({ tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId, hidden: token.hidden }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }
  async toggleCombatant({ active = !this.inCombat }: Data = {}): Promise<boolean> {
    if (active) await (this.constructor as Loose).createCombatants([this]);
    else await this.combatant?.delete();
    return this.inCombat;
  }

  /** Each waypoint in full: what it leaves out is as at the one before. */
  #legs(waypoints: Data[]): Data[] {
    let last = positionIn(this._source);
    return waypoints.map((waypoint, index) => {
      const [from, to] = [last, (last = positionIn(waypoint, last))];
      const action = waypoint.action ?? this.movementAction ?? "walk";
      if (!(action in CONFIG.Token.movement.actions)) throw new Error(`Invalid movement action "${action}"`);
      const checkpoint = index === waypoints.length - 1 || (waypoint.checkpoint ?? changesRegions(this, from, to));
      return { ...to, action, snapped: true, explicit: true, checkpoint };
    });
  }

  /** One update for each checkpoint. V13 resolves at the first, V14 at the end. */
  async move(waypoints: Data | Data[], { method = "api", constrainOptions, ...options }: Data = {}): Promise<boolean> {
    const legs = this.#legs([waypoints].flat());
    const passed = legs.splice(0, legs.findIndex(({ checkpoint }) => checkpoint) + 1);
    const end = positionIn(passed.at(-1) ?? this._source);
    const movement = { [this.id]: { method, constrainOptions, waypoints: passed, pending: legs } };
    await this.update(end, { ...options, ...(isV14() && { constrainOptions }), movement });
    if (positionKeys().some((key) => this._source[key] !== end[key])) return false;
    if (legs.length === 0) return true;
    const rest = this.move(legs, { method, constrainOptions, ...options });
    return isV14() ? rest : true;
  }

  /** Any update of the position is a movement, which may be vetoed but not rerouted. */
  async _checkMovement(changes: Data, operation: Data): Promise<void> {
    const origin = positionIn(this._source);
    const destination = positionIn(changes, origin);
    if (positionKeys().every((key) => origin[key] === destination[key])) return;
    const given = operation.movement?.[this.id] ?? {};
    const { constrainOptions } = isV14() ? operation : given;
    const legs: Data[] = given.waypoints ?? this.#legs([destination]);
    const none = measured(this, origin, []);
    const movement = Object.freeze({
      id: randomID(),
      chain: [],
      origin,
      destination,
      passed: measured(this, origin, legs),
      pending: measured(this, destination, given.pending ?? []),
      history: { ...none, recorded: none, unrecorded: none },
      constrained: false,
      method: given.method ?? (operation.isUndo ? "undo" : "api"),
    });
    // Foundry stops the token at the wall; here it does not set off.
    const walled = legs.some((leg, index) => meetsWall(this, legs[index - 1] ?? origin, leg));
    if (
      (constrainOptions?.ignoreWalls || !walled) &&
      (await this._preUpdateMovement(movement, operation)) !== false &&
      Hooks.call("preMoveToken", this, movement, operation)
    ) {
      operation._movement = { ...operation._movement, [this.id]: movement };
    } else for (const key of positionKeys()) Reflect.deleteProperty(changes, key);
  }
  async _preUpdateMovement(_movement: Data, _operation: Data): Promise<unknown> {
    return undefined;
  }
  _onUpdateMovement(_movement: Data, _operation: Data, _user: Loose): void {}

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if ("delta" in changes) this._refreshActor();
    const movement = options._movement?.[this.id];
    if (!movement) return;
    this._onUpdateMovement(movement, options, game.users.get(userId));
    Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this.baseActor?._unlinkedTokens.delete(this);
    for (const app of Object.values<Loose>(this._syntheticActor?.apps ?? {})) app.close();
    if (userId !== game.user.id) return;
    for (const combat of game.combats) {
      const ids = combat.getCombatantsByToken(this).map((combatant: Loose) => combatant.id);
      if (ids.length) void combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }
}
