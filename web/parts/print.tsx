import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "../worker/engine.js";
import { Button } from "./button.js";

interface Props {
  /** Makes the worksheet's HTML. Undefined while there is nothing to print. */
  readonly make: (() => Promise<Answer<string>>) | undefined;
}

/** Prints a worksheet, from a frame that is out of sight. */
export function Print({ make }: Props): VNode {
  const [job, setJob] = useState<Answer<string> | { readonly status: "running" }>();
  const print = async (): Promise<void> => {
    setJob({ status: "running" });
    setJob(await make?.());
  };
  return (
    <>
      <Button
        kind="small"
        icon="print"
        label="Print a worksheet"
        idle={!make || job?.status === "running"}
        onClick={print}
      >
        {job?.status === "running" ? "Worksheet…" : "Worksheet"}
      </Button>
      {job?.status === "failed" && <p class="problem">The worksheet could not be made: {job.message}.</p>}
      {job?.status === "done" && (
        <iframe
          class="worksheet"
          title="Worksheet"
          srcdoc={job.output}
          onLoad={({ currentTarget }) => currentTarget.contentWindow?.print()}
        />
      )}
    </>
  );
}
