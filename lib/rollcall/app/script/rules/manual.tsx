import { useState } from "preact/hooks";
import { useApp, type App } from "../app-context";
import { Dialog } from "../parts/controls";

const titles = { scripts: "Rules in Lua", modifiers: "Modifiers" };

/** Opens a page of the manual, which bundle.js has made from `docs/`. */
export function ManualButton({ page }: { page: keyof App["manual"] }) {
  const { manual } = useApp();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setIsOpen(true)}>
        Manual: {titles[page]}
      </button>
      {isOpen && (
        <Dialog title={titles[page]} close={() => setIsOpen(false)}>
          <div class="manual stack" dangerouslySetInnerHTML={{ __html: manual[page] }} />
        </Dialog>
      )}
    </>
  );
}
