/** Every window and card, with realistic content. The test of looks and `npm run screenshots` both walk this list. */
import { abilities, talents } from "./abilities.ts";
import { bodies } from "./bodies.ts";
import { campaign } from "./campaign.ts";
import { crowd, d100Fight, d20Fight, oddities } from "./fights.ts";
import { zones } from "./scenery.ts";
import { aimedArea } from "./map.ts";
import { blankSheets, creators, d100Sheets, d20Sheets, itemSheets, settings, statBlocks } from "./sheets.ts";
import { belongings, firstRun, gmTools, importer, simulator } from "./tools.ts";

/** The simulator needs a fight that has not been played, and the later scenes end the fights. */
export const SCENES = {
  simulator,
  d100Fight,
  d20Fight,
  gmTools,
  belongings,
  oddities,
  crowd,
  aimedArea,
  d100Sheets,
  d20Sheets,
  statBlocks,
  itemSheets,
  abilities,
  talents,
  bodies,
  zones,
  blankSheets,
  creators,
  settings,
  importer,
  firstRun,
  campaign,
};
