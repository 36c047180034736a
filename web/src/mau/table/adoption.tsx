/** The winner's choice, made at once or ahead of the win. */

import { Dialog } from "../../dialogs/dialog.tsx";
import { Icon } from "../../table/parts/icon.tsx";
import { RulePicker } from "../library/picker.tsx";
import type { Preselection } from "../library/preselection.ts";

const PLAIN_CHOICES = [
  ["None", "Add no rule"],
  ["Reset", "Clear every rule"],
  ["Random", "Take your chances"],
] as const;

interface Props {
  readonly title: string;
  readonly actionLabel: string;
  readonly chosen: string | null;
  readonly refusal?: string;
  readonly onChoose: (choice: Preselection) => void;
  readonly onClose: () => void;
}

export function Adoption({ title, actionLabel, chosen, refusal, onChoose, onClose }: Props) {
  return (
    <Dialog title={title} kind="wide" onClose={onClose}>
      <button type="button" class="dialog-close" aria-label="Close" onClick={onClose}>
        <Icon name="close" />
      </button>
      {refusal && (
        <p class="house-trouble" role="alert">
          {refusal}
        </p>
      )}
      <div class="plain-choices">
        {PLAIN_CHOICES.map(([name, meaning]) => (
          <button
            key={name}
            type="button"
            aria-current={name === chosen}
            onClick={() => onChoose({ reference: name, name })}
          >
            <strong>{name}</strong> {meaning}
          </button>
        ))}
      </div>
      <RulePicker
        chosen={chosen}
        actionLabel={actionLabel}
        onChoose={(reference, name) => onChoose({ reference, name })}
      />
    </Dialog>
  );
}
