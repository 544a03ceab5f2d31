import { useLayoutEffect, useRef } from "preact/hooks";
import { Account } from "../../../view/page/account.js";
import type { BoardData } from "../engine/requests";
import { playbackAt } from "../map/pieces";

/** The engine gives only the last three player turns, and they are told together. */
class WholeAccount extends Account {
  override turnOf(): number {
    return this.playback.phaseAt(this.playback.seq).turn;
  }
}

const markup = `<select class="chooser" hidden></select><p class="card" hidden></p>
  <div class="account" role="region" aria-label="The account" tabindex="0"></div>`;

/** The report's own account. Lines after the event `since` are picked out. */
export function RecentAccount({ board, since }: { board: BoardData; since: number }) {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!panel.current) return;
    panel.current.innerHTML = markup;
    const { events } = board.game;
    const stay = () => {};
    new WholeAccount(panel.current, playbackAt(board, events), stay, stay).show(null, since, events);
  }, [board]);
  return <div class="panel recent" ref={panel} />;
}
