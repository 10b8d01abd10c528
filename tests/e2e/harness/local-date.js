/** A time zone in which today is not UTC's today, and stays so for at least an hour. */
export function zoneWithAnotherDate() {
  const hours = new Date().getUTCHours() < 11 ? -12 : 14;
  // Both kinds of name count hours westward.
  const westward = hours < 0 ? `+${-hours}` : `-${hours}`;
  return {
    timezoneId: `Etc/GMT${westward}`,
    posixName: `FAR${westward}`,
    date: new Date(Date.now() + hours * 3_600_000).toISOString().slice(0, 10),
  };
}
