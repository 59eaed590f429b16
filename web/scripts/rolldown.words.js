export default {
  input: "scripts/words.js",
  platform: "node",
  moduleTypes: { ".css": "empty" },
  // Some of the page's modules reach for the window as they load.
  treeshake: { moduleSideEffects: false },
};
