// What the browser tests and the benchmark share.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { root } from "../builder/go.js";

export const dist = process.env.GPSCOPE_DIST ?? join(root, "dist");
export const lessonURL = pathToFileURL(join(dist, "index.html")).href;
export const embedURL = pathToFileURL(join(dist, "embed.html")).href;

export const readJSON = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

export function launch() {
  assert.ok(process.env.CHROMIUM, "set CHROMIUM to the browser's path, or run ./build.sh test");
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
}

export const scratch = mkdtempSync(join(tmpdir(), "gpscope-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
for (const name of ["index.html", "gpscope.js", "embed.html"]) copyFileSync(join(dist, name), join(scratch, name));

let pages = 0;

/** Writes someone's page with the script in it, and returns its address. */
export function hostPage(body, head = "") {
  const file = join(scratch, `page${pages++}.html`);
  writeFileSync(file, `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Notes</title><link rel="icon" href="data:,">${head}<script src="gpscope.js"></script><body>${body}`);
  return pathToFileURL(file).href;
}

/** Returns the place on screen at fractions of a widget's first plot. */
export async function spot(widget, u, v) {
  const plot = widget.locator("[part~=plot]").first();
  await plot.scrollIntoViewIfNeeded();
  const box = await plot.boundingBox();
  return [box.x + u * box.width, box.y + v * box.height];
}

export const frame = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Numbers in [0, 1) from a seed. */
export function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
