import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { AppContext, type App } from "./app-context";
import { DisputeScreen } from "./dispute/dispute-screen";
import { Failure, ownFault } from "./engine/engine";
import { Home } from "./home";
import { DiceScreen } from "./log/dice-screen";
import { LogScreen } from "./log/log-screen";
import { Problems } from "./parts/report";
import { Screen } from "./parts/screen";
import { PlayScreen } from "./play/play-screen";
import { RulesScreen } from "./rules/rules-screen";
import { fileSaving } from "./work/savings";
import { openFiles } from "./work/starting";
import type { DiceWork, DisputeWork, LogWork, PlayWork, RulesWork } from "./work/work";
import type { OpenWork, Workspace } from "./work/workspace";

function screenFor(open: OpenWork) {
  switch (open.work.job) {
    case "dispute":
      return <DisputeScreen open={open as OpenWork<DisputeWork>} />;
    case "log":
      return <LogScreen open={open as OpenWork<LogWork>} />;
    case "dice":
      return <DiceScreen open={open as OpenWork<DiceWork>} />;
    case "play":
      return <PlayScreen open={open as OpenWork<PlayWork>} />;
    case "rules":
      return <RulesScreen open={open as OpenWork<RulesWork>} />;
  }
}

/** A screen that cannot be drawn must not take the rest of the app with it. */
function WorkView({ open }: { open: OpenWork }) {
  const [error] = useErrorBoundary((thrown) => reportError(thrown)) as [unknown, unknown];
  if (!error) return screenFor(open);
  const { files } = open.work;
  const savings = Object.keys(files).map((name) => fileSaving(files, name, name, ""));
  return (
    <Screen open={open} savings={savings} class="alone">
      <Problems failure={Failure.of(ownFault(Failure.of(error).message))} />
    </Screen>
  );
}

/** What the whole window hears: its address, files dropped on it, and the keys for undo. */
function listen(app: App, signal: AbortSignal): void {
  const { workspace } = app;
  const on = <K extends keyof WindowEventMap>(type: K, hear: (event: WindowEventMap[K]) => void) =>
    window.addEventListener(type, hear, { signal });

  on("hashchange", () => void workspace.followAddress());
  on("focus", () => void workspace.followAddress());
  on("beforeunload", (event) => workspace.isNotStored && workspace.open && event.preventDefault());
  on("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  on("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void workspace.attempt(() => openFiles(app, files));
  });
  on("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    workspace.step(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}

function NoticeView({ workspace }: { workspace: Workspace }) {
  const { notice } = workspace;
  return (
    <div role="alert" class="notices">
      {notice && (
        <div class={notice.isFailure ? "notice failure" : "notice"}>
          <p>{notice.text}</p>
          {notice.action && (
            <button type="button" onClick={notice.action.run}>
              {notice.action.name}
            </button>
          )}
          <button type="button" onClick={() => workspace.say(null)}>
            Close
          </button>
        </div>
      )}
    </div>
  );
}

export function Shell({ app }: { app: App }) {
  const { workspace, about } = app;
  const { open } = workspace;
  const [, setVersion] = useState(0);
  workspace.onChange = () => setVersion((version) => version + 1);

  useLayoutEffect(() => {
    const controller = new AbortController();
    listen(app, controller.signal);
    return () => controller.abort();
  }, []);
  useLayoutEffect(() => document.querySelector("h1")?.focus(), [open]);
  useEffect(() => void (document.title = open ? `${open.title} · rollcall` : "rollcall"));

  return (
    <AppContext.Provider value={app}>
      <svg
        class="definitions"
        width="0"
        height="0"
        aria-hidden="true"
        dangerouslySetInnerHTML={{ __html: about.definitions }}
      />
      {workspace.isNotStored && (
        <p class="not-stored" role="alert">
          This browser will not store your work. Save it before you close or reload the page.
        </p>
      )}
      {open ? <WorkView key={open} open={open} /> : <Home stored={workspace.stored} />}
      <NoticeView workspace={workspace} />
    </AppContext.Provider>
  );
}
