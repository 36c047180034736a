/** The seats for the next game, clockwise round a table as they will be in play. */

import { Icon } from "../table/parts/icon.tsx";
import { Portrait } from "../table/parts/plate.tsx";
import type { Company, Guest } from "../transport/messages.ts";
import type { Gathering } from "./gathering.ts";
import { isHost, seated, you } from "./people.ts";
import "./chairs.css";

interface Props {
  readonly gathering: Gathering;
  readonly company: Company;
}

function Taken({ gathering, company, guest, seat }: Props & { guest: Guest; seat: number }) {
  const mine = guest === you(company);
  return (
    <>
      <Portrait mark="person" colour={seat} />
      <bdi class="chair-name">{guest.name}</bdi>
      <span class="chair-tags">
        {mine && <span class="tag">You</span>}
        {guest === company.guests[company.host] && <span class="tag">Host</span>}
        {!guest.online && (
          <span class="tag" data-tone="bad">
            Offline
          </span>
        )}
        {guest.ready && (
          <span class="tag" data-tone="good">
            Ready
          </span>
        )}
      </span>
      {isHost(company) && !mine && (
        <button
          type="button"
          class="chair-free"
          title="Free this seat"
          aria-label={`Free the seat of ${guest.name}`}
          onClick={() => gathering.ask({ type: "unseat", seat })}
        >
          <Icon name="close" />
        </button>
      )}
    </>
  );
}

function Free({ gathering, company, seat }: Props & { seat: number }) {
  const looks = (
    <>
      <Portrait mark="bot" colour={seat} />
      <span class="chair-name">{you(company) ? "Sit here" : "Free"}</span>
    </>
  );
  return you(company) ? (
    <button
      type="button"
      class="chair-take"
      aria-label={`Sit here, in seat ${seat + 1}`}
      onClick={() => gathering.ask({ type: "sit", seat })}
    >
      {looks}
    </button>
  ) : (
    looks
  );
}

export function Chairs(props: Props) {
  const { players, guests } = props.company;
  const people = seated(props.company).length;
  return (
    <div class="chairs" data-crowded={players > 6}>
      <p class="chairs-cloth">
        <strong>
          {people} of {players} seated
        </strong>
        {people < players && "Bots fill the free seats"}
      </p>
      <ol aria-label="Seats">
        {Array.from({ length: players }, (_, seat) => {
          const guest = guests.find((each) => each.seat === seat);
          const angle = (2 * Math.PI * seat) / players;
          const style = { "--x": -Math.sin(angle).toFixed(3), "--y": Math.cos(angle).toFixed(3) };
          return (
            <li
              key={seat}
              class="chair"
              style={style}
              data-free={!guest}
              data-online={guest?.online}
            >
              {guest ? (
                <Taken {...props} guest={guest} seat={seat} />
              ) : (
                <Free {...props} seat={seat} />
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
