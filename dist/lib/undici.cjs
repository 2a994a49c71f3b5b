// Stands for undici in the bundle, and loads it on first use. It has the two names that the toolkit imports.
const undici = () => require('./undici/index.cjs')

exports.fetch = (...args) => undici().fetch(...args)
exports.ProxyAgent = function ProxyAgent(options) {
  return new (undici().ProxyAgent)(options)
}
