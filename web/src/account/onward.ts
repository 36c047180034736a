const HOME = "/my-games";

/** Where to go after signing in: the address's `next`, unless that leads off this site. */
export function onward(here: string): string {
  const { origin, searchParams } = new URL(here);
  const next = searchParams.get("next");
  try {
    const there = new URL(next?.startsWith("/") ? next : HOME, origin);
    // Whole, because a path alone may begin with two slashes, and then it names another host.
    if (there.origin === origin) return there.href;
  } catch {
    // It is no address at all.
  }
  return origin + HOME;
}
