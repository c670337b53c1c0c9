// node forward-server.js [SOCKET_PATH]: a Forward server, on that socket or a free loopback port.
// Prints its address, then each entry, as JSON lines.
// @ts-check
"use strict";

const { EventTime, FluentServer } = require("@fluent-org/logger");

/** @param {unknown} value */
function print(value) {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/**
 * @param {string} tag
 * @param {unknown} time
 * @param {Record<string, unknown>} record
 */
function printEntry(tag, time, record) {
  // The server also takes times that Fluent Bit refuses, so only an EventTime counts.
  print({ tag, time: time instanceof EventTime ? [time.epoch, time.nano] : null, record });
}

const path = process.argv[2];
const server = new FluentServer({ listenOptions: path ? { path } : { host: "127.0.0.1", port: 0 } });
server.on("entry", printEntry);
server.listen().then(() => print(path ? `unix://${path}` : `tcp://127.0.0.1:${server.port}`));
