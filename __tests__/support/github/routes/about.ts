export default function about() {
  const state = { default_branch: 'main' }
  return { state, routes: [['GET ', undefined, () => ({ body: { id: 1, ...state } })]] }
}
