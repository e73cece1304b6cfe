/** Answers each line of standard input. */

import { createInterface } from "node:readline";
import { Endpoint } from "../src/wasm.js";

const endpoint = new Endpoint();
for await (const line of createInterface({ input: process.stdin })) console.log(endpoint.exchange(line));
