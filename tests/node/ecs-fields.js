// Prints the version of ECS and its fields, by dotted name, as JSON.
// @ts-check
"use strict";

const { EcsFlat, EcsVersion } = require("@elastic/ecs");

process.stdout.write(JSON.stringify({ version: EcsVersion, fields: EcsFlat }));
