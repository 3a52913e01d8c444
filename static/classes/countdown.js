// A graded test's clock. It counts from what the server said was left, since the device's own
// clock may be wrong.

for (const clock of document.querySelectorAll("[data-seconds-left]")) {
  const end = Date.now() + 1000 * clock.dataset.secondsLeft;
  const timer = setInterval(() => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left > 0) return;
    clearInterval(timer);
    location.replace(location.pathname + "?");
  }, 250);
}
