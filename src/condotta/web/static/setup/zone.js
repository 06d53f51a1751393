// A new game keeps the time of the browser that created it, until the organiser says otherwise.
for (const input of document.querySelectorAll('input[type="hidden"][name="time_zone"]')) {
  input.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}
