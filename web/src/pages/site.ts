/** Comes before the page's own script on an exported site, and puts a worker in the server's place. */

import { carryBy } from "../transport/carrier.ts";
import { Notice } from "../transport/local/notice.tsx";
import { LocalService } from "../transport/local/service.ts";
import { SITE } from "../transport/site.ts";

if (SITE) {
  const notice = new Notice(() => service);
  const service: LocalService = new LocalService(SITE, notice.update);
  carryBy(service);
}
