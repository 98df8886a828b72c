/** A fault that the message explains in full, so scripts print it without a stack trace. */
export class Failure extends Error {
  override readonly name = "Failure";
}
