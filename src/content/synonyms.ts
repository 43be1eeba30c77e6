/** What people type besides the labels and ids, which are understood anyway. A label wins over a synonym. */

type Synonyms = Record<string, string | undefined>;

const DAMAGE_TYPE = "вид урона, тип повреждений, тип урона, damage type, damage kind, dmg type";

const CREATURE = "существо, монстр, чудовище, противник, враг, нип, creature, monster, enemy, npc";

/** By `<item type>.<column>` or by column. */
const HEADINGS: Synonyms = {
  name: "имя, наименование, предмет, title, item, item name",
  key: "id, код, идентификатор, code, slug",
  attribute: "характеристика",
  img: "картинка, иконка, значок, image, icon",
  description:
    "текст, примечание, примечания, заметки, эффект, комментарий, комментарии, прим, text, note, notes, desc, effect, comment, comments",
  flags:
    "качества, особенности, особое, теги, качества и недостатки, qualities and flaws, qualities, traits, special, tags",
  quantity: "кол-во, число, шт, qty, count, amount",
  weight: "масса, mass, wt",
  price: "стоимость, cost, value",
  kind: "тип, категория, type, category",
  size: "размер, категория, тип, тяжесть, весовая категория, size, weight class, category, type",
  damage: "повреждения, кости урона, ур, урн, повр, dmg, dam, damage dice",
  damageKind: DAMAGE_TYPE,
  damageType: DAMAGE_TYPE,
  penetration: "проб, пробивание, бронебойность, проникновение, pen, ap, armour penetration, armor penetration",
  durability: "прочн, dur",
  area: "радиус области, радиус, область, area radius, radius",
  range: "дальн, дист, rng, дистанция, дальнобойность, distance",
  reach: "длина, length",
  accuracy: "попадание, меткость, to hit",
  ammunition: "боеприпас, боеприпасы, снаряды, ammo",
  twoHanded: "двуручный, две руки, 2h",
  protection: "защ, prot, очки брони, armour points, armor points, ap, defence, defense",
  physical: "защита, физ. броня, физическая защита, protection, physical armor",
  bonus: "защита, бонус защиты, defense bonus, defence, defense",
  body: "торс, корпус, туловище, torso",
  health: "здоровье, хп, лечит, hp, heals",
  location: "зона, зона попадания, локация, место, hit location, body part, part",
  "d100Armour.flags": "зоны, покрытие, закрывает, защищает, части тела, covers, coverage, locations",
  "d100Armour.name": "доспех, armor",
  "d20Armour.name": "доспех, armor",
  "d20Armour.magical": "маг. броня, магическая защита, magical armor, magic armour, magic armor",
  "d100Gear.name": "расходник, артефакт, consumable, artefact, artifact",
  "d20Gear.name": "артефакт, artefact, artifact",
  "d100Feature.name": "талант, talent",
  "d20Feature.name": "талант, talent",
  bookDamage: "урон, damage",
  bookCost: "трата, стоимость, цена, затраты, cost",
  "d100Npc.name": CREATURE,
  "d20Npc.name": CREATURE,
  notes: "описание, примечание, примечания, текст, description, desc, note, text",
  gear: "оружие, атака, атаки, предметы, вещи, экипировка, инвентарь, equipment, items, weapon, weapons, attack, attacks",
  "d100Npc.gear": "броня, доспех, доспехи, armour, armor",
  talents: "таланты, черты, умения, заклинания, приёмы, talents, traits, features, spells, techniques",
  "d100Npc.talents": "особенности, особое, special",
  "d20Npc.flags": "природа, тип, nature, type",
  abilities: "способность, правила, ability, rules",
  tokenSize: "размер, size",
  threat: "опасность, уровень угрозы, cr, challenge",
  class: "класс, ранг, тип, class, rank, type",
  knowledge: "знания, knowledge, lore",
  "attributes.melee": "бб, нр, рукопашная, ws, weapon skill",
  "attributes.ranged": "дб, нс, стрельба, bs, ballistic skill",
  "attributes.strength": "с, сил, s, str",
  "attributes.agility": "л, лов, лвк, ag, agi",
  "attributes.toughness": "т, тел, выносливость, t, tou",
  "attributes.intellect": "инт, int, intelligence",
  "attributes.will": "св, вол, сила воли, wp, willpower",
  "attributes.perception": "вос, восп, per",
  "attributes.charisma": "хар, cha, fel",
  "attributes.str": "сил",
  "attributes.ref": "реф",
  "attributes.end": "вын",
  "attributes.per": "вос, восп",
  "attributes.wil": "воля, will",
  "attributes.det": "реш",
  "attributes.int": "инт, intelligence",
  "d20Npc.health": "оз, хиты, жизни, hit points",
  baseDamage: "урон, damage, dmg",
  "armour.physical": "броня, физ. броня, armour, armor, physical armor",
  "armour.magical": "маг. броня, magic armour, magic armor, magical armor",
  resistant: "сопротивление, стойкость, устойчивость, resistance",
  immune: "иммунитет, невосприимчивость, immunity",
  vulnerable: "уязвимость, слабости, vulnerability, weaknesses",
  "rows.range": "d20, к20, д20, 1d20, 1к20, 1д20, бросок, результат, диапазон, тяжесть, roll, result, range, severity",
  "d100WoundTable.rows.range": "урон, тяжесть раны, damage",
  "rows.from": "мин, min",
  "rows.to": "макс, max",
  "rows.name": "название, название травмы, травма, рана, имя, name, injury, injury name, wound",
  "rows.text": "эффект, эффекты, текст, последствия, effect, effects, description",
};

