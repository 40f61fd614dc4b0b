/** Playwright drives only its own build of Firefox, so Puppeteer drives the installed one. */

import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../browsers.mjs";

export const launchFirefox = () =>
  puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    timeout: 0,
    protocolTimeout: 600_000,
    extraPrefsFirefox: {
      "intl.accept_languages": "en-US",
      // No background requests. The name localhost needs no look-up.
      "network.dns.disabled": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
    },
  });
