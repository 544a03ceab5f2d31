import type { Files } from "../engine/requests";
import { useAnswer } from "../engine/use-answer";
import { Answered, Report } from "../parts/report";

/** `sides` is the die of rolls that name none. */
export function LuckView(request: { files: Files; log: string; sides?: number }) {
  return (
    <Answered answer={useAnswer("luck", request)} doing="Weighing the dice">
      {({ report, notes }) => <Report blocks={report} notes={notes} />}
    </Answered>
  );
}
