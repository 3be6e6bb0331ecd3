// Drives Firefox for firefox.go. Each line of standard input is one command, as
// a JSON list of its name and its arguments; each line of output is the reply.
"use strict";

const readline = require("node:readline");

/** @param {string} executablePath */
async function serve(executablePath) {
  /** @type {typeof import("puppeteer-core")} */
  const puppeteer = require("puppeteer-core");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 180_000,
    protocolTimeout: 600_000,
    defaultViewport: null,
    // Pages come from files or from 127.0.0.1, and Firefox has no call to make of its own.
    extraPrefsFirefox: { "network.dns.disabled": true, "browser.download.folderList": 2, "browser.download.dir": process.cwd() },
  });
  try {
    let [page] = await browser.pages();
    let viewport = { width: 1280, height: 900 };
    /** @type {string[]} */
    const complaints = [];

    /** @type {Record<string, (...args: any[]) => unknown>} */
    const commands = {
      // In a tab that has gone Back, puppeteer-core waits for ever for the next page.
      open: async (url) => {
        const old = page;
        page = await browser.newPage();
        page.setDefaultTimeout(180_000);
        page.on("pageerror", (error) => complaints.push(String(error)));
        page.on("console", (message) => complaints.push(`console.${message.type()}(${message.text()})`));
        await Promise.all([old.close(), page.setViewport(viewport)]);
        await page.goto(url);
      },
      eval: (expression) => page.evaluate(expression),
      click: async (selector) => {
        await page.$eval(selector, (element) => element.scrollIntoView({ block: "center" }));
        await page.click(selector);
      },
      type: (text) => page.keyboard.type(text),
      press: (key) => page.keyboard.press(key),
      resize: (width, height) => page.setViewport((viewport = { width, height })),
      screenshot: (path) => page.screenshot({ path }).then(() => null),
      complaints: () => complaints.splice(0),
    };
    for await (const line of readline.createInterface({ input: process.stdin })) {
      const [name, ...args] = JSON.parse(line);
      try {
        console.log(JSON.stringify({ value: (await commands[name](...args)) ?? null }));
      } catch (error) {
        console.log(JSON.stringify({ error: String(error) }));
      }
    }
  } finally {
    await browser.close();
  }
}

serve(process.argv[2]).catch((error) => {
  console.error(error);
  process.exit(1);
});
