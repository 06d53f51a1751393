// A report is kept on the phone as it is typed, until the server shows that it has the same words.
import { browserStorage } from "../condotta/storage.js";

const report = document.querySelector(".account-form textarea");
const key = `condotta.report.${location.pathname}`;

if (report) {
  const kept = browserStorage.get(key)?.toString();
  if (kept?.trim() !== report.value.trim()) report.value = kept || report.value;
  else if (!document.querySelector(".refusal")) browserStorage.remove(key);
  report.addEventListener("input", () => browserStorage.set(key, report.value));
}
