/** Imports run one way and form no circle. Type imports and dynamic imports count too. */

/** The entries of src/foundry. Each may import only from those after it. */
const LAYERS = ["main", "modules", "api", "apps", "documents", "authority", "rolls", "world", "ui", "host"];

/** A ruleset lists actions and words, those run in a context, and a context holds the ruleset: their types name each other. */
const RECURSIVE_TYPES = "^src/engine/(action|context|ruleset|abilities/vocabulary)\\.ts$";

const BUILT_ON_WORLD = "^src/foundry/world/(cards|compendiums)/";

const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to: { path: to } });

export default {
  forbidden: [
    forbid("src-does-not-use-tests-or-scripts", "^src/", "^(scripts|tests)/"),
    forbid("only-the-cli-starts-the-sandbox", "^src/(?!cli/)", "^sandbox/"),
    forbid("engine-is-lowest", "^src/engine/", "^src/(rules|content|foundry|cli)/"),
    forbid("rules-use-only-the-engine", "^src/rules/", "^src/(content|foundry|cli)/"),
    forbid("d100-does-not-know-d20", "^src/rules/d100/", "^src/rules/d20/"),
    forbid("d20-does-not-know-d100", "^src/rules/d20/", "^src/rules/d100/"),
    forbid("content-knows-no-host", "^src/content/", "^src/(foundry|cli)/"),
    forbid("foundry-does-not-know-cli", "^src/foundry/", "^src/cli/"),
    ...LAYERS.slice(1).map((layer, index) =>
      forbid(
        `${layer}-imports-only-lower-layers`,
        `^src/foundry/${layer}/`,
        `^src/foundry/(${LAYERS.slice(0, index + 1).join("|")})[/.]`,
      ),
    ),
    // The rule on folders does not see a circle between a folder and its own subfolder, so these two do.
    {
      name: "subfolder-does-not-import-its-parent",
      severity: "error",
      from: { path: "^(src/foundry/(?:apps/[^/]+|[^/]+))/[^/]+/", pathNot: BUILT_ON_WORLD },
      to: { path: "^$1/[^/]+$" },
    },
    forbid("world-does-not-import-what-is-built-on-it", "^src/foundry/world/[^/]+$", BUILT_ON_WORLD),
    {
      name: "no-circle-of-files",
      severity: "error",
      from: { path: "^src/" },
      to: { circular: true, via: { pathNot: RECURSIVE_TYPES } },
    },
    {
      name: "no-circle-at-run-time",
      severity: "error",
      from: { path: RECURSIVE_TYPES },
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "no-circle-of-folders",
      severity: "error",
      scope: "folder",
      from: { path: "^src/" },
      to: { circular: true },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "^(?!src/)" },
    includeOnly: "^(src|sandbox|scripts|tests)/",
    skipAnalysisNotInRules: true,
  },
};
