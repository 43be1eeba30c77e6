/* global CONFIG, Hooks, foundry, game */
// Checks an integration as the module does, and moves items and money by nothing but what it was told.
const { getProperty, setProperty } = foundry.utils;
const STRINGS = ["VERSION", "ACTOR_CLASS_TYPE", "ITEM_QUANTITY_ATTRIBUTE", "ITEM_PRICE_ATTRIBUTE"];
const LISTS = ["ITEM_FILTERS", "ITEM_SIMILARITIES", "UNSTACKABLE_ITEM_TYPES", "CURRENCIES"];
const CURRENCY = { primary: "boolean", name: "string", abbreviation: "string", exchangeRate: "number", img: "string" };

function demand(holds, what) {
  if (!holds) throw new Error(`Item Piles: ${what}`);
}

const API = {
  addSystemIntegration(data) {
    for (const key of Object.keys(data)) demand([...STRINGS, ...LISTS, "ITEM_TRANSFORMER"].includes(key), key);
    for (const key of STRINGS) demand(typeof data[key] === "string", `${key} must be a string`);
    for (const key of LISTS) demand(Array.isArray(data[key]), `${key} must be a list`);
    for (const { path, filters } of data.ITEM_FILTERS)
      demand(typeof path === "string" && typeof filters === "string", "a filter must be two strings");
    for (const currency of data.CURRENCIES) {
      for (const [key, type] of Object.entries(CURRENCY)) demand(typeof currency[key] === type, `currency.${key}`);
      demand(currency.abbreviation.includes("{#}") && typeof currency.data.path === "string", "a currency's path");
    }
    demand(typeof data.ITEM_TRANSFORMER({}) === "object", "ITEM_TRANSFORMER must give an object");
    demand(data.ACTOR_CLASS_TYPE in CONFIG.Actor.dataModels, "there is no such actor type");
    Object.assign(API, data);
  },

  getActorItems: (actor) =>
    actor.items.filter(
      (item) =>
        !API.ITEM_FILTERS.some(({ path, filters }) => filters.split(",").includes(String(getProperty(item, path)))),
    ),

  getCostOfItem: (item) => getProperty(item, API.ITEM_PRICE_ATTRIBUTE),

  async transferEverything(source, target) {
    const quantity = API.ITEM_QUANTITY_ATTRIBUTE;
    for (const item of API.getActorItems(source)) {
      const data = await API.ITEM_TRANSFORMER(item.toObject());
      const alike = (other) => API.ITEM_SIMILARITIES.every((at) => getProperty(other, at) === getProperty(data, at));
      const pile = API.UNSTACKABLE_ITEM_TYPES.includes(data.type) ? undefined : target.items.find(alike);
      setProperty(data, quantity, getProperty(data, quantity) + (pile ? getProperty(pile, quantity) : 0));
      if (pile) await pile.update({ [quantity]: getProperty(data, quantity) });
      else await target.createEmbeddedDocuments("Item", [data]);
      await item.delete();
    }
    for (const { path } of API.CURRENCIES.map(({ data }) => data)) {
      await target.update({ [path]: getProperty(target, path) + getProperty(source, path) });
      await source.update({ [path]: 0 });
    }
  },
};

Hooks.once("init", () => (game.itempiles = { API }));
Hooks.once("ready", () => setTimeout(() => Hooks.callAll("item-piles-ready")));
