// The two parts of undici that the toolkit imports. Its index would load half as much again: mocks, WebSocket, caches.
// A proxy's agent opens its tunnel with `connect`, which the index adds in this way.
require('undici/lib/dispatcher/dispatcher').prototype.connect = require('undici/lib/api/api-connect')
exports.ProxyAgent = require('undici/lib/dispatcher/proxy-agent')
exports.fetch = require('undici/lib/web/fetch').fetch

// Else V8 optimises the HTTP parser, which is WebAssembly, for longer than all our calls take, and the exit waits.
// It comes last, since Node must compile from source each module of its own that it loads after a flag has changed.
require('node:v8').setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering')