/** By a choice's id, in whichever list it is. */
const CHOICES: Synonyms = {
  none: "no, ничего",
  cutting: "рубящий, slashing",
  slashing: "режущий, cutting",
  blunt: "ударный, тупой, bludgeoning, crushing, impact",
  energy: "энергия",
  fire: "огонь",
  ice: "лёд, холод, cold",
  storm: "гроза, молния, lightning",
  holy: "свет",
  dark: "тёмный",
  magical: "магия, magic",
  melee: "ближнее, ближнего боя, рукопашное, холодное",
  ranged: "дальнее, дальнего боя, дальнобойное, стрелковое",
  firearm: "огнестрельное, gun, black powder",
  focus: "фокус",
  consumable: "расходник, расходуемый",
  healingPotion: "зелье лечения",
  body: "торс, корпус, туловище, torso",
  heavy: "тяжёлое, severe",
  lostLeg: "потеря ноги, потеря ступни, lost foot",
  lostArm: "потеря руки, потеря ладони, lost hand",
};

const listed = (words = ""): string[] => (words ? words.split(", ") : []);

export const headingSynonyms = (type: string, column: string): string[] =>
  [HEADINGS[`${type}.${column}`], HEADINGS[column]].flatMap(listed);

export const choiceSynonyms = (value: string): string[] => listed(CHOICES[value]);

export const YES = listed(
  "да, д, есть, истина, вкл, yes, y, true, t, on, 1, +, x, х, v, ✓, ✔, ☑, ☒, ✅, 🗸, 🗹, √, •, ●, 👍, ага",
);
export const NO = listed("нет, н, ложь, выкл, no, n, false, f, off, 0, ☐, ❌, ⬜, 👎");
/** Folded, as `folded` leaves them. */
export const NONE = listed("нет, нету, без, безурона, отсутствует, ничего, no, none, nil, nothing");
export const NOT_GIVEN = /^(?:n\/a|н\/[да]|\?+|неизвестно|unknown|tbd)$/i;
export const EVERY = listed("всё, всё тело, all, whole body");
export const TOTALS = listed("итого, всего, сумма, total, totals, sum");
