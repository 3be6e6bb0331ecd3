// The browser's storage, as far as it holds the reader's work.
import { format } from "./work.js";

const prefix = format + "/";

/** @typedef {{entries?: [string, string | null][], trouble?: "storageRefused" | "storageFull" | ""}} News */

/**
 * Opens the storage. It tells what is there, what other tabs change and how
 * each write went, and returns the function that writes.
 * @param {(news: News) => void} tell
 * @returns {(key: string, value: string | null) => void}
 */
export function openShelf(tell) {
  const readAll = () => {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      tell({ entries: keys.map((key) => [key.slice(prefix.length), localStorage.getItem(key)]) });
    } catch {
      tell({ entries: [], trouble: "storageRefused" });
    }
  };
  readAll();
  addEventListener("pageshow", (event) => event.persisted && readAll()); // a page that slept has missed the events
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(prefix)) tell({ entries: [[key.slice(prefix.length), newValue]] });
  });
  return (key, value) => {
    try {
      if (value === null) localStorage.removeItem(prefix + key);
      else localStorage.setItem(prefix + key, value);
      tell({ trouble: "" });
    } catch (error) {
      tell({ trouble: error instanceof DOMException && error.name === "QuotaExceededError" ? "storageFull" : "storageRefused" });
    }
  };
}
