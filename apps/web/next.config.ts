import type { NextConfig } from "next";

// React's development build evaluates code to rebuild call stacks.
const developmentOnly = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";

// There is no upgrade-insecure-requests, so that phones can reach a laptop over plain HTTP.
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // A static page can carry no nonce, and Next starts each page from inline scripts.
  `script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'${developmentOnly}`,
  "script-src-attr 'none'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "worker-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

const SECURITY_HEADERS = {
  "Content-Security-Policy": CONTENT_SECURITY_POLICY,
  "Cross-Origin-Resource-Policy": "same-origin",
  // Nothing records, but WebKit ignores the bell's audio session where the microphone is denied.
  "Permissions-Policy": "camera=(), microphone=(self), geolocation=()",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

const { NEXT_PUBLIC_SITE_URL, VERCEL_PROJECT_PRODUCTION_URL: vercelHost } = process.env;

const config: NextConfig = {
  // Link previews need the site's address, which Vercel knows.
  env: vercelHost && !NEXT_PUBLIC_SITE_URL ? { NEXT_PUBLIC_SITE_URL: `https://${vercelHost}` } : {},
  poweredByHeader: false,
  // `next dev` would write an AGENTS.md into the tree.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Next would copy each page that it serves into its own folder, which a host keeps read-only.
    isrFlushToDisk: false,
    // Nearly every page is static, so loading all of their code would only slow a restart.
    preloadEntriesOnStart: false,
    // Minifying whole chunks takes a little longer, and gives a phone less to download.
    turbopackMinifyBeforeChunking: false,
  },
  serverExternalPackages: ["libsql", "pg", "esbuild"],
  // The typecheck script does this.
  typescript: { ignoreBuildErrors: true },
  rewrites: async () => [{ source: "/favicon.ico", destination: "/icons/192" }],
  headers: async () => [
    {
      source: "/:path*",
      headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })),
    },
  ],
};

export default config;
