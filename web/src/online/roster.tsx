/** During a game: who is here, the link for more to watch, and the terms. */

import { Dialog, Scroller } from "../dialogs/dialog.tsx";
import { Icon } from "../table/parts/icon.tsx";
import { Portrait } from "../table/parts/plate.tsx";
import type { Company } from "../transport/messages.ts";
import type { Gathering } from "./gathering.ts";
import { Invitation } from "./invitation.tsx";
import { CoverButton } from "./notices.tsx";
import { isMissed, seated, watchers } from "./people.ts";
import { Terms } from "./terms.tsx";

const STANDINGS = {
  here: "",
  idle: "Has not moved for a while",
  offline: "Offline",
  covered: "A bot is playing",
  bot: "",
};

interface Props {
  readonly gathering: Gathering;
  readonly company: Company;
  readonly onClose: () => void;
}

export function Roster({ gathering, company, onClose }: Props) {
  return (
    <Dialog title="People" kind="drawer" onClose={onClose}>
      <button type="button" class="dialog-close" aria-label="Close" autofocus onClick={onClose}>
        <Icon name="close" />
      </button>
      <Scroller label="People">
        <ul class="roster">
          {seated(company).map((guest) => {
            const seat = guest.seat ?? 0;
            const presence = company.presence[seat] ?? "here";
            const host = guest === company.guests[company.host];
            return (
              <li key={seat}>
                <Portrait mark={presence === "covered" ? "bot" : "person"} colour={seat} />
                <span>
                  <bdi>{guest.name}</bdi>
                  <small>{[host && "Host", STANDINGS[presence]].filter(Boolean).join(" · ")}</small>
                </span>
                {isMissed(presence) && gathering.seat !== null && gathering.seat !== seat && (
                  <CoverButton gathering={gathering} seat={seat} />
                )}
              </li>
            );
          })}
        </ul>
        {watchers(company) && <p class="aside">{watchers(company)}</p>}
        <div>
          <h3>Invite someone to watch</h3>
          <Invitation room={gathering.room} title={company.about.name} />
        </div>
        <div>
          <h3>Terms</h3>
          <Terms gathering={gathering} company={company} editable={false} />
        </div>
      </Scroller>
    </Dialog>
  );
}
