#!/usr/bin/env node
// npm links a command only if its file exists when it installs, which is before the build.
import "../dist/main.js";
