import { defineConfig } from "vite";

// `npm run dev` reloads the page as it is edited, against the server at OVERHEARD_URL.
const target = process.env.OVERHEARD_URL ?? "http://127.0.0.1:8040";

export default defineConfig({
  // Relative addresses let a proxy serve the page under any path.
  base: "./",
  logLevel: "warn",
  build: {
    outDir: "../server/overheard_server/static",
    emptyOutDir: true,
    // Separate entries, so that nobody downloads a page that is not theirs.
    rolldownOptions: {
      input: {
        index: "index.html",
        operator: "operator.html",
        study: "study.html",
        case: "case.html",
      },
    },
  },
  server: { proxy: { "/api": { target }, "/socket.io": { target, ws: true } } },
});
