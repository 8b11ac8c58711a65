// A document remembers how each analysis of it ended. One that ran out of time may not do so again,
// and a rule or the brief may have gone on without it. So whoever keeps documents must know.
let timeouts = 0;

export function noteTimeout(): void {
  timeouts++;
}

/** Says whether anything in this thread has run out of time since the call. */
export function watchTimeouts(): () => boolean {
  const start = timeouts;
  return () => timeouts > start;
}
