/** Following a job of the lab's to its end. */

import { Failure } from "../failure.js";
import { failureText } from "../shell/failure.js";
import { cancelJob, lookAtJob, readFinding, startJob } from "../transport.js";
import { say } from "./phrases.js";

/** @import { Ended, Running, Study } from "./types" */

const SOONEST_MS = 40;
const LATEST_MS = 300;
const RETRY_MS = 1000;

const pause = (/** @type {number} */ ms) => new Promise((resume) => setTimeout(resume, ms));

/** @param {unknown} failure @param {string} code */
export const isFailure = (failure, code) => failure instanceof Failure && failure.code === code;

/**
 * It outlasts a lost connection, during which `onNews` is given `null`.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(job: Running | null) => void} onNews
 * @returns {Promise<Ended>}
 */
export async function follow(id, signal, onNews) {
  for (let wait = SOONEST_MS; ; wait = Math.min(2 * wait, LATEST_MS)) {
    const job = await lookAtJob(id).catch((failure) => {
      if (isFailure(failure, "offline")) return null;
      throw isFailure(failure, "not_found") ? new Failure("refused", say("forgotten")) : failure;
    });
    signal.throwIfAborted();
    if (job && job.state !== "running") return job;
    onNews(job);
    await pause(job ? wait : RETRY_MS);
  }
}

/**
 * Asks beside whatever the Lab page is doing, and gives the finding. `signal` drops the job.
 * @param {Study} study
 * @param {AbortSignal} signal
 * @param {(job: Running | null, id: string) => void} onNews
 */
export async function askAside(study, signal, onNews) {
  signal.throwIfAborted();
  const { id } = await startJob({ ...study, aside: true });
  // If this does not arrive, the server stops the job once nobody looks at it.
  const drop = () => void cancelJob(id).catch(() => null);
  if (signal.aborted) drop();
  signal.addEventListener("abort", drop);
  try {
    const job = await follow(id, signal, (news) => onNews(news, id));
    if (job.state === "failed") throw new Failure("refused", job.message);
    const finding = await readFinding(id);
    signal.throwIfAborted();
    return finding;
  } finally {
    signal.removeEventListener("abort", drop);
  }
}

/** Why a question has no answer. @param {unknown} failure */
export function whyNot(failure) {
  if (isFailure(failure, "offline")) return say("offline");
  return failure instanceof Failure ? failure.message : failureText(failure);
}
