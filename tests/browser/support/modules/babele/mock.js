/* global Hooks, foundry, game */
// Once it is ready, every actor and item read from a compendium has "~" after its name and its description.
const { getProperty, setProperty } = foundry.utils;
const mappings = {
  Actor: { name: "name", description: "system.details.biography.value" },
  Item: { name: "name", description: "system.description.value" },
};

function translate(type, data) {
  for (const path of Object.values(mappings[type] ?? {})) {
    const words = getProperty(data, path);
    if (typeof words === "string") setProperty(data, path, `${words}~`);
    else console.error(`Babele: ${type} has no text at ${path}`);
  }
  if (type === "Actor") for (const item of data.items) translate("Item", item);
  if (type === "Adventure") for (const actor of data.actors) translate("Actor", actor);
  return data;
}

const translated = new WeakSet();

function translateDocument(document) {
  if (!document || translated.has(document) || !/^(Actor|Item|Adventure)$/.test(document.documentName)) return document;
  translated.add(document);
  document.updateSource(translate(document.documentName, document.toObject()));
  return document;
}

Hooks.once("init", () => {
  game.babele = {
    registerMapping(layer) {
      for (const [type, fields] of Object.entries(layer)) Object.assign(mappings[type], fields);
    },
  };
  Hooks.callAll("babele.init", game.babele);
});

Hooks.once("ready", () => {
  for (const pack of game.packs) {
    const [one, all] = [pack.getDocument.bind(pack), pack.getDocuments.bind(pack)];
    pack.getDocument = async (id) => translateDocument(await one(id));
    pack.getDocuments = async (query) => (await all(query)).map(translateDocument);
  }
  Hooks.callAll("babele.ready");
});
