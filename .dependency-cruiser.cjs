// The scripts' layers, from the top. A script imports only from its own layer and those below.
const LAYERS = ["entries", "puzzles", "features", "judge", "player", "shell", "board", "rules", "lib"];

const within = (layers) => `^templates/scripts/(${layers.join("|")})/`;

const forbidden = [
  ...LAYERS.slice(1).map((layer, above) => ({
    name: `${layer}-imports-downwards`,
    from: { path: within([layer]) },
    to: { path: within(LAYERS.slice(0, above + 1)) },
  })),
  { name: "in-a-layer", from: { pathNot: within(LAYERS) }, to: {} },
  {
    name: "no-circle-between-folders",
    scope: "folder",
    from: {},
    to: { circular: true },
  },
  {
    name: "puzzles-are-independent",
    from: { path: "^templates/scripts/puzzles/([^/]+)/" },
    to: { path: within(["puzzles"]), pathNot: "^templates/scripts/puzzles/$1/" },
  },
];

module.exports = {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    includeOnly: "^templates/scripts/",
    // TypeScript 7 has no parser that other tools can call.
    parser: "swc",
    enhancedResolveOptions: { extensions: [".ts"] },
  },
};
