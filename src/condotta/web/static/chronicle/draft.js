// A report is kept on the phone as it is typed, until the server shows that it has the same words.
const report = document.querySelector(".writing textarea");
const key = `condotta.report.${location.pathname}`;

if (report) {
  const kept = localStorage.getItem(key);
  if (kept?.trim() !== report.value.trim()) report.value = kept || report.value;
  else if (!document.querySelector(".refusal")) localStorage.removeItem(key);
  report.addEventListener("input", () => localStorage.setItem(key, report.value));
}
