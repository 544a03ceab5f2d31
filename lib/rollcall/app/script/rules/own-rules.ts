import { useEffect, useState } from "preact/hooks";
import { useApp } from "../app-context";
import type { Files } from "../engine/requests";

export interface OwnRules {
  title: string;
  rules: string;
  files: Files;
}

/** The house rules for a game that are among the work in hand, the latest first. */
export function useOwnRules(game: string | undefined): OwnRules[] {
  const { workspace } = useApp();
  const [found, setFound] = useState<OwnRules[]>([]);
  useEffect(() => {
    void workspace
      .all()
      .then((all) =>
        setFound(
          all.flatMap(({ title, work }) =>
            work.job === "rules" && [game, `${game}.lua`].includes(work.game)
              ? [{ title, rules: work.rules, files: work.files }]
              : [],
          ),
        ),
      );
  }, [game]);
  return found;
}
