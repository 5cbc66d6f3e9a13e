import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { lazyComponent } from "../../ui/lazy-component.tsx";

const RenameDialog = lazyComponent(async () => (await import("./rename-dialog.tsx")).RenameDialog);

interface RenameButtonProps extends Omit<ComponentProps<typeof RenameDialog>, "onClose"> {
  /** The words on it, if they are not "Rename". */
  readonly label?: string;
}

/** Opens the dialog that corrects a name. */
export function RenameButton({ label, ...props }: RenameButtonProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button aria-label={label ?? `Rename ${props.name}`} onClick={() => setIsOpen(true)}>
        {label ?? "Rename"}
      </Button>
      {isOpen && <RenameDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
