import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Paper } from "../cards/paper.tsx";
import { SUIT_ORDER } from "../cards/suits.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { Choices } from "../forms/choices.tsx";
import { playSound } from "./sound.ts";
import { CHOICES, type Name, prefer, preferences } from "./store.ts";
import "./settings.css";

const ACES = SUIT_ORDER.map((suit) => ({ rank: "A", suit }));

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

function feltSwatch(theme: string) {
  return (
    <>
      <span class="swatch-felt baize" data-theme={theme} />
      {capitalised(theme)}
    </>
  );
}

function backSwatch(back: string) {
  return (
    <>
      <span class="swatch-cards" data-back={back}>
        <Paper face={null} />
      </span>
      {capitalised(back)}
    </>
  );
}

function deckSwatch(deck: string) {
  return (
    <>
      <span class="swatch-cards" data-deck={deck}>
        {ACES.map((face) => (
          <Paper key={face.suit} face={face} />
        ))}
      </span>
      {capitalised(deck)} colours
    </>
  );
}

function FullScreen() {
  const [full, setFull] = useState(document.fullscreenElement !== null);
  useEffect(() => {
    const follow = () => setFull(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  const choose = (wanted: boolean) => {
    const change = wanted
      ? document.documentElement.requestFullscreen()
      : document.exitFullscreen();
    change.catch(() => setFull(document.fullscreenElement !== null));
    setFull(wanted);
  };
  return (
    <Choices
      legend="Full screen"
      values={[false, true]}
      labels={["Off", "On"]}
      chosen={full}
      onChoose={choose}
    />
  );
}

/** A choice takes effect at once, on the table behind the dialog. */
export function Settings({ onClose }: { onClose: () => void }) {
  const [chosen, setChosen] = useState(preferences);
  const setting = (name: Name, legend: string, swatch?: (value: string) => ComponentChildren) => (
    <Choices<string>
      legend={legend}
      values={CHOICES[name]}
      labels={CHOICES[name].map(swatch ?? capitalised)}
      swatches={swatch && true}
      chosen={chosen[name]}
      onChoose={(value) => {
        prefer({ [name]: value });
        setChosen(preferences());
        if (name === "sound") playSound("turn");
      }}
    />
  );
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div class="settings">
        {setting("theme", "Table", feltSwatch)}
        {setting("back", "Card back", backSwatch)}
        {setting("deck", "Suits", deckSwatch)}
        {setting("speed", "Speed")}
        <div class="settings-pair">
          {setting("sound", "Sound")}
          {document.fullscreenEnabled && <FullScreen />}
        </div>
      </div>
      <footer>
        <button type="button" class="button" autofocus onClick={onClose}>
          Done
        </button>
      </footer>
    </Dialog>
  );
}
