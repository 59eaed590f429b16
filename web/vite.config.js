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
    // Two entries, so that players do not download the operator's page.
    rolldownOptions: { input: { index: "index.html", operator: "operator.html" } },
  },
  server: { proxy: { "/api": { target }, "/socket.io": { target, ws: true } } },
});
