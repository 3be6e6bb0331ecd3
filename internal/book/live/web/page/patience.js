const tick = 50; // milliseconds

/**
 * Returns the next message of a port, or nothing if it does not come in time. A tab that was asleep has not used the time.
 * @param {number} milliseconds
 * @param {MessagePort} port
 * @returns {Promise<any>}
 */
export function within(milliseconds, port) {
  return new Promise((resolve) => {
    const clock = setInterval(() => {
      milliseconds -= document.hidden ? 1000 : tick;
      if (milliseconds < 0) finish(undefined);
    }, tick);
    /** @param {unknown} message */
    const finish = (message) => (clearInterval(clock), resolve(message));
    port.onmessage = ({ data }) => finish(data);
  });
}
